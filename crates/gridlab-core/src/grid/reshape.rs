//! New planes from old: turned, cropped, or cut down to one piece.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::{Cell, Plane, Size, outline};

impl Plane {
    /// Moves each cell to where `place` says, and drops it if that is nowhere on the new board.
    pub fn map(&self, size: Size, place: impl Fn(Cell) -> Option<Cell>) -> Self {
        Self::of(size, self.cells().filter_map(place).filter(|&cell| size.contains(cell)))
    }

    /// Left and right exchanged.
    pub fn mirrored(&self) -> Self {
        let size = self.size();
        self.map(size, |cell| Some(Cell::new(cell.row, size.columns + 1 - cell.column)))
    }

    /// One of the eight symmetries of a square, by the three low bits of `which`.
    pub fn turned(&self, which: usize) -> Self {
        let beyond = self.size().rows + 1;
        let flip = |place, bit| if which & bit == 0 { place } else { beyond - place };
        self.map(self.size(), |cell| {
            let (row, column) = (flip(cell.row, 1), flip(cell.column, 2));
            Some(if which & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) })
        })
    }

    /// Takes out some rows and some columns, and closes the gaps, on a board of `size`.
    pub fn without(&self, rows: &Span, columns: &Span, size: Size) -> Self {
        let close_up = |place: usize, gap: &Span| match place {
            _ if gap.contains(&place) => None,
            _ if place > *gap.end() => Some(place - span_length(gap)),
            _ => Some(place),
        };
        self.map(size, |cell| {
            Some(Cell::new(close_up(cell.row, rows)?, close_up(cell.column, columns)?))
        })
    }

    /// One row of words with the columns that are set in any of `rows`.
    pub fn flattened(&self, rows: Span) -> Vec<u64> {
        let mut any = vec![0; self.stride()];
        for row in rows {
            any.iter_mut().zip(self.row(row)).for_each(|(any, word)| *any |= word);
        }
        any
    }

    /// The rows and the columns that the cells span.
    pub fn extent(&self) -> Option<(Span, Span)> {
        let rows = self.first()?.row..=self.lowest()?.row;
        let any = self.flattened(rows.clone());
        let columns = || super::bit_row::columns(&any);
        Some((rows, columns().next()?..=columns().last()?))
    }

    #[inline]
    pub fn neighbours_of(&self, cell: Cell) -> usize {
        cell.neighbours().into_iter().filter(|&next| self.contains(next)).count()
    }

    /// Only the piece that holds the leftmost cell of the lowest row.
    pub fn lowest_piece(self) -> Self {
        match self.lowest() {
            Some(start) if outline::pieces(&self, 2).len() >= 2 => self.reach(start, |_, _| true),
            _ => self,
        }
    }

    /// What a search from `start` finds, taking only the steps that `may_step(direction, to)`
    /// allows.
    pub fn reach(&self, start: Cell, may_step: impl Fn(usize, Cell) -> bool) -> Self {
        let (mut found, mut queue) = (Self::of(self.size(), [start]), VecDeque::from([start]));
        while let Some(cell) = queue.pop_front() {
            for (direction, next) in cell.neighbours().into_iter().enumerate() {
                if self.contains(next) && !found.contains(next) && may_step(direction, next) {
                    found.insert(next);
                    queue.push_back(next);
                }
            }
        }
        found
    }
}

/// Some consecutive rows or columns.
pub(crate) type Span = RangeInclusive<usize>;

/// No rows or columns at all.
#[expect(clippy::reversed_empty_ranges)]
pub(crate) const NO_SPAN: Span = 1..=0;

pub(crate) fn span_length(span: &Span) -> usize {
    span.end() + 1 - span.start()
}
