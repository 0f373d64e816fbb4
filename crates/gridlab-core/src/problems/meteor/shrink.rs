//! Smaller pictures: drop rows or columns, then take cells away.

use crate::cases::{FEW_CELLS, Grids, spans, steps};
use crate::grid::{Grid, NO_SPAN, Plane, Size, Span, span_length};

pub(super) fn smaller(grid: &Grid) -> Grids<'_> {
    let size = grid.size();
    let cuts = steps(size.rows.max(size.columns)).flat_map(move |step| {
        let columns = spans(size.columns, step).map(|columns| (NO_SPAN, columns));
        // The bottom row has to stay.
        columns.chain(spans(size.rows - 1, step).map(|rows| (rows, NO_SPAN)))
    });
    let smaller_boards = cuts.filter_map(move |(rows, columns): (Span, Span)| {
        let left = Size::new(size.rows - span_length(&rows), size.columns - span_length(&columns));
        let cut = |plane: &Plane| plane.without(&rows, &columns, left).lowest_piece();
        (left.rows.min(left.columns) >= 3).then(|| grid.map_planes(cut))
    });

    let cells = grid.planes().iter().flat_map(Plane::cells);
    let fewer_cells = cells.take_while(move |_| size.area() <= FEW_CELLS).map(|gone| {
        grid.map_planes(|plane| {
            plane.map(plane.size(), |c| (c != gone).then_some(c)).lowest_piece()
        })
    });
    Box::new(smaller_boards.chain(fewer_cells))
}
