//! Runs cases on several cores, with the results of running them one by one.
//!
//! A round runs cases side by side until one needs attention: a failure that changes what
//! is still to run, or a run near the time limit. That one is settled, whatever began after it is
//! dropped, and the next round starts.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::mem::discriminant;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use gridlab_core::Verdict;

use super::draft;
use crate::error::{DropReason, Error, Result};
use crate::grader::compare::{Mismatch, differs_in_last_digits};
use crate::grader::solution::Turn;
use crate::grader::trial::Trial;
use crate::judgement::{CaseResult, Concern, FailedCase, Failure, Judgement, Warning, marks};
use crate::machine::Concurrency;
use crate::parallel::{IsWanted, until_break_in_order};
use crate::part::in_case;
use crate::plan::{Cases, Plan};
use crate::problem::{Admitted, Blame, Scoring, Terms};
use crate::sources::{Batch, Case, Coverage};
use crate::submission::Submission;
use crate::update::{OnUpdate, Update};

/// In a search for another kind of failure, a source ends after so many timeouts.
const MAX_TIMEOUTS_IN_SEARCH: usize = 2;
/// A difference in the last digit is excused once for so many cases that passed.
const CASES_PER_TIE: usize = 5;
/// After a case that takes this share of the time limit, the rest of the suite may take minutes.
const HEAVY_SHARE: f64 = 0.25;
/// A larger fixed input is not hashed, since no random one will repeat it.
const MAX_REPEATED_BYTES: usize = 64 << 10;
/// A warning quotes no longer text.
const MAX_QUOTED_BYTES: usize = 120;

/// What came of one case.
enum Outcome {
    Counted {
        result: CaseResult,
        has_answer: bool,
        concern: Option<Concern>,
    },
    /// A failure that would not be reported, and so was not confirmed.
    Uncounted(CaseResult),
    Warned(Concern),
    Dropped(DropReason),
    /// It is dropped, and warned of too.
    Doubted(DropReason, Concern),
    /// The score no longer depends on it.
    NotRun,
}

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
        self.may_pause && cpu > self.submission.solution().limits.cpu.mul_f64(HEAVY_SHARE)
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
        let trial = match self.submission.run(test, &terms, Turn::among_many(is_wanted)) {
            Err(error @ Error::Part(_)) => return self.excuse(case, error).map(Continue),
            trial => trial?,
        };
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

    /// A checker that fails on the program's output is an error, unless it fails on the answer too.
    fn excuse(&self, case: &Case<'_>, error: Error) -> Result<Outcome> {
        let Ok(admitted) = case.admit()? else { return Err(error) };
        let confirmed = self.submission.problem.confirmed(admitted).map_err(in_case(&case.name))?;
        confirmed.err().map(Outcome::Dropped).ok_or(error)
    }

    fn is_new(&self, case: &Case<'_>, input: &[u8]) -> bool {
        if !case.is_random && input.len() > MAX_REPEATED_BYTES {
            return true;
        }
        let (hash, first_names) = (self.first_names.0.hash_one(input), &self.first_names.1);
        let mut first_names = first_names.lock().unwrap_or_else(PoisonError::into_inner);
        *first_names.entry(hash).or_insert_with(|| case.name.clone()) == case.name
            || !case.is_random
    }

    fn outcome(&self, case: &Case<'_>, trial: &Trial, terms: &Terms) -> Result<Outcome> {
        let result = |verdict| CaseResult::of(case.name.clone(), verdict, trial);
        let has_answer = terms.has_answer;
        let counted =
            |verdict, concern| Outcome::Counted { result: result(verdict), has_answer, concern };
        if trial.verdict() == Verdict::Accepted {
            let objection = self.submission.problem.checker_objection(trial, terms)?;
            let concern = objection.map(|words| Concern::Checker(case.name.clone(), words));
            return Ok(counted(Verdict::Accepted, concern));
        }
        if !(self.would_lead(self.rank(trial, terms))
            || self.scoring.is_some()
            || self.counts_all())
        {
            return Ok(Outcome::Uncounted(result(terms.verdict(trial))));
        }
        Ok(match self.submission.problem.blame(trial, terms)? {
            Blame::Verdict(_) if self.may_be_tie(trial, terms) => {
                Outcome::Warned(Concern::LastDigit(case.name.clone()))
            }
            Blame::Verdict(verdict) => counted(verdict, None),
            Blame::Warning => {
                Outcome::Warned(Concern::ManyTests(case.name.clone(), trial.verdict()))
            }
            Blame::Dropped(reason) => {
                self.submission.problem.require_unscored(&case.name)?;
                match self.difference_to_check(trial, &reason) {
                    Some(concern) => Outcome::Doubted(reason, concern),
                    None => Outcome::Dropped(reason),
                }
            }
        })
    }

    /// A reference that strays outside an array mostly answers rightly all the same, which one that
    /// overflows does not. A person can tell on a short input.
    fn difference_to_check(&self, trial: &Trial, reason: &DropReason) -> Option<Concern> {
        let strays = matches!(reason, DropReason::Undefined { cause: Some(cause), .. } if cause == "OutOfBounds");
        let input = self.submission.problem.shown_input(&trial.test.input);
        let texts = [&input, &trial.output, &trial.test.answer];
        let is_short = texts.iter().all(|text| text.len() <= MAX_QUOTED_BYTES);
        (strays && is_short && trial.verdict() == Verdict::WrongAnswer).then(|| {
            let [input, output, answer] = texts.map(|text| String::from_utf8_lossy(text).into());
            Concern::DoubtfulAnswer { input, output, answer }
        })
    }

    /// Floating point may round a tie such as 0.125 either way, in the reference too. Ties are rare,
    /// while a program that rounds wrongly differs on every other case.
    fn may_be_tie(&self, trial: &Trial, terms: &Terms) -> bool {
        let is_rare = self.ties * CASES_PER_TIE < self.judgement.cases.len();
        let is_open = self.judgement.failure.is_none() && self.scoring.is_none();
        is_rare
            && matches!(self.plan.cases, Cases::Suite)
            && is_open
            && !terms.is_answer_given
            && trial.conversation.is_none()
            && self.submission.problem.contents.comparison.is_none()
            && matches!(trial.mismatch, Some(Mismatch::Content(_) | Mismatch::Checker(_)))
            && differs_in_last_digits(&trial.test.answer, &trial.output)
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

    fn tell(&self, outcome: &Outcome) {
        if let Outcome::Counted { result, .. } = outcome {
            (self.on_update)(Update::CaseFinished(result.clone()));
        }
    }

    fn record(
        &mut self,
        batch: &Batch<'_>,
        case: &Case<'_>,
        outcome: Outcome,
    ) -> Option<CaseResult> {
        self.searched += usize::from(batch.is_search);
        let is_left_out =
            matches!(outcome, Outcome::Warned(_) | Outcome::Dropped(_) | Outcome::Doubted(..));
        self.judgement.total -= usize::from(is_left_out && !batch.is_search);
        match outcome {
            Outcome::Counted { result, has_answer, concern } => {
                concern.into_iter().for_each(|concern| self.warn(concern));
                self.coverage.count_used(case, has_answer);
                self.judgement.cases.push(result.clone());
                return Some(result);
            }
            Outcome::Uncounted(result) => return Some(result),
            Outcome::Warned(concern) => self.warn(concern),
            Outcome::Doubted(reason, concern) => {
                self.coverage.count_dropped(case, reason);
                self.warn(concern);
            }
            Outcome::Dropped(reason) => self.coverage.count_dropped(case, reason),
            Outcome::NotRun => {}
        }
        None
    }

    /// Only the first of each kind is kept.
    fn warn(&mut self, concern: Concern) {
        self.ties += usize::from(matches!(concern, Concern::LastDigit(_)));
        let warnings = &mut self.judgement.warnings;
        if warnings.iter().all(|own| discriminant(&own.concern) != discriminant(&concern)) {
            warnings.push(Warning { site: None, concern });
        }
    }
}
