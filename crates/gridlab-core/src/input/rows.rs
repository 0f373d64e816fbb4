//! The rows. Clean ones are packed straight from the buffer; only the lines that fail that are
//! looked at character by character.

use super::error::{Error, InputError, Message};
use super::limits::MAX_SIDE;
use super::lines::Line;
use super::other_problems::OtherProblems;
use super::scanner::Scanner;
use super::{Format, Origin, Shape, cells, titles};
use crate::grid::{Grid, Size};
use crate::text::wording::count_of;
use crate::{Text, text};

pub(super) fn row_count(count: usize) -> Text {
    text!("{rows}", "행 {count}개", rows = count_of(count, "row"))
}

pub(super) fn too_few_rows(line: usize, expected: usize, found: usize) -> InputError {
    let summary = text!("too few rows", "행이 모자랍니다");
    let message = Message::new(summary, row_count(expected), text!("{found}", "{found}개"));
    InputError::new(line, b"", 1, message)
}

pub(super) struct Rows<'a> {
    pub format: &'static Format,
    pub scanner: Scanner<'a>,
    /// For a rectangle with no header, the rows are the most that there may be.
    size: Size,
    pub has_header: bool,
    pub grid: Grid,
    pub origin: Origin,
    scratch: Vec<u64>,
}

impl<'a> Rows<'a> {
    pub fn new(
        format: &'static Format,
        scanner: Scanner<'a>,
        header: Option<Size>,
        first_row: &Line,
    ) -> Self {
        let size = header.unwrap_or_else(|| {
            let columns = cells::width(&first_row.text, &format.alphabet).min(MAX_SIDE);
            Size::new(if format.shape == Shape::Square { columns } else { MAX_SIDE }, columns)
        });
        Self {
            format,
            scanner,
            size,
            has_header: header.is_some(),
            grid: Grid::expecting(&format.alphabet, size),
            origin: Origin::default(),
            scratch: Vec::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.grid.size().rows
    }

    pub fn knows_row_count(&self) -> bool {
        self.has_header || self.format.shape == Shape::Square
    }

    /// Reads up to the last row.
    pub fn read_all(
        &mut self,
        first: &Line,
        other_problems: &mut OtherProblems,
    ) -> Result<(), Error> {
        self.push_line(first)?;
        while self.count() < self.size.rows {
            let (grid, scratch) = (&mut self.grid, &mut self.scratch);
            let push = |text: &[u8]| grid.try_push_row(text, scratch);
            if let Some(number) = self.scanner.next_if(self.size.columns, push) {
                self.origin.push_row(self.count(), number, None);
                continue;
            }
            let Some(line) = self.scanner.next()? else { break };
            let Err(error) = self.push_line(&line) else { continue };
            if titles::is_closing_fence(&line.text) || titles::announces_output(&line.text) {
                self.scanner.put_back(line);
                break;
            }
            other_problems.observe(&line);
            return Err(error.into());
        }

        if self.knows_row_count() && self.count() < self.size.rows {
            let after_last = self.origin.line_of(self.count()) + 1;
            let error = too_few_rows(after_last, self.size.rows, self.count());
            return Err(error.with_hint(self.headerless_hint()).into());
        }
        Ok(())
    }

    fn push_line(&mut self, line: &Line) -> Result<(), InputError> {
        let row = self.count() + 1;
        let trimmed = line.text.trim_ascii_end();
        let is_plain = line.text[trimmed.len()..].iter().all(|byte| b" \t".contains(byte))
            && self.grid.try_push_row(trimmed, &mut self.scratch);
        if !is_plain {
            let symbols = cells::parse(line, row, self.size.columns, self.format)?;
            if !self.grid.try_push_row(&symbols, &mut self.scratch) {
                return Err(self.wrong_length(line, symbols.len()));
            }
        }
        if !is_plain || trimmed.len() < line.text.len() {
            self.scanner.format_check.check_row(line, self.format);
        }
        self.scanner.format_check.check_ending(line);
        self.origin.push_row(row, line.number, (!is_plain).then_some((trimmed, self.format)));
        Ok(())
    }

    fn wrong_length(&self, line: &Line, found: usize) -> InputError {
        let (row, columns) = (self.count() + 1, self.size.columns);
        let mut places = cells::columns(&line.text, &self.format.alphabet);
        let (summary, place) = if found < columns {
            let summary = text!("row {row} is too short", "{row}행이 너무 짧습니다");
            (summary, places.last().map(|last| last + 1))
        } else {
            (text!("row {row} is too long", "{row}행이 너무 깁니다"), places.nth(columns))
        };
        let cells = count_of(columns, "cell");
        let expected = if row == 1 && !self.has_header {
            text!("at most {cells}", "{columns}칸 이하")
        } else {
            text!("{cells}", "{columns}칸")
        };
        let swapped = (self.has_header && row == 1 && found == self.size.rows).then(|| {
            text!(
                "the header's numbers may be swapped; rows come first: `{columns} {found}`",
                "크기 줄의 두 수가 뒤바뀐 것 같습니다. 행의 수를 먼저 적으세요: `{columns} {found}`"
            )
        });
        let message = Message::new(summary, expected, text!("{found}", "{found}칸"));
        line.error(place.unwrap_or(1), message).with_hint(swapped)
    }

    pub fn headerless_hint(&self) -> Option<Text> {
        (!self.has_header && self.format.shape == Shape::Square).then(|| {
            text!(
                "with no header, the width of the first row gives the number of rows",
                "크기 줄이 없으면 첫 행의 길이를 행의 수로 봅니다"
            )
        })
    }
}
