//! Finds the cells of each hole in a piece.
//!
//! The sweep in `outline.rs` learns that an outline is a hole's only where it closes, at the
//! bottom. So it records each segment's far end, and `fill_holes` goes back up through the same
//! segments. One whose far end is its own right end closed an outline, which gets a new number (0
//! for the piece's own). Any other takes the number at its far end. A hole's cells in a row are
//! those between the vertical lines that hold its number and have an outline on them in that row.
//!
//! ```text
//!   line   0 1 2 3 4     segment above   its far   outline_at   outlines   walls of   filled
//!                        the next row    end       0 1 2 3 4    on lines   hole 1     columns
//!   row 1   # # # #      1 to 3          1         0 1 1 1 0    0 4        none       none: stop
//!   row 2   # . . #      1 to 2          3         0 1 1 1 0    0 1 3 4    1 3        2 3
//!   row 3   # # . #      2 to 3          3 (new)   0 0 1 1 0    0 2 3 4    2 3        3
//!   row 4   # # # #      Start here, and read upwards.
//! ```
//!
//! In row 2, line 2 still holds a 1 from the row below, but has no outline on it and is no wall.

use std::ops::ControlFlow;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::outline::{SIDES, Segments, Side, sweep};
use super::{Cell, Plane, bit_row};

/// The empty cells of each hole, if `shape` is one piece with `count` holes.
/// Time and memory are linear for a fixed `count`, from 1 to 254.
pub(crate) fn holes(shape: &Plane, count: usize) -> Option<Vec<Plane>> {
    let mut far_ends = Vec::with_capacity(shape.size().area().min(3 << 18));
    let mut lengths = Vec::with_capacity(SIDES.len() * (shape.size().rows + 1));
    let (mut pieces, mut holes, mut last_floor) = (0, 0, 0);
    let closed = |side, cell: Cell| {
        match side {
            Side::Bottom => pieces += 1,
            Side::Top => (holes, last_floor) = (holes + 1, cell.row),
        }
        if pieces > 1 || holes > count { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let joined = |ends: &[u16]| {
        far_ends.extend_from_slice(ends);
        lengths.push(far_ends.len());
    };
    let _ = dispatch!(Level::new(), simd => sweep(simd, shape, joined, closed));
    (pieces == 1 && holes == count).then(|| {
        let far_ends = &far_ends[..lengths[SIDES.len() * last_floor - 1]];
        dispatch!(Level::new(), simd => fill_holes(simd, shape, count, last_floor, far_ends))
    })
}

/// Undoes the sweep, up from `last_floor`, the row under the lowest hole. See the top of the file.
#[inline(always)]
fn fill_holes<S: Simd>(
    simd: S,
    shape: &Plane,
    count: usize,
    last_floor: usize,
    mut far_ends: &[u16],
) -> Vec<Plane> {
    let size = shape.size();
    let mut holes: Vec<Plane> = (0..count).map(|_| Plane::new(size)).collect();
    let mut outline_at = vec![0u8; 64 * shape.stride()];
    let mut walls = vec![0; shape.stride()];
    let mut segments = Segments::new(shape);
    let mut numbered = 0;
    for row in (2..=last_floor).rev() {
        for side in SIDES.into_iter().rev() {
            let segments = segments.above(simd, shape, row, side);
            let (earlier, here) = far_ends.split_at(far_ends.len() - segments.len());
            far_ends = earlier;
            for (&[left, right], &far_end) in segments.iter().zip(here).rev() {
                let outline = match side {
                    _ if far_end != right => outline_at[usize::from(far_end)],
                    Side::Bottom => 0,
                    Side::Top => {
                        numbered += 1;
                        numbered
                    }
                };
                outline_at[usize::from(left)] = outline;
                outline_at[usize::from(right)] = outline;
            }
        }
        let cells = shape.row(row - 1);
        let mut all_filled = usize::from(numbered) == count;
        for (hole, number) in holes.iter_mut().zip(1..=numbered) {
            for (i, (walls, numbers)) in
                walls.iter_mut().zip(outline_at.as_chunks::<64>().0).enumerate()
            {
                // Only the lines that an outline runs along in this row hold a current number.
                let on_outline = cells[i] ^ bit_row::left_neighbours(cells, i);
                *walls = on_outline & u8x64::from_slice(simd, numbers).simd_eq(number).to_bitmask();
            }
            if !bit_row::is_empty(&walls) {
                fill_between(&walls, hole.row_mut(row - 1));
                all_filled = false;
            }
        }
        if all_filled {
            break;
        }
    }
    holes
}

/// Sets the cells that have an odd number of walls to their left.
#[inline(always)]
fn fill_between(walls: &[u64], row: &mut [u64]) {
    let mut inside = 0;
    for (word, &walls) in row.iter_mut().zip(walls) {
        let parity = [1, 2, 4, 8, 16, 32].into_iter().fold(walls, |bits, by| bits ^ bits << by);
        *word = parity ^ inside;
        inside = (*word >> 63).wrapping_neg();
    }
}
