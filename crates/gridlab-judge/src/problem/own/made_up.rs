//! Random inputs from a spec, and whether an input that the judge made up is a fair one.

use std::collections::{HashMap, HashSet};

use gridlab_spec::{Size, Spec};

use super::jury::Jury;
use crate::error::{Error, Result};
use crate::lazy::Lazy;
use crate::parallel::try_map;
use crate::part::Wait;
use crate::problem::{Case, InputSpec, Purpose, SpecOrigin, Test, Validity};

/// The answers of this many seeds show whether one answer is far too common.
const PILOT_SEEDS: u64 = 16;
/// How many inputs a seed may draw in search of another answer.
const DRAWS: usize = 8;
/// A written spec gives the suite the inputs of the seeds from 1 to this.
const SUITE_SEEDS: u64 = 100;

/// `seed`, and then those to try in its place. The stride is odd, so that their sizes differ.
pub(super) fn seeds_after(seed: u64) -> impl Iterator<Item = u64> {
    (0..64).map(move |nth| seed.wrapping_add(nth * 1_000_000_007))
}

/// Most are small, since those find faults fastest.
pub(super) fn input_of(spec: &Spec, seed: u64) -> Option<Vec<u8>> {
    let size = match seed % 8 {
        0 => Size::Medium,
        1 | 3 | 5 => Size::Small,
        _ => Size::Tiny,
    };
    spec.generate(seed, size)
}

/// Random tests that favour inputs whose answers differ.
#[derive(Default)]
pub(super) struct Sampler {
    /// Such as the -1 of a maze with no way out.
    commonest_answer: Lazy<Option<Vec<u8>>>,
}

impl Sampler {
    /// It depends on `seed` alone.
    pub fn draw(
        &self,
        jury: &Jury,
        spec: &InputSpec,
        seed: u64,
    ) -> Result<Option<(Purpose, Test)>> {
        let commonest = self.commonest_answer.get_or_make(|| commonest_answer(jury, &spec.spec))?;
        // The common answer must be tested too.
        let draws = if commonest.is_none() || seed.is_multiple_of(5) { 1 } else { DRAWS };
        let mut drawn = None;
        for seed in seeds_after(seed).take(draws) {
            let input = input_of(&spec.spec, seed);
            let Some(test) = input.map_or(Ok(None), |input| presume(jury, input))? else {
                continue;
            };
            let is_common = commonest.as_ref() == Some(&test.answer);
            drawn = Some((seed, test));
            if !is_common {
                break;
            }
        }
        let Some((seed, test)) = drawn else { return Ok(None) };
        let is_written = spec.origin == SpecOrigin::File;
        let purpose = if is_written { Purpose::Specified { seed } } else { Purpose::Varied };
        Ok(is_fair(jury, &test)?.then_some((purpose, test)))
    }

    /// The cases of a suite with no generator, from small to large.
    pub fn suite(&self, jury: &Jury, spec: &InputSpec) -> Result<Vec<Case<'static>>> {
        let seeds: Vec<u64> = (1..=SUITE_SEEDS).collect();
        let draw = |&seed: &u64| {
            Ok(self.draw(jury, spec, seed)?.map(|(purpose, test)| (seed, purpose, test)))
        };
        let drawn: Result<Vec<_>> = try_map(jury.jobs(), &seeds, draw);
        let (mut tests, mut seen): (Vec<_>, _) =
            (drawn?.into_iter().flatten().collect(), HashSet::new());
        tests.retain(|(.., test)| seen.insert(test.input.clone()));
        tests.sort_by_key(|(.., test)| test.input.len());
        let case = |(seed, purpose, test): (u64, Purpose, Test)| {
            Case::new(format!("spec-{seed}"), purpose, move || Ok(test.clone()))
        };
        Ok(tests.into_iter().map(case).collect())
    }
}

fn commonest_answer(jury: &Jury, spec: &Spec) -> Result<Option<Vec<u8>>> {
    let inputs: Vec<_> = (1..=PILOT_SEEDS).filter_map(|seed| input_of(spec, seed)).collect();
    let mut counts = HashMap::new();
    let tests = try_map(jury.jobs(), &inputs, |input| presume(jury, input.clone()))?;
    tests.into_iter().flatten().for_each(|test| *counts.entry(test.answer).or_insert(0) += 1);
    let total: usize = counts.values().sum();
    Ok(counts.into_iter().find(|(_, count)| count * 2 > total).map(|(answer, _)| answer))
}

/// The test, if the written spec and the reference have nothing against it.
pub(super) fn presume(jury: &Jury, input: Vec<u8>) -> Result<Option<Test>> {
    // Its failure on an example is an error.
    jury.checked_reference()?;
    if jury.violation(&input).is_some() || !jury.are_answers_outputs()? {
        return Ok(None);
    }
    let answer = jury.new_answer(&input, Wait::Brief);
    Error::unless_a_run_fails(answer.map(|answer| Some(Test { input, answer })))
}

/// Whether the validators, the checker and the caller's other references have nothing against it.
pub(super) fn is_fair(jury: &Jury, test: &Test) -> Result<bool> {
    let is_fair = || {
        let seems_valid = match jury.validate(&test.input, &jury.contents.flags, Wait::Brief)? {
            Validity::Valid => true,
            Validity::Invalid(_) => false,
            // The signs of an invalid input are all that there is to go by.
            Validity::Unchecked => !test.answer.trim_ascii().is_empty(),
        };
        Ok(seems_valid
            && jury.accepts(test, &test.answer)?
            && jury.given_references_agree(test, Wait::Brief)?)
    };
    Error::unless_a_run_fails(is_fair())
}
