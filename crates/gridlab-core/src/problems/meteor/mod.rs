//! Drop a rigid meteor straight down until it meets the ground.

mod explain;
mod families;
mod format;
mod heavy;
mod landing;
mod planes;
mod scene;
mod shrink;
mod solve;
mod submissions;
mod suite;
#[cfg(test)]
mod tests;
mod validate;

pub(crate) use format::FORMAT;
pub use landing::Landing;
pub(crate) use solve::fall;

use crate::cases::{Grids, Suite};
use crate::definition::documents::{Documents, documents};
use crate::definition::{Definition, Facts, Printed};
use crate::grid::Grid;
use crate::input::Fault;
use crate::picture::Picture;

static FACTS: Facts = Facts {
    name: "meteor",
    number: 10703,
    title: "Meteor",
    korean_title: "유성",
    format: &FORMAT,
    sides: 3..=3000,
    seconds: 1,
    memory_mib: 256,
    families: families::ALL,
    submissions: submissions::ALL,
    guarantees_in_python: include_str!("guarantees.py"),
    documents: &DOCUMENTS,
    explain_cell: None,
};

static DOCUMENTS: Documents = documents!("solution");

pub(crate) struct Meteor;

impl Definition for Meteor {
    fn facts(&self) -> &Facts {
        &FACTS
    }

    fn solve<'a>(&self, grid: &'a Grid) -> Result<Box<dyn Printed + 'a>, Fault> {
        Ok(Box::new(landing::Fallen { before: grid, fall: fall(grid)? }))
    }

    fn check_guarantees(&self, grid: &Grid) -> Result<(), Fault> {
        validate::check(grid)
    }

    fn add_cases(&self, suite: &mut Suite) {
        suite::add_cases(suite);
    }

    fn smaller<'a>(&self, grid: &'a Grid) -> Grids<'a> {
        shrink::smaller(grid)
    }

    fn explain(&self, grid: &Grid) -> Result<Picture, Fault> {
        Ok(explain::explain(grid, fall(grid)?))
    }

    fn contrast(&self, grid: &Grid, output: &str) -> Result<Picture, Fault> {
        Ok(explain::contrast(grid, fall(grid)?, output))
    }

    #[cfg(test)]
    fn plain_answer(&self, rows: &[Vec<u8>]) -> Option<String> {
        tests::plain::answer(rows)
    }
}
