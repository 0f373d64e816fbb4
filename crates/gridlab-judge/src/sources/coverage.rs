//! Keeps count of the cases that were used and dropped, and says what that leaves untested.

use super::Case;
use crate::error::{DropReason, Error, Rejection, Result};
use crate::machine::process::Limit;
use crate::part::in_case;
use crate::problem::{Gap, NoLimits};

/// To wait for a part to run out of time on every case would take too long.
const MAX_PART_TIMEOUTS: usize = 2;

#[derive(Default)]
pub(crate) struct Coverage {
    pub gaps: Vec<Gap>,
    /// Whether an answer was checked on a case that is as large as an input may be.
    pub limits_tested: bool,
    /// Likewise, with or without an answer.
    pub has_used_limits: bool,
    /// How many cases were left out to save time.
    pub skipped: usize,
    /// Whether the random cases are nearly all that there is, so that each counts as a fixed one does.
    is_random_only: bool,
    /// How many gaps came before this stretch of the suite. Parts may well fail on limit cases.
    earlier_gaps: usize,
    used: usize,
    unanswered: usize,
    unanswered_left_out: usize,
    has_dropped_limits: bool,
    has_used_more_than_examples: bool,
}

impl Coverage {
    pub fn new(is_random_only: bool) -> Self {
        let gaps = Vec::from_iter(is_random_only.then_some(Gap::RandomOnly));
        Self { gaps, is_random_only, ..Self::default() }
    }

    pub fn start_suite(&mut self) {
        self.earlier_gaps = self.gaps.len();
    }

    pub fn count_used(&mut self, case: &Case<'_>, has_answer: bool) {
        self.used += 1;
        self.unanswered += usize::from(!has_answer);
        self.limits_tested |= case.is_at_limits && has_answer;
        self.has_used_limits |= case.is_at_limits;
        self.has_used_more_than_examples |= !case.is_example;
    }

    pub fn count_dropped(&mut self, case: &Case<'_>, reason: DropReason) {
        // A generator may be looser than the written spec.
        let is_routine =
            matches!(reason, DropReason::Unmade | DropReason::Invalid(Rejection::Spec(_)));
        self.has_dropped_limits |= case.is_at_limits;
        if matches!(reason, DropReason::Unanswered) {
            self.unanswered_left_out += usize::from(!case.is_random);
        } else if !is_routine && (!case.is_random || self.is_random_only || reason.is_dispute()) {
            self.gaps.push(Gap::Dropped(case.name.clone(), reason));
        }
    }

    fn dropped(&self) -> impl Iterator<Item = (&String, &DropReason)> {
        self.gaps[self.earlier_gaps..].iter().filter_map(|gap| match gap {
            Gap::Dropped(name, reason) => Some((name, reason)),
            _ => None,
        })
    }

    /// While the problem's own cases run: an error if one of its programs keeps running out of time.
    pub fn check_timeouts(&self) -> Result<()> {
        let is_timeout = |(_, reason): &(_, &DropReason)| match reason {
            DropReason::PartFailed(part) => matches!(part.limit(), Some(Limit::Cpu | Limit::Wall)),
            _ => false,
        };
        self.dropped().filter(is_timeout).nth(MAX_PART_TIMEOUTS - 1).map_or(Ok(()), refuse)
    }

    /// After the problem's own cases: an error if its programs failed on most, or none was left.
    pub fn check_suite(&self) -> Result<()> {
        let is_failure = |(_, reason): &(_, &DropReason)| {
            self.used == 0 || matches!(reason, DropReason::PartFailed(_) | DropReason::Checker(_))
        };
        let failures: Vec<_> = self.dropped().filter(is_failure).collect();
        match failures.first() {
            Some(&first) if failures.len() > self.used => refuse(first),
            None if self.used == 0 && self.is_random_only => Err(Error::NoInputs),
            None if self.used == 0 => Err(Error::NoAnswers),
            _ => Ok(()),
        }
    }

    pub fn into_gaps(self) -> Vec<Gap> {
        let samples_only = (!self.has_used_more_than_examples).then_some(Gap::SamplesOnly);
        let unanswered = (self.unanswered > 0).then_some(Gap::Unanswered(self.unanswered));
        let left_out = (self.unanswered_left_out > 0)
            .then_some(Gap::UnansweredLeftOut(self.unanswered_left_out));
        let all_dropped = self.has_dropped_limits && !self.has_used_limits;
        let no_limits = all_dropped.then_some(Gap::NoLimitCases(NoLimits::AllDropped));
        let skipped = (self.skipped > 0).then_some(Gap::Skipped(self.skipped));
        [samples_only, unanswered, left_out, no_limits, skipped]
            .into_iter()
            .flatten()
            .chain(self.gaps)
            .collect()
    }
}

fn refuse((name, reason): (&String, &DropReason)) -> Result<()> {
    Err(match reason.clone() {
        DropReason::PartFailed(failed) => in_case(name)(Error::Part(failed)),
        reason => Error::Dropped(name.clone(), Box::new(reason)),
    })
}
