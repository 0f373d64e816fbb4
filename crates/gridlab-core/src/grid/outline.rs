//! Finds the pieces of a shape, and its holes, by following outlines from top to bottom.
//!
//! Each piece and each hole has one closed outline. Cut at a line between two rows, the outlines
//! above are open strands, and each strand hangs down at two places:
//!
//! ```text
//!   +-----------+       mate[0] = 3, mate[3] = 0
//!   | #   #   # |       mate[1] = 2, mate[2] = 1
//!   |   +---+   |
//!   | # |   | # |       The next level stretch, from 1 to 2, finds that its ends are
//!   0   1   2   3       already mates. So it closes an outline, here that of a hole.
//! ```
//!
//! A level stretch of outline ties two strand ends together. That takes two loads and four
//! stores, with no search and no branch to mispredict, which makes it several times faster than
//! uniting runs of cells. Cells that meet only at a corner are apart; empty ones are not.

use std::ops::ControlFlow;

use fearless_simd::{Level, dispatch, prelude::*, u8x64, u16x8};

use super::{Cell, Plane, words};

/// Which side of its cells a level stretch of outline runs along.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Bottom,
    Top,
}

/// Bottoms come first, so that where two cells meet at a corner the upper one lets go of the
/// line before the lower one takes it.
const SIDES: [Side; 2] = [Side::Bottom, Side::Top];

/// The places of the set bits in each byte.
static BIT_PLACES: [[u16; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry: usize = 0;
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        if byte >> bit & 1 == 1 {
            table[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u16;
        }
        entry += 1;
    }
    table
};

/// Lists the stretches on the line above a row, as pairs of the column lines where they end.
struct Stretches {
    ends: Vec<u16>,
}

impl Stretches {
    fn new(shape: &Plane) -> Self {
        Self { ends: vec![0; shape.size().columns + 1 + 64 + 8] }
    }

    #[inline(always)]
    fn above<S: Simd>(&mut self, simd: S, shape: &Plane, row: usize, side: Side) -> &[[u16; 2]] {
        let (inside, outside) = match side {
            Side::Bottom => (shape.row(row - 1), shape.row(row)),
            Side::Top => (shape.row(row), shape.row(row - 1)),
        };
        let (mut found, mut carry) = (0, 0);
        for (i, (inside, outside)) in inside.iter().zip(outside).enumerate() {
            let exposed = inside & !outside;
            let changes = exposed ^ (exposed << 1 | carry);
            carry = exposed >> 63;
            if changes == 0 {
                continue;
            }
            // Eight places are written whatever the byte, so that nothing here branches.
            let (room, mut used) = (&mut self.ends[found..][..64 + 8], 0);
            for (byte, nth) in changes.to_le_bytes().into_iter().zip(0..) {
                let places = u16x8::from_slice(simd, &BIT_PLACES[usize::from(byte)]);
                (places + (i as u16 * 64 + nth * 8)).store_slice(&mut room[used..][..8]);
                used += byte.count_ones() as usize;
            }
            found += used;
        }
        self.ends[..found].as_chunks().0
    }
}

/// Calls `tied` with the far end of the strand at each stretch's left end, and `closed` with the
/// side and first cell of each stretch that closes an outline.
#[inline(always)]
fn sweep<S: Simd>(
    simd: S,
    shape: &Plane,
    mut tied: impl FnMut(&[u16]),
    mut closed: impl FnMut(Side, Cell) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let size = shape.size();
    // A line with no strand is its own mate, so a new end needs no special case.
    let mut mate: Vec<u16> = (0..=size.columns as u16).collect();
    let mut far_ends = vec![0; size.columns];
    let mut stretches = Stretches::new(shape);
    for row in 1..=size.rows + 1 {
        for side in SIDES {
            let stretches = stretches.above(simd, shape, row, side);
            for (&[left, right], far_end) in stretches.iter().zip(&mut far_ends) {
                let (a, b) = (mate[usize::from(left)], mate[usize::from(right)]);
                mate[usize::from(left)] = left;
                mate[usize::from(right)] = right;
                *far_end = a;
                if a == right {
                    let row = row - usize::from(side == Side::Bottom);
                    closed(side, Cell::new(row, usize::from(left) + 1))?;
                } else {
                    mate[usize::from(a)] = b;
                    mate[usize::from(b)] = a;
                }
            }
            tied(&far_ends[..stretches.len()]);
        }
    }
    ControlFlow::Continue(())
}

/// One cell of each piece, for the first `most` pieces to end. Linear time; memory for one row.
pub(crate) fn pieces(shape: &Plane, most: usize) -> Vec<Cell> {
    let mut cells = Vec::new();
    let closed = |side, cell| {
        // A piece's outline closes under its lowest cells; a hole's closes on top of its floor.
        if side == Side::Bottom {
            cells.push(cell);
        }
        if cells.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let _ = dispatch!(Level::new(), simd => sweep(simd, shape, |_| (), closed));
    cells
}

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
    let tied = |ends: &[u16]| {
        far_ends.extend_from_slice(ends);
        lengths.push(far_ends.len());
    };
    let _ = dispatch!(Level::new(), simd => sweep(simd, shape, tied, closed));
    (pieces == 1 && holes == count).then(|| {
        let far_ends = &far_ends[..lengths[SIDES.len() * last_floor - 1]];
        dispatch!(Level::new(), simd => fill_holes(simd, shape, count, last_floor, far_ends))
    })
}

/// Undoes the sweep, up from the floor of the lowest hole. An outline gets its number where it
/// closed, and each untied stretch inherits the number of the strand that it was part of.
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
    let mut stretches = Stretches::new(shape);
    let mut numbered = 0;
    for row in (2..=last_floor).rev() {
        for side in SIDES.into_iter().rev() {
            let stretches = stretches.above(simd, shape, row, side);
            let (earlier, here) = far_ends.split_at(far_ends.len() - stretches.len());
            far_ends = earlier;
            for (&[left, right], &far_end) in stretches.iter().zip(here).rev() {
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
                // Only the lines that a strand runs along in this row hold a current number.
                let strands = cells[i] ^ words::left_neighbours(cells, i);
                *walls = strands & u8x64::from_slice(simd, numbers).simd_eq(number).to_bitmask();
            }
            if !words::is_empty(&walls) {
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
