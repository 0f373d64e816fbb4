//! What came of judging a program.

mod culprit;
mod hint;
mod warning;

use std::time::Duration;

pub use culprit::{Culprit, Reason};
use gridlab_core::{Text, Verdict};
pub use hint::Hint;
pub use warning::{Concern, Warning};

use crate::grader::trial::{Points, Trial};
use crate::machine::process::Limits;
use crate::problem::{Gap, Mark, Marks, Purpose, Score, Terms};
use crate::toolchain::BuildFailure;

/// All that is known of one program on one problem.
#[derive(Clone, Debug)]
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
    /// What may fail it on a judge, whatever the verdict here.
    pub warnings: Vec<Warning>,
    /// Whether an answer was checked on a case that is as large as an input may be.
    pub limits_tested: bool,
    /// What the cases did not cover. After a failure, only what was wrong with them.
    pub gaps: Vec<Gap>,
    /// For the whole suite of a scored problem, or where a checker gave points.
    pub score: Option<Score>,
}

impl Judgement {
    pub(crate) fn new(limits: Limits, total: usize) -> Self {
        Self {
            limits,
            total,
            cases: Vec::new(),
            failure: None,
            hints: Vec::new(),
            warnings: Vec::new(),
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
            Some(Failure::Case(failed)) => failed.verdict,
        }
    }

    /// The case that took the most CPU time, or the first of several.
    pub fn slowest(&self) -> Option<&CaseResult> {
        self.cases.iter().rev().max_by_key(|case| case.cpu)
    }

    pub(crate) fn failed_case_mut(&mut self) -> Option<&mut FailedCase> {
        if let Some(Failure::Case(failed)) = &mut self.failure { Some(failed) } else { None }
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
pub struct CaseResult {
    /// The name of the case.
    pub name: String,
    /// The verdict on it.
    pub verdict: Verdict,
    /// CPU time.
    pub cpu: Duration,
    /// Time by the clock.
    pub wall: Duration,
    /// The most resident memory.
    pub peak_bytes: u64,
    /// What a checker said of the points that it gave.
    pub comment: String,
    pub(crate) points: Option<Points>,
    pub(crate) traffic: Traffic,
}

/// How much a program has to read and to write on a case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Traffic {
    pub input_bytes: usize,
    pub input_lines: usize,
    pub output_bytes: usize,
    pub output_lines: usize,
}

impl Traffic {
    pub fn of(Trial { test, output, .. }: &Trial) -> Self {
        let lines = |text: &[u8]| memchr::memchr_iter(b'\n', text).count();
        // A case may have no answer, and a run that was stopped has no output.
        let output = if test.answer.is_empty() { output } else { &test.answer };
        Self {
            input_bytes: test.input.len(),
            input_lines: lines(&test.input),
            output_bytes: output.len(),
            output_lines: lines(output),
        }
    }
}

impl CaseResult {
    pub(crate) fn of(name: String, verdict: Verdict, trial: &Trial) -> Self {
        let (cpu, wall, peak_bytes) = (trial.usage.cpu, trial.usage.wall, trial.usage.peak_bytes);
        Self {
            name,
            verdict,
            cpu,
            wall,
            peak_bytes,
            comment: trial.comment.clone(),
            points: trial.points,
            traffic: Traffic::of(trial),
        }
    }
}

pub(crate) fn marks(results: &[CaseResult]) -> Marks<'_> {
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
pub struct FailedCase {
    /// Its place among the cases that ran, from 1.
    pub number: usize,
    /// Its name.
    pub name: String,
    /// That of `trial`, or [`Verdict::Diff`] for an input that was made from a guess.
    pub verdict: Verdict,
    /// Where its validators or its grader are not the usual ones: a case that has the same.
    pub like: Option<String>,
    /// Whether a search found it, so that it cannot be chosen by its name.
    pub is_from_search: bool,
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
    /// The line that a further run has found.
    pub culprit: Option<Culprit>,
    /// A large input in a line, such as `N = 65,537; every A is 1`.
    pub description: Option<Text>,
    /// For a TLE: runs on smaller inputs of the same shape, from small to large.
    pub growth: Vec<Growth>,
    /// With those: the CPU time that the reference takes on this input.
    pub reference_cpu: Option<Duration>,
    pub(crate) terms: Terms,
}

impl FailedCase {
    pub(crate) fn new(number: usize, name: String, terms: Terms, trial: Trial) -> Self {
        Self {
            number,
            name,
            verdict: terms.verdict(&trial),
            like: None,
            is_from_search: false,
            seed: None,
            trial,
            original_input: None,
            shrinking: Shrinking::NotTried,
            is_checked: false,
            culprit: None,
            description: None,
            growth: Vec::new(),
            reference_cpu: None,
            terms,
        }
    }

    /// Why it is there.
    pub fn purpose(&self) -> &Purpose {
        &self.terms.purpose
    }

    /// The input that the verdict rests on, where `trial` has a smaller one that nothing has checked.
    pub fn vouched_input(&self) -> Option<&[u8]> {
        self.original_input.as_deref().filter(|_| !self.is_checked && self.verdict != Verdict::Diff)
    }

    /// Without one, the answer of `trial` is empty and means nothing.
    pub fn has_answer(&self) -> bool {
        self.terms.has_answer
    }
}

/// How the search for a smaller input ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// One run on a smaller input of the same shape as the one that ran out of time.
#[derive(Clone, Debug)]
pub struct Growth {
    /// The input's counts, such as `N = 25,000`.
    pub counts: Text,
    /// CPU time.
    pub cpu: Duration,
    /// Whether it ended, and was not stopped after that time.
    pub has_ended: bool,
}
