//! The guarantees of the statement.

use crate::cases::check_one_piece;
use crate::grid::{Cell, Plane};
use crate::input::Fault;

const FEWEST_CELLS: usize = 4;

pub(super) fn check(chocolate: &Plane) -> Result<(), Fault> {
    let cells = chocolate.cells().take(FEWEST_CELLS).count();
    if cells < FEWEST_CELLS {
        let place = chocolate.first().unwrap_or(Cell::new(1, 1));
        let expected = format!("at least {FEWEST_CELLS} cells of `#`");
        return Err(Fault::new(place, "the chocolate is too small", expected, cells.to_string()));
    }
    check_one_piece(chocolate, "chocolate")
}
