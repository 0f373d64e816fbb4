//! Measure a cookie: find its heart and the lengths of its arms, waist and legs.

mod body;
mod explain;
mod families;
#[cfg(test)]
mod plain;
mod shrink;
mod solve;
mod submissions;
mod suite;
#[cfg(test)]
mod tests;

use std::io::Read;

pub use body::Measurements;

use crate::answer::Printed;
use crate::cases::{Grids, Suite};
use crate::definition::{Definition, Facts};
use crate::documents::{Documents, documents};
use crate::grid::{Alphabet, Grid};
use crate::input::{Error, Fault, Format, Shape, Until};
use crate::picture::Picture;

/// Reads a board and measures the cookie on it.
///
/// The board is N×N with N ≤ 32,768 and holds one well-formed body and nothing else; a missing,
/// bent or broken part and a stray `*` are errors. Takes O(N²) time and at most N²/8 bytes.
///
/// ```
/// use gridlab_core::{Cell, cookie};
///
/// let body = cookie::solve("5\n_*___\n****_\n_*___\n*_*__\n*____\n".as_bytes())?;
/// assert_eq!(body.heart, Cell::new(2, 2));
/// assert_eq!((body.right_arm, body.left_leg), (2, 2));
/// assert_eq!(body.to_string(), "2 2\n1 2 1 2 1\n");
/// # Ok::<(), gridlab_core::Error>(())
/// ```
pub fn solve(mut input: impl Read) -> Result<Measurements, Error> {
    let (grid, origin) = super::read(&mut input, &FORMAT, Until::EndOfInput)?;
    Ok(solve::measure(&grid.planes()[0]).map_err(|fault| origin.locate(&FORMAT, &grid, fault))?)
}

static FORMAT: Format = Format {
    shape: Shape::Square,
    alphabet: Alphabet { background: b'_', figures: b"*", aliases: &[] },
    check_headerless: |_| Ok(()),
};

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
        Ok(Box::new(solve::measure(&grid.planes()[0])?))
    }

    fn check_guarantees(&self, grid: &Grid) -> Result<(), Fault> {
        solve::measure(&grid.planes()[0]).map(drop)
    }

    fn add_cases(&self, suite: &mut Suite) {
        suite::add_cases(suite);
    }

    fn smaller<'a>(&self, grid: &'a Grid) -> Grids<'a> {
        shrink::smaller(grid)
    }

    fn explain(&self, grid: &Grid) -> Result<Picture, Fault> {
        Ok(explain::explain(&solve::measure(&grid.planes()[0])?, grid.size()))
    }

    fn contrast(&self, grid: &Grid, output: &str) -> Result<Picture, Fault> {
        Ok(explain::contrast(&solve::measure(&grid.planes()[0])?, grid.size(), output))
    }

    #[cfg(test)]
    fn plain_answer(&self, rows: &[Vec<u8>]) -> Option<String> {
        plain::answer(rows)
    }
}
