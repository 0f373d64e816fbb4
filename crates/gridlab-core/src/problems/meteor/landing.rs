//! The picture after the fall. Nothing is moved: the meteor's rows are read from higher up.

use std::fmt;
use std::io::{self, Write};

use super::format::FORMAT;
use super::planes::meteor_and_ground;
use crate::definition::Printed;
use crate::grid::{Cell, Grid, Size, write_rows};

/// What fills one cell of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// `.`
    Air,
    /// `X`
    Meteor,
    /// `#`
    Ground,
}

/// The picture after the fall. It prints as a judge expects it.
#[derive(Clone)]
pub struct Landing {
    before: Grid,
    fall: usize,
}

impl Landing {
    pub(crate) fn new(before: Grid, fall: usize) -> Self {
        Self { before, fall }
    }

    /// How many rows the meteor fell.
    pub fn fall(&self) -> usize {
        self.fall
    }

    /// The size of the picture.
    pub fn size(&self) -> Size {
        self.before.size()
    }

    /// What is at `cell` after the fall, or `None` outside the picture. Takes O(1) time.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        let (meteor, ground) = meteor_and_ground(&self.before);
        self.size().contains(cell).then(|| {
            if meteor.contains(Cell::new(cell.row.saturating_sub(self.fall), cell.column)) {
                Tile::Meteor
            } else if ground.contains(cell) {
                Tile::Ground
            } else {
                Tile::Air
            }
        })
    }

    /// Writes the rows as they print, without holding all their text. `out` needs no buffering.
    pub fn write_to(&self, mut out: impl Write) -> io::Result<()> {
        Fallen { before: &self.before, fall: self.fall }.print(&mut out)
    }
}

impl fmt::Display for Landing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::grid::output::display(f, |out| self.write_to(out))
    }
}

impl fmt::Debug for Landing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Landing").field("size", &self.size()).field("fall", &self.fall).finish()
    }
}

/// A [`Landing`] that borrows its picture.
pub(super) struct Fallen<'a> {
    pub before: &'a Grid,
    pub fall: usize,
}

impl Printed for Fallen<'_> {
    fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        let (meteor, ground) = meteor_and_ground(self.before);
        let row_of = |figure, row: usize| match figure {
            0 => meteor.stored_row(row.saturating_sub(self.fall)),
            _ => ground.stored_row(row),
        };
        write_rows(&FORMAT.alphabet, self.before.size(), row_of, out)
    }

    fn length(&self) -> Option<u64> {
        let size = self.before.size();
        Some(size.rows as u64 * (size.columns as u64 + 1))
    }
}
