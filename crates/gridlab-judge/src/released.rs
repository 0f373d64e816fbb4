//! What earlier releases offer and the rest of this crate has no use for, on top of what it has.

use gridlab_core::Verdict;

use crate::error::{Error, Result};
use crate::machine::Machine;
use crate::problem::{Case, LimitCases, Task};
use crate::session::{Fresh, Judgement, Plan, Shrinking, Suite, Update, judge_live};
use crate::toolchain::program::Program;

/// As [`judge_live`], with fewer events, and cancelling is an error even while shrinking.
pub fn judge(
    machine: &Machine,
    task: &dyn Task,
    program: &Program,
    plan: &Plan,
    on_event: &(dyn Fn(Event<'_>) + Sync),
) -> Result<Judgement> {
    let judgement = judge_live(machine, task, program, plan, &|update| match update {
        Update::Building => on_event(Event::Building),
        Update::CaseStarted { done, total, name } => {
            on_event(Event::Case { done, total, name: &name });
        }
        Update::Stress { done } => on_event(Event::Stress { done }),
        Update::Shrinking { verdict, bytes } => on_event(Event::Shrinking { verdict, bytes }),
        _ => {}
    })?;
    match judgement.failed_case() {
        Some(failed) if failed.shrinking == Shrinking::Interrupted => Err(Error::Cancelled),
        _ => Ok(judgement),
    }
}

/// The cases of [`Suite::make`], with limit cases only from a written spec.
pub fn with_fresh(machine: &Machine, task: &dyn Task, fresh: Fresh) -> Result<Vec<Case<'static>>> {
    Ok(Suite::make(machine, task, LimitCases::default(), fresh)?.cases)
}

/// What the judge is doing now.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Building the program and making the list of cases.
    Building,
    /// Starting a fixed case.
    Case {
        /// How many come before it.
        done: usize,
        /// How many there are.
        total: usize,
        /// Its name.
        name: &'a str,
    },
    /// Starting a random case.
    Stress {
        /// How many come before it.
        done: usize,
    },
    /// Looking for a smaller failing input.
    Shrinking {
        /// The verdict that it must get.
        verdict: Verdict,
        /// The size of the smallest so far.
        bytes: usize,
    },
}
