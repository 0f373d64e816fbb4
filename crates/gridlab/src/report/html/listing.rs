//! A source as numbered lines.

use crate::report::model::{CUT, Window};

const MAX_LINES: usize = 3000;
const MAX_COLUMNS: usize = 400;

pub struct Listing {
    pub name: String,
    /// Safe to show.
    pub lines: Vec<String>,
    /// The line to blame, from 1.
    pub marked: Option<usize>,
}

impl Listing {
    pub fn new(name: &str, text: &str, marked: Option<usize>) -> Self {
        let text = text.replace('\t', "    ");
        let lines = text
            .lines()
            .take(MAX_LINES)
            .map(|line| Window::START.crop(line.as_bytes(), MAX_COLUMNS));
        let lines = lines.chain(text.lines().nth(MAX_LINES).map(|_| CUT.into())).collect();
        Self { name: crate::term::printable(name), lines, marked }
    }
}
