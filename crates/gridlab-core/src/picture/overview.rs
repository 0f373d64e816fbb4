//! A small map of a whole large board, several cells to a block.

use crate::grid::{Plane, Size, bit_row};

/// The most blocks along a side.
pub(super) const MAX_BLOCKS: usize = 150;

/// How many cells go along the side of a block.
pub(super) fn scale(size: Size) -> usize {
    size.rows.max(size.columns).div_ceil(MAX_BLOCKS)
}

/// The runs of blocks that hold any of `cells`, as row, first column and length, counted from 0.
pub(super) fn runs(cells: &Plane, scale: usize) -> Vec<(usize, usize, usize)> {
    let mut runs: Vec<(usize, usize, usize)> = Vec::new();
    for block_row in 0..cells.size().rows.div_ceil(scale) {
        let any = cells.flattened(block_row * scale + 1..=(block_row + 1) * scale);
        for block in bit_row::columns(&any).map(|column| (column - 1) / scale) {
            match runs.last_mut() {
                Some((row, first, length)) if *row == block_row && block <= *first + *length => {
                    *length = block + 1 - *first;
                }
                _ => runs.push((block_row, block, 1)),
            }
        }
    }
    runs
}
