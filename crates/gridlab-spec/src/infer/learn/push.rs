//! Finds the least and the most of each value, by trying them.

use super::bisect::{Bisection, Outcome, is_round};
use super::{Learner, Reply, refusal};
use crate::infer::hypothesis::{Bound, Invariant, Spelling, extremes};
use crate::model::{Expr, FieldId, Relation, number_text};

/// No input of 16 MiB has a greater size.
const MAX_SIZE: i64 = 10_000_000;
/// A value is tried in this many inputs, as one may be refused for another reason.
const TRIES: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Least,
    Most,
}

impl Learner<'_> {
    pub(super) fn push_all(&mut self) {
        let mut waiting: Vec<FieldId> =
            self.hypothesis.layout.ids().filter(|&id| self.has_range(id)).collect();
        for &id in &waiting {
            let (least, most) = extremes(&self.samples, id);
            (self.hypothesis.domains[id].least, self.hypothesis.domains[id].most) =
                (Bound::Seen(least), Bound::Seen(most));
            if self.is_capped(id) && !self.hypothesis.layout.fields[id].is_single() {
                self.hypothesis.domains[id].most = Bound::Implied;
            }
        }
        self.hypothesis.number_vertices();
        waiting.retain(|&id| !self.is_vertex(id));
        for &id in &waiting {
            self.push(id, End::Least);
        }
        // One may have been held up by a later one, as vertices are by edges.
        for &id in waiting.iter().rev().skip(1) {
            if self.hypothesis.layout.fields[id].is_single() && extremes(&self.samples, id).0 > 1 {
                self.push(id, End::Least);
            }
        }
        // Only now can `A < N` be broken, where A is at most 1 and the samples had N above that.
        self.refute();
        // A value waits for those that cap it, and a size for the values, which may have to differ.
        while let Some(at) = (0..waiting.len()).min_by_key(|&at| {
            (
                waiting.iter().any(|&other| self.caps(other, waiting[at])),
                self.hypothesis.is_size(waiting[at]),
            )
        }) {
            let id = waiting.remove(at);
            let field = &self.hypothesis.layout.fields[id];
            let has_stated_cap = self.stated[id]
                .invariants
                .iter()
                .any(|invariant| matches!(invariant, Invariant::Compare(_, Relation::AtMost, _)));
            // A large input takes long to check, so stated sizes are tried together afterwards.
            match self.stated[id].ends[1] {
                Some(most)
                    if !is_of_type(most)
                        && (self.is_costly(id) || has_stated_cap)
                        && field.is_number() =>
                {
                    self.hypothesis.domains[id].most = Bound::Firm(most)
                }
                None if has_stated_cap => self.hypothesis.domains[id].most = Bound::Implied,
                _ => self.push(id, End::Most),
            }
        }
    }

    /// Whether it is an end of the edges of a connected graph, whose range is all the vertices.
    fn is_vertex(&self, id: FieldId) -> bool {
        let joins = |invariant: &Invariant| matches!(*invariant, Invariant::Connected(u, v, ..) if u == id || v == id);
        self.hypothesis.invariants.iter().any(joins)
    }

    pub(super) fn has_range(&self, id: FieldId) -> bool {
        matches!(self.hypothesis.domains[id].spelling, None | Some(Spelling::Letters { .. }))
            && self.hypothesis.given_length(id).is_none()
    }

    /// Whether an invariant keeps `id` from rising unless `cap` does, apart from counts that rise with it.
    fn caps(&self, cap: FieldId, id: FieldId) -> bool {
        let is_above =
            self.hypothesis.terms(cap, Relation::AtLeast).any(|term| term.base_field() == Some(id));
        self.hypothesis.terms(id, Relation::AtMost).any(|term| term.fields().contains(&cap))
            || is_above && !(self.hypothesis.is_size(id) && self.hypothesis.is_size(cap))
    }

    fn is_capped(&self, id: FieldId) -> bool {
        self.hypothesis.layout.ids().any(|cap| self.caps(cap, id))
            || self
                .hypothesis
                .terms(id, Relation::AtMost)
                .any(|term| matches!(term.base(), Expr::Place(_)))
    }

    /// Whether a great value needs a long input.
    pub(super) fn is_costly(&self, id: FieldId) -> bool {
        self.hypothesis.is_size(id)
            || self
                .hypothesis
                .layout
                .ids()
                .any(|cap| self.caps(cap, id) && self.hypothesis.is_size(cap))
    }

    pub(super) fn push(&mut self, id: FieldId, end: End) {
        let (sign, stated) = if end == End::Most {
            (1, self.stated[id].ends[1])
        } else {
            (-1, self.stated[id].ends[0])
        };
        let (least, most) = extremes(&self.samples, id);
        let seen = if end == End::Most { most } else { least };
        let is_size = self.hypothesis.is_size(id);
        let furthest = match end {
            End::Least if is_size => {
                i64::from(!self.hypothesis.layout.fields[id].is_number()).min(seen)
            }
            End::Least => i64::MIN,
            End::Most if is_size => MAX_SIZE.max(seen),
            End::Most => i64::MAX,
        };
        let stated = stated.filter(|&stated| !is_of_type(stated));
        // A validator that allows an empty word seldom means it.
        let is_length = !self.hypothesis.layout.fields[id].is_number() && end == End::Least;
        let stated = stated.map(|own| if is_length { own.max(furthest) } else { own });
        let mut search = self.bisection(
            id,
            sign * i128::from(seen),
            sign * i128::from(stated.unwrap_or(furthest)),
        );
        search.is_costly = end == End::Most && self.is_costly(id);
        search.hints.extend(stated.map(|stated| sign * i128::from(stated)));
        search.run(|value| self.attempt(id, (sign * value) as i64, end));
        let reached = (sign * search.good) as i64;
        let is_related = if end == End::Most {
            self.is_capped(id)
        } else {
            self.hypothesis.terms(id, Relation::AtLeast).next().is_some()
        };
        // Past a stated end, a refusal short of it is mostly for a reason that is no bound. A rule
        // that random values break stops a size anywhere, so there the refusal must name it.
        let is_named = search.hints.iter().any(|hint| (hint - search.good).abs() <= 1);
        let is_limit = search.is_refused
            && (stated.is_none()
                || is_round(search.good) && (is_named || !search.is_costly)
                || end == End::Least && reached.abs() <= 10);
        let bound = match stated {
            _ if is_of_type(reached) => Bound::Seen(seen),
            _ if is_limit && (!is_related || search.good + search.step >= search.bad) => {
                Bound::Firm(reached)
            }
            Some(stated) => Bound::Firm(stated),
            None if search.is_open && !(is_related && reached > seen) => Bound::Seen(seen),
            None if is_related => Bound::Implied,
            None if end == End::Most && is_size && !self.is_confined(id) => Bound::Seen(seen),
            None => Bound::Firm(reached),
        };
        *(if end == End::Most {
            &mut self.hypothesis.domains[id].most
        } else {
            &mut self.hypothesis.domains[id].least
        }) = bound;
    }

    /// Whether the rows that `id` counts must differ, so that there can only be so many.
    fn is_confined(&self, id: FieldId) -> bool {
        self.hypothesis.invariants.iter().any(|invariant| {
            matches!(
                invariant,
                Invariant::Distinct(_) | Invariant::DistinctPairs(..) | Invariant::Simple(..)
            ) && self.hypothesis.layout.fields[invariant.field()].earlier.contains(&id)
        })
    }

    pub(super) fn bisection(&self, id: FieldId, good: i128, furthest: i128) -> Bisection {
        let divisors = self.hypothesis.invariants.iter().filter_map(|invariant| match *invariant {
            Invariant::Remainder(own, divisor, _) if own == id => Some(divisor),
            _ => None,
        });
        Bisection {
            good,
            bad: furthest + 1,
            is_refused: false,
            is_open: false,
            hints: Vec::new(),
            step: divisors.max().unwrap_or(1).into(),
            is_costly: true,
        }
    }

    fn attempt(&mut self, id: FieldId, value: i64, end: End) -> Outcome {
        let edits = self.edits_to(id, value, end);
        let outcome = self.outcome(edits);
        let field = &self.hypothesis.layout.fields[id];
        let can_be_pinned = field.is_single() || self.hypothesis.is_size(id);
        match outcome {
            Outcome::Impossible if can_be_pinned => self.attempt_pinned(&[(id, value)]),
            outcome => outcome,
        }
    }

    /// Samples in which the furthest value has become `value`, and that keep the invariants.
    fn edits_to(&self, id: FieldId, value: i64, end: End) -> Vec<Vec<u8>> {
        let field = &self.hypothesis.layout.fields[id];
        if !field.is_number() || field.counts.is_some() {
            return Vec::new();
        }
        let word = number_text(value.into(), field.places());
        let samples = self.editable(id);
        // The latest samples have the values that were pushed before, which leave the most room.
        let edited =
            samples.iter().take(1).chain(samples.iter().rev().take(24)).filter_map(|sample| {
                let cells = sample.columns[id].iter();
                let cell = if end == End::Most {
                    cells.max_by_key(|cell| cell.number)
                } else {
                    cells.min_by_key(|cell| cell.number)
                };
                Some(sample.edited(cell?, &word))
            });
        edited.filter(|input| self.keeps_invariants(id, input)).take(TRIES).collect()
    }

    /// Asks about each in turn, until one is accepted.
    pub(super) fn outcome(&mut self, inputs: Vec<Vec<u8>>) -> Outcome {
        let mut outcome = Outcome::Impossible;
        for input in inputs {
            match &self.submit(&[input])[..] {
                [Reply::Valid] => return Outcome::Accepted,
                [Reply::Invalid(message)] => outcome = Outcome::Refused(refusal::numbers(message)),
                _ => return Outcome::Unanswered,
            }
        }
        outcome
    }
}

/// Whether it is the end of an integer type, which a validator names where a statement names none.
fn is_of_type(bound: i64) -> bool {
    let size = bound.unsigned_abs();
    size == (1 << 31) - 1 || bound == -(1 << 31) || size >= 9_000_000_000_000_000_000
}
