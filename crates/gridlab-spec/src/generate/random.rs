//! Random inputs, each in a style of its own.

use fastrand::Rng;

use super::maker::make;
use crate::bounds::{Interval, Ranges, least_bytes};
use crate::model::FieldId;
use crate::shapes::{Fill, Shape, Style};
use crate::spec::Spec;

/// How large a random input is, where the spec's lower bounds allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    /// Counts up to about 4, and small values: it can be worked out by hand.
    Tiny,
    /// Counts up to about 10, and now and then values at their bounds.
    Small,
    /// Counts up to about 60, and values of any size.
    Medium,
}

/// Each style that fails is followed by a roomier one.
pub(super) const STYLES: i64 = 6;

impl Spec {
    /// A valid input, always the same for a seed, or `None` if the constraints are so tight that
    /// none was found.
    ///
    /// ```
    /// use gridlab_spec::{Size, Spec};
    ///
    /// let spec = Spec::parse("N\nrepeat N-1:\n  u v\n\n2 <= N <= 1000\n1 <= u, v <= N\ntree u v")?;
    /// assert!(spec.validate(&spec.generate(7, Size::Small).unwrap()).is_ok());
    /// # Ok::<(), gridlab_spec::SpecError>(())
    /// ```
    pub fn generate(&self, seed: u64, size: Size) -> Option<Vec<u8>> {
        let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ size as u64);
        let steps = self.steps_for_small_input();
        (1..=STYLES).find_map(|room| {
            let style = self.random_style(size, room, &mut rng);
            make(self, &style, &mut rng, steps)
        })
    }

    /// The tries after which a style is given up.
    pub(super) fn steps_for_small_input(&self) -> usize {
        let places = vec![Interval::at_least(1); self.format.scopes.len()];
        let ranges = Ranges { fields: self.bounds.usual.clone(), places };
        200_000 + 8 * least_bytes(&self.format, &ranges) as usize
    }

    fn random_style(&self, size: Size, room: i64, rng: &mut Rng) -> Style {
        let most = room
            * match size {
                Size::Tiny => 3,
                Size::Small => rng.i64(4..=9),
                Size::Medium => rng.i64(10..=60),
            };
        let (cases, edges, shared) = (self.test_cases(), self.edge_pairs(), rng.u64(..));
        let outer_depth = usize::from(cases.is_some());
        let value = |field: FieldId, rng: &mut Rng| {
            let is_word = !self.format.fields[field].is_number();
            match self.bounds.is_size[field] || is_word {
                true if cases.is_some_and(|scope| self.counts(field, scope)) => Fill::Small(2),
                true if rng.u8(..10) == 0 && room == 1 => Fill::Small(1),
                true if self.depth(field) > outer_depth => Fill::Few(most.min(8 * room)),
                true if is_word
                    || edges
                        .iter()
                        .any(|&(a, b)| self.counts(field, self.format.fields[a.max(b)].scope)) =>
                {
                    Fill::Few(most * 3 / 2)
                }
                true => Fill::Few(most),
                // Values with one range are mostly chosen alike, so that a query can hit an item.
                false if rng.u8(..4) > 0 => {
                    let range = self.bounds.usual[field].most as u64;
                    self.random_fill(field, size, &mut Rng::with_seed(shared ^ range))
                }
                false => self.random_fill(field, size, rng),
            }
        };
        let letters = |rng: &mut Rng| match rng.u8(..8) {
            0..2 => Fill::Random,
            2..4 => Fill::Small(rng.i64(1..=4)),
            4 => several(rng),
            _ => skewed(rng),
        };
        let fields = 0..self.format.fields.len();
        let rows = self
            .sampled_rows
            .iter()
            .map(|&rows| Fill::Few(if rows == 0 { 3 } else { rows as i64 - 1 }));
        let shapes = [
            Shape::Connected,
            Shape::Connected,
            Shape::Deep,
            Shape::Random,
            Shape::Path,
            Shape::Star,
        ];
        Style {
            values: fields.clone().map(|field| value(field, rng)).collect(),
            letters: fields.map(|_| letters(rng)).collect(),
            rows: rows.collect(),
            picks: if rng.bool() {
                Fill::Random
            } else {
                Fill::Mostly { nth: rng.u8(..), percent: 40 }
            },
            graph: shapes.get(rng.usize(..shapes.len() + 4)).copied(),
            attack: None,
        }
    }

    fn random_fill(&self, field: FieldId, size: Size, rng: &mut Rng) -> Fill {
        let unit = 10i64.pow(self.format.fields[field].places());
        let is_single = self.depth(field) == 0;
        let small = |most: i64, rng: &mut Rng| {
            Fill::Small(rng.i64(if is_single { most / 2 } else { 1 }..=most).saturating_mul(unit))
        };
        match (size, rng.u8(..20)) {
            (_, 0..13) if self.is_kind(field) && !is_single => skewed(rng),
            (_, 0..17) if self.is_kind(field) || self.is_index(field) => Fill::Random,
            (Size::Tiny, 0..15) | (Size::Small, 0..7) | (Size::Medium, 0..2) => small(10, rng),
            (Size::Tiny, _) | (Size::Small, 7..11) | (Size::Medium, 2..4) => small(30, rng),
            (Size::Small, 11..13) | (Size::Medium, 4..7) => small(1000, rng),
            (Size::Small, 13) | (Size::Medium, 7..11) => Fill::AnyLength,
            (_, 18) if !is_single => several(rng),
            (_, 14) => Fill::Digits(rng.u32(1..=4)),
            (_, 15 | 16) => Fill::Edges,
            (_, 17) => [Fill::Rising, Fill::Falling, Fill::Least, Fill::Greatest][rng.usize(..4)],
            _ => Fill::Random,
        }
    }
}

/// Gives a grid its density.
pub(super) fn skewed(rng: &mut Rng) -> Fill {
    Fill::Mostly { nth: rng.u8(..), percent: rng.u8(20..95) }
}

/// Gives ties among values of any size.
pub(super) fn several(rng: &mut Rng) -> Fill {
    Fill::Several { seed: rng.u32(..), count: rng.u8(2..=4) }
}
