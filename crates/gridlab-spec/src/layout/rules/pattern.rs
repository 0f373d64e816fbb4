//! Patterns that a statement may promise, such as "sorted" or "walled in".

use std::collections::HashSet;

use super::table::Table;
use crate::layout::grammar::{Field, Grammar, Part, Unit};
use crate::layout::merges::Merges;
use crate::layout::token::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Rising,
    Falling,
    /// No value occurs twice in a line, or in a column of a list.
    Distinct,
    /// No value occurs twice in the whole table.
    AllDistinct,
    /// A string of digits does not start with 0.
    NoLeadingZero,
    /// The border of a grid is all one symbol.
    Walled,
    /// The first and the last cell of a grid are each always the same.
    Cornered,
    Symmetric,
    /// The diagonal of a square is all one value.
    FlatDiagonal,
    /// It compares so with the value this many columns to its left.
    AtLeast(usize),
    AtMost(usize),
    Unlike(usize),
    /// It and its left neighbour are a pair that no other line has, in either order.
    UniquePairs,
    /// As [`Self::UniquePairs`], but `1 2` and `2 1` differ.
    UniqueOrderedPairs,
    /// It and its left neighbour are the edges of a connected graph.
    Connected,
}

use Pattern::*;

pub const PATTERNS: [Pattern; 18] = [
    Rising,
    Falling,
    Distinct,
    AllDistinct,
    NoLeadingZero,
    Walled,
    Cornered,
    Symmetric,
    FlatDiagonal,
    AtLeast(1),
    AtMost(1),
    Unlike(1),
    AtLeast(2),
    AtMost(2),
    Unlike(2),
    UniquePairs,
    UniqueOrderedPairs,
    Connected,
];

/// What one table says about a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Broken,
    /// Kept, in this many places where it could have been broken.
    Kept(usize),
    /// Kept with these values, which must be the same in every table.
    KeptWith(usize, [Key; 2]),
}

impl Default for Finding {
    fn default() -> Self {
        Self::Kept(0)
    }
}

impl Finding {
    /// What two tables say together.
    pub fn and(self, other: Self) -> Self {
        use Finding::{Broken, Kept, KeptWith};
        match (self, other) {
            (Kept(a), Kept(b)) => Kept(a + b),
            (Kept(a), KeptWith(b, keys)) | (KeptWith(a, keys), Kept(b)) => KeptWith(a + b, keys),
            (KeptWith(a, keys), KeptWith(b, others)) if keys == others => KeptWith(a + b, keys),
            _ => Broken,
        }
    }

    pub fn evidence(self) -> usize {
        match self {
            Self::Broken => 0,
            Self::Kept(evidence) | Self::KeptWith(evidence, _) => evidence,
        }
    }

    fn of(mut checks: impl Iterator<Item = bool>) -> Self {
        checks
            .try_fold(0, |count, holds| holds.then_some(count + 1))
            .map_or(Self::Broken, Self::Kept)
    }

    fn all_equal(mut keys: impl Iterator<Item = Key>) -> Self {
        let Some(first) = keys.next() else { return Self::Kept(0) };
        Self::KeptWith(0, [first; 2]).and(Self::of(keys.map(|key| key == first)))
    }

    fn all_distinct<T: Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> Self {
        let mut seen = HashSet::new();
        Self::of(
            items
                .map(|item| seen.insert(item))
                .enumerate()
                .filter(|&(at, _)| at > 0)
                .map(|(_, new)| new),
        )
    }
}

impl Pattern {
    /// The evidence that it takes to believe the pattern, where chance could explain less.
    pub fn evidence_needed(self, grammar: &Grammar, field: Field) -> usize {
        let is_count = |field| grammar.place(field).counts.is_some();
        match self {
            AtLeast(gap) | AtMost(gap)
                if is_count(field) && field.left(gap).is_some_and(is_count) =>
            {
                6
            }
            AtLeast(1) | AtMost(1) if grammar.place(field).is_single() && !is_count(field) => 1,
            Connected | NoLeadingZero => 1,
            Distinct | AllDistinct | UniquePairs | UniqueOrderedPairs | Unlike(1)
            | FlatDiagonal => 2,
            Walled => 7,
            _ => 3,
        }
    }

    /// `vertices` is the number that the field's values are labels below, if there is one.
    pub fn examine(
        self,
        grammar: &Grammar,
        table: &Table,
        field: Field,
        vertices: Option<i64>,
    ) -> Finding {
        let (place, column) = (grammar.place(field), table.column(field));
        let beside = |gap| {
            let left = field.left(gap).filter(|&left| grammar.place(left).part == Part::Token);
            let left =
                left.filter(|_| place.part == Part::Token).map(|left| &table.column(left).values);
            left.into_iter().flatten().copied().zip(column.values.iter().copied())
        };
        let each_run = |examine: fn(&[Key]) -> Finding| {
            column.runs().into_iter().map(examine).fold(Finding::default(), Finding::and)
        };
        let is_spelled = matches!(place.part, Part::Run(Unit::Letter | Unit::Byte, _));
        match self {
            _ if column.is_cut_short => Finding::default(),
            AtLeast(gap) => Finding::of(beside(gap).map(|(left, own)| own >= left)),
            AtMost(gap) => Finding::of(beside(gap).map(|(left, own)| own <= left)),
            Unlike(gap) => Finding::of(beside(gap).map(|(left, own)| own != left)),
            _ if place.is_single() || place.counts.is_some() => Finding::default(),
            Rising => each_run(|run| Finding::of(steps(run).map(|pair| pair[0] < pair[1]))),
            Falling => each_run(|run| Finding::of(steps(run).map(|pair| pair[0] > pair[1]))),
            Distinct => each_run(|run| Finding::all_distinct(run.iter())),
            AllDistinct if place.is_grid() => Finding::all_distinct(column.values.iter()),
            NoLeadingZero if is_spelled && !place.is_grid() => each_run(|run| {
                Finding::of((run.len() > 1).then(|| run[0] != Key::from(0)).into_iter())
            }),
            UniquePairs => Finding::all_distinct(beside(1).map(|(a, b)| (a.min(b), a.max(b)))),
            UniqueOrderedPairs => Finding::all_distinct(beside(1)),

            Connected if beside(1).next().is_some() => {
                let mut merges = Merges::default();
                let edges = beside(1).filter_map(|(a, b)| a.number().zip(b.number()));
                let joined = edges.filter(|&(a, b)| merges.join(a, b)).count();
                Finding::of(vertices.map(|vertices| joined as i64 + 1 == vertices).into_iter())
            }
            _ if place.is_grid() => self.examine_grid(&column.runs()),
            _ => Finding::default(),
        }
    }

    fn examine_grid(self, rows: &[&[Key]]) -> Finding {
        let (height, width) = (rows.len(), rows[0].len());
        if rows.iter().any(|row| row.len() != width) {
            return Finding::default();
        }
        let cells = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
        match self {
            Walled => {
                let border =
                    cells.filter(|&(r, c)| r == 0 || c == 0 || r == height - 1 || c == width - 1);
                match Finding::all_equal(border.map(|(r, c)| rows[r][c])) {
                    // On a nearly empty board the border is empty by chance.
                    Finding::KeptWith(_, wall) if is_mostly(rows, wall[0]) => {
                        Finding::KeptWith(0, wall)
                    }
                    finding => finding,
                }
            }
            Cornered => {
                // Equal corners are the stronger sign: a path runs between them.
                let corners = [rows[0][0], rows[height - 1][width - 1]];
                let evidence = if corners[0] == corners[1] { 3 } else { 1 };
                Finding::KeptWith(
                    if height.min(width) > 1 && height * width > 4 && !is_mostly(rows, corners[0]) {
                        evidence
                    } else {
                        0
                    },
                    corners,
                )
            }
            Symmetric | FlatDiagonal if height != width => Finding::Broken,
            Symmetric => {
                Finding::of(cells.filter(|(r, c)| r < c).map(|(r, c)| rows[r][c] == rows[c][r]))
            }
            FlatDiagonal => Finding::all_equal((0..height).map(|at| rows[at][at])),
            _ => Finding::default(),
        }
    }
}

/// The neighbours that differ. Equal ones say nothing of an order.
fn steps(run: &[Key]) -> impl Iterator<Item = &[Key]> {
    run.windows(2).filter(|pair| pair[0] != pair[1])
}

/// Whether nine tenths of the cells are `key`.
fn is_mostly(rows: &[&[Key]], key: Key) -> bool {
    let cells = || rows.iter().copied().flatten();
    cells().filter(|&&cell| cell == key).count() * 10 >= cells().count() * 9
}
