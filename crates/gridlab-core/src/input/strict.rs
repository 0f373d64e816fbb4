//! The exact format: LF, a final newline, a plain header, and not one byte more.
//!
//! The one reader forgives everything that it can, and notes here the first thing that it forgave.

use super::error::{InputError, complaint};
use super::lines::{Ending, Line};
use super::text::{self, Unit};
use super::{Format, Shape};
use crate::grid::Size;

const SUMMARY: &str = "the format is not exact";

/// The first departure from the exact format, if there has been one.
#[derive(Clone, Debug, Default)]
pub(super) struct Blemish(Option<InputError>);

impl Blemish {
    #[inline]
    pub fn is_noted(&self) -> bool {
        self.0.is_some()
    }

    pub fn error(&self) -> Option<&InputError> {
        self.0.as_ref()
    }

    /// A header is known for one only after the lines below it, so notes arrive out of order.
    fn note(&mut self, line: &Line, column: usize, expected: &str, found: &str) {
        let place = (line.number, column);
        if self.0.as_ref().is_none_or(|first| place < (first.line(), first.column())) {
            self.0 = Some(line.error(column, complaint(SUMMARY, expected, found)));
        }
    }

    pub fn note_byte_order_mark(&mut self, encoding: &str) {
        let line = Line { number: 1, text: "\u{FEFF}".into(), ending: Ending::LineFeed };
        self.note(&line, 1, "plain ASCII", &format!("a {encoding} byte order mark"));
    }

    pub fn note_extra(&mut self, line: &Line, found: &str) {
        self.note(line, 1, "only the header and the rows", found);
    }

    pub fn note_stray(&mut self, line: &Line, column: usize, found: &str) {
        self.note(line, column, "a line feed", found);
    }

    pub fn note_missing_header(&mut self, first_row: &Line, shape: Shape) {
        self.note(first_row, 1, &format!("a header of {}", shape.describe_header()), "a row");
    }

    pub fn check_header(&mut self, line: &Line, shape: Shape, size: Size) {
        let exact = shape.header(size);
        let mut wanted = exact.chars().map(Unit::Char);
        let mut units = text::units(&line.text).zip(1..);
        if let Some((unit, column)) = units.find(|&(unit, _)| wanted.next() != Some(unit)) {
            let zero = unit == Unit::Char('0');
            let found = if zero { "a leading zero".into() } else { unit.describe() };
            self.note(line, column, &format!("exactly `{exact}`"), &found);
        }
        self.check_ending(line);
    }

    /// For a row that could not be packed as it stood.
    pub fn check_row(&mut self, line: &Line, format: &Format) {
        if self.0.as_ref().is_some_and(|first| first.line() < line.number) {
            return;
        }
        let is_exact = |unit: Unit| format.alphabet.symbols().any(|s| unit.ascii() == Some(s));
        if let Some((unit, column)) = text::units(&line.text).zip(1..).find(|u| !is_exact(u.0)) {
            self.note(line, column, &format!("only {}", format.describe_cells()), &unit.describe());
        }
    }

    pub fn check_ending(&mut self, line: &Line) {
        let found = match line.ending {
            _ if self.0.as_ref().is_some_and(|first| first.line() < line.number) => return,
            Ending::CarriageReturn => "a carriage return",
            Ending::EndOfInput => "the end of the input, with no final newline",
            Ending::LineFeed | Ending::TooLong => return,
        };
        self.note_stray(line, text::units(&line.text).count() + 1, found);
    }
}
