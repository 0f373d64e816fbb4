//! Notices that each line was copied with its number in front, as some blogs show code.

use super::lines::Line;
use super::{Format, cells, header};
use crate::{Text, text};

#[derive(Default)]
pub(super) struct Numbering {
    /// The number in front of the last line, if the rest of that was a header or a row.
    last: Option<usize>,
    /// Two such lines came one after the other, with consecutive numbers.
    is_certain: bool,
}

impl Numbering {
    pub fn observe(&mut self, line: &Line, format: &Format) {
        let Some((number, rest)) = split_number(line) else {
            self.last = None;
            return;
        };
        let is_row = cells::count(&rest, format).is_some();
        let is_header = header::numbers(&rest.text)
            .is_ok_and(|numbers| numbers.len() == format.shape.header_numbers());
        self.is_certain |=
            is_row && self.last.is_some_and(|last| number.checked_sub(last) == Some(1));
        self.last = (is_row || is_header).then_some(number);
    }

    /// Whether one more line would tell a numbered row from a mistyped one.
    pub fn needs_another_line(&self) -> bool {
        self.last.is_some() && !self.is_certain
    }

    pub fn hint(&self) -> Option<Text> {
        self.is_certain.then(|| {
            text!(
                "the lines start with their numbers; remove those, or copy the board without them",
                "줄마다 앞에 줄 번호가 붙어 있습니다. 번호를 지우거나 번호 없이 다시 복사하세요"
            )
        })
    }
}

/// The `2` and the `###` of `2 ###`, `2: ###` or `2 | ###`.
fn split_number(line: &Line) -> Option<(usize, Line)> {
    let text = line.text.trim_ascii_start();
    let (digits, rest) = text.split_at(text.iter().take_while(|b| b.is_ascii_digit()).count());
    let number = str::from_utf8(digits).ok()?.parse().ok()?;
    let rest = match rest.trim_ascii_start() {
        [b':' | b'.' | b')' | b'|' | b',' | b';', rest @ ..] | rest => rest,
    };
    Some((number, Line { text: rest.to_vec(), ..*line }))
}
