//! The meteor falls by the shortest run of air that has meteor above it and ground below.
//!
//! The rows are read from the top, stopping at each that has ground. There, the rows since the last
//! stop are read upwards, to find the lowest `X` of each column. Those columns are open. Then each
//! open column that has ground in this row gives a run of air, and is closed.
//!
//! ```text
//!                      lowest_meteor   open before   runs of air   open after
//!   row 1   X X X .
//!   row 2   . X . .
//!   row 3   . . . .
//!   row 4   . . # #    1 2 1 -         1 1 1 0       - - 2 -       1 1 0 0
//!   row 5   # # # #    1 2 1 -         1 1 0 0       3 2 - -       0 0 0 0
//! ```
//!
//! The shortest run is 2. One more row of ground is imagined under the board, to close the rest.
//!
//! Rows are taken 64 columns at a time. Single columns are visited only at the two ends of a run,
//! so a picture that keeps the guarantees costs O(RS/64 + S). `plain.rs` moves the meteor one row
//! at a time, as the statement says, and the tests compare the two.

use fearless_simd::{Level, dispatch};

use super::planes::meteor_and_ground;
use crate::grid::{Cell, Grid, Plane, bit_row};
use crate::input::Fault;
use crate::text;

pub(crate) fn fall(grid: &Grid) -> Result<usize, Fault> {
    dispatch!(Level::new(), _ => shortest_air(grid)).ok_or_else(no_meteor)
}

#[inline(always)]
fn shortest_air(grid: &Grid) -> Option<usize> {
    let (meteor, ground) = meteor_and_ground(grid);
    let size = grid.size();
    let under_board = vec![u64::MAX; meteor.stride()];
    let mut open = vec![0; meteor.stride()];
    let mut lowest_meteor = vec![0; size.columns + 1];
    let mut not_found = under_board.clone();
    let mut last_stop = 1;
    let mut shortest = None;

    for row in 1..=size.rows + 1 {
        let ground_row =
            if row > size.rows { Some(&under_board[..]) } else { ground.stored_row(row) };
        let Some(ground_row) = ground_row else { continue };

        // Upwards, so that only the lowest meteor cell of each column is visited.
        not_found.fill(u64::MAX);
        for above in (last_stop..row).rev() {
            let Some(cells) = meteor.stored_row(above) else { continue };
            take_common(cells, &mut not_found, |column| {
                lowest_meteor[column] = above;
                open[(column - 1) / 64] |= 1 << ((column - 1) % 64);
            });
        }
        last_stop = row;

        take_common(ground_row, &mut open, |column| {
            let air = row - lowest_meteor[column] - 1;
            shortest = Some(air.min(shortest.unwrap_or(air)));
        });
    }
    shortest
}

pub(super) fn no_meteor() -> Fault {
    let summary = text!("there is no meteor", "유성이 없습니다");
    Fault::new(Cell::new(1, 1), summary, text!("an `X`", "`X` 한 칸 이상"), text!("none", "없음"))
}

/// Visits each column that is set in both `cells` and `columns`, and clears it in `columns`.
#[inline(always)]
fn take_common(cells: &[u64], columns: &mut [u64], mut visit: impl FnMut(usize)) {
    for (block, (cells, columns)) in cells.chunks(64).zip(columns.chunks_mut(64)).enumerate() {
        // Few words have a column in common. It is faster to find those first, with no branch.
        let hits =
            cells.iter().zip(&*columns).map(|(cells, columns)| u64::from(cells & columns != 0));
        let with_hits = hits.enumerate().fold(0, |with_hits, (i, hit)| with_hits | hit << i);
        for i in bit_row::columns_in(with_hits, 0).map(|nth| nth - 1) {
            bit_row::columns_in(cells[i] & columns[i], block * 64 + i).for_each(&mut visit);
            columns[i] &= !cells[i];
        }
    }
}

/// The cells of the fallen meteor that rest on ground, or on the bottom edge of the board.
pub(super) fn contacts(grid: &Grid, fall: usize) -> Plane {
    let (meteor, ground) = meteor_and_ground(grid);
    let size = grid.size();
    let mut contacts = Plane::expecting(size);
    for row in 1..=size.rows {
        let mut resting = meteor.row(row.saturating_sub(fall)).to_vec();
        if row < size.rows {
            resting.iter_mut().zip(ground.row(row + 1)).for_each(|(word, under)| *word &= under);
        }
        contacts.push_row(&resting);
    }
    contacts
}
