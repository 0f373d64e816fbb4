//! Which test cases, rows, columns, vertices and characters to try without.

use std::ops::Range;

use super::pieces::{SHORT, halvings, pieces};
use super::{Plan, Stage};
use crate::shrink::axis::{Along, Axis};
use crate::shrink::edit::{Cut, Edit, Gaps};
use crate::shrink::subject::Subject;

/// Along this many positions, two at a time are tried in every way.
const TINY: usize = 8;

pub(super) fn plan(subject: &Subject, axes: &[Axis], plan: &mut Plan<Edit>) {
    let directions = subject.directions();
    for &axis in axes {
        let direction = directions.iter().position(|&along| along == axis.along).unwrap_or(0);
        let key = |pass, size, nth| [direction, axis.nth, pass, size, nth];
        let (length, ways) = (axis.length, subject.ways(&axis));
        let cuts = |gaps: Gaps| ways.iter().map(move |&way| Cut::new(axis, gaps.clone(), way));
        let any = |ranges: &[Range<usize>]| {
            Edit::Cut(ranges.iter().flat_map(|range| cuts(range.clone().into())).collect())
        };
        // The middle goes where the last row must stay, such as the one with a maze's exit.
        let tail = |size: usize| {
            let middle = (length - size).div_ceil(2);
            any(&[length - size..length, middle..middle + size])
        };
        if axis.is_named {
            plan.once(Stage::Ends, key(0, 0, 0), Edit::Compact(axis));
        }
        // Small inputs are the cheapest to run, and most faults show on them.
        let lengths = halvings(length - 1).rev().filter(|&left| left > axis.least);
        for left in [axis.least].into_iter().chain(lengths) {
            plan.once(Stage::Ends, key(1, left, 0), tail(length - left));
        }
        for size in halvings(axis.slack()) {
            plan.once(Stage::Ends, key(2, !size, 0), tail(size));
            plan.once(Stage::Ends, key(3, !size, 0), any(std::slice::from_ref(&(0..size))));
        }
        for (nth, piece) in pieces(length, axis.slack()) {
            let key = key(0, !piece.len(), nth);
            if piece.len() == 1 || length > SHORT || piece.len() * 4 > length {
                for cut in cuts(piece.into()) {
                    plan.repeated(Stage::Pieces, key, Edit::Cut(vec![cut]));
                }
            } else {
                plan.repeated(Stage::Pieces, key, any(&[piece]));
            }
        }
        if axis.slack() >= 2 && length <= SHORT {
            // Some faults need an even length, or a word that reads the same from both ends.
            let both_ends = Gaps::of(vec![0, length - 1]);
            plan.repeated(Stage::Pieces, key(1, 0, 0), Edit::Cut(cuts(both_ends).collect()));
        }
        if axis.slack() >= 2 && length <= TINY {
            for (first, second) in (1..length).flat_map(|b| (0..b).map(move |a| (a, b))) {
                let pair = Edit::Cut(cuts(Gaps::of(vec![first, second])).collect());
                plan.once(Stage::Trades, key(0, first, second), pair);
            }
        }
        if is_square(subject, &axis) {
            let sizes = halvings(axis.slack()).map(|size| (size, length <= TINY && size == 1));
            for (size, is_everywhere) in sizes {
                let starts = match is_everywhere {
                    true => (0..length).collect(),
                    false => vec![0, length - size],
                };
                let corners = starts.iter().flat_map(|&a| starts.iter().map(move |&b| (a, b)));
                for (nth, (row, column)) in corners.filter(|(a, b)| a != b).enumerate() {
                    let mut cut = Cut::new(axis, row..row + size, ways[0]);
                    cut.columns = Some((column..column + size).into());
                    let stage = if is_everywhere { Stage::Trades } else { Stage::Ends };
                    plan.repeated(stage, key(4, !size, nth), Edit::Cut(vec![cut]));
                }
            }
        }
    }
}

/// Whether `axis` runs both down and across, as in a square or a triangle.
fn is_square(subject: &Subject, axis: &Axis) -> bool {
    let Along::Size(size) = axis.along else { return false };
    let (roles, format) = (&subject.roles, subject.format());
    let counts = format.scopes.iter().filter_map(|scope| Some((scope.parent?, scope.count()?)));
    let lengths = (subject.word_fields().into_iter())
        .flat_map(|id| roles.limits[id].iter().map(move |(_, length)| (roles.scope(id), length)));
    counts.chain(lengths).any(|(outer, length)| {
        roles.depth_along(outer, size) > 0
            && length.leaves().into_iter().any(|leaf| roles.follows(leaf, size))
    })
}
