//! Where each row stood in the file, so that a fault found later can still point at its place.

use super::clues::Clues;
use super::error::{Fault, InputError, complaint};
use super::lines::Line;
use super::strict::Blemish;
use super::{Format, header, text};
use crate::grid::{Cell, Grid};

/// In a layout, the place of a cell. The other bytes are the blanks around the cells.
const CELL: u8 = 0;
/// Past this many bytes of differing layouts, an error shows its row without the blanks.
const MAX_LAYOUT_BYTES: usize = 16 << 20;

/// The default is that of a board in the exact format.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    /// The first row of each run of rows on consecutive lines and with one layout.
    runs: Vec<Run>,
    layout_bytes: usize,
    pub(super) header: Option<Line>,
    pub(super) blemish: Blemish,
    pub(super) clues: Clues,
}

#[derive(Clone, Debug)]
struct Run {
    row: usize,
    line: usize,
    /// Empty for rows of nothing but cells.
    layout: Vec<u8>,
}

impl Origin {
    /// Records a row; `spaced` is its text if there are blanks before or between its cells.
    #[inline]
    pub(super) fn push_row(&mut self, row: usize, line: usize, spaced: Option<(&[u8], &Format)>) {
        let layout = match spaced {
            Some((text, format)) if self.layout_bytes < MAX_LAYOUT_BYTES => {
                let blank_out = |&byte| format.alphabet.symbol_for(byte).map_or(byte, |_| CELL);
                text.iter().map(blank_out).collect()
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
    pub fn blemish(&self) -> Option<&InputError> {
        self.blemish.error()
    }

    /// Rebuilds the fault's line from the grid, since the reader keeps no text.
    pub fn locate(&self, format: &Format, grid: &Grid, fault: Fault) -> InputError {
        let size = grid.size();
        let row = fault.cell.row.clamp(1, size.rows);
        let nth = fault.cell.column.clamp(1, size.columns) - 1;
        let mut text = match self.run_of(row) {
            Some(run) if !run.layout.is_empty() => run.layout.clone(),
            _ => vec![CELL; size.columns],
        };
        let cell_columns = text::units(&text).zip(1..).filter(|u| u.0.ascii() == Some(CELL));
        let column = cell_columns.map(|(_, column)| column).nth(nth).unwrap_or(1);
        for (byte, column) in text.iter_mut().filter(|byte| **byte == CELL).zip(1..) {
            *byte = grid.symbol_at(Cell::new(row, column));
        }
        let lacks_a_figure = grid.figures_present().count() < format.alphabet.figures.len();
        InputError::new(self.line_of(row), &text, column, fault.complaint)
            .with_hint(self.clues.hint(format, Some(grid), lacks_a_figure))
    }

    /// An error at the header's `nth` number, from 0. `exact` stands in for a header never read.
    pub fn locate_in_header(&self, exact: &str, nth: usize, expected: String) -> InputError {
        let (line, text) = match &self.header {
            Some(line) => (line.number, &line.text[..]),
            None => (self.runs.first().map_or(1, |run| run.line), exact.as_bytes()),
        };
        let (value, column) = header::numbers(text).map_or((0, 1), |numbers| numbers[nth]);
        let complaint = complaint("the size is out of bounds", expected, value.to_string());
        InputError::new(line, text, column, complaint)
    }
}
