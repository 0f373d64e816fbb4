//! The guarantees of the statement.

use super::meteor_and_ground;
use crate::grid::{Cell, Grid};
use crate::input::Fault;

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
