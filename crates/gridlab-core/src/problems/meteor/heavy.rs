//! Draws the pictures that cost the most to a program that tests the meteor at every step.
//!
//! That cost is the length of the fall times the number of places tested, so the figure takes
//! half of the rows and the fall the other half. A tower reaches almost to the figure, so that
//! skipping the rows of pure air saves nothing.

use super::format::FORMAT;
use crate::grid::{Cell, Grid, Plane, Size};

/// Whether a cell belongs to a figure. It repeats after [`PERIOD`] rows, and joins every cell to
/// the first row or the first column.
pub(super) type Texture = fn(Cell) -> bool;

const PERIOD: usize = 6;

/// The most cells with air beneath them.
pub(super) const SHELVES: Texture = |cell| cell.row % 2 == 1;

/// Short runs in every row and column, with no two undersides side by side.
pub(super) const STAIRS: Texture = |cell| cell.row % 3 != cell.column % 3;

/// A meteor of `texture` that falls past a tower.
pub(super) fn meteor(size: Size, texture: Texture) -> Grid {
    Grid::new(&FORMAT.alphabet, figure_and_tower(size, texture).into())
}

/// The same upside down: a meteor with one long leg falls towards ground of `texture`.
pub(super) fn ground(size: Size, texture: Texture) -> Grid {
    let [figure, tower] = figure_and_tower(size, texture).map(|plane| upside_down(&plane));
    Grid::new(&FORMAT.alphabet, vec![tower, figure])
}

fn figure_and_tower(size: Size, texture: Texture) -> [Plane; 2] {
    let (height, last) = (size.rows / 2, size.columns);
    let cells = (1..=PERIOD).flat_map(|row| (1..last).map(move |column| Cell::new(row, column)));
    let cells = cells.filter(|&cell| cell.column == 1 || texture(cell));
    let band = Plane::of(Size::new(PERIOD, last), cells);

    let (mut figure, mut tower) = (Plane::new(size), Plane::new(size));
    figure.fill(1..=1, 1..=last);
    for row in 2..=height {
        figure.row_mut(row).copy_from_slice(band.row((row - 1) % PERIOD + 1));
    }
    tower.fill(size.rows..=size.rows, 1..=last);
    tower.fill(height + 2..=size.rows, last..=last);
    [figure, tower]
}

fn upside_down(plane: &Plane) -> Plane {
    let mut flipped = Plane::expecting(plane.size());
    (1..=plane.size().rows).rev().for_each(|row| flipped.push_row(plane.row(row)));
    flipped
}
