//! Drop a rigid meteor straight down until it meets the ground.

mod explain;
mod families;
#[cfg(test)]
mod features;
mod heavy;
mod landing;
#[cfg(test)]
mod plain;
mod scene;
#[cfg(test)]
mod shortcuts;
mod shrink;
mod solve;
mod submissions;
mod suite;
#[cfg(test)]
mod tests;
mod validate;

use std::io::Read;

pub use landing::{Landing, Tile};

use crate::answer::Printed;
use crate::cases::{Grids, Suite};
use crate::definition::{Definition, Facts};
use crate::documents::{Documents, documents};
use crate::grid::{Alphabet, Grid, Plane};
use crate::input::{Error, Fault, Format, Shape, Until};
use crate::picture::Picture;

/// Reads a picture and lets its meteor fall.
///
/// The picture is R×S with R, S ≤ 32,768 and has at least one `X`. Any mix of cells will do: all
/// `X` move as one until a cell would hit `#` or leave the board. Takes O(RS) time and at most
/// RS/4 bytes.
///
/// ```
/// use gridlab_core::{Cell, meteor};
///
/// let landing = meteor::solve("4 3\nXX.\n...\n..#\n###\n".as_bytes())?;
/// assert_eq!(landing.fall(), 2);
/// assert_eq!(landing.tile(Cell::new(3, 1)), Some(meteor::Tile::Meteor));
/// assert_eq!(landing.to_string(), "...\n...\nXX#\n###\n");
/// # Ok::<(), gridlab_core::Error>(())
/// ```
pub fn solve(mut input: impl Read) -> Result<Landing, Error> {
    let (grid, origin) = super::read(&mut input, &FORMAT, Until::EndOfInput)?;
    let fall = solve::fall(&grid).map_err(|fault| origin.locate(&FORMAT, &grid, fault))?;
    Ok(Landing::new(grid, fall))
}

static FORMAT: Format = Format {
    shape: Shape::Rectangle,
    alphabet: Alphabet { background: b'.', figures: b"X#", aliases: &[(b'x', b'X')] },
    check_headerless: validate::check_whole_picture,
};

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

fn meteor_and_ground(grid: &Grid) -> (&Plane, &Plane) {
    (&grid.planes()[0], &grid.planes()[1])
}

static DOCUMENTS: Documents = documents!("solution");

pub(crate) struct Meteor;

impl Definition for Meteor {
    fn facts(&self) -> &Facts {
        &FACTS
    }

    fn solve<'a>(&self, grid: &'a Grid) -> Result<Box<dyn Printed + 'a>, Fault> {
        Ok(Box::new(landing::Fallen { before: grid, fall: solve::fall(grid)? }))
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
        Ok(explain::explain(grid, solve::fall(grid)?))
    }

    fn contrast(&self, grid: &Grid, output: &str) -> Result<Picture, Fault> {
        Ok(explain::contrast(grid, solve::fall(grid)?, output))
    }

    #[cfg(test)]
    fn plain_answer(&self, rows: &[Vec<u8>]) -> Option<String> {
        plain::answer(rows)
    }
}
