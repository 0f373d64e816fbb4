//! Smaller cookies: a board loses as many rows as columns, or one limb gets shorter.

use super::{Measurements, solve};
use crate::cases::{Grids, steps};
use crate::grid::{Grid, Size, Span};

pub(super) fn smaller(grid: &Grid) -> Grids<'_> {
    let Ok(body) = solve::measure(&grid.planes()[0]) else {
        return Box::new(std::iter::empty());
    };
    let side = grid.size().rows;
    let (rows, columns) = spare_runs(&body, side);
    let mut cuts: Vec<_> = (rows.into_iter())
        .flat_map(|rows| columns.map(|columns| (rows, columns)))
        .flat_map(|((row, tall), (column, wide))| {
            steps(2 * tall.min(wide)).map(move |step| (step, row, column))
        })
        .collect();
    cuts.sort_by_key(|&(step, ..)| std::cmp::Reverse(step));
    let smaller_boards = cuts.into_iter().map(move |(step, row, column)| {
        let span = |start: usize| -> Span { start..=start + step - 1 };
        grid.map_planes(|stars| stars.without(&span(row), &span(column), Size::square(side - step)))
    });

    let shorter_limbs = (0..5).flat_map(move |limb| {
        steps(2 * (body.lengths()[limb] - 1)).map(move |step| {
            let mut lengths = body.lengths();
            lengths[limb] -= step;
            Measurements::new(body.heart, lengths).on_board(side)
        })
    });
    Box::new(smaller_boards.chain(shorter_limbs))
}

/// Where a run of rows or columns starts, and its length.
type Run = (usize, usize);

/// The runs of rows, and of columns, that the body can do without.
fn spare_runs(body: &Measurements, side: usize) -> ([Run; 5], [Run; 4]) {
    let (row, column) = (body.heart.row, body.heart.column);
    let legs = row + body.waist + 1;
    let (short, long) = (body.left_leg.min(body.right_leg), body.left_leg.max(body.right_leg));
    let rows = [
        (1, row - 2),
        (row + 1, body.waist - 1),
        (legs, short - 1),
        (legs + short, long - short),
        (legs + long, side + 1 - legs - long),
    ];
    let (left, right) = (column - body.left_arm, column + body.right_arm);
    let columns = [
        (1, left - 1),
        (left, body.left_arm - 1),
        (column + 2, body.right_arm - 1),
        (right + 1, side - right),
    ];
    (rows, columns)
}
