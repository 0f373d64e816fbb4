//! A set of cells, at one bit a cell.

use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch};

use super::{Cell, Size, bit_row};

/// Reserved memory costs nothing until it is touched, but a header may promise rows that never
/// come, so no more than 1.5 MiB is reserved.
const MAX_RESERVED: usize = 3 << 16;

/// A set of cells. Empty rows share one row of zeros, and a pushed row shares the one before if
/// they are equal, because first touching a page of memory costs more than packing its rows.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Plane {
    columns: usize,
    stride: usize,
    /// Where each row starts in `storage`; 0 is the shared empty row.
    starts: Vec<u32>,
    storage: Vec<u64>,
    has_repeats: bool,
}

impl Plane {
    pub fn new(size: Size) -> Self {
        let mut plane = Self::expecting(size);
        plane.starts.resize(size.rows, 0);
        plane
    }

    pub fn of(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut plane = Self::new(size);
        plane.extend(cells);
        plane
    }

    /// A plane with no rows yet, to which about `size.rows` will be pushed.
    pub fn expecting(size: Size) -> Self {
        let stride = bit_row::stride(size.columns);
        let mut storage = Vec::with_capacity(((size.rows + 1) * stride).min(MAX_RESERVED));
        storage.resize(stride, 0);
        let starts = Vec::with_capacity(size.rows);
        Self { columns: size.columns, stride, starts, storage, has_repeats: false }
    }

    pub fn size(&self) -> Size {
        Size::new(self.starts.len(), self.columns)
    }

    pub fn stride(&self) -> usize {
        self.stride
    }

    #[inline(always)]
    pub fn push_row(&mut self, row: &[u64]) {
        if bit_row::is_empty(row) {
            self.starts.push(0);
            return;
        }
        if self.storage.ends_with(row) {
            self.has_repeats = true;
        } else {
            self.storage.extend_from_slice(row);
        }
        self.starts.push((self.storage.len() - self.stride) as u32);
    }

    #[inline(always)]
    fn start(&self, row: usize) -> usize {
        self.starts.get(row.wrapping_sub(1)).map_or(0, |&start| start as usize)
    }

    /// The words of a row. Rows outside the board are empty.
    #[inline(always)]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.storage[self.start(row)..][..self.stride]
    }

    /// The words of a row, or `None` for a row in which nothing was ever set.
    #[inline(always)]
    pub fn stored_row(&self, row: usize) -> Option<&[u64]> {
        (self.start(row) != 0).then(|| self.row(row))
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        if self.has_repeats {
            self.separate_rows();
        }
        let start = &mut self.starts[row - 1];
        if *start == 0 {
            *start = self.storage.len() as u32;
            self.storage.resize(self.storage.len() + self.stride, 0);
        }
        &mut self.storage[*start as usize..][..self.stride]
    }

    #[cold]
    fn separate_rows(&mut self) {
        let mut separate = Self::new(self.size());
        for row in 1..=self.starts.len() {
            if let Some(cells) = self.stored_row(row) {
                separate.row_mut(row).copy_from_slice(cells);
            }
        }
        *self = separate;
    }

    /// Cells outside the board are not in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let bit = cell.column.wrapping_sub(1);
        bit < self.columns && self.storage[self.start(cell.row) + bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        debug_assert!(self.size().contains(cell));
        let bit = cell.column - 1;
        self.row_mut(cell.row)[bit / 64] |= 1 << (bit % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        let bit = cell.column - 1;
        self.row_mut(cell.row)[bit / 64] &= !(1 << (bit % 64));
    }

    /// Adds a rectangle of cells, which may be empty.
    pub fn fill(&mut self, rows: RangeInclusive<usize>, columns: RangeInclusive<usize>) {
        if columns.is_empty() {
            return;
        }
        let (before, last) = (columns.start() - 1, *columns.end());
        debug_assert!(last <= self.columns);
        for row in rows {
            let row = self.row_mut(row).iter_mut().enumerate();
            for (i, word) in row.take(last / 64 + 1).skip(before / 64) {
                *word |= bit_row::up_to(last, i) & !bit_row::up_to(before, i);
            }
        }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        let mut count = 0;
        for row in 1..=self.starts.len() {
            count += bit_row::count(self.stored_row(row).unwrap_or_default());
        }
        count
    }

    /// The number of cells, and of joints: pairs of cells that share an edge.
    pub fn cells_and_joints(&self) -> (usize, usize) {
        #[inline(always)]
        fn count(shape: &Plane) -> (usize, usize) {
            let mut joints = 0;
            for row in 1..=shape.size().rows {
                let mut carry = 0;
                for (here, above) in shape.row(row).iter().zip(shape.row(row - 1)) {
                    joints +=
                        (here & above).count_ones() + (here & (here << 1 | carry)).count_ones();
                    carry = here >> 63;
                }
            }
            (shape.count(), joints as usize)
        }
        dispatch!(Level::new(), _ => count(self))
    }

    /// The cells in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (1..=self.starts.len()).flat_map(|row| self.cells_in_row(row))
    }

    pub fn cells_in_row(&self, row: usize) -> impl Iterator<Item = Cell> {
        bit_row::columns(self.stored_row(row).unwrap_or_default())
            .map(move |column| Cell::new(row, column))
    }

    pub fn first(&self) -> Option<Cell> {
        self.cells().next()
    }

    /// The leftmost cell of the lowest row that has any.
    pub fn lowest(&self) -> Option<Cell> {
        (1..=self.starts.len()).rev().find_map(|row| self.cells_in_row(row).next())
    }
}

impl Extend<Cell> for Plane {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changing_a_repeated_row_changes_no_other() {
        let mut plane = Plane::expecting(Size::new(4, 3));
        [0b101, 0b101, 0, 0b101].iter().for_each(|&row| plane.push_row(&[row]));
        assert_eq!(plane.count(), 6);
        plane.remove(Cell::new(2, 1));
        assert_eq!([1, 2, 3, 4].map(|row| plane.row(row)[0]), [0b101, 0b100, 0, 0b101]);
    }
}
