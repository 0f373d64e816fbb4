//! A way out of a dead end, where nothing can go unless something else changes with it.

use fastrand::Rng;

use super::cuts::crossing;
use super::edit::{Cut, Subject};
use super::survey::{Dimension, dimensions};
use super::values::free_values;
use crate::layout::token::Key;
use crate::layout::walk::Value;

/// The input with one position taken out, and a few values swapped or changed.
pub fn nudge(subject: Subject, rng: &mut Rng) -> Option<Vec<u8>> {
    let (dimensions, values) = (dimensions(subject), free_values(subject));
    let long: Vec<&Dimension> =
        dimensions.iter().filter(|dimension| dimension.length > 1).collect();
    let cuts = rng.choice(&long).map_or(Vec::new(), |first| {
        let second = rng.choice(&long).filter(|_| rng.u8(..4) == 0).unwrap_or(first);
        let [row, column] =
            [first, second].map(|dimension| rng.i64(0..dimension.length)).map(|at| at..at + 1);
        if second.axis != first.axis || first.counts_lines && first.counts_cells && rng.bool() {
            crossing(first.axis, row, second.axis, column)
        } else {
            vec![Cut::range(first.axis, row)]
        }
    });
    let mut changes: Vec<(usize, Key)> = Vec::new();
    for _ in 0..rng.usize(1..=2 + values.len().min(24) / 6) {
        let value = rng.choice(&values)?;
        let peers: Vec<&Value> = values.iter().filter(|peer| peer.field == value.field).collect();
        let peer = rng.choice(peers)?;
        let rule = &subject.rules[value.field];
        match (rng.u8(..4), value.key.number().filter(|_| rule.range.is_some())) {
            (0 | 1, _) if peer.key != value.key => {
                changes.extend([(value.offset, peer.key), (peer.offset, value.key)])
            }
            (2, _) if peer.key != value.key => changes.push((value.offset, peer.key)),
            (_, Some(number)) if rng.bool() => {
                changes.push((value.offset, (number + rng.i64(-2..=2)).into()))
            }
            (_, Some(_)) => changes.push((value.offset, rng.i64(0..10).into())),
            (_, None) => changes.push((value.offset, rng.choice(&rule.symbols)?.key)),
        }
    }
    let change = |value: Value| {
        changes.iter().find(|change| change.0 == value.offset).map(|change| change.1)
    };
    Some(subject.rewrite(cuts, change))
}
