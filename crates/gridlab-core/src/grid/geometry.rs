//! Places on a board, and the size of one.

use std::fmt;

use crate::{Text, text};

/// A place on a board. Rows and columns count from 1, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The row, from 1.
    pub row: usize,
    /// The column, from 1.
    pub column: usize,
}

// Row 0 and column 0 lie outside every board, so a step from a cell on one never underflows.
impl Cell {
    /// The cell in `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// For a message. `Display` is English only.
    pub(crate) fn describe(self) -> Text {
        text!("{self}", "{row}행 {column}열", row = self.row, column = self.column)
    }

    pub(crate) fn up(self) -> Self {
        Self::new(self.row - 1, self.column)
    }

    pub(crate) fn down(self) -> Self {
        Self::new(self.row + 1, self.column)
    }

    pub(crate) fn left(self) -> Self {
        Self::new(self.row, self.column - 1)
    }

    pub(crate) fn right(self) -> Self {
        Self::new(self.row, self.column + 1)
    }

    /// In reading order, so that index `3 - i` is opposite to index `i`.
    pub(crate) fn neighbours(self) -> [Self; 4] {
        [self.up(), self.left(), self.right(), self.down()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

/// The height and width of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub columns: usize,
}

impl Size {
    /// A board of `rows` by `columns`.
    pub const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    /// A board of `side` by `side`.
    pub const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.rows.saturating_mul(self.columns)
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        (1..=self.rows).contains(&cell.row) && (1..=self.columns).contains(&cell.column)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
