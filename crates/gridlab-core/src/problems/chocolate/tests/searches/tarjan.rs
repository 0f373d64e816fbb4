//! Tarjan's search for cut vertices, with one slip or none.

use super::{Marks, Traversal};
use crate::grid::{Cell, Plane};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Slip {
    /// A cell counts as the root if its parent's row, or column, is at most `last`. That is
    /// `parent_row <= 1`, with `last` 1 where rows count from 1, and 2 where they count from 0.
    FalseRoot {
        by_row: bool,
        last: usize,
        rules: Rules,
    },
    RootIsLikeTheRest,
    RootIsNeverCut,
    RootCountsNeighbours,
    RootNeedsThreeChildren,
    EveryCellCountsChildren,
    /// `low[child] > entry[cell]`, the test for a bridge.
    TestsGreater,
    /// `low[child] == entry[cell]`.
    TestsEqual,
    /// `low[child] >= low[cell]`.
    TestsAgainstLow,
    /// `low[cell] >= entry[cell]`, once the child's is merged in.
    TestsOwnLow,
    OnlyFirstChildDecides,
    OnlyLastChildDecides,
    BackEdgeTakesLow,
    BackEdgeOverwritesLow,
    ChildOverwritesLow,
    StopsAtBackEdge,
    StopsAtParent,
    StopsOnceCut,
    /// A visited neighbour counts as the parent if only its row, or its column, is the same.
    HalfComparesParent {
        by_row: bool,
    },
}

/// Which rules a false root is held to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rules {
    OfTheRoot,
    Both,
    Neither,
}

pub(super) fn false_roots() -> impl Iterator<Item = Slip> {
    let tests = [(true, 1), (true, 2), (false, 1), (false, 2)];
    tests.into_iter().flat_map(|(by_row, last)| {
        [Rules::OfTheRoot, Rules::Both, Rules::Neither].map(|rules| Slip::FalseRoot {
            by_row,
            last,
            rules,
        })
    })
}

pub(super) fn slips() -> impl Iterator<Item = Slip> {
    use Slip::*;
    false_roots().chain([
        RootIsLikeTheRest,
        RootIsNeverCut,
        RootCountsNeighbours,
        RootNeedsThreeChildren,
        EveryCellCountsChildren,
        TestsGreater,
        TestsEqual,
        TestsAgainstLow,
        TestsOwnLow,
        OnlyFirstChildDecides,
        OnlyLastChildDecides,
        BackEdgeTakesLow,
        BackEdgeOverwritesLow,
        ChildOverwritesLow,
        StopsAtBackEdge,
        StopsAtParent,
        StopsOnceCut,
        HalfComparesParent { by_row: true },
        HalfComparesParent { by_row: false },
    ])
}

pub(super) fn cut_vertices(
    chocolate: &Plane,
    traversal: Traversal,
    slip: Option<Slip>,
) -> Vec<Cell> {
    let (entry, low) = (Marks::new(chocolate), Marks::new(chocolate));
    let mut search = Search { chocolate, traversal, slip, entry, low, time: 0, cut: Vec::new() };
    search.visit(traversal.root(chocolate.cells()), None);
    search.cut
}

struct Search<'a> {
    chocolate: &'a Plane,
    traversal: Traversal,
    slip: Option<Slip>,
    entry: Marks,
    low: Marks,
    time: usize,
    cut: Vec<Cell>,
}

fn place(cell: Cell, by_row: bool) -> usize {
    if by_row { cell.row } else { cell.column }
}

impl Search<'_> {
    fn visit(&mut self, cell: Cell, parent: Option<Cell>) -> usize {
        use Slip::*;
        let (slip, chocolate) = (self.slip, self.chocolate);
        self.time += 1;
        let entry = self.time;
        (*self.entry.at(cell), *self.low.at(cell)) = (entry, entry);
        let (mut children, mut strands_a_child) = (0, false);
        for next in self.traversal.around(cell).into_iter().filter(|&next| chocolate.contains(next))
        {
            let low = *self.low.at(cell);
            if *self.entry.at(next) == 0 {
                let child = self.visit(next, Some(cell));
                children += 1;
                *self.low.at(cell) = if slip == Some(ChildOverwritesLow) {
                    child.min(entry)
                } else {
                    child.min(low)
                };
                strands_a_child = match slip {
                    Some(TestsGreater) => strands_a_child || child > entry,
                    Some(TestsEqual) => strands_a_child || child == entry,
                    Some(TestsAgainstLow) => strands_a_child || child >= low,
                    Some(TestsOwnLow) => strands_a_child || child.min(low) >= entry,
                    Some(OnlyFirstChildDecides) if children > 1 => strands_a_child,
                    Some(OnlyLastChildDecides) => child >= entry,
                    _ => strands_a_child || child >= entry,
                };
                if slip == Some(StopsOnceCut) && strands_a_child && parent.is_some() {
                    break;
                }
            } else if self.is_parent(next, parent) {
                if slip == Some(StopsAtParent) {
                    break;
                }
            } else {
                *self.low.at(cell) = match slip {
                    Some(BackEdgeTakesLow) => low.min(*self.low.at(next)),
                    Some(BackEdgeOverwritesLow) => entry.min(*self.entry.at(next)),
                    _ => low.min(*self.entry.at(next)),
                };
                if slip == Some(StopsAtBackEdge) {
                    break;
                }
            }
        }
        if self.is_cut(cell, parent, children, strands_a_child) {
            self.cut.push(cell);
        }
        *self.low.at(cell)
    }

    fn is_parent(&self, next: Cell, parent: Option<Cell>) -> bool {
        parent.is_some_and(|parent| match self.slip {
            Some(Slip::HalfComparesParent { by_row }) => {
                place(next, by_row) == place(parent, by_row)
            }
            _ => next == parent,
        })
    }

    fn is_cut(&self, cell: Cell, parent: Option<Cell>, children: usize, strands: bool) -> bool {
        use Slip::*;
        match (self.slip, parent) {
            (Some(RootIsLikeTheRest), None) => strands,
            (Some(RootIsNeverCut), None) => false,
            (Some(RootCountsNeighbours), None) => self.chocolate.neighbours_of(cell) > 1,
            (Some(RootNeedsThreeChildren), None) => children > 2,
            (_, None) => children > 1,
            (Some(EveryCellCountsChildren), _) => strands || children > 1,
            (Some(FalseRoot { by_row, last, rules }), Some(parent))
                if place(parent, by_row) <= last =>
            {
                match rules {
                    Rules::OfTheRoot => children > 1,
                    Rules::Both => strands || children > 1,
                    Rules::Neither => false,
                }
            }
            _ => strands,
        }
    }
}
