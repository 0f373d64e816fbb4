//! Tells which numbers are coordinates or labels, and of what.

use super::facts::{Cap, Facts};
use crate::layout::grammar::{Count, Field, Grammar, Sides};

/// The earlier number that a field's values are positions within.
#[derive(Clone, Copy, Debug)]
pub struct Bound {
    pub by: Field,
    /// The value of the first position: 0 or 1.
    pub base: i64,
    /// Whether a value may equal the number.
    pub reached: bool,
}

impl Bound {
    pub fn highest(self, number: i64) -> i64 {
        number - i64::from(!self.reached)
    }
}

/// The bound of each field.
pub fn bounds(grammar: &Grammar, facts: &Facts) -> Vec<Option<Bound>> {
    let mut caps: Vec<Option<&Cap>> = vec![None; grammar.field_limit()];
    for (field, _) in grammar.places() {
        let left = field.left(1).and_then(|left| caps[left.0]).map(|cap| cap.by);
        caps[field.0] = choose_cap(grammar, facts, field, left);
    }
    // The second side of a board is no position in the first.
    let sides: Vec<Field> = grammar
        .places()
        .filter(|(_, place)| !place.is_single())
        .filter_map(|(field, _)| Some(caps[field.0]?.by))
        .collect();
    sides.iter().for_each(|side| caps[side.0] = None);
    // The ends of an edge, or the halves of a point, are numbered alike, even if only one was seen
    // at 0 or at `N`.
    let bound = |field: Field, by: Field| {
        let peers = grammar.places().filter_map(|(peer, _)| {
            let is_other_half =
                |cap: &Cap| (peer.0.abs_diff(field.0), cap.by.0.abs_diff(by.0)) == (1, 1);
            let cap = caps[peer.0].filter(|cap| {
                peer.form() == field.form() && (cap.by == by || is_other_half(cap))
            })?;
            Some((cap.reached, facts.fields[peer.0].range.is_some_and(|(least, _)| least == 0)))
        });
        let (reached, has_zero) =
            peers.fold((false, false), |all, peer| (all.0 | peer.0, all.1 | peer.1));
        Bound { by, base: i64::from(reached || !has_zero), reached }
    };
    caps.iter().enumerate().map(|(index, cap)| cap.map(|cap| bound(Field(index), cap.by))).collect()
}

/// `left` is what bounds the field to the left.
fn choose_cap<'f>(
    grammar: &Grammar,
    facts: &'f Facts,
    field: Field,
    left: Option<Field>,
) -> Option<&'f Cap> {
    let (place, own) = (grammar.place(field), &facts.fields[field.0]);
    let (_, greatest) = own.range?;
    // Values that stay small while the number grows are not positions in it.
    let follows = |cap: &&Cap| {
        place.is_single() || greatest >= cap.largest / 4 && (greatest > 1 || cap.largest < 3)
    };
    let caps = || own.caps.iter().filter(follows);
    let cap_by = |by| caps().find(|cap| cap.by == by);

    // A pair of numbers within a grid is `row column`, unless the values rule that out.
    let side = grammar.sides().and_then(|Sides { rows, columns, .. }| {
        let (first, second) = if left == Some(rows) { (columns, rows) } else { (rows, columns) };
        cap_by(first).or_else(|| cap_by(second))
    });

    // So too `x y` on a board that is only its two sides.
    let next_side = || {
        let cap = cap_by(Field(left?.0 + 1))?;
        (grammar.place(cap.by).counts.is_none() && cap.by.form() != field.form()).then_some(cap)
    };
    // The length of its own list is the last resort: edges name vertices, not edges.
    let is_own_length =
        |cap: &Cap| matches!(place.rows, Some(Count::Given { by, plus: 0, .. }) if by == cap.by);
    side.or_else(next_side).or_else(|| caps().min_by_key(|cap| is_own_length(cap)))
}
