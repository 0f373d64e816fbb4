//! Finds the first of some candidates that fails, on every job, with the result of one job.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use gridlab_spec::is_smaller;

use crate::analysis::Inquiry;
use crate::error::{Error, Result};
use crate::grader::solution::Turn;
use crate::grader::trial::Trial;
use crate::parallel::{IsWanted, lock, until_break};
use crate::problem::{Admitted, Scrutiny, Terms};
use crate::toolchain::Mode;
use crate::update::Update;

/// The whole search tries at most this many candidates, where a large one counts as several.
const BUDGET: usize = 2_000;
const BYTES_PER_CANDIDATE: usize = 256 << 10;
/// How long a run that began before the deadline may go on after it.
const GRACE: Duration = Duration::from_secs(1);

/// One pass through some candidates.
pub(super) struct Round<I> {
    /// Made on demand. `None` is a place that holds no candidate.
    pub places: I,
    /// Before the program runs on one. Those that are likely to be valid need the least.
    pub scrutiny: Scrutiny,
    /// It gives up after this many new candidates.
    pub patience: usize,
}

pub(super) struct Search<'a> {
    inquiry: &'a Inquiry<'a>,
    /// Those of the case that failed.
    terms: &'a Terms,
    deadline: Instant,
    was_late: AtomicBool,
    /// Inputs are known by their hashes, since they may be large.
    hasher: RandomState,
    /// Those that one job would have tried by now. Only these count, so that timing never does.
    tried: HashSet<u64>,
    spent: usize,
    /// What other jobs have found ahead of that: a failure that is not yet confirmed, or none.
    ahead: Mutex<HashMap<u64, Option<(Trial, Terms)>>>,
}

/// Numbers the new candidates of a round as they are made.
struct Queue<I> {
    places: std::iter::Enumerate<I>,
    /// By number: its place, hash and cost, and the input until a job takes it.
    made: Vec<(usize, u64, usize, Vec<u8>)>,
    hashes: HashSet<u64>,
    spent: usize,
}

impl<'a> Search<'a> {
    pub fn new(
        inquiry: &'a Inquiry<'a>,
        terms: &'a Terms,
        deadline: Instant,
        failing: &[u8],
    ) -> Self {
        let hasher = RandomState::new();
        let tried = HashSet::from([hasher.hash_one(failing)]);
        let (was_late, ahead) = Default::default();
        Self { inquiry, terms, deadline, was_late, hasher, tried, spent: 0, ahead }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.was_late.load(SeqCst)
    }

    pub fn is_over(&self) -> bool {
        self.is_out_of_time() || self.spent >= BUDGET
    }

    /// The first candidate that fails like `best`, and its place.
    pub fn first_failure(
        &mut self,
        best: &Trial,
        round: Round<impl Iterator<Item = Option<Vec<u8>>> + Send>,
    ) -> Result<Option<(usize, Trial)>> {
        let Round { places, scrutiny, patience } = round;
        let (made, hashes) = Default::default();
        let queue =
            Mutex::new(Queue { places: places.enumerate(), made, hashes, spent: self.spent });
        let (passed, last) = until_break(self.inquiry.jobs, |number, is_wanted| {
            let attempt = || {
                let mut queue = lock(&queue);
                if number >= patience || !self.fill(&mut queue, number, is_wanted)? {
                    return Ok(Break(None));
                }
                let (_, hash, _, input) = &mut queue.made[number];
                let (hash, input) = (*hash, std::mem::take(input));
                drop(queue);
                let bytes = best.test.input.len();
                (self.inquiry.on_update)(Update::Shrinking {
                    verdict: self.terms.verdict(best),
                    bytes,
                });
                let failure = self.failure(hash, input, scrutiny, best, is_wanted)?;
                Ok(if failure { Break(Some(hash)) } else { Continue(()) })
            };
            attempt().map_or_else(|error| Break(Err(error)), |flow| flow.map_break(Ok))
        });
        let (winner, made) = (last?, std::mem::take(&mut lock(&queue).made));
        let mut ahead = lock(&self.ahead);
        let failure = winner.and_then(|hash| ahead.remove(&hash)?);
        for &(_, hash, cost, _) in &made[..passed.len() + usize::from(failure.is_some())] {
            self.tried.insert(hash);
            self.spent += cost;
            ahead.remove(&hash);
        }
        let Some((failure, _)) = failure else { return Ok(None) };
        let may_return =
            |(trial, _): &(Trial, _)| is_smaller(&trial.test.input, &failure.test.input);
        ahead.retain(|_, trial| trial.as_ref().is_none_or(may_return));
        Ok(Some((made[passed.len()].0, failure)))
    }

    /// Makes candidates up to `number`, unless they, the budget or the time end first.
    fn fill(
        &self,
        queue: &mut Queue<impl Iterator<Item = Option<Vec<u8>>>>,
        number: usize,
        is_wanted: IsWanted<'_>,
    ) -> Result<bool> {
        while queue.made.len() <= number {
            self.inquiry.submission.problem.machine.check_cancelled()?;
            let is_over = queue.spent >= BUDGET || self.is_out_of_time() || !is_wanted();
            let Some((place, input)) = (!is_over).then(|| queue.places.next()).flatten() else {
                return Ok(false);
            };
            if Instant::now() >= self.deadline {
                self.was_late.store(true, SeqCst);
            } else if let Some(input) = input
                && let hash = self.hasher.hash_one(&input[..])
                && !self.tried.contains(&hash)
                && self.inquiry.secrets.is_none_or(|secrets| !secrets.holds(&input))
                && queue.hashes.insert(hash)
            {
                let cost = 1 + input.len() / BYTES_PER_CANDIDATE;
                queue.spent += cost;
                queue.made.push((place, hash, cost, input));
            }
        }
        Ok(true)
    }

    /// Whether the program fails on `input`. The trial is then left in `ahead`.
    fn failure(
        &self,
        hash: u64,
        input: Vec<u8>,
        scrutiny: Scrutiny,
        like: &Trial,
        is_wanted: IsWanted<'_>,
    ) -> Result<bool> {
        let problem = self.inquiry.submission.problem;
        let first_run = || match problem.admit(self.terms.variant(input), scrutiny)? {
            Ok(admitted) => self.run(admitted, like, Mode::Shortcut),
            Err(_) => Ok(None),
        };
        let known = lock(&self.ahead).remove(&hash);
        let mut failure = known.map_or_else(first_run, Ok)?;
        // The second run is so that what is reported fails again when the user reruns it.
        if let Some((Trial { test, .. }, terms)) = failure.take_if(|_| is_wanted())
            && let Ok(confirmed) =
                problem.readmit(Admitted { test, terms }, self.inquiry.scrutiny)?
        {
            failure = self.run(confirmed, like, Mode::Usual)?;
        }
        let fails = failure.is_some();
        lock(&self.ahead).insert(hash, failure);
        Ok(fails)
    }

    /// A run is not called off when an earlier candidate wins, since its result may be of use later.
    fn run(
        &self,
        Admitted { test, terms }: Admitted,
        like: &Trial,
        mode: Mode,
    ) -> Result<Option<(Trial, Terms)>> {
        let (submission, is_in_time) =
            (self.inquiry.submission, || Instant::now() < self.deadline + GRACE);
        match submission.run_unconfirmed(
            test,
            &terms,
            Turn { mode, ..Turn::among_many(&is_in_time) },
        ) {
            Err(Error::Cancelled) => {
                submission.problem.machine.check_cancelled()?;
                self.was_late.store(true, SeqCst);
                Ok(None)
            }
            // The checker may fail on an input that nothing has checked yet.
            trial => {
                let trial = Error::unless_a_run_fails(trial.map(Some))?;
                Ok(trial.filter(|trial| trial.fails_like(like)).map(|trial| (trial, terms)))
            }
        }
    }
}
