//! What came of judging a program.

use std::time::Duration;

use gridlab_core::{Text, Verdict};

use super::growth::Growth;
use super::shrink::Shrinking;
use crate::grader::Grader;
use crate::grader::trial::{Points, Trial};
use crate::hints::Hint;
use crate::machine::process::Limits;
use crate::problem::{Gap, Mark, Marks, Purpose, Score};
use crate::toolchain::BuildFailure;

/// All that is known of one program on one problem.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judgement {
    /// What it was allowed, with its language's allowance.
    pub limits: Limits,
    /// How many fixed cases there were to run.
    pub total: usize,
    /// The cases that ran, in order.
    pub cases: Vec<CaseResult>,
    /// `None` if it is accepted.
    pub failure: Option<Failure>,
    /// Likely causes of the failure, each with evidence behind it.
    pub hints: Vec<Hint>,
    /// Whether a case ran that is as large as an input may be.
    pub limits_tested: bool,
    /// What the cases did not cover. After a failure, only what was wrong with them.
    pub gaps: Vec<Gap>,
    /// For the whole suite of a scored problem, or where a checker gave points.
    pub score: Option<Score>,
}

impl Judgement {
    pub(super) fn new(limits: Limits, total: usize) -> Self {
        Self {
            limits,
            total,
            cases: Vec::new(),
            failure: None,
            hints: Vec::new(),
            limits_tested: false,
            gaps: Vec::new(),
            score: None,
        }
    }

    /// The verdict on the whole program, which is that of its first failure.
    pub fn verdict(&self) -> Verdict {
        match &self.failure {
            None => Verdict::Accepted,
            Some(Failure::Build(_)) => Verdict::CompileError,
            Some(Failure::Case(failed)) => failed.trial.verdict(),
        }
    }

    /// Whether it is accepted, with all the points that there are.
    pub fn is_perfect(&self) -> bool {
        self.failure.is_none() && self.score.as_ref().is_none_or(Score::is_full)
    }

    /// The first case that failed, if one did.
    pub fn failed_case(&self) -> Option<&FailedCase> {
        match &self.failure {
            Some(Failure::Case(failed)) => Some(failed),
            Some(Failure::Build(_)) | None => None,
        }
    }
}

/// The figures of one case.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CaseResult {
    /// The name of the case.
    pub name: String,
    /// Its group, if it has one.
    pub group: Option<String>,
    /// The verdict on it.
    pub verdict: Verdict,
    /// CPU time.
    pub cpu: Duration,
    /// Time by the clock.
    pub wall: Duration,
    /// The most resident memory.
    pub peak_bytes: u64,
    pub(super) points: Option<Points>,
}

impl CaseResult {
    pub(super) fn of(name: String, group: Option<String>, trial: &Trial) -> Self {
        let (cpu, wall, peak_bytes) = (trial.usage.cpu, trial.usage.wall, trial.usage.peak_bytes);
        Self { name, group, verdict: trial.verdict(), cpu, wall, peak_bytes, points: trial.points }
    }
}

pub(super) fn marks(results: &[CaseResult]) -> Marks<'_> {
    results
        .iter()
        .map(|case| (&*case.name, Mark { verdict: case.verdict, points: case.points }))
        .collect()
}

/// Where a program first failed.
#[derive(Clone, Debug)]
pub enum Failure {
    /// It does not build.
    Build(BuildFailure),
    /// It built, and failed on a case.
    Case(Box<FailedCase>),
}

/// The first case that failed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FailedCase {
    /// Its place among the cases that ran, from 1.
    pub number: usize,
    /// Its name.
    pub name: String,
    /// Why it is there.
    pub purpose: Purpose,
    /// For a case of [`Stress`](crate::Stress).
    pub seed: Option<u64>,
    /// The run on the smallest failing input that was found.
    pub trial: Trial,
    /// The case's own input, where `trial` has a smaller one.
    pub original_input: Option<Vec<u8>>,
    /// How the search for a smaller input ended.
    pub shrinking: Shrinking,
    /// Whether a validator has passed the input of `trial`.
    pub is_checked: bool,
    /// A large input from a spec, in a line, such as `N = 65,537; every A is 1`.
    pub description: Option<Text>,
    /// For a TLE at the limits: runs on smaller inputs of the same shape, from small to large.
    pub growth: Vec<Growth>,
    /// The case's own grader.
    pub(super) grader: Option<Grader>,
}

impl FailedCase {
    pub(super) fn new(number: usize, name: String, purpose: Purpose, trial: Trial) -> Self {
        Self {
            number,
            name,
            purpose,
            seed: None,
            trial,
            original_input: None,
            shrinking: Shrinking::NotTried,
            is_checked: false,
            description: None,
            growth: Vec::new(),
            grader: None,
        }
    }
}
