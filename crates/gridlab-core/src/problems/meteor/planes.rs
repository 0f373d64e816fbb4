//! Which of a grid's planes is which.

use crate::grid::{Grid, Plane};

pub(super) fn meteor_and_ground(grid: &Grid) -> (&Plane, &Plane) {
    (&grid.planes()[0], &grid.planes()[1])
}
