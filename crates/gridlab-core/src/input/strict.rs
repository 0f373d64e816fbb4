//! The exact format: LF, a final newline, a plain header, and not one byte more.
//!
//! The one reader accepts every form that it can, and notes here the first that is not exact.

use super::chars::{self, Unit};
use super::error::{InputError, Message};
use super::lines::{Ending, Line};
use super::{Format, Shape};
use crate::grid::Size;
use crate::{Text, text};

/// Keeps the first departure from the exact format, if there has been one.
#[derive(Clone, Debug, Default)]
pub(super) struct FormatCheck(Option<InputError>);

impl FormatCheck {
    #[inline]
    pub fn has_failed(&self) -> bool {
        self.0.is_some()
    }

    fn has_failed_above(&self, line: &Line) -> bool {
        self.0.as_ref().is_some_and(|first| first.line() < line.number)
    }

    pub fn error(&self) -> Option<&InputError> {
        self.0.as_ref()
    }

    /// A line is known to be a title only after those below it, so notes arrive out of order.
    fn note(&mut self, line: &Line, column: usize, expected: Text, found: Text) {
        let place = (line.number, column);
        if self.0.as_ref().is_none_or(|first| place < (first.line(), first.column())) {
            let summary = text!("the format is not exact", "입력 형식이 정확하지 않습니다");
            self.0 = Some(line.error(column, Message::new(summary, expected, found)));
        }
    }

    pub fn note_byte_order_mark(&mut self, encoding: &str) {
        let line = Line { number: 1, text: "\u{FEFF}".into(), ending: Ending::LineFeed };
        let found = text!("a {encoding} byte order mark", "{encoding} 바이트 순서 표시(BOM)");
        self.note(&line, 1, text!("plain ASCII", "ASCII 문자"), found);
    }

    // There can be millions of extra lines, so these messages are not formatted anew for each.
    fn note_extra_line(&mut self, line: &Line, found: Text) {
        self.note(line, 1, Text::fixed("only the header and the rows", "크기 줄과 행만"), found);
    }

    pub fn note_blank_line(&mut self, line: &Line) {
        self.note_extra_line(line, Text::fixed("a blank line", "빈 줄"));
    }

    pub fn note_fence(&mut self, line: &Line) {
        self.note_extra_line(line, Text::fixed("a code fence", "코드 블록 표시"));
    }

    pub fn note_title(&mut self, line: &Line) {
        self.note_extra_line(line, Text::fixed("a line above the header", "크기 줄 위의 다른 줄"));
    }

    pub fn note_output_title(&mut self, line: &Line) {
        self.note_extra_line(line, Text::fixed("a title for the output", "예제 출력의 제목"));
    }

    pub fn note_wrong_line_end(&mut self, line: &Line, column: usize, found: Text) {
        self.note(line, column, Text::fixed("a line feed", "줄바꿈(LF)"), found);
    }

    pub fn note_missing_header(&mut self, first_row: &Line, shape: Shape) {
        let numbers = shape.describe_header();
        let expected = text!("a header of {numbers}", "크기 줄에 {numbers}", numbers = numbers);
        self.note(first_row, 1, expected, text!("a row", "격자의 행"));
    }

    pub fn check_header(&mut self, line: &Line, shape: Shape, size: Size) {
        let exact = shape.header(size);
        let mut wanted = exact.chars().map(Unit::Char);
        let mut units = chars::units(&line.text).zip(1..);
        if let Some((unit, column)) = units.find(|&(unit, _)| wanted.next() != Some(unit)) {
            let found = match unit {
                Unit::Char('0') => text!("a leading zero", "수 앞에 붙은 0"),
                _ => unit.describe(),
            };
            self.note(line, column, text!("exactly `{exact}`", "정확히 `{exact}`"), found);
        }
        self.check_ending(line);
    }

    /// For a row that could not be packed as it stood.
    pub fn check_row(&mut self, line: &Line, format: &Format) {
        if self.has_failed_above(line) {
            return;
        }
        let is_exact = |unit: Unit| format.alphabet.symbols().any(|s| unit.ascii() == Some(s));
        if let Some((unit, column)) = chars::units(&line.text).zip(1..).find(|u| !is_exact(u.0)) {
            let expected = text!("only {cells}", "{cells} 문자만", cells = format.describe_cells());
            self.note(line, column, expected, unit.describe());
        }
    }

    pub fn check_ending(&mut self, line: &Line) {
        let found = match line.ending {
            _ if self.has_failed_above(line) => return,
            Ending::CarriageReturn => text!("a carriage return", "캐리지 리턴(CR)"),
            Ending::EndOfInput => {
                text!("the end of the input, with no final newline", "줄바꿈 없이 끝난 입력")
            }
            Ending::LineFeed | Ending::TooLong => return,
        };
        self.note_wrong_line_end(line, chars::units(&line.text).count() + 1, found);
    }
}
