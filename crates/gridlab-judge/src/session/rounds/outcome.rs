//! What a case that has run comes to: a result that counts, a warning, or nothing.

use std::mem::discriminant;

use gridlab_core::Verdict;

use super::Rounds;
use crate::error::{DropReason, Error, Result};
use crate::grader::compare::{Mismatch, differs_in_last_digits};
use crate::grader::trial::Trial;
use crate::judgement::{CaseResult, Concern, Warning};
use crate::part::in_case;
use crate::plan::Cases;
use crate::problem::{Blame, Terms};
use crate::sources::{Batch, Case};
use crate::update::Update;

/// A difference in the last digit is excused once for so many cases that passed.
const CASES_PER_TIE: usize = 5;
/// A warning quotes no longer text.
const MAX_QUOTED_BYTES: usize = 120;

pub(super) enum Outcome {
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
    /// Cases like it have taken too long.
    Skipped,
    /// The score no longer depends on it.
    NotRun,
}

impl Rounds<'_> {
    /// A checker that fails on the program's output is an error, unless it fails on the answer too.
    pub(super) fn excuse(&self, case: &Case<'_>, error: Error) -> Result<Outcome> {
        let Ok(admitted) = case.admit()? else { return Err(error) };
        let confirmed = self.submission.problem.confirmed(admitted).map_err(in_case(&case.name))?;
        confirmed.err().map(Outcome::Dropped).ok_or(error)
    }

    pub(super) fn outcome(&self, case: &Case<'_>, trial: &Trial, terms: &Terms) -> Result<Outcome> {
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
            Blame::Verdict(verdict @ Verdict::TimeLimitExceeded)
                if self.plan.find != Some(verdict) && !self.plan.run_all =>
            {
                match self.submission.time_with_slow_reference(&trial.test, terms)? {
                    Some(cpu) => Outcome::Warned(Concern::SlowAsReference(case.name.clone(), cpu)),
                    None => counted(verdict, None),
                }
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
        let DropReason::Undefined { cause, .. } = reason else { return None };
        let strays = cause.as_deref() == Some("OutOfBounds");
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

    pub(super) fn tell(&self, outcome: &Outcome) {
        if let Outcome::Counted { result, .. } = outcome {
            (self.on_update)(Update::CaseFinished(result.clone()));
        }
    }

    pub(super) fn record(
        &mut self,
        batch: &Batch<'_>,
        case: &Case<'_>,
        outcome: Outcome,
    ) -> Option<CaseResult> {
        self.searched += usize::from(batch.is_search);
        let is_left_out =
            !matches!(outcome, Outcome::Counted { .. } | Outcome::Uncounted(_) | Outcome::NotRun);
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
            Outcome::Skipped => self.coverage.skipped += 1,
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
