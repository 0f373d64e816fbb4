//! The guarantees of the statement.

use super::planes::meteor_and_ground;
use super::solve;
use crate::cases::check_one_piece;
use crate::grid::{Cell, Grid};
use crate::input::Fault;
use crate::text;
use crate::text::wording::verbatim;

pub(super) fn check(grid: &Grid) -> Result<(), Fault> {
    let (meteor, ground) = meteor_and_ground(grid);
    let lowest = meteor.lowest().ok_or_else(solve::no_meteor)?;
    check_whole_picture(grid)?;
    if let Some(top) = ground.cells_in_row(lowest.row + 1).next() {
        let summary = text!(
            "no row of air parts the meteor from the ground",
            "유성과 땅 사이에 공기로만 된 행이 없습니다"
        );
        let found = text!("`#` in the row under the meteor", "유성 바로 아래 행의 `#`");
        return Err(Fault::new(top, summary, verbatim("`.`"), found));
    }
    check_one_piece(
        meteor,
        text!("the meteor is not connected", "유성이 하나로 이어져 있지 않습니다"),
    )?;
    check_one_piece(
        ground,
        text!("the ground is not connected", "땅이 하나로 이어져 있지 않습니다"),
    )
}

/// All meteor above all ground, and a solid bottom row: what a cut-off or doubled paste breaks.
pub(super) fn check_whole_picture(grid: &Grid) -> Result<(), Fault> {
    let (meteor, ground) = meteor_and_ground(grid);
    if let Some(top) = ground.first()
        && let Some(low) = (top.row..=grid.size().rows).find_map(|r| meteor.cells_in_row(r).next())
    {
        let summary = text!(
            "the meteor is not above all the ground",
            "유성 전체가 땅보다 위에 있지 않습니다"
        );
        let expected = text!(
            "no `X` from row {row} down, where the ground begins",
            "땅이 시작되는 {row}행부터는 `X` 없음",
            row = top.row
        );
        return Err(Fault::new(low, summary, expected, verbatim("`X`")));
    }
    let size = grid.size();
    let mut bottom_row = (1..=size.columns).map(|column| Cell::new(size.rows, column));
    bottom_row.find(|&cell| !ground.contains(cell)).map_or(Ok(()), |gap| {
        let summary =
            text!("the bottom row is not all ground", "맨 아래 행에 땅이 아닌 칸이 있습니다");
        let found = verbatim(format!("`{}`", grid.symbol_at(gap) as char));
        Err(Fault::new(gap, summary, verbatim("`#`"), found))
    })
}
