//! How the time of a program that is too slow at the limits grows with its input.

use std::time::Duration;

use gridlab_core::{Text, Verdict};
use gridlab_spec::Spec;

use super::examiner::Examiner;
use crate::error::Result;
use crate::grader::examinee::Turn;

/// The first input is this share of the failing one.
const LEAST_SHARE: f64 = 1.0 / 4096.0;
const MAX_POINTS: usize = 4;

/// One run on a smaller input of the same shape as the one that ran out of time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Growth {
    /// The input's counts, such as `N = 25,000`.
    pub counts: Text,
    /// CPU time.
    pub cpu: Duration,
    /// The verdict on it.
    pub verdict: Verdict,
}

/// From small to large. It doubles the size, and stops before the next run would take long.
pub(super) fn measure(examiner: &Examiner<'_>, spec: &Spec, input: &[u8]) -> Result<Vec<Growth>> {
    let mut points = Vec::<Growth>::new();
    let shares = std::iter::successors(Some(LEAST_SHARE), |share| Some(share * 2.0));
    for share in shares.take_while(|&share| share < 1.0) {
        let Some(smaller) = spec.resized(input, share) else { continue };
        let is_new = |counts: &Text| points.last().is_none_or(|last| last.counts != *counts);
        let Some(counts) = spec.describe_counts(&smaller).filter(is_new) else { continue };
        let Some(test) = examiner.task.try_input(smaller)? else { continue };
        let trial = examiner.run(test, None, Turn::ALONE)?;
        points.push(Growth { counts, cpu: trial.usage.cpu, verdict: trial.verdict() });
        if trial.verdict() != Verdict::Accepted
            || trial.usage.cpu > examiner.examinee().limits.cpu / 4
        {
            break;
        }
    }
    Ok(points.split_off(points.len().saturating_sub(MAX_POINTS)))
}
