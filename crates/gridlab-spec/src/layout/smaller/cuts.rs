//! Which rows, columns, items and test cases to try without, and in what order.

use std::cmp::Reverse;
use std::ops::Range;

use super::edit::{Cut, Gaps, Subject};
use super::labels;
use super::survey::Dimension;
use crate::layout::walk::Axis;

pub enum Deletion {
    Plain(Vec<Cut>),
    WithDependents(Axis, Range<i64>),
    Contraction(Axis, Range<i64>),
    Unnamed(Dimension),
}

impl Deletion {
    pub fn cuts(self, subject: Subject) -> Option<Vec<Cut>> {
        match self {
            Self::Plain(cuts) => Some(cuts),
            Self::WithDependents(axis, range) => labels::with_dependents(subject, axis, range),
            Self::Contraction(axis, range) => labels::contraction(subject, axis, range),
            Self::Unnamed(dimension) => labels::unnamed(subject, dimension),
        }
    }
}

/// One way to cut, to be tried along the whole of an axis.
#[derive(Clone, Copy)]
enum Pass {
    Along(Dimension),
    /// Rows and columns at different positions: of one square, or of two axes.
    Across(Dimension, Dimension),
}

/// The sizes of the pieces to take from `length` positions: all but one, then half, and so on.
pub fn piece_sizes(length: i64) -> impl Iterator<Item = i64> {
    let halves =
        std::iter::successors(Some(length / 2), |size| Some(size / 2)).take_while(|&size| size > 0);
    (length > 2).then_some(length - 1).into_iter().chain(halves)
}

/// Pieces of one size that cover `length` positions, from the end.
pub fn pieces(length: i64, size: i64) -> impl Iterator<Item = Range<i64>> + Clone {
    (0..(length + size - 1) / size).map(move |index| {
        let start = (length - (index + 1) * size).max(0);
        start..start + size
    })
}

/// Those that take the most bytes come first.
pub fn deletions(dimensions: &[Dimension]) -> impl Iterator<Item = Deletion> + use<> {
    let mut passes = Vec::new();
    for (index, &dimension) in dimensions.iter().enumerate() {
        // Only a number can say that there are none.
        let all = matches!(dimension.axis, Axis::Number(_))
            && dimension.has_items()
            && dimension.length <= 2;
        for size in piece_sizes(dimension.length).chain(all.then_some(dimension.length)) {
            let gain = (dimension.bytes as f64 * size as f64 / dimension.length as f64) as usize;
            let is_last_resort = size == dimension.length;
            passes.push((is_last_resort, gain, size, Pass::Along(dimension)));
            let partners = dimensions[index..].iter().filter(|other| {
                let is_square = other.counts_lines && other.counts_cells;
                let is_twin = other.line.is_some()
                    && (other.line, other.length) == (dimension.line, dimension.length);
                !is_last_resort && if other.axis == dimension.axis { is_square } else { is_twin }
            });
            passes.extend(
                partners.map(|&other| (size == 1, gain, size, Pass::Across(dimension, other))),
            );
        }
    }
    passes.sort_by_key(|&(is_last_resort, gain, ..)| (is_last_resort, Reverse(gain)));

    let named = dimensions.iter().copied().filter(|dimension| dimension.is_named);
    let compactions: Vec<Deletion> = named.take(4).map(Deletion::Unnamed).collect();
    let passes =
        passes.into_iter().flat_map(|(.., size, pass)| -> Box<dyn Iterator<Item = Deletion>> {
            match pass {
                Pass::Along(dimension) => Box::new(along(dimension, size)),
                Pass::Across(rows, columns) => Box::new(across(rows, columns, size)),
            }
        });
    compactions.into_iter().chain(passes)
}

fn along(dimension: Dimension, size: i64) -> impl Iterator<Item = Deletion> {
    let Dimension { axis, length, is_named, holds_names, .. } = dimension;
    // An axis that is only a number may be a billion long.
    let most = if dimension.has_items() || length <= 32 { usize::MAX } else { 2 };
    pieces(length, size).take(most).flat_map(move |range| {
        let cut = Cut::range(axis, range.clone());
        let contraction = || Deletion::Contraction(axis, range.clone());
        let ways = [
            (holds_names && is_named).then(contraction),
            is_named.then(|| Deletion::WithDependents(axis, range.clone())),
            Some(Deletion::Plain(vec![cut.clone()])),
            (holds_names && !is_named).then(contraction),
            // The numbers may be quantities that only happen to be in range.
            is_named.then(|| Deletion::Plain(vec![Cut { labels: Gaps::default(), ..cut }])),
        ];
        ways.into_iter().flatten()
    })
}

fn across(rows: Dimension, columns: Dimension, size: i64) -> impl Iterator<Item = Deletion> {
    let is_affordable = rows.length / size <= if size == 1 { 12 } else { 3 };
    let all = pieces(rows.length, size).take(if is_affordable { usize::MAX } else { 0 });
    let pairs =
        all.clone().flat_map(move |row| all.clone().map(move |column| (row.clone(), column)));
    pairs.map(move |(row, column)| Deletion::Plain(crossing(rows.axis, row, columns.axis, column)))
}

/// Takes out `row` from one axis and `column` from another, which may be the same.
pub fn crossing(rows: Axis, row: Range<i64>, columns: Axis, column: Range<i64>) -> Vec<Cut> {
    if rows == columns {
        vec![Cut { cells: Gaps::new([column]), ..Cut::range(rows, row) }]
    } else {
        vec![Cut::range(rows, row), Cut::range(columns, column)]
    }
}
