//! Find the cells of a chocolate whose removal leaves a tree.
//!
//! `chocolate` and `chocolate-bitter` differ only in their limits, so one solver serves both.

mod explain;
mod faces;
mod families;
mod format;
mod reasons;
mod removable;
mod shapes;
mod shrink;
mod solve;
mod stairs;
mod submissions;
mod suite;
#[cfg(test)]
mod tests;
mod validate;

pub(crate) use format::FORMAT;
pub use removable::Removable;
pub(crate) use solve::removable;

use crate::cases::{Grids, Suite};
use crate::definition::documents::{Documents, documents};
use crate::definition::{Definition, Facts, Printed};
use crate::grid::{Cell, Grid};
use crate::input::Fault;
use crate::picture::Picture;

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
        Ok(Box::new(removable(&grid.planes()[0])))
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
        Some(tests::plain::answer(rows))
    }
}
