//! Says in a line what a large input from a spec is, and how a slow program's time grows on it.

use gridlab_core::{Text, Verdict};
use gridlab_spec::Spec;

use super::Inquiry;
use crate::error::Result;
use crate::grader::solution::Turn;
use crate::judgement::{FailedCase, Growth, Judgement};
use crate::problem::{Admitted, InputSpec, Purpose, Scrutiny};
use crate::submission::Submission;

/// A longer input is not taken in at a glance.
const MAX_READABLE_BYTES: usize = 200;
/// The first input is this share of the failing one.
const LEAST_SHARE: f64 = 1.0 / 4096.0;
const MAX_POINTS: usize = 4;

pub(super) fn run(
    Inquiry { submission, plan, .. }: &Inquiry<'_>,
    judgement: &mut Judgement,
) -> Result<()> {
    let is_synthetic = |failed: &&mut FailedCase| failed.purpose().is_synthetic();
    let Some(failed) = judgement.failed_case_mut().filter(is_synthetic) else { return Ok(()) };
    let (problem, input) = (submission.problem, &failed.trial.test.input);
    let is_slow = failed.trial.verdict() == Verdict::TimeLimitExceeded;
    if is_slow && matches!(failed.purpose(), Purpose::Limit(_)) {
        failed.reference_cpu = problem.reference_time(input)?;
    }
    let is_large = input.len() > MAX_READABLE_BYTES;
    let Some(InputSpec { spec, .. }) = problem.spec()?.filter(|_| is_large) else { return Ok(()) };
    failed.description = spec.describe(input);
    // Where timeouts are rationed, so are slow runs.
    if is_slow && plan.max_timeouts.is_none() {
        failed.growth = measure(submission, spec, failed)?;
    }
    Ok(())
}

/// From small to large. It doubles the size, and stops before the next run would take long.
fn measure(submission: &Submission<'_>, spec: &Spec, failed: &FailedCase) -> Result<Vec<Growth>> {
    let mut points = Vec::<Growth>::new();
    let shares = std::iter::successors(Some(LEAST_SHARE), |share| Some(share * 2.0));
    for share in shares.take_while(|&share| share < 1.0) {
        let Some(smaller) = spec.resized(&failed.trial.test.input, share) else { continue };
        let is_new = |counts: &Text| points.last().is_none_or(|last| last.counts != *counts);
        let Some(counts) = spec.describe_counts(&smaller).filter(is_new) else { continue };
        let admission =
            submission.problem.admit(failed.terms.variant(smaller), Scrutiny::Validity)?;
        let Ok(Admitted { test, terms }) = admission else { continue };
        let trial = submission.run(test, &terms, Turn::ALONE)?;
        points.push(Growth { counts, cpu: trial.usage.cpu, verdict: trial.verdict() });
        if trial.verdict() != Verdict::Accepted
            || trial.usage.cpu > submission.solution().limits.cpu / 4
        {
            break;
        }
    }
    Ok(points.split_off(points.len().saturating_sub(MAX_POINTS)))
}
