//! The definition, with no thought for speed: measure from the head, draw that body, compare.

pub fn answer(rows: &[Vec<u8>]) -> Option<String> {
    let n = rows.len() as isize;
    let is_star = |r: isize, c: isize| {
        (0..n).contains(&r) && (0..n).contains(&c) && rows[r as usize][c as usize] == b'*'
    };
    let stars: Vec<_> =
        (0..n * n).map(|i| (i / n, i % n)).filter(|&(r, c)| is_star(r, c)).collect();
    let &(head, c) = stars.first()?;
    let r = head + 1;

    let mut body = vec![(head, c), (r, c)];
    let mut walk = |r: isize, c: isize, down: isize, across: isize| {
        let line = (0..).map(|i| (r + i * down, c + i * across));
        let cells: Vec<_> = line.take_while(|&(r, c)| is_star(r, c)).collect();
        body.extend(&cells);
        (!cells.is_empty()).then_some(cells.len() as isize)
    };
    let (left_arm, right_arm) = (walk(r, c - 1, 0, -1)?, walk(r, c + 1, 0, 1)?);
    let waist = walk(r + 1, c, 1, 0)?;
    let left_leg = walk(r + waist + 1, c - 1, 1, 0)?;
    let right_leg = walk(r + waist + 1, c + 1, 1, 0)?;

    body.sort_unstable();
    let (row, column) = (r + 1, c + 1);
    (body == stars)
        .then(|| format!("{row} {column}\n{left_arm} {right_arm} {waist} {left_leg} {right_leg}\n"))
}
