//! Finds the first of some candidates that fails, on every job, with the result of one job.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use gridlab_spec::is_smaller;

use crate::error::{Error, Result};
use crate::grader::examinee::Turn;
use crate::grader::trial::{Test, Trial};
use crate::parallel::{IsWanted, until_break};
use crate::problem::Validity;
use crate::session::examiner::Examiner;
use crate::session::update::{OnUpdate, Update};

/// The whole search tries at most this many candidates, where a large one counts as several.
const BUDGET: usize = 2_000;
const BYTES_PER_CANDIDATE: usize = 256 << 10;
/// How long a run that began before the deadline may go on after it.
const GRACE: Duration = Duration::from_secs(1);

/// When the validator is asked about a candidate.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Validate {
    /// Only if the program fails on it, for one that is likely to be valid.
    OnFailure,
    /// Before anything else runs on it.
    First,
}

/// One pass through some candidates.
pub(super) struct Round<I> {
    /// Made on demand. `None` is a place that holds no candidate.
    pub places: I,
    pub validate: Validate,
    /// It gives up after this many new candidates.
    pub patience: usize,
}

pub(super) struct Search<'a> {
    examiner: &'a Examiner<'a>,
    jobs: usize,
    deadline: Instant,
    on_update: OnUpdate<'a>,
    was_late: AtomicBool,
    /// Inputs are known by their hashes, since they may be large.
    hasher: RandomState,
    /// Those that one job would have tried by now. Only these count, so that timing never does.
    tried: HashSet<u64>,
    spent: usize,
    /// What other jobs have found ahead of that: a failure that is not yet confirmed, or none.
    ahead: Mutex<HashMap<u64, Option<Trial>>>,
}

/// Numbers the new candidates of a round as they are made.
struct Queue<I> {
    places: std::iter::Enumerate<I>,
    /// By number: its place, hash and cost, and the input until a job takes it.
    made: Vec<(usize, u64, usize, Vec<u8>)>,
    hashes: HashSet<u64>,
    spent: usize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Search<'a> {
    pub fn new(
        examiner: &'a Examiner<'a>,
        jobs: usize,
        deadline: Instant,
        on_update: OnUpdate<'a>,
        failing: &[u8],
    ) -> Self {
        let hasher = RandomState::new();
        let tried = HashSet::from([hasher.hash_one(failing)]);
        let (was_late, ahead) = Default::default();
        Self { examiner, jobs, deadline, on_update, was_late, hasher, tried, spent: 0, ahead }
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
        let Round { places, validate, patience } = round;
        let (made, hashes) = Default::default();
        let queue =
            Mutex::new(Queue { places: places.enumerate(), made, hashes, spent: self.spent });
        let (passed, last) = until_break(self.jobs, |number, is_wanted| {
            let attempt = || {
                let mut queue = lock(&queue);
                if number >= patience || !self.fill(&mut queue, number, is_wanted)? {
                    return Ok(Break(None));
                }
                let (_, hash, _, input) = &mut queue.made[number];
                let (hash, input) = (*hash, std::mem::take(input));
                drop(queue);
                let bytes = best.test.input.len();
                (self.on_update)(Update::Shrinking { verdict: best.verdict(), bytes });
                let failure = self.failure(hash, input, validate, best, is_wanted)?;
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
        let Some(failure) = failure else { return Ok(None) };
        let may_return = |trial: &Trial| is_smaller(&trial.test.input, &failure.test.input);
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
            self.examiner.examinee().machine.check_cancelled()?;
            let is_over = queue.spent >= BUDGET || self.is_out_of_time() || !is_wanted();
            let Some((place, input)) = (!is_over).then(|| queue.places.next()).flatten() else {
                return Ok(false);
            };
            if Instant::now() >= self.deadline {
                self.was_late.store(true, SeqCst);
            } else if let Some(input) = input
                && let hash = self.hasher.hash_one(&input[..])
                && !self.tried.contains(&hash)
                && self.examiner.secrets.is_none_or(|secrets| !secrets.holds(&input))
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
        validate: Validate,
        like: &Trial,
        is_wanted: IsWanted<'_>,
    ) -> Result<bool> {
        let known = lock(&self.ahead).remove(&hash);
        let mut trial = known.map_or_else(|| self.first_run(input, validate, like), Ok)?;
        // The second run is so that what is reported fails again when the user reruns it.
        if let Some(Trial { test, .. }) = trial.take_if(|_| is_wanted())
            && self.examiner.task.confirm(&test)?
        {
            trial = self.run(test, like)?;
        }
        let fails = trial.is_some();
        lock(&self.ahead).insert(hash, trial);
        Ok(fails)
    }

    fn first_run(&self, input: Vec<u8>, validate: Validate, like: &Trial) -> Result<Option<Trial>> {
        let task = self.examiner.task;
        let is_valid = || task.validate(&input).map(|validity| validity == Validity::Valid);
        if validate == Validate::First && !Error::unless_a_run_fails(is_valid())? {
            return Ok(None);
        }
        task.presume(input)?.map_or(Ok(None), |test| self.run(test, like))
    }

    /// A run is not called off when an earlier candidate wins, since its result may be of use later.
    fn run(&self, test: Test, like: &Trial) -> Result<Option<Trial>> {
        let is_in_time = || Instant::now() < self.deadline + GRACE;
        match self.examiner.run(test, None, Turn::shared_while(&is_in_time)) {
            Err(Error::Cancelled) => {
                self.examiner.examinee().machine.check_cancelled()?;
                self.was_late.store(true, SeqCst);
                Ok(None)
            }
            trial => Ok(Some(trial?).filter(|trial| trial.fails_like(like))),
        }
    }
}
