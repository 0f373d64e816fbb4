//! Connected figures that more than one problem's generators draw.

use crate::grid::{Cell, Plane, Span};
use crate::random::Random;

/// How a figure grows.
#[derive(Clone, Copy)]
pub(crate) struct GrowthStyle {
    /// Grows from the newest cells, which makes long corridors, and not from any cell.
    pub winding: bool,
    /// One in this many cells that would close a loop is taken; with `None`, none is.
    pub loops: Option<usize>,
}

/// Adds up to `cells` cells in `rows`, each next to one that is there already.
pub(crate) fn grow(
    random: &mut Random,
    shape: &mut Plane,
    rows: Span,
    cells: usize,
    style: GrowthStyle,
) {
    let size = shape.size();
    let is_free = |shape: &Plane, cell: Cell| {
        size.contains(cell) && rows.contains(&cell.row) && !shape.contains(cell)
    };
    let around = shape.cells().flat_map(Cell::neighbours);
    let mut frontier: Vec<_> = around
        .filter(|&cell| is_free(shape, cell))
        .filter(|&cell| style.loops.is_some() || shape.neighbours_of(cell) == 1)
        .collect();
    let mut added = 0;
    while added < cells && !frontier.is_empty() {
        let choices = if style.winding { frontier.len().min(3) } else { frontier.len() };
        let cell = frontier.swap_remove(frontier.len() - 1 - random.below(choices));
        let mut may_close_loop = || style.loops.is_some_and(|chances| random.one_in(chances));
        if !shape.contains(cell) && (shape.neighbours_of(cell) == 1 || may_close_loop()) {
            shape.insert(cell);
            added += 1;
            frontier.extend(cell.neighbours().into_iter().filter(|&next| is_free(shape, next)));
        }
    }
}

/// One path that runs along every other row, first to the right.
pub(crate) fn snake(shape: &mut Plane, rows: Span, columns: Span) {
    for (row, nth) in rows.zip(0..) {
        match nth % 4 {
            1 => shape.insert(Cell::new(row, *columns.end())),
            3 => shape.insert(Cell::new(row, *columns.start())),
            _ => shape.fill(row..=row, columns.clone()),
        }
    }
}

/// Two places in `span`, in order; they may be the same.
pub(crate) fn random_span(random: &mut Random, span: Span) -> Span {
    let (a, b) = (random.within(span.clone()), random.within(span));
    a.min(b)..=a.max(b)
}
