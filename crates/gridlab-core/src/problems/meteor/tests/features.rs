//! The local shapes that a small picture shows, as numbers, so that a suite can cover them all.

use crate::grid::{Cell, Grid};
use crate::problems::meteor::planes::meteor_and_ground;
use crate::problems::meteor::solve;

pub(super) fn features(grid: &Grid) -> Vec<u32> {
    // Counted several times over, to be covered first.
    let deciding =
        deciding_column(grid).into_iter().flat_map(|f| (1..=8).map(move |n| n << 24 | f));
    // All of it on tall boards and again on wide ones, for a mix-up of the two sides.
    let is_wide = u32::from(grid.size().columns > grid.size().rows);
    windows(grid).into_iter().chain(deciding).map(|feature| feature << 1 | is_wide).collect()
}

/// Each 2×2 window after the fall, with the outside as a fourth kind of cell.
pub(super) fn windows(grid: &Grid) -> Vec<u32> {
    let (size, fall) = (grid.size(), solve::fall(grid).unwrap_or_default());
    let (meteor, ground) = meteor_and_ground(grid);
    let kind = |cell: Cell| match cell {
        _ if !size.contains(cell) => 3,
        _ if meteor.contains(Cell::new(cell.row.saturating_sub(fall), cell.column)) => 1,
        _ if ground.contains(cell) => 2,
        _ => 0,
    };
    let corners = (1..size.rows).flat_map(|r| (0..=size.columns).map(move |c| Cell::new(r, c)));
    let code = |all: u32, cell| all << 2 | kind(cell);
    corners
        .map(|at| [at, at.right(), at.down(), at.down().right()].into_iter().fold(0, code))
        .collect()
}

/// Where one column alone stops the fall: how a search of the meteor, and one of the ground,
/// comes to the two cells that meet.
pub(super) fn deciding_column(grid: &Grid) -> Vec<u32> {
    let fall = solve::fall(grid).unwrap_or_default();
    let [contact] = solve::contacts(grid, fall).cells().collect::<Vec<_>>()[..] else {
        return Vec::new();
    };
    let (meteor, ground) = meteor_and_ground(grid);
    let underside = Cell::new(contact.row - fall, contact.column);
    let mut features = Vec::new();
    for ((shape, cell), part) in
        [(meteor, underside), (ground, contact.down())].into_iter().zip(0..)
    {
        let column = || (1..=grid.size().rows).map(|row| Cell::new(row, cell.column));
        let runs =
            column().filter(|&c| shape.contains(c) && !shape.contains(c.up())).count().min(2);
        let edge =
            usize::from(cell.column == 1) + 2 * usize::from(cell.column == grid.size().columns);
        let mut add =
            |kind: usize, detail: usize| features.push((kind << 8 | detail << 1 | part) as u32);
        add(0, runs << 2 | edge);
        let starts = [shape.first(), shape.lowest(), shape.cells().last()];
        for (start, nth) in starts.into_iter().flatten().zip(0..) {
            // The cell is found only by a search that also steps in this direction.
            for direction in (0..4)
                .filter(|&direction| !shape.reach(start, |w, _| w != direction).contains(cell))
            {
                add(1, nth << 2 | direction);
            }
            // Any search finds some of the column before the cell, or some of it after.
            let before = shape.reach(start, |_, next| next != cell);
            for other in column().filter(|&other| other != cell && shape.contains(other)) {
                add(2, nth << 1 | usize::from(start != cell && before.contains(other)));
            }
        }
    }
    features
}

#[test]
#[ignore = "a long search, needed only when the features or the families change"]
fn the_picked_boards_are_those_that_the_search_finds() {
    let sizes =
        [(6, 3), (8, 5), (10, 6), (12, 7), (7, 8), (9, 10)].map(|(r, c)| crate::Size::new(r, c));
    let found = crate::cases::cover::search(
        &crate::problems::meteor::FACTS.generator(),
        28,
        "random air-above caves",
        &sizes,
        30_000,
        features,
    );
    assert!(found == include_str!("../picked.txt"), "picked.txt should be\n{found}");
}
