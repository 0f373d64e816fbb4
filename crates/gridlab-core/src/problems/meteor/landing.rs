//! The picture after the fall. Nothing is moved: the meteor's rows are read from higher up.

use std::fmt;
use std::io::{self, Write};

use super::format::FORMAT;
use super::planes::meteor_and_ground;
use crate::definition::Printed;
use crate::grid::{Grid, write_rows};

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
}

impl fmt::Display for Landing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fallen = Fallen { before: &self.before, fall: self.fall };
        crate::grid::output::display(f, |out| fallen.print(out))
    }
}

impl fmt::Debug for Landing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Landing")
            .field("size", &self.before.size())
            .field("fall", &self.fall)
            .finish()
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
}
