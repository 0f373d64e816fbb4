//! Inputs at a share of the limits, in styles bold enough to change a program's running time.

use fastrand::Rng;

use super::limits::MOST_STEPS;
use super::maker::make;
use super::random::{several, skewed};
use super::recipes::{Look, Push};
use crate::model::FieldId;
use crate::shapes::{Fill, Shape, Style};
use crate::spec::Spec;

const STYLES: usize = 4;

impl Spec {
    /// A valid input whose counts are about `share` of their limits, in a style that the seed
    /// chooses. It has one test case where it can. With no counts, its numbers are that share.
    ///
    /// `None` unless `share` is above 0 and at most 1, or if no input was found.
    pub fn at_share(&self, share: f64, seed: u64) -> Option<Vec<u8>> {
        (share > 0.0 && share <= 1.0).then_some(())?;
        let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..));
        let (sizes, main) = (self.sizes(), self.main_depth());
        let nests = sizes.iter().any(|&id| self.depth(id) > main && self.bounds.is_size[id]);
        let depth = main + usize::from(nests && rng.u8(..3) == 0);
        let largest = self.limit_style(Push::Depth(depth), Look::new(Fill::Random, Fill::Random));
        let scaled = |most: i128| Fill::At((most as f64 * share).ceil() as i64);
        let steps = self.steps_for_small_input() + (MOST_STEPS as f64 * share) as usize;
        (0..STYLES).find_map(|_| {
            let mut style = Style { rows: largest.rows.clone(), ..self.bold_style(&mut rng) };
            for &field in &sizes {
                style.values[field] = match largest.values[field] {
                    Fill::At(most) if self.depth(field) == depth => scaled(most.into()),
                    other => other,
                };
            }
            for field in self.amounts() {
                style.values[field] = scaled(self.bounds.usual[field].most);
            }
            make(self, &style, &mut rng, steps)
        })
    }

    /// Sizes and uncounted runs are at their least.
    pub(super) fn bold_style(&self, rng: &mut Rng) -> Style {
        let fill = |field: FieldId, rng: &mut Rng| {
            use Fill::*;
            match rng.u8(..16) {
                0..2 if self.is_grid(field) => Corridor(rng.bool()),
                0..2 => self.spanning(field),
                2..5 => Random,
                5 => skewed(rng),
                6 => several(rng),
                7 => Mostly { nth: rng.u8(..2), percent: 99 },
                8 => [Small(9), Top(9), AnyLength][rng.usize(..3)],
                nth => [Least, Greatest, Greatest, Middle, Rising, Falling, Alternating]
                    [usize::from(nth) - 9],
            }
        };
        let letters: Vec<_> = (0..self.format.fields.len()).map(|field| fill(field, rng)).collect();
        let mut values = letters.clone();
        self.sizes().into_iter().for_each(|field| values[field] = Fill::Least);
        Style {
            values,
            letters,
            rows: vec![Fill::Least; self.format.scopes.len()],
            picks: [Fill::Random, Fill::Rising, Fill::Falling, Fill::Alternating, skewed(rng)]
                [rng.usize(..5)],
            graph: Shape::ALL.get(rng.usize(..Shape::ALL.len() + 3)).copied(),
            attack: None,
        }
    }
}
