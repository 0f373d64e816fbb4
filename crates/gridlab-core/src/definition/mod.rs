//! What a problem's folder provides: its facts, and the trait that it implements.

pub(crate) mod documents;
mod printed;
pub(crate) mod submission;

use std::ops::RangeInclusive;

use documents::Documents;
pub(crate) use printed::Printed;
use submission::Submission;

use crate::cases::{Family, Generator, Grids, Suite};
use crate::grid::{Cell, Grid};
use crate::input::{Fault, Format};
use crate::picture::Picture;

/// What is known of a problem without running anything.
pub(crate) struct Facts {
    pub name: &'static str,
    pub number: u32,
    pub title: &'static str,
    pub korean_title: &'static str,
    pub format: &'static Format,
    pub sides: RangeInclusive<usize>,
    pub seconds: u64,
    pub memory_mib: u64,
    pub families: &'static [Family],
    pub submissions: &'static [Submission],
    /// Defines `check(rows)`; see `problem/validator/exact_format.py`.
    pub guarantees_in_python: &'static str,
    pub documents: &'static Documents,
    /// For a problem whose answer is a choice of cells: draws why this one is or is not chosen.
    pub explain_cell: Option<fn(&Grid, Cell) -> Picture>,
}

impl Facts {
    pub fn generator(&self) -> Generator {
        Generator { families: self.families, shape: self.format.shape, sides: self.sides.clone() }
    }
}

/// Everything that is particular to one problem. It is private, so it can grow.
pub(crate) trait Definition: Sync {
    fn facts(&self) -> &Facts;

    /// Answers any board on which the answer is defined, in linear time.
    fn solve<'a>(&self, grid: &'a Grid) -> Result<Box<dyn Printed + 'a>, Fault>;

    /// Checks a board whose size is within bounds against the rest of the statement, in linear
    /// time.
    fn check_guarantees(&self, grid: &Grid) -> Result<(), Fault>;

    /// Adds the problem's own cases to a suite that has the statement's examples already.
    fn add_cases(&self, suite: &mut Suite);

    /// Boards made from a valid one by taking something away, large steps first. Those that are
    /// invalid or no smaller are dropped by the caller.
    fn smaller<'a>(&self, grid: &'a Grid) -> Grids<'a>;

    /// Draws the answer. It refuses the same boards as `solve`, with the same faults.
    fn explain(&self, grid: &Grid) -> Result<Picture, Fault>;

    /// As `explain`, with the places marked where `output`, which may be anything, is wrong.
    fn contrast(&self, grid: &Grid, output: &str) -> Result<Picture, Fault>;

    /// The same answer, straight from the definition and sharing no code with the fast solver.
    #[cfg(test)]
    fn plain_answer(&self, rows: &[Vec<u8>]) -> Option<String>;
}
