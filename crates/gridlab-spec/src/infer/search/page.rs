//! An input as an index of lines, which the search reads thousands of times.

use super::grammar::COLUMNS;
use crate::infer::token::{decimal_places, take_line, tokens};

/// The index takes 16 bytes a line, and this bounds it.
const MAX_LINES: usize = 2_000_000;

#[derive(Clone, Copy)]
pub struct Row {
    start: u32,
    pub length: u32,
    pub tokens: u32,
    /// Bit `i` is set if token `i` is not a number. The last bit stands for all the rest.
    pub words: u8,
    /// Whether it is all ASCII, so that it can be cut between any two bytes.
    pub is_ascii: bool,
}

pub struct Page<'a> {
    input: &'a [u8],
    /// The lines, and a blank one that may be read after them.
    pub rows: Vec<Row>,
    /// The number of lines without the blank ones at the end.
    pub length: usize,
}

impl<'a> Page<'a> {
    /// `None` if the input is blank, or too long to index.
    pub fn new(input: &'a [u8]) -> Option<Self> {
        let lines = memchr::memchr_iter(b'\n', input).count();
        if lines > MAX_LINES || u32::try_from(input.len()).is_err() {
            return None;
        }
        let mut rows = Vec::with_capacity(lines + 2);
        let mut rest = input;
        loop {
            let start = input.len() - rest.len();
            let line = take_line(&mut rest);
            let (length, is_ascii) = (line.len() as u32, line.is_ascii());
            let mut row = Row { start: start as u32, length, tokens: 0, words: 0, is_ascii };
            for (column, token) in tokens(line).enumerate() {
                row.tokens += 1;
                row.words |= u8::from(decimal_places(token).is_none()) << column.min(COLUMNS - 1);
            }
            rows.push(row);
            if start == input.len() {
                let length = rows.iter().rposition(|row| row.tokens > 0)? + 1;
                return Some(Self { input, rows, length });
            }
        }
    }

    pub fn text(&self, line: usize) -> &'a [u8] {
        let row = self.rows[line];
        &self.input[row.start as usize..][..row.length as usize]
    }

    pub fn token(&self, line: usize, column: usize) -> Option<&'a [u8]> {
        tokens(self.text(line)).nth(column)
    }
}
