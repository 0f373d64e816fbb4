//! Runs cases on several cores, with the results of running them one by one.
//!
//! A round runs cases side by side until one needs attention: a failure that changes what
//! is still to run, or a run near the time limit. That one is settled, whatever began after it is
//! dropped, and the next round starts.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

use gridlab_core::Verdict;

use super::examiner::Examiner;
use super::judgement::{CaseResult, FailedCase, marks};
use super::plan::Plan;

use super::update::{OnUpdate, Update};
use crate::error::Result;
use crate::grader::Grader;
use crate::grader::examinee::Turn;
use crate::grader::trial::{Test, Trial};
use crate::machine::Concurrency;
use crate::parallel::{IsWanted, until_break_in_order};
use crate::problem::{Case, Purpose, Scoring};

/// What a source of cases has at some place.
pub(super) enum Next {
    Case(Box<Heading>, Test),
    Skip,
    End,
}

/// All of a case but its test.
pub(super) struct Heading {
    name: String,
    purpose: Purpose,
    group: Option<String>,
    grader: Option<Grader>,
    seed: Option<u64>,
}

impl Next {
    pub fn of(case: &Case<'_>) -> Result<Self> {
        let (name, purpose) = (case.name.clone(), case.purpose.clone());
        let (group, grader) = (case.group.clone(), case.grader.clone());
        Ok(Self::Case(Box::new(Heading { name, purpose, group, grader, seed: None }), case.test()?))
    }

    pub fn random(seed: u64, purpose: Purpose, test: Test) -> Self {
        let name = format!("stress-{seed}");
        let heading = Heading { name, purpose, group: None, grader: None, seed: Some(seed) };
        Self::Case(Box::new(heading), test)
    }
}

type CaseSource<'a> = &'a (dyn Fn(usize, &Rounds<'_>) -> Result<Next> + Sync);

/// A round ends with an error, with a run that needs attention, or with `None` after the last case.
type Step = ControlFlow<Result<Option<Box<Ran>>>, Option<CaseResult>>;

struct Ran {
    case: Heading,
    trial: Trial,
}

impl Ran {
    fn result(&self) -> CaseResult {
        CaseResult::of(self.case.name.clone(), self.case.group.clone(), &self.trial)
    }
}

pub(super) struct Rounds<'a> {
    examiner: &'a Examiner<'a>,
    jobs: usize,
    plan: &'a Plan,
    on_update: OnUpdate<'a>,
    timeouts: usize,
    /// A slow run has to be repeated alone, so the first case, and each after a slow one, starts so.
    expects_slow: bool,
    /// While the suite of a scored problem runs, with the cases that may still change its score.
    scoring: Option<(&'a Scoring, HashSet<&'a str>)>,
    pub results: Vec<CaseResult>,
    pub first_failure: Option<FailedCase>,
}

impl<'a> Rounds<'a> {
    pub fn new(
        examiner: &'a Examiner<'a>,
        jobs: usize,
        plan: &'a Plan,
        on_update: OnUpdate<'a>,
    ) -> Self {
        Self {
            examiner,
            jobs,
            plan,
            on_update,
            timeouts: 0,
            expects_slow: true,
            scoring: None,
            results: Vec::new(),
            first_failure: None,
        }
    }

    pub fn run(&mut self, source: CaseSource<'_>) -> Result<()> {
        let mut first = 0;
        while self.goes_on() {
            let jobs = if self.expects_slow { 1 } else { self.jobs };
            let step = |nth: usize, is_wanted: IsWanted<'_>| {
                self.step(source, first + nth, is_wanted).unwrap_or_else(|error| Break(Err(error)))
            };
            let (settled, last) = until_break_in_order(jobs, step, |result| {
                result.iter().for_each(|result| self.tell(result));
            });
            first += settled.len() + 1;
            self.results.extend(settled.into_iter().flatten());
            let Some(ran) = last? else { break };
            self.settle(*ran)?;
        }
        Ok(())
    }

    fn tell(&self, result: &CaseResult) {
        (self.on_update)(Update::CaseFinished(result.clone()));
    }

    /// The cases that are run from now on are scored so, or with `None` are not.
    pub fn score_by(&mut self, scoring: Option<&'a Scoring>) {
        self.scoring = scoring.map(|scoring| (scoring, scoring.open_cases(&marks(&self.results))));
    }

    pub fn goes_on(&self) -> bool {
        self.scoring.is_some() || self.wants_every_case()
    }

    fn wants_every_case(&self) -> bool {
        let has_time = self.plan.max_timeouts.is_none_or(|max| self.timeouts < max);
        // Where a checker gives points, every case adds to the score.
        let counts_all = self.plan.run_all
            || self.scoring.is_none() && self.results.iter().any(|case| case.points.is_some());
        self.first_failure.is_none() || counts_all && has_time
    }

    pub fn wants(&self, case: &str) -> bool {
        self.scoring.as_ref().is_none_or(|(_, open)| open.contains(case) || self.wants_every_case())
    }

    fn step(&self, source: CaseSource<'_>, nth: usize, is_wanted: IsWanted<'_>) -> Result<Step> {
        let ran = match source(nth, self)? {
            Next::Case(case, test) => {
                let turn = Turn::shared_while(is_wanted);
                Ran { trial: self.examiner.run(test, case.grader.as_ref(), turn)?, case: *case }
            }
            Next::Skip => return Ok(Continue(None)),
            Next::End => return Ok(Break(Ok(None))),
        };
        // Another reference may show that the answer is the one that is wrong.
        if ran.trial.mismatch.is_some()
            && ran.case.purpose.is_made_up()
            && !self.examiner.task.confirm(&ran.trial.test)?
        {
            return Ok(Continue(None));
        }
        let changes_the_rest = ran.trial.verdict() != Verdict::Accepted
            && (self.first_failure.is_none() || self.scoring.is_some());
        Ok(
            if changes_the_rest || self.expects_slow || self.examiner.examinee().is_slow(&ran.trial)
            {
                Break(Ok(Some(Box::new(ran))))
            } else {
                Continue(Some(ran.result()))
            },
        )
    }

    fn settle(&mut self, mut ran: Ran) -> Result<()> {
        // Where timeouts are rationed, only the first is worth making every other program wait.
        let is_settled = ran.trial.concurrency == Concurrency::Alone
            || self.plan.max_timeouts.is_some() && self.timeouts > 0 && self.scoring.is_none();
        let has_more_time = ran.trial.verdict() == Verdict::TimeLimitExceeded
            && self.examiner.raise_limit(&ran.trial.test)?;
        if has_more_time || self.examiner.examinee().is_slow(&ran.trial) && !is_settled {
            ran.trial = self.examiner.run(ran.trial.test, ran.case.grader.as_ref(), Turn::ALONE)?;
        }
        self.expects_slow = self.examiner.examinee().is_slow(&ran.trial);
        self.timeouts += usize::from(ran.trial.verdict() == Verdict::TimeLimitExceeded);
        self.tell(&ran.result());
        self.results.push(ran.result());
        self.score_by(self.scoring.as_ref().map(|(scoring, _)| *scoring));
        if self.first_failure.is_none() && ran.trial.verdict() != Verdict::Accepted {
            let Ran { case: Heading { name, purpose, grader, seed, .. }, trial } = ran;
            let failed = FailedCase::new(self.results.len(), name, purpose, trial);
            self.first_failure = Some(FailedCase { seed, grader, ..failed });
        }
        Ok(())
    }
}
