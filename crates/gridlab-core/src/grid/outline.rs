//! Finds the pieces of a shape, and its holes, by following outlines from top to bottom.
//!
//! Each piece and each hole has one closed outline. Draw a line between two rows: above it, each
//! outline is cut into open paths, and each path crosses the line at two places.
//!
//! ```text
//!   +-----------+       mate[0] = 3, mate[3] = 0
//!   | #   #   # |       mate[1] = 2, mate[2] = 1
//!   |   +---+   |
//!   | # |   | # |       The next horizontal segment, from 1 to 2, finds that its ends are
//!   0   1   2   3       already mates. So it closes an outline, here that of a hole.
//! ```
//!
//! A horizontal segment of outline joins the ends of two paths. That takes two loads and four
//! stores, with no search and no branch to mispredict, which makes it several times faster than
//! uniting runs of cells. Cells that meet only at a corner are apart; empty ones are not.
//!
//! The plain way is a flood fill: `count_pieces` in `testing.rs`, which the tests compare with
//! this.

use std::ops::ControlFlow;

use fearless_simd::{Level, dispatch, prelude::*, u16x8};

use super::{Cell, Plane};

/// Which side of its cells a horizontal segment of outline runs along.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Bottom,
    Top,
}

/// Bottoms come first, so that where two cells meet at a corner the upper one's outline
/// leaves their common vertical line before the lower one's enters it.
pub(super) const SIDES: [Side; 2] = [Side::Bottom, Side::Top];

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

/// Lists the segments on the line above a row, each as the two vertical lines where it ends.
/// Line 0 is the left edge of the board, and line `c` is to the right of column `c`.
pub(super) struct Segments {
    ends: Vec<u16>,
}

impl Segments {
    pub fn new(shape: &Plane) -> Self {
        Self { ends: vec![0; shape.size().columns + 1 + 64 + 8] }
    }

    #[inline(always)]
    pub fn above<S: Simd>(
        &mut self,
        simd: S,
        shape: &Plane,
        row: usize,
        side: Side,
    ) -> &[[u16; 2]] {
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

/// Calls `joined` for each row and side with the far ends: for each segment, the mate that its left
/// end had. Calls `closed` with the side and first cell of each segment that closes an outline.
#[inline(always)]
pub(super) fn sweep<S: Simd>(
    simd: S,
    shape: &Plane,
    mut joined: impl FnMut(&[u16]),
    mut closed: impl FnMut(Side, Cell) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let size = shape.size();
    // A line that no path ends on is its own mate, so a new end needs no special case.
    let mut mate: Vec<u16> = (0..=size.columns as u16).collect();
    let mut far_ends = vec![0; size.columns];
    let mut segments = Segments::new(shape);
    for row in 1..=size.rows + 1 {
        for side in SIDES {
            let segments = segments.above(simd, shape, row, side);
            for (&[left, right], far_end) in segments.iter().zip(&mut far_ends) {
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
            joined(&far_ends[..segments.len()]);
        }
    }
    ControlFlow::Continue(())
}

/// One cell of each piece, for the first `max_pieces` to end. Linear time; memory for one row.
pub(crate) fn pieces(shape: &Plane, max_pieces: usize) -> Vec<Cell> {
    let mut cells = Vec::new();
    let closed = |side, cell| {
        // A piece's outline closes under its lowest cells; a hole's closes on top of the cells
        // below it.
        if side == Side::Bottom {
            cells.push(cell);
        }
        if cells.len() < max_pieces { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let _ = dispatch!(Level::new(), simd => sweep(simd, shape, |_| (), closed));
    cells
}

/// The number of pieces. Linear time; memory for one row.
pub(crate) fn count_pieces(shape: &Plane) -> usize {
    let mut count = 0;
    let closed = |side, _| {
        count += usize::from(side == Side::Bottom);
        ControlFlow::Continue(())
    };
    let _ = dispatch!(Level::new(), simd => sweep(simd, shape, |_| (), closed));
    count
}
