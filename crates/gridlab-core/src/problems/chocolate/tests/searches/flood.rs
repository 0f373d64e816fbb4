//! A recursive flood fill of what is left when a cell is taken, with one slip or none.

use super::{Marks, Traversal};
use crate::grid::{Cell, Plane};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Slip {
    /// The start is chosen before the cell is taken, so it may be that cell.
    StartsOnTakenCell,
    /// The same, and a search from there finds nothing.
    GivesUpOnTakenCell,
    /// `return flood(next)` inside the loop.
    FollowsOneNeighbour,
    /// `break` for `continue`, at each of the three reasons to skip a neighbour.
    StopsAtEdge,
    StopsAtHole,
    StopsAtTakenCell,
    /// Never steps this way.
    LacksDirection(usize),
    /// Never steps this way onto the outermost row or column.
    StopsShortOfEdge(usize),
    /// A step this way off the board comes in on the other side, as index -1 does in Python.
    WrapsRound(usize),
}

pub(super) fn slips() -> impl Iterator<Item = Slip> {
    use Slip::*;
    let directed =
        (0..4).flat_map(|way| [LacksDirection, StopsShortOfEdge, WrapsRound].map(|s| s(way)));
    directed.chain([
        StartsOnTakenCell,
        GivesUpOnTakenCell,
        FollowsOneNeighbour,
        StopsAtEdge,
        StopsAtHole,
        StopsAtTakenCell,
    ])
}

/// The number of joints is taken to be right, so this asks only whether all the rest is reached.
pub(super) fn leaves_a_tree(
    chocolate: &Plane,
    taken: Cell,
    traversal: Traversal,
    slip: Option<Slip>,
) -> bool {
    let first = traversal.root(chocolate.cells());
    let start = match slip {
        Some(Slip::GivesUpOnTakenCell) if first == taken => return false,
        Some(Slip::StartsOnTakenCell) => first,
        _ => traversal.root(chocolate.cells().filter(|&cell| cell != taken)),
    };
    let mut flood = Flood { chocolate, taken, traversal, slip, seen: Marks::new(chocolate) };
    flood.visit(start);
    chocolate.cells().all(|cell| cell == taken || *flood.seen.at(cell) != 0)
}

struct Flood<'a> {
    chocolate: &'a Plane,
    taken: Cell,
    traversal: Traversal,
    slip: Option<Slip>,
    seen: Marks,
}

impl Flood<'_> {
    fn visit(&mut self, cell: Cell) {
        *self.seen.at(cell) = 1;
        for direction in self.traversal.order {
            let Some(next) = self.step(cell, direction) else {
                continue;
            };
            let would_stop = if !self.chocolate.size().contains(next) {
                Slip::StopsAtEdge
            } else if !self.chocolate.contains(next) {
                Slip::StopsAtHole
            } else if next == self.taken {
                Slip::StopsAtTakenCell
            } else if *self.seen.at(next) != 0 {
                continue;
            } else {
                self.visit(next);
                Slip::FollowsOneNeighbour
            };
            if self.slip == Some(would_stop) {
                break;
            }
        }
    }

    fn step(&self, cell: Cell, direction: usize) -> Option<Cell> {
        let (next, size) = (cell.neighbours()[direction], self.chocolate.size());
        let wrap = |place: usize| (place + size.rows - 1) % size.rows + 1;
        match self.slip {
            Some(Slip::LacksDirection(way)) if way == direction => None,
            Some(Slip::StopsShortOfEdge(way)) if way == direction => {
                (size.contains(next) && size.contains(next.neighbours()[way])).then_some(next)
            }
            Some(Slip::WrapsRound(way)) if way == direction => {
                Some(Cell::new(wrap(next.row), wrap(next.column)))
            }
            _ => Some(next),
        }
    }
}
