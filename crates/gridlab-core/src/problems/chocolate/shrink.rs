//! Smaller chocolates: keep the loops and lose the branches, drop rows and columns, take cells.

use super::format::grid_of;
use crate::cases::{FEW_CELLS, Grids, spans, steps};
use crate::grid::{Cell, Grid, NO_SPAN, Plane, Size, span_length};

pub(super) fn smaller(grid: &Grid) -> Grids<'_> {
    let chocolate = &grid.planes()[0];
    let n = grid.size().rows;

    // Pruning keeps every loop, and with them what most bugs depend on.
    let pruned = [Some(0), Some(1), None].into_iter().map(|stubs| match stubs {
        Some(length) => cropped(pruned(chocolate, length)),
        None => cropped(chocolate.clone()),
    });
    let cut = steps(n).flat_map(move |step| {
        let ends = [1..=step, n + 1 - step..=n];
        let corners =
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(a, b)| (ends[a].clone(), ends[b].clone()));
        let corners = corners.into_iter().map(move |(rows, columns)| {
            chocolate.without(&rows, &columns, Size::square(n - step)).lowest_piece()
        });
        let bands = spans(n, step).flat_map(|span| [(span.clone(), NO_SPAN), (NO_SPAN, span)]);
        corners.chain(bands.map(move |(rows, columns)| {
            cropped(chocolate.without(&rows, &columns, Size::square(n)).lowest_piece())
        }))
    });
    let fewer_cells = chocolate.cells().take_while(move |_| n * n <= FEW_CELLS).map(|gone| {
        let mut rest = chocolate.clone();
        rest.remove(gone);
        rest.lowest_piece()
    });
    Box::new(pruned.chain(cut).chain(fewer_cells).map(grid_of))
}

/// On the smallest board that holds it.
fn cropped(chocolate: Plane) -> Plane {
    let Some((rows, columns)) = chocolate.extent() else { return chocolate };
    let side = span_length(&rows).max(span_length(&columns));
    chocolate.without(&(1..=rows.start() - 1), &(1..=columns.start() - 1), Size::square(side))
}

/// The loops and the paths between them, with each branch cut back to `stubs` cells.
fn pruned(chocolate: &Plane, stubs: usize) -> Plane {
    let mut core = chocolate.clone();
    for leaf in chocolate.cells() {
        let mut tip = Some(leaf);
        while let Some(cell) = tip.filter(|&c| core.contains(c) && core.neighbours_of(c) == 1) {
            core.remove(cell);
            tip = cell.neighbours().into_iter().find(|&next| core.contains(next));
        }
    }
    for _ in 0..stubs {
        let around = core.cells().flat_map(Cell::neighbours);
        let stubs: Vec<_> = around.filter(|&cell| chocolate.contains(cell)).collect();
        core.extend(stubs);
    }
    core
}
