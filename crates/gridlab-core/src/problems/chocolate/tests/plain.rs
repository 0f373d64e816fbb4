//! The definition, with no thought for speed: take each cell in turn and walk what is left.

pub fn answer(rows: &[Vec<u8>]) -> String {
    let n = rows.len();
    // A border of empty cells saves the bounds checks.
    let mut board = vec![vec![false; n + 2]; n + 2];
    let places = (1..=n).flat_map(|r| (1..=n).map(move |c| (r, c)));
    let cells: Vec<_> = places.filter(|&(r, c)| rows[r - 1][c - 1] == b'#').collect();
    cells.iter().for_each(|&(r, c)| board[r][c] = true);

    let mut lines = Vec::new();
    for &(r, c) in &cells {
        board[r][c] = false;
        let start = cells.iter().find(|&&other| other != (r, c));
        if start.and_then(|&start| size_of_tree(&board, start)) == Some(cells.len() - 1) {
            lines.push(format!("{r} {c}\n"));
        }
        board[r][c] = true;
    }
    format!("{}\n{}", lines.len(), lines.concat())
}

/// The number of cells joined to `start`, or `None` if one can be reached in two ways.
fn size_of_tree(board: &[Vec<bool>], start: (usize, usize)) -> Option<usize> {
    let mut seen = vec![false; board.len() * board.len()];
    let (mut stack, mut size) = (vec![(start, start)], 0);
    while let Some(((r, c), from)) = stack.pop() {
        if std::mem::replace(&mut seen[r * board.len() + c], true) {
            return None;
        }
        size += 1;
        let around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)];
        let onward = around.into_iter().filter(|&next| next != from && board[next.0][next.1]);
        stack.extend(onward.map(|next| (next, (r, c))));
    }
    Some(size)
}
