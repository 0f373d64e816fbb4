//! The part of a long text that is worth showing.

use gridlab_judge::compared_lines;
use serde::{Deserialize, Serialize};
use textwrap::core::display_width;

use crate::term::printable;

/// Stands for what was left out.
pub const CUT: &str = "…";

/// A place in a text. Both count from 1, and the column counts bytes.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

/// The part of long lines that is shown: the same part of each, so that they can be compared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Window {
    skipped_bytes: usize,
}

impl Window {
    pub const START: Self = Self { skipped_bytes: 0 };

    pub fn around(at: Place, columns: usize) -> Self {
        let is_in_view = at.column <= columns * 3 / 4;
        Self { skipped_bytes: if is_in_view { 0 } else { at.column - 1 - columns / 2 } }
    }

    /// Safe to print, and at most `columns` wide with the marks of what was cut.
    pub fn crop(self, line: &[u8], columns: usize) -> String {
        let rest = line.get(self.skipped_bytes..).unwrap_or_default();
        let is_continuation = |byte: &&u8| self.skipped_bytes > 0 && **byte & 0xC0 == 0x80;
        let rest = &rest[rest.iter().take_while(is_continuation).count()..];
        // A character is at most four bytes, and one more shows whether the line goes on.
        let text = printable(&String::from_utf8_lossy(&rest[..rest.len().min(4 * columns + 4)]));
        let mut shown =
            if self.skipped_bytes > 0 && !line.is_empty() { CUT } else { "" }.to_owned() + &text;
        if display_width(&shown) > columns {
            while display_width(&shown) >= columns && shown.pop().is_some() {}
            shown += CUT;
        }
        shown
    }
}

pub struct ExcerptLine {
    /// Safe to print.
    pub text: String,
    pub differs: bool,
}

/// At most `height` lines of a text, around the line where it differs.
pub fn excerpt(
    text: &[u8],
    difference: Option<Place>,
    height: usize,
    columns: usize,
) -> Vec<ExcerptLine> {
    let at = difference.unwrap_or(Place { line: 1, column: 1 });
    let window = Window::around(at, columns);
    let first = if at.line < height { 1 } else { at.line - height / 2 };
    let cut = || ExcerptLine { text: CUT.into(), differs: false };
    let mut lines = Vec::from_iter((first > 1).then(cut));
    let mut rest = compared_lines(text).zip(1..).skip(first - 1).peekable();
    while let Some((line, number)) = rest.next() {
        if lines.len() + 1 == height && rest.peek().is_some() {
            lines.push(cut());
            break;
        }
        let differs = difference.is_some() && number == at.line;
        lines.push(ExcerptLine { text: window.crop(line, columns), differs });
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_cropped_to_the_difference() {
        let line = [".".repeat(500), "가".repeat(500)].join("#");
        let window = Window::around(Place { line: 1, column: 501 }, 12);
        assert_eq!(window.crop(line.as_bytes(), 12), "…......#가…");
        assert_eq!(Window::START.crop(b"\x1B[2J", 12), "\\u{1b}[2J");
    }

    #[test]
    fn an_excerpt_keeps_the_differing_line_in_view() {
        let text: String = (1..=20).map(|number| format!("{number}\n")).collect();
        let shown = |line| {
            let lines = excerpt(text.as_bytes(), Some(Place { line, column: 1 }), 6, 9).into_iter();
            let marked = lines.map(|line| line.text + if line.differs { " <" } else { "" });
            marked.collect::<Vec<_>>().join("/")
        };
        assert_eq!(shown(5), "1/2/3/4/5 </…");
        assert_eq!(shown(6), "…/3/4/5/6 </…");
        assert_eq!(shown(20), "…/17/18/19/20 <");
    }
}
