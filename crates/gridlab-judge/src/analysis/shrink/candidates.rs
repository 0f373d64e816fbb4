//! Where smaller inputs come from: the problem itself, its spec, or plain cuts under a validator.

use std::borrow::Cow;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::mpsc::sync_channel;

use gridlab_spec::{SeenBounds, Size, Smaller, Spec, Step, guess, plain_cuts};

use super::search::{Round, Search};
use crate::error::Result;
use crate::grader::trial::Trial;
use crate::problem::{InputSpec, Problem, Scrutiny, SpecOrigin};

/// A spec is guessed from this many inputs, of at most this size.
const STUDIED_INPUTS: usize = 100;
const STUDIED_BYTES: usize = 64 << 10;
/// The failing input is among them up to this size. Guessing cannot be interrupted.
const STUDIED_FAILURE_BYTES: usize = 1 << 20;

/// At a dead end, this many of the problem's own small inputs are tried.
const SMALL_INPUTS: usize = 200;
/// And then this many random ones, for each value of a failing input that is small.
const GUESSES_PER_VALUE: usize = 4;
const MOST_GUESSES: usize = 120;
const GUESSED_BYTES: usize = 1_000;
/// Most seeds give an input that is too long, not valid or not new.
const SEEDS: u64 = 2_000;

pub(super) struct Candidates<'a> {
    problem: &'a Problem,
    is_checked: bool,
    /// Set if the problem has smaller inputs of its own: the place among them to go on from.
    own_place: Option<usize>,
    /// One that reads the failing input.
    spec: Option<(Cow<'a, Spec>, SpecOrigin)>,
    spec_step: Step,
    plain_step: Step,
}

impl<'a> Candidates<'a> {
    /// `None` if nothing could tell a valid input from another. `is_checked` is whether
    /// the problem can.
    pub fn of(problem: &'a Problem, failing: &[u8], is_checked: bool) -> Result<Option<Self>> {
        problem.small_inputs(0)?;
        let own_place = problem.needs_no_spec().then_some(0);
        let (spec, spec_step, plain_step) = Default::default();
        let mut candidates = Self { problem, is_checked, own_place, spec, spec_step, plain_step };
        candidates.find_spec(failing)?;
        Ok((is_checked || own_place.is_some() || candidates.spec.is_some()).then_some(candidates))
    }

    fn find_spec(&mut self, failing: &[u8]) -> Result<()> {
        if self.own_place.is_some() {
            return Ok(());
        }
        let reads = |spec: &Spec| spec.validate(failing).is_ok();
        if let Some(InputSpec { spec, origin, .. }) =
            self.problem.spec()?.filter(|own| reads(&own.spec))
        {
            self.spec = Some((Cow::Borrowed(spec), *origin));
        } else if !self.spec.as_ref().is_some_and(|(spec, _)| reads(spec)) {
            let small = self.problem.small_inputs(STUDIED_BYTES)?;
            let small = small.iter().step_by(small.len().div_ceil(STUDIED_INPUTS).max(1));
            let studied = (failing.len() <= STUDIED_FAILURE_BYTES).then_some(failing);
            let inputs: Vec<&[u8]> = small.map(Vec::as_slice).chain(studied).collect();
            self.spec = guess(&inputs).filter(reads).map(|s| (Cow::Owned(s), SpecOrigin::Samples));
        }
        Ok(())
    }

    /// The next input to adopt, if there is one.
    pub fn next_failure(&mut self, search: &mut Search, best: &Trial) -> Result<Option<Trial>> {
        if let Some(place) = self.own_place {
            let found = self.among_own(search, best, place)?;
            return found.map_or_else(|| self.among_small_inputs(search, best), |f| Ok(Some(f)));
        }
        if let Some(found) = self.by_spec(search, best)? {
            return Ok(Some(found));
        }
        let mut found = self.among_small_inputs(search, best)?;
        // A guess may have taken for a rule what the samples share by chance.
        let is_doubted = self.spec.as_ref().is_none_or(|spec| spec.1 == SpecOrigin::Samples);
        if found.is_none() && self.is_checked && is_doubted && !search.is_over() {
            let cuts = plain_cuts(&best.test.input);
            found = descend(search, best, &cuts, &mut self.plain_step, Scrutiny::Validity)?;
        }
        if let Some(found) = &found {
            self.find_spec(&found.test.input)?;
        }
        Ok(found)
    }

    fn by_spec(&mut self, search: &mut Search, best: &Trial) -> Result<Option<Trial>> {
        let Some((spec, _)) = self.spec.as_ref().filter(|_| !search.is_over()) else {
            return Ok(None);
        };
        // A written spec checks inputs too, but not against the bounds that it has only seen.
        let has_validator = self.problem.has_validator()?;
        let seen = if has_validator { SeenBounds::Ignore } else { SeenBounds::Keep };
        let input = &best.test.input;
        let smaller = spec.smaller_with(input, seen);
        let found = descend(search, best, &smaller, &mut self.spec_step, Scrutiny::Answer)?;
        if found.is_some() || input.len() > GUESSED_BYTES {
            return Ok(found);
        }
        let places = (0..SEEDS).map(|seed| match seed % 4 {
            0 => spec.generate(seed, Size::Tiny).filter(|new| new.len() < input.len()),
            _ => smaller.nudged(seed),
        });
        let values = input.split(u8::is_ascii_whitespace).count().max(input.len() / 2);
        let patience = (values * GUESSES_PER_VALUE).min(MOST_GUESSES);
        let found =
            search.first_failure(best, Round { places, scrutiny: Scrutiny::Answer, patience })?;
        self.spec_step = Step::default();
        Ok(found.map(|(_, trial)| trial))
    }

    /// From `start` to the end, and then those before it.
    fn among_own(
        &mut self,
        search: &mut Search,
        best: &Trial,
        start: usize,
    ) -> Result<Option<Trial>> {
        let (shrinker, input) = (&self.problem.contents.functions.shrinker, &best.test.input);
        for places in [start..usize::MAX, 0..start].into_iter().filter(|places| !places.is_empty())
        {
            // The problem calls back with its inputs, and a thread turns that into an iterator.
            let (sender, receiver) = sync_channel(0);
            let found = std::thread::scope(|scope| {
                scope.spawn(move || {
                    let send = &mut |new| sender.send(new).map_or(Break(()), Continue);
                    shrinker.iter().for_each(|shrinker| shrinker(input, send));
                });
                let all = receiver.into_iter().take(places.end).enumerate();
                let places = all.map(|(place, new)| places.contains(&place).then_some(new));
                search.first_failure(
                    best,
                    Round { places, scrutiny: Scrutiny::Answer, patience: usize::MAX },
                )
            })?;
            if let Some((place, trial)) = found {
                // After a small step, the larger steps before it would mostly fail again.
                let is_small_step = trial.test.input.len() * 4 > input.len() * 3;
                self.own_place = Some(if is_small_step { place } else { 0 });
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    fn among_small_inputs(&mut self, search: &mut Search, best: &Trial) -> Result<Option<Trial>> {
        if search.is_over() {
            return Ok(None);
        }
        let places = self.problem.small_inputs(best.test.input.len())?.into_iter().map(Some);
        let round = Round { places, scrutiny: Scrutiny::Answer, patience: SMALL_INPUTS };
        self.own_place = self.own_place.map(|_| 0);
        Ok(search.first_failure(best, round)?.map(|(_, trial)| trial))
    }
}

/// Goes once round the candidates from `step`, and moves it to after the one that fails.
fn descend(
    search: &mut Search,
    best: &Trial,
    smaller: &Smaller,
    step: &mut Step,
    scrutiny: Scrutiny,
) -> Result<Option<Trial>> {
    let (start, count) = (smaller.place_of(*step), smaller.places());
    let place = |nth: usize| (start + nth) % count;
    let places = (0..count).map(|nth| smaller.get(place(nth)));
    let found = search.first_failure(best, Round { places, scrutiny, patience: usize::MAX })?;
    Ok(found.map(|(nth, trial)| {
        *step = smaller.step_after(place(nth));
        trial
    }))
}
