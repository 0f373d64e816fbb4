//! Find the cells of a chocolate whose removal leaves a tree.
//!
//! `chocolate` and `chocolate-bitter` differ only in their limits, so one [`solve`] serves both.

mod explain;
mod faces;
mod families;
#[cfg(test)]
mod features;
#[cfg(test)]
mod plain;
mod reasons;
mod removable;
#[cfg(test)]
mod searches;
mod shapes;
mod shrink;
mod solve;
mod stairs;
mod submissions;
mod suite;
#[cfg(test)]
mod tests;
mod validate;

use std::io::Read;

pub use removable::Removable;

use crate::answer::Printed;
use crate::cases::{Grids, Suite};
use crate::definition::{Definition, Facts};
use crate::documents::{Documents, documents};
use crate::grid::{Alphabet, Cell, Grid, Plane};
use crate::input::{Error, Fault, Format, Shape, Until};
use crate::picture::Picture;

/// Reads a board and finds each `#` whose removal leaves one non-empty piece with no loop.
///
/// The board is N×N with N ≤ 32,768. Any cells will do, in any number of pieces. Takes O(N²) time.
/// Memory is about N²/4 bytes, and up to 2N² where the piece has one to three holes.
///
/// ```
/// use gridlab_core::{Cell, chocolate};
///
/// let removable = chocolate::solve("3\n.##\n###\n#..\n".as_bytes())?;
/// assert_eq!(removable.count(), 3);
/// assert_eq!(removable.cells().next(), Some(Cell::new(1, 2)));
/// assert_eq!(removable.to_string(), "3\n1 2\n1 3\n2 3\n");
/// # Ok::<(), gridlab_core::Error>(())
/// ```
pub fn solve(mut input: impl Read) -> Result<Removable, Error> {
    let (grid, _) = super::read(&mut input, &FORMAT, Until::EndOfInput)?;
    Ok(solve::removable(&grid.planes()[0]))
}

static FORMAT: Format = Format {
    shape: Shape::Square,
    alphabet: Alphabet { background: b'.', figures: b"#", aliases: &[] },
    check_headerless: |_| Ok(()),
};

fn grid_of(chocolate: Plane) -> Grid {
    Grid::new(&FORMAT.alphabet, vec![chocolate])
}

fn explain_cell(grid: &Grid, cell: Cell) -> Picture {
    explain::explain_cell(&grid.planes()[0], cell)
}

pub(crate) struct Chocolate(Facts);

pub(crate) static SWEET: Chocolate = Chocolate(Facts {
    name: "chocolate",
    number: 31464,
    title: "Coco the Chocolate Thief (Sweet)",
    korean_title: "초콜릿 괴도 코코 (Sweet)",
    format: &FORMAT,
    sides: 2..=40,
    seconds: 2,
    memory_mib: 1024,
    families: families::ALL,
    submissions: submissions::SWEET,
    guarantees_in_python: include_str!("guarantees.py"),
    documents: &documents!("solution"),
    explain_cell: Some(explain_cell),
});

pub(crate) static BITTER: Chocolate = Chocolate(Facts {
    name: "chocolate-bitter",
    number: 31467,
    title: "Coco the Chocolate Thief (Bitter)",
    korean_title: "초콜릿 괴도 코코 (Bitter)",
    format: &FORMAT,
    sides: 2..=1000,
    seconds: 2,
    memory_mib: 1024,
    families: families::ALL,
    submissions: submissions::BITTER,
    guarantees_in_python: include_str!("guarantees.py"),
    documents: &documents!("solution-bitter"),
    explain_cell: Some(explain_cell),
});

impl Definition for Chocolate {
    fn facts(&self) -> &Facts {
        &self.0
    }

    fn solve<'a>(&self, grid: &'a Grid) -> Result<Box<dyn Printed + 'a>, Fault> {
        Ok(Box::new(solve::removable(&grid.planes()[0])))
    }

    fn check_guarantees(&self, grid: &Grid) -> Result<(), Fault> {
        validate::check(&grid.planes()[0])
    }

    fn add_cases(&self, suite: &mut Suite) {
        suite::add_cases(suite);
    }

    fn smaller<'a>(&self, grid: &'a Grid) -> Grids<'a> {
        shrink::smaller(grid)
    }

    fn explain(&self, grid: &Grid) -> Result<Picture, Fault> {
        Ok(explain::explain(&grid.planes()[0]))
    }

    fn contrast(&self, grid: &Grid, output: &str) -> Result<Picture, Fault> {
        Ok(explain::contrast(&grid.planes()[0], output))
    }

    #[cfg(test)]
    fn plain_answer(&self, rows: &[Vec<u8>]) -> Option<String> {
        Some(plain::answer(rows))
    }
}
