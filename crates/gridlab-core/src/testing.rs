//! Helpers for the tests of every problem. `a/b/c` stands for the lines `a`, `b` and `c`.

use crate::{Board, Error, InputError, Picture, Problem, Size};

/// On and around the widths of the vector registers and of a word.
pub const WIDTHS: [usize; 12] = [15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129];

pub fn lines(slashed: &str) -> String {
    slashed.replace('/', "\n") + "\n"
}

pub fn solve(problem: Problem, input: impl std::io::Read) -> Result<String, InputError> {
    let board = problem.read(input).map_err(|error| match error {
        Error::Input(error) => error,
        other => panic!("{other}"),
    })?;
    Ok(board.solve()?.to_string())
}

pub fn answer(problem: Problem, slashed: &str) -> String {
    solve(problem, lines(slashed).as_bytes()).unwrap().trim_end().replace('\n', "/")
}

pub fn refusal(problem: Problem, slashed: &str) -> InputError {
    solve(problem, lines(slashed).as_bytes()).expect_err(slashed)
}

impl Picture {
    /// As a pipe gets it, with no styles.
    pub(crate) fn to_text(&self, width: usize) -> String {
        anstream::adapter::strip_str(&self.to_styled_text(width)).to_string()
    }
}

pub fn input_of(problem: Problem, rows: &[Vec<u8>]) -> String {
    let header = problem.format().shape.header(Size::new(rows.len(), rows[0].len()));
    format!("{header}\n{}\n", String::from_utf8(rows.join(&b'\n')).unwrap())
}

/// Checks the fast solver against the plain one, refusals too, and returns their answer.
pub fn assert_agrees(problem: Problem, rows: &[Vec<u8>]) -> Option<String> {
    let input = input_of(problem, rows);
    let expected = problem.0.plain_answer(rows);
    assert_eq!(solve(problem, input.as_bytes()).ok(), expected, "for the input\n{input}");
    expected
}

pub fn every_board(
    rows: usize,
    columns: usize,
    symbols: &[u8],
) -> impl Iterator<Item = Vec<Vec<u8>>> {
    (0..symbols.len().pow((rows * columns) as u32)).map(move |mut code| {
        let mut next = || {
            let symbol = symbols[code % symbols.len()];
            code /= symbols.len();
            symbol
        };
        (0..rows).map(|_| (0..columns).map(|_| next()).collect()).collect()
    })
}

pub fn rows_of(board: &Board) -> Vec<Vec<u8>> {
    board.to_string().lines().skip(1).map(Vec::from).collect()
}

/// The first error in the format or the guarantees, as `validate` reports it.
pub fn violation(problem: Problem, text: &str) -> InputError {
    let board = problem.read(text.as_bytes()).unwrap();
    board.check_format().and_then(|()| board.check_guarantees()).expect_err(text)
}

/// Counts pieces by flooding, to check the outline code against.
pub fn count_pieces(rows: &[Vec<u8>], symbol: u8) -> usize {
    let mut rows = rows.to_vec();
    let mut pieces = 0;
    for start in
        (0..rows.len()).flat_map(|r| (0..rows[0].len()).map(move |c| (r, c))).collect::<Vec<_>>()
    {
        pieces += usize::from(rows[start.0][start.1] == symbol);
        let mut stack = vec![start];
        while let Some((r, c)) = stack.pop() {
            if let Some(cell) =
                rows.get_mut(r).and_then(|row| row.get_mut(c)).filter(|c| **c == symbol)
            {
                *cell = 0;
                stack.extend([
                    (r.wrapping_sub(1), c),
                    (r + 1, c),
                    (r, c.wrapping_sub(1)),
                    (r, c + 1),
                ]);
            }
        }
    }
    pieces
}

pub fn keeps_guarantees(problem: Problem, rows: &[Vec<u8>]) -> bool {
    problem.read(input_of(problem, rows).as_bytes()).unwrap().check_guarantees().is_ok()
}

pub fn assert_reaches(name: &str, values: impl IntoIterator<Item = usize>, bounds: (usize, usize)) {
    let values: Vec<_> = values.into_iter().collect();
    let reached = (*values.iter().min().unwrap(), *values.iter().max().unwrap());
    assert_eq!(reached, bounds, "the least and the greatest {name}");
}

/// Each of 9 and 10, 99 and 100 and so on up to `most` must be among `values`.
pub fn assert_crosses_digits(name: &str, values: impl IntoIterator<Item = usize>, most: usize) {
    let values: Vec<_> = values.into_iter().collect();
    for high in powers_of_ten(most) {
        assert!(values.contains(&(high - 1)), "no {name} is {}", high - 1);
        assert!(values.contains(&high), "no {name} is {high}");
    }
}

pub fn powers_of_ten(most: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(10), |power| Some(power * 10))
        .take_while(move |&power| power <= most)
}

/// FNV-1a, which unlike the standard hasher is the same in every release.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, step)
}
