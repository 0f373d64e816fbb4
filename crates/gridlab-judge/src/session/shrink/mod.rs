//! Makes a failing input smaller while it still fails.
//!
//! The search is greedy: it adopts the first candidate that fails, in an order that the input alone
//! decides. It can end on an input that no single step improves, though a smaller one fails too, so
//! it then tries other small inputs, and goes on from any that fails.

mod candidates;
mod search;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use super::examiner::Examiner;
use super::judgement::FailedCase;
use super::update::OnUpdate;
use crate::error::Result;
use candidates::Candidates;
use search::Search;

/// How the search for a smaller input ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shrinking {
    /// It was turned off, or does not apply to this verdict, problem or program.
    NotTried,
    /// No further step made the input smaller, or it had tried as many as it may. A smaller one
    /// may still exist.
    Finished,
    /// There were steps left to try.
    OutOfTime,
    /// It was cancelled.
    Interrupted,
}

/// Puts ever smaller failures in `failed`, which so has the smallest so far after an error too.
pub(super) fn shrink(
    examiner: &Examiner<'_>,
    jobs: usize,
    time: Duration,
    failed: &mut FailedCase,
    on_update: OnUpdate<'_>,
) -> Result<Shrinking> {
    // A problem may have programs to build and run first, which is not shrinking's time.
    let input = &failed.trial.test.input;
    let Some(mut candidates) = Candidates::of(examiner.task, input, failed.is_checked)? else {
        return Ok(Shrinking::NotTried);
    };
    let mut search = Search::new(examiner, jobs, Instant::now() + time, on_update, input);
    while let Some(smaller) = candidates.next_failure(&mut search, &failed.trial)? {
        let larger = std::mem::replace(&mut failed.trial, smaller);
        failed.original_input.get_or_insert(larger.test.input);
    }
    Ok(if search.is_out_of_time() { Shrinking::OutOfTime } else { Shrinking::Finished })
}
