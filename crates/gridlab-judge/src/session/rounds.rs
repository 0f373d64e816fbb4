//! Runs cases on several cores, with the results of running them one by one.
//!
//! A round runs cases side by side until one needs attention: the first failure, or a run near the
//! time limit. That one is settled, whatever began after it is dropped, and the next round starts.

use std::ops::ControlFlow::{self, Break, Continue};

use gridlab_core::Verdict;

use super::judgement::{CaseResult, FailedCase};
use super::plan::Plan;
use crate::error::Result;
use crate::grader::trial::{Examiner, Trial};
use crate::machine::Concurrency;
use crate::parallel::{IsWanted, until_break};
use crate::problem::{Purpose, Test};
use crate::session::shrink::Shrinking;

/// What a source of cases has at some place.
pub(super) enum Next {
    Case { name: String, purpose: Purpose, seed: Option<u64>, test: Test },
    Skip,
    End,
}

type CaseSource<'a> = &'a (dyn Fn(usize) -> Result<Next> + Sync);

/// A round ends with an error, with a run that needs attention, or with `None` after the last case.
type Step = ControlFlow<Result<Option<Box<Ran>>>, Option<CaseResult>>;

struct Ran {
    name: String,
    purpose: Purpose,
    seed: Option<u64>,
    trial: Trial,
}

impl Ran {
    fn result(&self) -> CaseResult {
        let (name, verdict, usage) = (self.name.clone(), self.trial.verdict(), self.trial.usage);
        CaseResult { name, verdict, cpu: usage.cpu, wall: usage.wall, peak_bytes: usage.peak_bytes }
    }
}

pub(super) struct Rounds<'a> {
    examiner: Examiner<'a>,
    jobs: usize,
    plan: &'a Plan,
    timeouts: usize,
    /// A slow run has to be repeated alone, so the first case, and each after a slow one, starts so.
    expects_slow: bool,
    pub results: Vec<CaseResult>,
    pub first_failure: Option<FailedCase>,
}

impl<'a> Rounds<'a> {
    pub fn new(examiner: Examiner<'a>, jobs: usize, plan: &'a Plan) -> Self {
        Self {
            examiner,
            jobs,
            plan,
            timeouts: 0,
            expects_slow: true,
            results: Vec::new(),
            first_failure: None,
        }
    }

    pub fn run(&mut self, source: CaseSource<'_>) -> Result<()> {
        let mut first = 0;
        while self.goes_on() {
            let jobs = if self.expects_slow { 1 } else { self.jobs };
            let (settled, last) = until_break(jobs, |nth, is_wanted| {
                self.step(source, first + nth, is_wanted).unwrap_or_else(|error| Break(Err(error)))
            });
            first += settled.len() + 1;
            self.results.extend(settled.into_iter().flatten());
            let Some(ran) = last? else { break };
            self.settle(*ran)?;
        }
        Ok(())
    }

    fn goes_on(&self) -> bool {
        let has_time = self.plan.max_timeouts.is_none_or(|max| self.timeouts < max);
        self.first_failure.is_none() || self.plan.run_all && has_time
    }

    fn step(&self, source: CaseSource<'_>, nth: usize, is_wanted: IsWanted<'_>) -> Result<Step> {
        let ran = match source(nth)? {
            Next::Case { name, purpose, seed, test } => Ran {
                name,
                purpose,
                seed,
                trial: self.examiner.run(test, Concurrency::Shared, is_wanted)?,
            },
            Next::Skip => return Ok(Continue(None)),
            Next::End => return Ok(Break(Ok(None))),
        };
        let is_first_failure =
            self.first_failure.is_none() && ran.trial.verdict() != Verdict::Accepted;
        Ok(if is_first_failure || self.expects_slow || self.examiner.is_slow(&ran.trial) {
            Break(Ok(Some(Box::new(ran))))
        } else {
            Continue(Some(ran.result()))
        })
    }

    fn settle(&mut self, mut ran: Ran) -> Result<()> {
        // Where timeouts are rationed, only the first is worth making every other program wait.
        let is_settled = ran.trial.concurrency == Concurrency::Alone
            || self.plan.max_timeouts.is_some() && self.timeouts > 0;
        if self.examiner.is_slow(&ran.trial) && !is_settled {
            ran.trial = self.examiner.run(ran.trial.test, Concurrency::Alone, &|| true)?;
        }
        self.expects_slow = self.examiner.is_slow(&ran.trial);
        self.timeouts += usize::from(ran.trial.verdict() == Verdict::TimeLimitExceeded);
        self.results.push(ran.result());
        if self.first_failure.is_none() && ran.trial.verdict() != Verdict::Accepted {
            let Ran { name, purpose, seed, trial } = ran;
            self.first_failure = Some(FailedCase {
                number: self.results.len(),
                name,
                purpose,
                seed,
                trial,
                original_input: None,
                shrinking: Shrinking::NotTried,
                is_checked: false,
            });
        }
        Ok(())
    }
}
