//! Measure a cookie: find its heart and the lengths of its arms, waist and legs.

mod body;
mod explain;
mod families;
mod format;
mod shrink;
mod solve;
mod submissions;
mod suite;
#[cfg(test)]
mod tests;

pub use body::Measurements;
pub(crate) use format::FORMAT;
pub(crate) use solve::measure;

use crate::cases::{Grids, Suite};
use crate::definition::documents::{Documents, documents};
use crate::definition::{Definition, Facts, Printed};
use crate::grid::Grid;
use crate::input::Fault;
use crate::picture::Picture;

static FACTS: Facts = Facts {
    name: "cookie",
    number: 20125,
    title: "Measuring the Cookie",
    korean_title: "쿠키의 신체 측정",
    format: &FORMAT,
    sides: 5..=1000,
    seconds: 1,
    memory_mib: 1024,
    families: families::ALL,
    submissions: submissions::ALL,
    guarantees_in_python: include_str!("guarantees.py"),
    documents: &DOCUMENTS,
    explain_cell: None,
};

static DOCUMENTS: Documents = documents!("solution");

pub(crate) struct Cookie;

impl Definition for Cookie {
    fn facts(&self) -> &Facts {
        &FACTS
    }

    fn solve<'a>(&self, grid: &'a Grid) -> Result<Box<dyn Printed + 'a>, Fault> {
        Ok(Box::new(measure(&grid.planes()[0])?))
    }

    fn check_guarantees(&self, grid: &Grid) -> Result<(), Fault> {
        measure(&grid.planes()[0]).map(drop)
    }

    fn add_cases(&self, suite: &mut Suite) {
        suite::add_cases(suite);
    }

    fn smaller<'a>(&self, grid: &'a Grid) -> Grids<'a> {
        shrink::smaller(grid)
    }

    fn explain(&self, grid: &Grid) -> Result<Picture, Fault> {
        Ok(explain::explain(&measure(&grid.planes()[0])?, grid.size()))
    }

    fn contrast(&self, grid: &Grid, output: &str) -> Result<Picture, Fault> {
        Ok(explain::contrast(&measure(&grid.planes()[0])?, grid.size(), output))
    }

    #[cfg(test)]
    fn plain_answer(&self, rows: &[Vec<u8>]) -> Option<String> {
        tests::plain::answer(rows)
    }
}
