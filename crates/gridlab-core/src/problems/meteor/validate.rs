//! The guarantees of the statement.

use super::{meteor_and_ground, solve};
use crate::cases::check_one_piece;
use crate::grid::{Cell, Grid};
use crate::input::Fault;

pub(super) fn check(grid: &Grid) -> Result<(), Fault> {
    let (meteor, ground) = meteor_and_ground(grid);
    let lowest = meteor.lowest().ok_or_else(solve::no_meteor)?;
    check_whole_picture(grid)?;
    if let Some(top) = ground.cells_in_row(lowest.row + 1).next() {
        let (summary, expected) = ("no row of air parts the meteor from the ground", "`.`");
        return Err(Fault::new(top, summary, expected, "`#` in the row under the meteor"));
    }
    check_one_piece(meteor, "meteor")?;
    check_one_piece(ground, "ground")
}

/// All meteor above all ground, and a solid bottom row: what a cut-off or doubled paste breaks.
pub(super) fn check_whole_picture(grid: &Grid) -> Result<(), Fault> {
    let (meteor, ground) = meteor_and_ground(grid);
    if let Some(top) = ground.first()
        && let Some(low) = (top.row..=grid.size().rows).find_map(|r| meteor.cells_in_row(r).next())
    {
        let expected = format!("no `X` from row {} down, where the ground begins", top.row);
        return Err(Fault::new(low, "the meteor is not above all the ground", expected, "`X`"));
    }
    let size = grid.size();
    let mut bottom_row = (1..=size.columns).map(|column| Cell::new(size.rows, column));
    bottom_row.find(|&cell| !ground.contains(cell)).map_or(Ok(()), |gap| {
        let found = format!("`{}`", grid.symbol_at(gap) as char);
        Err(Fault::new(gap, "the bottom row is not all ground", "`#`", found))
    })
}
