//! Turns values back into an input's text.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Break, Continue};

use super::{Cursor, FieldId, Format, Kind, Values, Visitor, walk};

impl Format {
    /// The text of `values`, with runs as long as `values` has them, whatever the counts say.
    pub fn write(&self, values: &Values) -> Vec<u8> {
        let mut writer = Writer { text: Vec::new(), is_mid_line: false };
        walk(self, values, &mut writer);
        writer.text
    }

    /// The line of the input, from 1, that has this row of `field`. Past the last, the last line.
    pub fn line_of(&self, values: &Values, field: FieldId, row: usize) -> usize {
        let mut finder = LineFinder { field, row, lines_ended: 0 };
        let found = walk(self, values, &mut finder).is_some();
        (finder.lines_ended + usize::from(found)).max(1)
    }
}

/// `scaled` divided by 10^places, with that many places.
pub(crate) fn number_text(scaled: i128, places: u32) -> String {
    if places == 0 {
        return scaled.to_string();
    }
    let digits = format!("{:01$}", scaled.unsigned_abs(), places as usize + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places as usize);
    format!("{}{whole}.{fraction}", if scaled < 0 { "-" } else { "" })
}

struct Writer {
    text: Vec<u8>,
    is_mid_line: bool,
}

impl Writer {
    fn push(&mut self, word: &[u8]) {
        if self.is_mid_line && !word.is_empty() {
            self.text.push(b' ');
        }
        self.text.extend_from_slice(word);
        self.is_mid_line = true;
    }
}

impl Visitor for Writer {
    type Stop = Infallible;

    fn value(&mut self, field: FieldId, at: &Cursor) -> ControlFlow<Infallible> {
        match at.format.fields[field].kind {
            Kind::Number { places: 0 } => self.fixed(itoa::Buffer::new().format(at.number(field))),
            Kind::Number { places } => self.fixed(&number_text(at.number(field).into(), places)),
            Kind::Word | Kind::RestOfLine => self.push(at.word(field)),
        }
        Continue(())
    }

    fn fixed(&mut self, word: &str) {
        self.push(word.as_bytes());
    }

    fn end_of_line(&mut self) {
        self.text.push(b'\n');
        self.is_mid_line = false;
    }
}

struct LineFinder {
    field: FieldId,
    row: usize,
    lines_ended: usize,
}

impl Visitor for LineFinder {
    type Stop = ();

    fn value(&mut self, field: FieldId, at: &Cursor) -> ControlFlow<()> {
        if field == self.field && at.row_of(field) == self.row { Break(()) } else { Continue(()) }
    }

    fn end_of_line(&mut self) {
        self.lines_ended += 1;
    }
}
