//! The meteor falls by the shortest run of air that has meteor above it and ground below.
//!
//! ```text
//!   X X X .
//!   . X . .
//!   . . . .      runs of air under the meteor: 3, 2 and 2; the last column has none
//!   . . # #
//!   # # # #      so the fall is 2
//! ```
//!
//! Rows are taken 64 columns at a time. Single columns are visited only at the two ends of such a
//! run, so a picture that keeps the guarantees costs O(RS/64 + S).

use fearless_simd::{Level, dispatch};

use super::meteor_and_ground;
use crate::grid::{Cell, Grid, Plane, words};
use crate::input::Fault;
use crate::text;

pub(super) fn fall(grid: &Grid) -> Result<usize, Fault> {
    dispatch!(Level::new(), _ => shortest_air(grid)).ok_or_else(no_meteor)
}

#[inline(always)]
fn shortest_air(grid: &Grid) -> Option<usize> {
    let (meteor, ground) = meteor_and_ground(grid);
    let size = grid.size();
    let floor = vec![u64::MAX; meteor.stride()];
    // The columns in which the last thing seen was meteor, and the row where that was.
    let mut hanging = vec![0; meteor.stride()];
    let mut underside = vec![0; size.columns + 1];
    let mut unclaimed = floor.clone();
    let mut unscanned = 1;
    let mut shortest = None;

    for row in 1..=size.rows + 1 {
        let solid = if row > size.rows { Some(&floor[..]) } else { ground.stored_row(row) };
        let Some(solid) = solid else { continue };

        // Upwards, so that only the lowest meteor cell of each column is visited.
        unclaimed.fill(u64::MAX);
        for above in (unscanned..row).rev() {
            let Some(cells) = meteor.stored_row(above) else { continue };
            claim(cells, &mut unclaimed, |column| {
                underside[column] = above;
                hanging[(column - 1) / 64] |= 1 << ((column - 1) % 64);
            });
        }
        unscanned = row;

        claim(solid, &mut hanging, |column| {
            let air = row - underside[column] - 1;
            shortest = Some(air.min(shortest.unwrap_or(air)));
        });
    }
    shortest
}

pub(super) fn no_meteor() -> Fault {
    let summary = text!("there is no meteor", "유성이 없습니다");
    Fault::new(Cell::new(1, 1), summary, text!("an `X`", "`X` 한 칸 이상"), text!("none", "없음"))
}

/// Takes out of `open` the columns that are set in `cells`, and visits each.
#[inline(always)]
fn claim(cells: &[u64], open: &mut [u64], mut visit: impl FnMut(usize)) {
    for (block, (cells, open)) in cells.chunks(64).zip(open.chunks_mut(64)).enumerate() {
        // Few words claim anything. Finding those first, with no branch, is the faster way.
        let hits = cells.iter().zip(&*open).map(|(cells, open)| u64::from(cells & open != 0));
        let busy = hits.enumerate().fold(0, |busy, (i, hit)| busy | hit << i);
        for i in words::columns_in(busy, 0).map(|nth| nth - 1) {
            words::columns_in(cells[i] & open[i], block * 64 + i).for_each(&mut visit);
            open[i] &= !cells[i];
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
