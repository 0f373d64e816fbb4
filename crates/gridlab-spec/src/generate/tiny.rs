//! Tiny inputs that are rich in what programs get wrong: ties, zeros, signs, bounds, odd shapes.

use fastrand::Rng;

use super::maker::make;
use super::random::{STYLES, several, skewed};
use crate::model::FieldId;
use crate::shapes::{Fill, Shape, Style};
use crate::spec::Spec;

impl Spec {
    /// A valid input with counts of at most about 8, always the same for a seed. `None` if the
    /// constraints are so tight that none was found.
    pub fn tiny(&self, seed: u64) -> Option<Vec<u8>> {
        let mut rng = Rng::with_seed(Rng::with_seed(!seed).u64(..));
        let steps = self.steps_for_small_input();
        (1..=STYLES).find_map(|room| make(self, &self.tiny_style(room, &mut rng), &mut rng, steps))
    }

    fn tiny_style(&self, room: i64, rng: &mut Rng) -> Style {
        let most = room * [2, 3, 3, 4, 4, 5, 6, 7][rng.usize(..8)];
        let (cases, shared) = (self.test_cases(), rng.u64(..));
        let value = |field: FieldId, rng: &mut Rng| {
            let is_word = !self.format.fields[field].is_number();
            match self.bounds.is_size[field] || is_word {
                true if cases.is_some_and(|scope| self.counts(field, scope)) => Fill::Few(2),
                true if room == 1 && rng.u8(..8) == 0 => Fill::Bottom(rng.i64(0..=1)),
                true if is_word => Fill::Few(most + 2),
                true => Fill::Few(most),
                // Values with one range are mostly chosen alike, so that they tie with each other.
                false if rng.u8(..4) > 0 => {
                    let range = self.bounds.usual[field].most as u64;
                    self.tiny_fill(field, &mut Rng::with_seed(shared ^ range))
                }
                false => self.tiny_fill(field, rng),
            }
        };
        let letters = |rng: &mut Rng| match rng.u8(..12) {
            0..2 => Fill::Random,
            2..4 => Fill::Small(rng.i64(1..=2)),
            4..6 => several(rng),
            6 => Fill::Edges,
            7 => [Fill::Least, Fill::Greatest, Fill::Alternating, Fill::Top(1)][rng.usize(..4)],
            _ => skewed(rng),
        };
        let fields = 0..self.format.fields.len();
        let rows = |&rows: &usize| Fill::Few(if rows == 0 { 3 } else { most.min(rows as i64 - 1) });
        Style {
            values: fields.clone().map(|field| value(field, rng)).collect(),
            letters: fields.map(|_| letters(rng)).collect(),
            rows: self.sampled_rows.iter().map(rows).collect(),
            picks: if rng.bool() { Fill::Random } else { skewed(rng) },
            // With no shape, edges may be loops and may repeat.
            graph: Shape::ALL.get(rng.usize(..2 * Shape::ALL.len())).copied(),
            attack: None,
        }
    }

    fn tiny_fill(&self, field: FieldId, rng: &mut Rng) -> Fill {
        let unit = 10i64.pow(self.format.fields[field].places());
        let mut small = |most| Fill::Small(rng.i64(1..=most).saturating_mul(unit));
        let (few, some, more) = (small(3), small(12), small(150));
        // Values that stand alone have few ties to offer, and so range more widely.
        let is_single = self.depth(field) <= self.main_depth();
        match rng.u8(..20) {
            0..8 if self.is_kind(field) && !is_single => skewed(rng),
            0..13 if self.is_kind(field) || self.is_index(field) => Fill::Random,
            0..3 if is_single => Fill::AnyLength,
            3..6 if is_single => more,
            0..6 => few,
            6..11 => some,
            11 => more,
            12 => several(rng),
            13..16 => Fill::Edges,
            16 => Fill::Top(rng.i64(0..=3)),
            17 => Fill::Bottom(rng.i64(0..=3)),
            18 => Fill::Digits(rng.u32(1..=9)),
            _ => [Fill::Rising, Fill::Falling, Fill::Alternating, Fill::Random][rng.usize(..4)],
        }
    }
}
