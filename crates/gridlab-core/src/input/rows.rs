//! The rows and what follows them. Clean rows are packed straight from the buffer; the forgiving
//! rules see only the lines that fail that.

use super::clues::Clues;
use super::error::{Error, InputError, complaint};
use super::lines::Line;
use super::scanner::Scanner;
use super::{Format, MAX_SIDE, Origin, Shape, Until, text};
use crate::grid::{Grid, Size};
use crate::wording::count_of;

pub(super) fn too_few_rows(line: usize, expected: usize, found: usize) -> InputError {
    let complaint = complaint("too few rows", count_of(expected, "row"), found.to_string());
    InputError::new(line, b"", 1, complaint)
}

/// The symbols of a row, without its blanks.
pub(super) fn cells_of(line: &Line, row: usize, format: &Format) -> Result<Vec<u8>, InputError> {
    let mut cells = Vec::with_capacity(line.text.len());
    for (unit, column) in text::units(&line.text).zip(1..) {
        match unit.symbol(&format.alphabet) {
            Some(symbol) => cells.push(symbol),
            None if unit.is_blank() => {}
            None => {
                let summary = format!("row {row} has an unknown character");
                let unknown = complaint(summary, format.describe_cells(), unit.describe());
                return Err(line.error(column, unknown));
            }
        }
    }
    Ok(cells)
}

fn is_closing_fence(line: &Line) -> bool {
    text::fence(&line.text).is_some_and(|rest| rest.is_empty())
}

pub(super) struct Rows<'a> {
    format: &'static Format,
    pub scanner: Scanner<'a>,
    /// For a rectangle with no header, the rows are the most that there may be.
    size: Size,
    has_header: bool,
    pub opening_fence: Option<Line>,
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
            let columns = text::visible(&first_row.text).count().min(MAX_SIDE);
            Size::new(if format.shape == Shape::Square { columns } else { MAX_SIDE }, columns)
        });
        Self {
            format,
            scanner,
            size,
            has_header: header.is_some(),
            opening_fence: None,
            grid: Grid::expecting(&format.alphabet, size),
            origin: Origin::default(),
            scratch: Vec::new(),
        }
    }

    fn count(&self) -> usize {
        self.grid.size().rows
    }

    fn knows_rows(&self) -> bool {
        self.has_header || self.format.shape == Shape::Square
    }

    pub fn read_all(&mut self, first: Line, until: Until, clues: &mut Clues) -> Result<(), Error> {
        self.push_line(&first)?;
        let mut fence = None;
        while self.count() < self.size.rows {
            let (grid, scratch) = (&mut self.grid, &mut self.scratch);
            let push = |text: &[u8]| grid.try_push_row(text, scratch);
            if let Some(number) = self.scanner.offer(self.size.columns, push) {
                self.origin.push_row(self.count(), number, None);
                continue;
            }
            let Some(line) = self.scanner.next()? else { break };
            if is_closing_fence(&line) {
                fence = Some(line);
                break;
            }
            self.push_line(&line).inspect_err(|_| clues.observe(&line))?;
        }

        if self.knows_rows() && self.count() < self.size.rows {
            let after_last = self.origin.line_of(self.count()) + 1;
            let error = too_few_rows(after_last, self.size.rows, self.count());
            return Err(error.with_hint(self.headerless_hint()).into());
        }
        if until == Until::LastRow && self.has_header {
            return Ok(());
        }
        self.read_ending(fence)
    }

    fn push_line(&mut self, line: &Line) -> Result<(), InputError> {
        let row = self.count() + 1;
        let trimmed = line.text.trim_ascii_end();
        let is_plain = line.text[trimmed.len()..].iter().all(|byte| b" \t".contains(byte))
            && self.grid.try_push_row(trimmed, &mut self.scratch);
        if !is_plain {
            let cells = cells_of(line, row, self.format)?;
            if !self.grid.try_push_row(&cells, &mut self.scratch) {
                return Err(self.wrong_length(line, cells.len()));
            }
        }
        if !is_plain || trimmed.len() < line.text.len() {
            self.scanner.blemish.check_row(line, self.format);
        }
        self.scanner.blemish.check_ending(line);
        self.origin.push_row(row, line.number, (!is_plain).then_some((trimmed, self.format)));
        Ok(())
    }

    fn wrong_length(&self, line: &Line, found: usize) -> InputError {
        let (row, columns) = (self.count() + 1, self.size.columns);
        let mut cells = text::units(&line.text).zip(1..).filter(|(unit, _)| !unit.is_blank());
        let (how, column) = if found < columns {
            ("short", cells.last().map_or(1, |(_, column)| column + 1))
        } else {
            ("long", cells.nth(columns).map_or(1, |(_, column)| column))
        };
        let at_most = if row == 1 && !self.has_header { "at most " } else { "" };
        let expected = format!("{at_most}{}", count_of(columns, "cell"));
        let summary = format!("row {row} is too {how}");
        let swapped = (self.has_header && row == 1 && found == self.size.rows).then(|| {
            format!("the header's numbers may be swapped; rows come first: `{columns} {found}`")
        });
        line.error(column, complaint(summary, expected, found.to_string())).with_hint(swapped)
    }

    fn headerless_hint(&self) -> Option<String> {
        (!self.has_header && self.format.shape == Shape::Square)
            .then(|| "with no header, the width of the first row gives the number of rows".into())
    }

    /// Allows one closing fence, which may have been read already, and nothing else.
    fn read_ending(&mut self, mut fence: Option<Line>) -> Result<(), Error> {
        while let Some(line) = self.scanner.next()? {
            if fence.is_none() && is_closing_fence(&line) {
                fence = Some(line);
                continue;
            }
            let column = text::first_column(&line.text);
            let error = if fence.is_none() && text::is_row(&line.text, &self.format.alphabet) {
                let extra = complaint("too many rows", count_of(self.count(), "row"), "another");
                line.error(column, extra).with_hint(self.headerless_hint())
            } else {
                let (summary, found) = ("text follows the last row", text::quote(&line.text));
                line.error(column, complaint(summary, "the end of the input", found))
            };
            return Err(error.into());
        }
        let is_as_wide = |line: &Line| text::visible(&line.text).count() == self.size.columns;
        match (&self.opening_fence, fence) {
            (_, Some(fence)) => self.scanner.blemish.note_extra(&fence, "a code fence"),
            // With nothing to count the rows by, a fence that never closes may be a mistyped row.
            (Some(line), None) if !self.knows_rows() && is_as_wide(line) => {
                _ = cells_of(line, 1, self.format)?
            }
            _ => {}
        }
        Ok(())
    }
}
