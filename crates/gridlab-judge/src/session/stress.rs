//! Random cases for a while, each input once.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use super::plan::Stress;
use super::rounds::{Next, Rounds};
use super::update::{OnUpdate, Update};
use crate::error::Result;
use crate::problem::{Gap, Task};

/// After this many seeds in a row with no new input, there is none left to find.
const MAX_BARREN_SEEDS: usize = 500;
/// Fewer new inputs than this hardly test a program.
const FEW_INPUTS: usize = 10;

/// The inputs that have had their turn, by their hash.
#[derive(Default)]
pub(super) struct SeenInputs {
    hasher: RandomState,
    /// `None` for a fixed case.
    first_seeds: Mutex<HashMap<u64, Option<u64>>>,
}

impl SeenInputs {
    /// Whether `input` is new. A case that was called off comes again with the same seed.
    pub fn claim(&self, input: &[u8], seed: Option<u64>) -> bool {
        let hash = self.hasher.hash_one(input);
        let mut first_seeds = self.first_seeds.lock().unwrap_or_else(PoisonError::into_inner);
        *first_seeds.entry(hash).or_insert(seed) == seed
    }
}

/// Each case depends on its own seed alone, so a run from a failure's seed meets that first.
pub(super) fn run(
    task: &dyn Task,
    stress: Stress,
    seen: &SeenInputs,
    rounds: &mut Rounds<'_>,
    on_update: OnUpdate<'_>,
) -> Result<Option<Gap>> {
    // The time that a problem takes to get ready is not the stress's.
    task.random(stress.seed)?;
    let (start, last_new, before) = (Instant::now(), AtomicUsize::new(0), rounds.results.len());
    rounds.run(&|nth, _| {
        if start.elapsed() >= stress.duration || nth > last_new.load(SeqCst) + MAX_BARREN_SEEDS {
            return Ok(Next::End);
        }
        on_update(Update::Stress { done: nth });
        let seed = stress.seed.wrapping_add(nth as u64);
        let new = task.random(seed)?.filter(|(_, test)| seen.claim(&test.input, Some(seed)));
        Ok(new.map_or(Next::Skip, |(purpose, test)| {
            last_new.fetch_max(nth, SeqCst);
            Next::random(seed, purpose, test)
        }))
    })?;
    let count = rounds.results.len() - before;
    Ok((count < FEW_INPUTS).then_some(Gap::FewStressInputs(count)))
}
