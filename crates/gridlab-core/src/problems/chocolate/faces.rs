//! Which cells touch every face of a piece.
//!
//! A cell touches a 2×2 block that it is part of, and a hole or the outside that has one of the
//! eight cells around it. Each face gives a mask for the row, and the cells in all masks remain:
//!
//! ```text
//!   row 1   # # # .      row 3: the cells with three neighbours     0 1 0 0
//!   row 2   # o # .      the block at row 3, column 2: its columns  0 1 1 0
//!   row 3   # * # #      the hole `o` in rows 2 to 4                0 1 0 0
//!   row 4   . # # .        and one column to each side              1 1 1 0
//!                        chocolate or hole in all of rows 2 to 4    0 1 1 0
//!                          and in the columns to each side too      0 0 0 0
//!                          the rest, which touch the outside        1 1 1 1
//!                        what remains: `*`                          0 1 0 0
//! ```
//!
//! The other rows are skipped: the block does not reach rows 1 and 2, nor the hole row 4.

use crate::grid::bit_row::{self, left_neighbours, right_neighbours};
use crate::grid::{Cell, Plane};

pub(super) struct Faces<'a> {
    chocolate: &'a Plane,
    /// By their top left cells.
    blocks: Vec<Cell>,
    holes: Vec<Plane>,
    scratch: Vec<u64>,
}

impl<'a> Faces<'a> {
    pub fn new(chocolate: &'a Plane, blocks: Vec<Cell>, holes: Vec<Plane>) -> Self {
        Self { chocolate, blocks, holes, scratch: vec![0; chocolate.stride()] }
    }

    /// Whether every face comes near enough to `row` for a cell there to touch it.
    pub fn all_reach(&self, row: usize) -> bool {
        let is_near = |hole: &Plane| (row - 1..=row + 1).any(|row| hole.stored_row(row).is_some());
        self.blocks.iter().all(|block| (block.row..=block.row + 1).contains(&row))
            && self.holes.iter().all(is_near)
    }

    /// Drops the `cells` that miss a face, from a row that all the faces reach.
    pub fn keep_touching_all(&mut self, row: usize, cells: &mut [u64]) {
        if self.blocks.is_empty() && self.holes.is_empty() {
            return;
        }
        for block in &self.blocks {
            for (i, word) in cells.iter_mut().enumerate() {
                *word &= bit_row::up_to(block.column + 1, i) & !bit_row::up_to(block.column - 1, i);
            }
        }
        for hole in &self.holes {
            let [above, here, below] = [row - 1, row, row + 1].map(|row| hole.row(row));
            let near = &mut self.scratch;
            (0..near.len()).for_each(|i| near[i] = above[i] | here[i] | below[i]);
            for (i, word) in cells.iter_mut().enumerate() {
                *word &= near[i] | left_neighbours(near, i) | right_neighbours(near, i);
            }
        }
        // The outside is whatever is neither chocolate nor a hole.
        let enclosed = &mut self.scratch;
        for (i, word) in enclosed.iter_mut().enumerate() {
            let in_holes = |row| self.holes.iter().fold(0, |any, hole| any | hole.row(row)[i]);
            let covered = |row| self.chocolate.row(row)[i] | in_holes(row);
            *word = covered(row - 1) & covered(row) & covered(row + 1);
        }
        for (i, word) in cells.iter_mut().enumerate() {
            *word &= !(enclosed[i] & left_neighbours(enclosed, i) & right_neighbours(enclosed, i));
        }
    }
}
