//! Looks for a failure on large inputs of shapes that no limit case has.
//!
//! It starts with random styles at the limits. For time and memory it then mutates small inputs
//! towards what costs the program more, and grows the dearest to the limits.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::{Duration, Instant};

use gridlab_core::Verdict;

use super::{Batch, Case, CaseSource, Context, limits};
use crate::error::{DropReason, Result};
use crate::judgement::CaseResult;
use crate::parallel::try_map;
use crate::plan::LimitCases;
use crate::problem::{InputSpec, Problem, Purpose, Scrutiny};

/// How many inputs a generation has, and how many of the dearest are its parents.
const POPULATION: u64 = 12;
const PARENTS: usize = 3;
const MUTATED_GENERATIONS: u64 = 5;
/// Of the limits: large enough for a cost to be measured, and small enough to try many.
const SMALL_SHARE: f64 = 0.125;
/// No case of a generation is started after this long.
const GENERATION_TIME: Duration = Duration::from_secs(8);

struct Search<'a> {
    problem: &'a Problem,
    kind: Verdict,
    generation: u64,
    /// The inputs of the last batch.
    offered: Vec<Arc<Vec<u8>>>,
    /// Small inputs with their costs, the dearest first.
    parents: Vec<(u64, Arc<Vec<u8>>)>,
}

pub(super) fn source(Context { problem, plan, .. }: Context<'_>) -> Option<CaseSource<'_>> {
    let (offered, parents) = Default::default();
    let mut search = Search { problem, kind: plan.find?, generation: 0, offered, parents };
    Some(Box::new(move |last| match limits::bounded_spec(problem, LimitCases::Always)? {
        Ok(spec) => search.next(spec, last),
        Err(_) => Ok(None),
    }))
}

impl<'a> Search<'a> {
    fn next(&mut self, spec: &InputSpec, last: &[Option<CaseResult>]) -> Result<Option<Batch<'a>>> {
        let (generation, InputSpec { spec: shape, origin, .. }) = (self.generation, spec);
        let is_costed =
            matches!(self.kind, Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded);
        if generation > if is_costed { MUTATED_GENERATIONS + 2 } else { 1 } {
            return Ok(None);
        }
        if generation > 1 {
            self.choose_parents(last);
        }
        let parent = |nth: u64| {
            self.parents.get(nth as usize % self.parents.len().max(1)).map(|(_, input)| input)
        };
        let make = |&nth: &u64| {
            let seed = generation * POPULATION + nth;
            self.problem.machine.check_cancelled().map(|()| match generation {
                0 => shape.at_share(1.0, seed),
                1 => shape.at_share(SMALL_SHARE, seed),
                _ if generation <= MUTATED_GENERATIONS + 1 => shape.mutated(parent(nth)?, seed),
                _ => shape.grown(parent(nth).filter(|_| nth < self.parents.len() as u64)?),
            })
        };
        let inputs = try_map(self.problem.jobs(), &Vec::from_iter(0..POPULATION), make)?;
        self.offered = inputs.into_iter().flatten().map(Arc::new).collect();
        self.generation += 1;

        let (problem, origin, deadline) = (self.problem, *origin, Instant::now() + GENERATION_TIME);
        let case = |(nth, input): (usize, &Arc<Vec<u8>>)| {
            let input = Arc::clone(input);
            let admit = move || match Instant::now() < deadline {
                true => problem.admit(
                    problem.candidate(input.to_vec(), Purpose::Limit(origin)),
                    Scrutiny::Validity,
                ),
                false => Ok(Err(DropReason::Unmade)),
            };
            Case { is_random: true, ..Case::new(format!("search-{generation}-{nth}"), admit) }
        };
        let cases = self.offered.iter().enumerate().map(case).collect();
        Ok(Some(Batch {
            cases,
            gaps: Vec::new(),
            is_search: true,
            is_guess: !problem.can_validate()?,
        }))
    }

    fn choose_parents(&mut self, results: &[Option<CaseResult>]) {
        let cost = |result: &CaseResult| match self.kind {
            Verdict::MemoryLimitExceeded => result.peak_bytes,
            _ => result.cpu.as_micros() as u64,
        };
        let ran = results.iter().zip(self.offered.drain(..));
        self.parents
            .extend(ran.filter_map(|(result, input)| Some((cost(result.as_ref()?), input))));
        self.parents.sort_by_key(|(cost, _)| Reverse(*cost));
        self.parents.truncate(PARENTS);
    }
}
