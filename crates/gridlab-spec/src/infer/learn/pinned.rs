//! Tries a size by making inputs that have it.
//!
//! A refusal should be for that size alone. So all else stays as small as it can, and as near to
//! what has been accepted. A rule that no spec says may still refuse random values, so others follow.

use super::Learner;
use super::bisect::Outcome;
use crate::infer::hypothesis::{Bound, Hypothesis, Invariant, extremes};
use crate::model::FieldId;
use crate::shapes::Fill;

pub const FILLS: [Fill; 4] = [Fill::Random, Fill::Greatest, Fill::Least, Fill::Rising];
/// No further input is made once those for one value have this many bytes.
const ENOUGH_BYTES: usize = 100_000;

/// How far the values that are not pinned may go.
#[derive(Clone, Copy, PartialEq)]
enum Room {
    /// As far as they have been accepted, unless they must differ.
    Seen,
    /// As far as their invariants let them.
    Allowed,
    /// The same, and every word is as long as the pinned one.
    LongWords,
}

impl Learner<'_> {
    pub(super) fn attempt_pinned(&mut self, pins: &[(FieldId, i64)]) -> Outcome {
        let mut outcome = self.attempt_in(pins, Room::Seen);
        if matches!(outcome, Outcome::Impossible) {
            outcome = self.attempt_in(pins, Room::Allowed);
        }
        let words: Vec<_> =
            self.hypothesis.layout.ids().filter(|&id| self.is_free_word(id)).collect();
        // One word may have to fit in another.
        let may_fit = words.len() > 1 && pins.iter().any(|pin| words.contains(&pin.0));
        if may_fit
            && matches!(outcome, Outcome::Refused(_))
            && matches!(self.attempt_in(pins, Room::LongWords), Outcome::Accepted)
        {
            return Outcome::Accepted;
        }
        outcome
    }

    fn is_free_word(&self, id: FieldId) -> bool {
        !self.hypothesis.layout.fields[id].is_number() && self.has_range(id)
    }

    fn needs_room(&self, id: FieldId) -> bool {
        use Invariant::{Acyclic, Connected, Distinct, DistinctPairs, Simple};
        self.hypothesis.invariants.iter().any(|invariant| match *invariant {
            Distinct(own) => own == id,
            DistinctPairs(u, v) | Simple(u, v) | Acyclic(u, v) | Connected(u, v, ..) => {
                u == id || v == id
            }
            _ => false,
        })
    }

    fn attempt_in(&mut self, pins: &[(FieldId, i64)], room: Room) -> Outcome {
        let Some(spec) = self.pinned(pins, room).spec() else { return Outcome::Impossible };
        let (mut outcome, mut bytes) = (Outcome::Impossible, 0);
        for nth in 0..FILLS.len() {
            let Some(input) = spec.shortest_input(self.fills[nth], &mut self.rng) else { break };
            bytes += input.len();
            outcome = self.outcome(vec![input]);
            if matches!(outcome, Outcome::Accepted) {
                self.fills[..=nth].rotate_right(1);
            }
            if !matches!(outcome, Outcome::Refused(_)) || bytes > ENOUGH_BYTES {
                break;
            }
        }
        outcome
    }

    fn pinned(&self, pins: &[(FieldId, i64)], room: Room) -> Hypothesis {
        let mut hypothesis = self.hypothesis.clone();
        let greatest = pins.iter().map(|pin| pin.1).max().unwrap_or(0);
        for id in hypothesis.layout.ids() {
            let is_count = hypothesis.is_size(id) && hypothesis.layout.fields[id].is_number();
            let follows = room == Room::LongWords && self.is_free_word(id);
            let pinned = pins.iter().find(|pin| pin.0 == id).map(|pin| pin.1);
            let domain = &mut hypothesis.domains[id];
            match (pinned.or(follows.then_some(greatest)), domain.most) {
                (Some(value), _) => {
                    (domain.least, domain.most) = (Bound::Firm(value), Bound::Firm(value));
                }
                // A count that is not pushed yet may have to rise too, as edges do with vertices.
                (_, Bound::Seen(most)) if is_count => {
                    domain.most = Bound::Firm(most.max(greatest.saturating_mul(2)));
                }
                (_, Bound::Seen(most)) => domain.most = Bound::Firm(most),
                (_, Bound::Implied) if room == Room::Seen && !is_count && !self.needs_room(id) => {
                    domain.most = Bound::Firm(extremes(&self.samples, id).1);
                }
                _ => {}
            }
        }
        hypothesis
    }
}
