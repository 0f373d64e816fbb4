//! Runs cases on several cores, with the results of running them one by one.
//!
//! A round runs cases side by side until one needs attention: a failure that changes what
//! is still to run, or a run near the time limit. That one is settled, whatever began after it is
//! dropped, and the next round starts.

mod outcome;
mod patience;

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Mutex;
use std::time::Duration;

use gridlab_core::Verdict;
use outcome::Outcome;
use patience::{Patience, is_heavy};

use super::draft;
use crate::error::{DropReason, Error, Result};
use crate::grader::solution::Turn;
use crate::grader::trial::Trial;
use crate::judgement::{CaseResult, FailedCase, Failure, Judgement, marks};
use crate::machine::Concurrency;
use crate::parallel::{IsWanted, lock, until_break_in_order};
use crate::part::in_case;
use crate::plan::{Cases, Plan};
use crate::problem::{Admitted, Scoring, Terms};
use crate::sources::{Batch, Case, Coverage};
use crate::submission::Submission;
use crate::update::{OnUpdate, Update};

/// In a search for another kind of failure, a source ends after so many timeouts.
const MAX_TIMEOUTS_IN_SEARCH: usize = 2;
/// A larger fixed input is not hashed, since no random one will repeat it.
const MAX_REPEATED_BYTES: usize = 64 << 10;

/// What a round ends with, unless it has come to the last case.
enum Attention {
    Ran(Box<(Trial, Terms)>),
    /// It may be the one too many.
    Dropped(DropReason),
}

type Step = ControlFlow<Result<Option<Attention>>, Outcome>;

pub(super) struct Rounds<'a> {
    submission: &'a Submission<'a>,
    jobs: usize,
    plan: &'a Plan,
    on_update: OnUpdate<'a>,
    timeouts: usize,
    ties: usize,
    /// A slow run has to be repeated alone, so the first case, and each after a slow one, starts so.
    expects_slow: bool,
    /// While the suite of a scored problem runs, with the cases that may still change its score.
    scoring: Option<(&'a Scoring, HashSet<&'a str>)>,
    is_in_suite: bool,
    /// Whether a heavy case ends the suite for now, so that the limit cases go before the rest of it.
    may_pause: bool,
    patience: Patience,
    /// The name of the first case with each input, by its hash. One that was called off comes again.
    first_names: (RandomState, Mutex<HashMap<u64, String>>),
    searched: usize,
    coverage: Coverage,
    judgement: Judgement,
}

impl<'a> Rounds<'a> {
    pub fn new(
        submission: &'a Submission<'a>,
        jobs: usize,
        plan: &'a Plan,
        on_update: OnUpdate<'a>,
    ) -> Self {
        Self {
            submission,
            jobs,
            plan,
            on_update,
            timeouts: 0,
            ties: 0,
            expects_slow: true,
            scoring: None,
            is_in_suite: false,
            may_pause: matches!(plan.cases, Cases::Suite) && !plan.run_all && plan.stress.is_none(),
            patience: Patience::default(),
            first_names: Default::default(),
            searched: 0,
            coverage: Coverage::new(matches!(plan.cases, Cases::Random)),
            judgement: Judgement::new(submission.solution().limits, 0),
        }
    }

    /// The problem's own cases, on which its programs are expected to work. Gives those that are put
    /// off, and takes them out of `suite`.
    pub fn run_suite<'b>(
        &mut self,
        suite: &mut Batch<'b>,
        scoring: Option<&'a Scoring>,
    ) -> Result<Option<Batch<'b>>> {
        self.is_in_suite = true;
        self.coverage.start_suite();
        self.may_pause &= scoring.is_none();
        self.score_by(scoring);
        let ran = self.run(suite)?.len();
        (self.is_in_suite, self.may_pause, self.scoring) = (false, false, None);
        if ran < suite.cases.len() && self.judgement.failure.is_none() {
            self.judgement.total -= suite.cases.len() - ran;
            return Ok(Some(suite.cases.split_off(ran).into()));
        }
        if !matches!(self.plan.cases, Cases::Random) {
            self.check_parts()?;
        }
        Ok(None)
    }

    fn pauses(&self, cpu: Duration) -> bool {
        self.may_pause && is_heavy(cpu, self.submission.solution().limits.cpu)
    }

    fn check_parts(&self) -> Result<()> {
        if self.judgement.failure.is_none() { self.coverage.check_suite() } else { Ok(()) }
    }

    pub fn start_source(&mut self) {
        if self.plan.max_timeouts.is_none() {
            self.timeouts = 0;
        }
    }

    /// Gives the result of each case, if it ran.
    pub fn run(&mut self, batch: &Batch<'_>) -> Result<Vec<Option<CaseResult>>> {
        self.coverage.gaps.extend_from_slice(&batch.gaps);
        // With no limit cases, the last of the suite are the largest that there are.
        let is_needed = batch.is_search || self.is_in_suite && !self.coverage.has_used_limits;
        self.patience = if is_needed { Patience::default() } else { Patience::for_plan(self.plan) };
        self.judgement.total += if batch.is_search { 0 } else { batch.cases.len() };
        let (mut results, total) = (Vec::new(), self.judgement.total);
        while self.goes_on(batch.is_guess) {
            let (first, jobs) = (results.len(), if self.expects_slow { 1 } else { self.jobs });
            let step = |nth: usize, is_wanted: IsWanted<'_>| {
                let Some(case) = batch.cases.get(first + nth) else { return Break(Ok(None)) };
                (self.on_update)(match batch.is_search {
                    true => Update::Stress { done: self.searched + nth },
                    false => Update::CaseStarted {
                        done: total + first + nth - batch.cases.len(),
                        total,
                        name: case.name.clone(),
                    },
                });
                self.step(case, is_wanted).unwrap_or_else(|error| Break(Err(error)))
            };
            let (outcomes, last) = until_break_in_order(jobs, step, |outcome| self.tell(outcome));
            for (case, outcome) in batch.cases[first..].iter().zip(outcomes) {
                results.push(self.record(batch, case, outcome));
            }
            let Some(attention) = last? else { break };
            let case = &batch.cases[results.len()];
            let outcome = match attention {
                Attention::Ran(ran) => {
                    self.settle(batch, case, ran.0, ran.1).map_err(in_case(&case.name))?
                }
                Attention::Dropped(reason) => Outcome::Dropped(reason),
            };
            self.tell(&outcome);
            results.push(self.record(batch, case, outcome));
            self.score_by(self.scoring.as_ref().map(|(scoring, _)| *scoring));
            self.is_in_suite.then(|| self.coverage.check_timeouts()).transpose()?;
            if matches!(results.last(), Some(Some(last)) if self.pauses(last.cpu))
                && self.judgement.failure.is_none()
                && batch.cases.get(results.len()).is_some_and(|next| !next.is_example)
            {
                break;
            }
        }
        if !self.is_in_suite && matches!(self.plan.cases, Cases::Random) {
            self.check_parts()?;
        }
        Ok(results)
    }

    pub fn into_judgement(mut self) -> Result<Judgement> {
        let problem = self.submission.problem;
        if let Some(failed) = self.judgement.failed_case_mut() {
            failed.is_checked = problem.can_validate()?;
            let (flags, mut cases) = (&failed.terms.flags, problem.contents.cases.iter());
            let like = cases.find(|case| case.flags == *flags && *flags != problem.contents.flags);
            failed.like = like.map(|case| case.name.clone());
        }
        Ok(Judgement {
            limits: self.submission.solution().limits,
            limits_tested: self.coverage.limits_tested,
            gaps: self.coverage.into_gaps(),
            ..self.judgement
        })
    }

    fn score_by(&mut self, scoring: Option<&'a Scoring>) {
        self.scoring =
            scoring.map(|scoring| (scoring, scoring.open_cases(&marks(&self.judgement.cases))));
    }

    /// Whether more cases could change the judgement, if they are made from a guess or if they are not.
    pub fn goes_on(&self, is_guess: bool) -> bool {
        let is_search_slow = self.timeouts >= MAX_TIMEOUTS_IN_SEARCH;
        self.scoring.is_some()
            || self.counts_all()
            || self.would_lead((!is_guess, true)) && !is_search_slow
    }

    /// A real failure outranks a `DIFF`, and then one of the kind that is looked for any other.
    fn rank(&self, trial: &Trial, terms: &Terms) -> (bool, bool) {
        (
            terms.verdict(trial) != Verdict::Diff,
            self.plan.find.is_none_or(|kind| kind == trial.verdict()),
        )
    }

    fn would_lead(&self, rank: (bool, bool)) -> bool {
        self.judgement
            .failed_case()
            .is_none_or(|failed| rank > self.rank(&failed.trial, &failed.terms))
    }

    fn counts_all(&self) -> bool {
        let has_time = self.plan.max_timeouts.is_none_or(|max| self.timeouts < max);
        // Where a checker gives points, every case adds to the score.
        let has_points = || self.judgement.cases.iter().any(|case| case.points.is_some());
        has_time && (self.plan.run_all || self.scoring.is_none() && has_points())
    }

    fn step(&self, case: &Case<'_>, is_wanted: IsWanted<'_>) -> Result<Step> {
        let is_scored = self.scoring.as_ref().is_none_or(|(_, open)| open.contains(&*case.name));
        if !is_scored && self.judgement.failure.is_some() && !self.counts_all() {
            return Ok(Continue(Outcome::NotRun));
        }
        // The case that last failed has gone first.
        let has_run = !self.is_in_suite
            && self.judgement.cases.first().is_some_and(|first| first.name == case.name);
        let admission = if has_run { Err(DropReason::Unmade) } else { case.admit()? };
        let Admitted { test, terms } = match admission {
            Ok(admitted) if self.is_new(case, &admitted.test.input) => admitted,
            Err(reason @ DropReason::PartFailed(_)) if self.is_in_suite => {
                return Ok(Break(Ok(Some(Attention::Dropped(reason)))));
            }
            other => {
                return Ok(Continue(Outcome::Dropped(other.err().unwrap_or(DropReason::Unmade))));
            }
        };
        if self.patience.is_over_for(&terms.purpose) {
            return Ok(Continue(Outcome::Skipped));
        }
        let trial = match self.submission.run(test, &terms, Turn::among_many(is_wanted)) {
            Err(error @ Error::Part(_)) => return self.excuse(case, error).map(Continue),
            trial => trial?,
        };
        self.patience.spend(&terms.purpose, trial.usage.cpu, self.submission.solution().limits.cpu);
        let changes_the_rest = trial.verdict() != Verdict::Accepted
            && (self.would_lead(self.rank(&trial, &terms)) || self.scoring.is_some());
        Ok(
            match changes_the_rest
                || self.expects_slow
                || self.pauses(trial.usage.cpu)
                || self.submission.solution().is_slow(&trial)
            {
                true => Break(Ok(Some(Attention::Ran(Box::new((trial, terms)))))),
                false => Continue(self.outcome(case, &trial, &terms).map_err(in_case(&case.name))?),
            },
        )
    }

    fn is_new(&self, case: &Case<'_>, input: &[u8]) -> bool {
        if !case.is_random && input.len() > MAX_REPEATED_BYTES {
            return true;
        }
        let (hash, first_names) = (self.first_names.0.hash_one(input), &self.first_names.1);
        let mut first_names = lock(first_names);
        *first_names.entry(hash).or_insert_with(|| case.name.clone()) == case.name
            || !case.is_random
    }

    fn settle(
        &mut self,
        batch: &Batch<'_>,
        case: &Case<'_>,
        mut trial: Trial,
        terms: Terms,
    ) -> Result<Outcome> {
        let submission = self.submission;
        // Where timeouts are rationed, only the first is worth making every other program wait.
        let is_settled = trial.concurrency == Concurrency::Alone
            || self.plan.max_timeouts.is_some() && self.timeouts > 0 && self.scoring.is_none();
        let is_timeout = |trial: &Trial| trial.verdict() == Verdict::TimeLimitExceeded;
        let has_more_time = is_timeout(&trial) && submission.raise_limit(&trial.test, &terms)?;
        if has_more_time || submission.solution().is_slow(&trial) && !is_settled {
            trial = submission.run(trial.test, &terms, Turn::ALONE)?;
        }
        self.expects_slow = submission.solution().is_slow(&trial);
        let failed = FailedCase {
            seed: case.seed,
            is_from_search: batch.is_search,
            ..FailedCase::new(self.judgement.cases.len() + 1, case.name.clone(), terms, trial)
        };
        let FailedCase { trial, terms, .. } = &failed;
        let leads =
            trial.verdict() != Verdict::Accepted && self.would_lead(self.rank(trial, terms));
        let is_shown = leads
            && self.judgement.failure.is_none()
            && draft::show(submission, self.plan, self.jobs, self.on_update, &failed)?;
        let outcome = self.outcome(case, trial, terms)?;
        let has_counted = matches!(outcome, Outcome::Counted { .. } | Outcome::Uncounted(_));
        self.timeouts += usize::from(is_timeout(trial) && has_counted);
        if leads && matches!(outcome, Outcome::Counted { .. }) {
            self.judgement.failure = Some(Failure::Case(Box::new(failed)));
        } else if is_shown {
            (self.on_update)(Update::Provisional(None));
        }
        Ok(outcome)
    }
}
