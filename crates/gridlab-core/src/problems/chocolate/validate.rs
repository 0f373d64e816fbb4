//! The guarantees of the statement.

use crate::cases::check_one_piece;
use crate::grid::{Cell, Plane};
use crate::input::Fault;
use crate::text;

const MIN_CELLS: usize = 4;

pub(super) fn check(chocolate: &Plane) -> Result<(), Fault> {
    let cells = chocolate.cells().take(MIN_CELLS).count();
    if cells < MIN_CELLS {
        let place = chocolate.first().unwrap_or(Cell::new(1, 1));
        let expected = text!("at least {MIN_CELLS} cells of `#`", "`#` {MIN_CELLS}칸 이상");
        let summary = text!("the chocolate is too small", "초콜릿이 너무 작습니다");
        return Err(Fault::new(place, summary, expected, text!("{cells}", "{cells}칸")));
    }
    check_one_piece(
        chocolate,
        text!("the chocolate is not connected", "초콜릿이 한 덩어리가 아닙니다"),
    )
}
