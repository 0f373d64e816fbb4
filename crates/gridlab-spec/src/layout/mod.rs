//! The layout of a problem's inputs, read from the inputs alone.
//!
//! [`infer`] searches for a [`grammar`] of counted repeats that fits them all, and [`rules`] notes
//! what else they have in common. [`smaller`] then takes things out of an input while keeping its
//! counts and coordinates true, and [`vary`] makes new inputs. All of it is pure code over bytes.

mod grammar;
mod grids;
mod infer;
mod merges;
mod reading;
mod rules;
mod smaller;
#[cfg(test)]
mod tests;
mod token;
mod vary;
mod walk;

use std::ops::Range;

use fastrand::Rng;

use grammar::{Grammar, Unit};
pub use reading::Checking;
use reading::Reading;

/// The layout is learnt from the smallest inputs, up to about this many bytes.
const STUDIED_BYTES: usize = 400_000;
/// Single bytes are only worth deleting from an input this short.
const BYTEWISE_BYTES: usize = 200;

/// What the valid inputs of one problem look like.
pub struct Layout {
    /// The likeliest first. Empty if no layout was found.
    readings: Vec<Reading>,
}

impl Layout {
    /// Reads the layout from valid inputs of one problem. One may be enough.
    pub fn infer(inputs: &[&[u8]]) -> Self {
        let mut inputs = inputs.to_vec();
        inputs.sort_by_key(|&input| (input.len(), input));
        inputs.dedup();
        let mut bytes = 0;
        let studied = inputs.iter().take_while(|input| {
            bytes += input.len();
            bytes <= STUDIED_BYTES
        });
        inputs.truncate(studied.count().max(1));
        Self {
            readings: infer::grammars(&inputs)
                .into_iter()
                .map(|grammar| Reading::new(grammar, &inputs))
                .collect(),
        }
    }

    /// Inputs that are shorter than `input`, or as long and simpler, with the largest steps first.
    pub fn smaller<'a>(
        &'a self,
        input: &'a [u8],
        checking: Checking,
    ) -> Box<dyn Iterator<Item = Vec<u8>> + 'a> {
        let mut readings = self.readings_of(input);
        // Under a validator, doubt is met with the other readings, and then lines, tokens and bytes.
        let tries_more =
            checking == Checking::Validator && !readings.first().is_some_and(Reading::is_thorough);
        readings.truncate(if tries_more { usize::MAX } else { 1 });
        let loose = [(Unit::Token, usize::MAX), (Unit::Byte, BYTEWISE_BYTES)].into_iter();
        let loose = loose.filter(move |&(_, max_bytes)| tries_more && input.len() <= max_bytes);
        let loose = loose.map(move |(unit, _)| Reading::new(Grammar::loose(unit), &[input]));
        Box::new(
            readings
                .into_iter()
                .chain(loose)
                .flat_map(move |reading| reading.smaller(input, checking)),
        )
    }

    /// Random inputs that are shorter than `input` and depend on it alone, for when none of
    /// [`smaller`](Self::smaller) will do.
    pub fn guesses(&self, input: &[u8], checking: Checking) -> impl Iterator<Item = Vec<u8>> {
        self.readings_of(input)
            .into_iter()
            .take(1)
            .flat_map(move |reading| reading.guesses(input, checking))
    }

    /// A new input, fixed by `seed`: mostly tiny, and sometimes larger than those seen.
    pub fn vary(&self, seed: u64, checking: Checking) -> Option<Vec<u8>> {
        let mut rng = Rng::with_seed(seed);
        let reading = match checking {
            Checking::Validator if rng.u8(..4) == 0 => rng.choice(&self.readings),
            _ => self.readings.first(),
        }?;
        (0..8).find_map(|attempt| match rng.u8(..8) {
            0 => reading.vary_example(checking, &mut rng),
            _ if attempt > 2 => reading.vary_example(checking, &mut rng),
            _ => reading.vary(checking, &mut rng),
        })
    }

    /// The lines of each grid in `input`, counted from 0.
    pub fn grids(&self, input: &[u8]) -> Vec<Range<usize>> {
        self.readings_of(input)
            .first()
            .map_or(Vec::new(), |reading| grids::grids(&reading.grammar, input))
    }

    /// The readings that fit `input`, or else its own.
    fn readings_of(&self, input: &[u8]) -> Vec<Reading> {
        let readings: Vec<Reading> =
            self.readings.iter().filter_map(|reading| reading.including(input)).collect();
        if readings.is_empty() { Self::infer(&[input]).readings } else { readings }
    }
}
