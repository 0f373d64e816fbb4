//! A kind of random valid board, named for the mistake that it catches.

use crate::Text;
use crate::grid::{Grid, Size};
use crate::random::Random;

/// A kind of board that [`Problem::generate`](crate::Problem::generate) can make.
#[derive(Debug)]
pub struct Family {
    pub(crate) name: &'static str,
    pub(crate) purpose: &'static Text,
    pub(crate) least: Size,
    /// Its share of the default mix. That mix is released, so a new family has 0.
    pub(crate) share: usize,
    /// Must succeed for every size from `least` up.
    pub(crate) make: fn(&mut Random, Size) -> Grid,
}

impl Family {
    /// The name that [`Problem::generate`](crate::Problem::generate) takes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What its boards look like or catch, in one line.
    pub fn purpose(&self) -> &'static Text {
        self.purpose
    }

    /// The fewest rows and columns that it needs.
    pub fn least_size(&self) -> Size {
        self.least
    }

    pub(crate) fn fits(&self, size: Size) -> bool {
        size.rows >= self.least.rows && size.columns >= self.least.columns
    }
}
