//! Looks into the first failure: whether it repeats, a smaller input for it, and its likely cause.

use gridlab_core::Verdict;

use super::examiner::Examiner;
use super::growth;
use super::judgement::FailedCase;
use super::plan::Plan;
use super::shrink::{Shrinking, shrink};
use super::update::OnUpdate;
use crate::error::{Error, Result};
use crate::grader::examinee::Turn;
use crate::grader::trial::Trial;
use crate::hints::{self, Hint};
use crate::machine::process::{Exit, Limit, MIB};
use crate::problem::{InputSpec, Validity};
use crate::toolchain::program::Program;

/// A longer input is not taken in at a glance.
const MAX_READABLE_BYTES: usize = 200;

pub(super) fn investigate(
    examiner: &Examiner<'_>,
    program: &Program,
    plan: &Plan,
    jobs: usize,
    failed: &mut FailedCase,
    on_update: OnUpdate<'_>,
) -> Result<Vec<Hint>> {
    // An invalid case is the problem's fault, and no verdict.
    failed.is_checked = match examiner.task.validate(&failed.trial.test.input)? {
        Validity::Invalid(rejection) => {
            return Err(Error::InvalidInput(failed.name.clone(), rejection));
        }
        validity => validity == Validity::Valid,
    };
    let mut hints = Vec::new();
    if may_be_recursion(&failed.trial) {
        if let Some(overflow) = examiner.examinee().overflow_of_small_stack(&failed.trial)? {
            (failed.trial.diagnosis, failed.trial.log) = overflow;
        }
    } else if failed.trial.is_counterexample() && !plan.shrink_time.is_zero() {
        let again =
            examiner.run(failed.trial.test.clone(), failed.grader.as_ref(), Turn::SHARED)?;
        if !again.fails_like(&failed.trial) {
            hints.push(Hint::Unrepeatable);
        } else if examiner.task.can_answer() {
            drop(again);
            failed.shrinking = match shrink(examiner, jobs, plan.shrink_time, failed, on_update) {
                Err(Error::Cancelled) => Shrinking::Interrupted,
                ending => ending?,
            };
        }
    }
    describe(examiner, plan, failed)?;
    match hints::for_trial(&examiner.examinee(), examiner.task, program, &failed.trial) {
        Err(Error::Cancelled) if failed.shrinking == Shrinking::Interrupted => {}
        more => hints.extend(more?),
    }
    Ok(hints)
}

/// Says in a line what a large input from a spec is, and how a slow program's time grows on it.
fn describe(examiner: &Examiner<'_>, plan: &Plan, failed: &mut FailedCase) -> Result<()> {
    let input = &failed.trial.test.input;
    let is_large = failed.purpose.is_made_up() && input.len() > MAX_READABLE_BYTES;
    let Some(InputSpec { spec, .. }) =
        is_large.then(|| examiner.task.spec()).transpose()?.flatten()
    else {
        return Ok(());
    };
    failed.description = spec.describe(input);
    // Where timeouts are rationed, so are slow runs.
    if failed.trial.verdict() == Verdict::TimeLimitExceeded && plan.max_timeouts.is_none() {
        failed.growth = growth::measure(examiner, spec, input)?;
    }
    Ok(())
}

/// On a slow machine, filling and unwinding a large stack outlasts the time limit first.
pub(super) fn may_be_recursion(trial: &Trial) -> bool {
    let is_large = trial.usage.peak_bytes > 256 * MIB;
    trial.diagnosis.symptom.is_none()
        && trial.conversation.is_none()
        && (trial.exit == Exit::Killed(Limit::Memory)
            || trial.exit == Exit::Killed(Limit::Cpu) && is_large)
}
