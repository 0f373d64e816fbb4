//! Where each row stood in the file, so that a fault found later can still point at its place.

use std::ops::RangeInclusive;

use super::error::{Fault, InputError, Message};
use super::lines::Line;
use super::other_problems::OtherProblems;
use super::strict::FormatCheck;
use super::{Format, cells, header};
use crate::grid::{Cell, Grid};
use crate::text;
use crate::text::wording::verbatim;

/// Past this many bytes of differing layouts, an error shows its row in the exact format.
const MAX_LAYOUT_BYTES: usize = 16 << 20;

/// The default is that of a board in the exact format.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    /// The first row of each run of rows on consecutive lines and with one layout.
    runs: Vec<Run>,
    layout_bytes: usize,
    pub(super) header: Option<Line>,
    pub(super) format_check: FormatCheck,
    pub(super) other_problems: OtherProblems,
}

#[derive(Clone, Debug)]
struct Run {
    row: usize,
    line: usize,
    /// The line as written, with background in every cell. Empty for rows in the exact format.
    layout: Vec<u8>,
}

impl Origin {
    /// Records a row; `untidy` is its text if that is more than plain cells.
    #[inline]
    pub(super) fn push_row(&mut self, row: usize, line: usize, untidy: Option<(&[u8], &Format)>) {
        let layout = match untidy {
            Some((text, format)) if self.layout_bytes < MAX_LAYOUT_BYTES => {
                cells::replace(text, &format.alphabet, |_| format.alphabet.background)
            }
            _ => Vec::new(),
        };
        let continues = |run: &Run| run.line + row == line + run.row && run.layout == layout;
        if !self.runs.last().is_some_and(continues) {
            self.layout_bytes += layout.len();
            self.runs.push(Run { row, line, layout });
        }
    }

    fn run_of(&self, row: usize) -> Option<&Run> {
        self.runs.iter().rfind(|run| run.row <= row)
    }

    pub(super) fn line_of(&self, row: usize) -> usize {
        self.run_of(row).map_or(row + 1, |run| run.line + row - run.row)
    }

    /// The first departure from the exact format.
    pub fn format_error(&self) -> Option<&InputError> {
        self.format_check.error()
    }

    /// Rebuilds the fault's line from the grid, since the reader keeps no text.
    pub fn locate(&self, format: &Format, grid: &Grid, fault: Fault) -> InputError {
        let size = grid.size();
        let row = fault.cell.row.clamp(1, size.rows);
        let nth = fault.cell.column.clamp(1, size.columns) - 1;
        let layout = match self.run_of(row) {
            Some(run) if !run.layout.is_empty() => &run.layout,
            _ => &vec![format.alphabet.background; size.columns],
        };
        let symbol_at = |column| grid.symbol_at(Cell::new(row, column));
        let text = cells::replace(layout, &format.alphabet, symbol_at);
        let column = cells::columns(&text, &format.alphabet).nth(nth).unwrap_or(1);
        let lacks_a_figure = grid.figures_present().count() < format.alphabet.figures.len();
        InputError::new(self.line_of(row), &text, column, *fault.message)
            .with_hint(self.other_problems.hint(format, Some(grid), lacks_a_figure))
    }

    /// Says that the header's `nth` number, from 0, is not in `sides`. `exact` stands in for a
    /// header that was not in the input.
    pub fn side_out_of_bounds(
        &self,
        exact: &str,
        nth: usize,
        sides: RangeInclusive<usize>,
    ) -> InputError {
        let (line, text) = match &self.header {
            Some(line) => (line.number, &line.text[..]),
            None => (self.runs.first().map_or(1, |run| run.line), exact.as_bytes()),
        };
        let (value, column) = header::numbers(text).map_or((0, 1), |numbers| numbers[nth]);
        let summary = text!("the size is out of bounds", "크기가 문제의 제한을 벗어납니다");
        let message = Message::new(summary, header::describe_sides(sides), verbatim(value));
        InputError::new(line, text, column, message)
    }
}
