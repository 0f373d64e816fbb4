//! A tree has one joint fewer than it has cells, and no loop.
//!
//! With V cells and E joints, the first condition fixes how many neighbours the taken cell has:
//! E − V + 2. The loops cut the plane into faces, and taking a cell merges the faces around it.
//! So the second condition holds exactly when the cell touches every face.
//!
//! ```text
//!   # # # .      V = 11 and E = 12, so the cell needs three neighbours.
//!   # o # .      There are three faces: the outside, the hole `o` and the middle of the block.
//!   # * # #      `*` has three neighbours and touches all three faces.
//!   . # # .
//! ```
//!
//! All of this is done on 64 cells at a time, apart from following the outlines. `plain.rs` takes
//! each cell in turn, as the statement says, and the tests compare the two.

use super::Removable;
use super::faces::Faces;
use crate::grid::bit_row::{self, left_neighbours, right_neighbours};
use crate::grid::{Cell, Plane, holes, outline};

pub(crate) fn removable(chocolate: &Plane) -> Removable {
    Removable(find(chocolate).unwrap_or_else(|| Plane::new(chocolate.size())))
}

/// `None` means that no cell can be taken. Each `?` returns that, for the reason given above it.
fn find(chocolate: &Plane) -> Option<Plane> {
    let (cells, joints) = chocolate.cells_and_joints();
    // Too few joints for a tree, or more to get rid of than one cell has.
    let neighbours = (joints + 2).checked_sub(cells).filter(|&neighbours| neighbours <= 4)?;
    if neighbours == 0 {
        // With these counts, only two trees have no loop. A lone cell is one of them, and can go.
        return (outline::pieces(chocolate, 3).len() == 2).then(|| with_neighbours(chocolate, 0));
    }

    // One piece has this many loops, each a 2×2 block or a hole. Every further piece would add a
    // loop, and so a face more than a cell with this many neighbours can touch.
    let loops = neighbours - 1;
    let blocks: Vec<Cell> = if loops == 0 { Vec::new() } else { blocks(chocolate, loops + 1) };
    // More blocks than that: there are several pieces.
    let hole_count = loops.checked_sub(blocks.len())?;
    // In both arms: the outlines show several pieces.
    let holes = match hole_count {
        0 => (outline::pieces(chocolate, 2).len() == 1).then(Vec::new)?,
        _ => holes(chocolate, hole_count)?,
    };
    let mut faces = Faces::new(chocolate, blocks, holes);
    let mut cells = Plane::expecting(chocolate.size());
    let mut found = vec![0; chocolate.stride()];
    for row in 1..=chocolate.size().rows {
        if faces.all_reach(row) {
            row_with_neighbours(chocolate, row, neighbours, &mut found);
            faces.keep_touching_all(row, &mut found);
        } else {
            found.fill(0);
        }
        cells.push_row(&found);
    }
    Some(cells)
}

/// The top left cells of the 2×2 blocks, up to the row in which `enough` have been found.
fn blocks(chocolate: &Plane, enough: usize) -> Vec<Cell> {
    let mut blocks = Vec::new();
    for row in 1..chocolate.size().rows {
        let (here, below) = (chocolate.row(row), chocolate.row(row + 1));
        for i in 0..here.len() {
            let found = here[i] & below[i] & right_neighbours(here, i) & right_neighbours(below, i);
            if found != 0 {
                blocks.extend(bit_row::columns_in(found, i).map(|column| Cell::new(row, column)));
            }
        }
        if blocks.len() >= enough {
            break;
        }
    }
    blocks
}

pub(super) fn with_neighbours(chocolate: &Plane, count: usize) -> Plane {
    let mut cells = Plane::expecting(chocolate.size());
    let mut found = vec![0; chocolate.stride()];
    for row in 1..=chocolate.size().rows {
        row_with_neighbours(chocolate, row, count, &mut found);
        cells.push_row(&found);
    }
    cells
}

/// The cells of a row with exactly `count` neighbours, by adding four rows of bits in binary.
fn row_with_neighbours(chocolate: &Plane, row: usize, count: usize, found: &mut [u64]) {
    let wanted = [1, 2, 4].map(|bit| if count & bit == 0 { 0 } else { u64::MAX });
    let [above, here, below] = [row - 1, row, row + 1].map(|row| chocolate.row(row));
    for (i, found) in found.iter_mut().enumerate() {
        let (left, right) = (left_neighbours(here, i), right_neighbours(here, i));
        let (one_beside, both_beside) = (left ^ right, left & right);
        let (one_vertical, both_vertical) = (above[i] ^ below[i], above[i] & below[i]);
        let ones = one_beside ^ one_vertical;
        let twos = (both_beside ^ both_vertical) | (one_beside & one_vertical);
        let fours = both_beside & both_vertical;
        *found = here[i] & !((ones ^ wanted[0]) | (twos ^ wanted[1]) | (fours ^ wanted[2]));
    }
}
