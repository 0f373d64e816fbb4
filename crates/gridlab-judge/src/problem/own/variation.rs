//! Inputs that the judge makes up, and whether one is fair to judge a program on.

use gridlab_spec::{Checking, Layout};

use super::jury::Jury;
use crate::error::{Error, PartFault, Result};
use crate::lazy::Lazy;
use crate::parallel::try_map;
use crate::part::Wait;
use crate::problem::{Test, Validity};

/// The layout is read from the cases of up to this size.
pub(super) const MAX_STUDIED_BYTES: u64 = 64 << 10;
/// Without a generator, shrinking starts again from the inputs of this many seeds.
const SEEDS: u64 = 150;

/// Inputs in the layout of a problem's files.
#[derive(Default)]
pub(super) struct Variation {
    layout: Lazy<Layout>,
    inputs: Lazy<Vec<Vec<u8>>>,
}

impl Variation {
    /// No validator has seen it yet.
    pub fn vary(&self, jury: &Jury, seed: u64) -> Result<Option<Vec<u8>>> {
        let layout = self.layout.get_or_make(|| {
            let inputs = fixed_inputs(jury, MAX_STUDIED_BYTES)?;
            if inputs.is_empty() {
                return Err(Error::NoInputs);
            }
            Ok(Layout::infer(&inputs.iter().map(Vec::as_slice).collect::<Vec<_>>()))
        })?;
        let checking = if jury.has_validator()? { Checking::Validator } else { Checking::None };
        Ok(layout.vary(seed, checking))
    }

    /// Those of the first seeds that no validator rejects.
    pub fn inputs(&self, jury: &Jury) -> Result<&Vec<Vec<u8>>> {
        let unrejected = |&seed: &u64| {
            let Some(input) = self.vary(jury, seed)? else { return Ok(None) };
            let is_rejected = matches!(
                jury.validate(&input, &jury.contents.flags, Wait::Brief)?,
                Validity::Invalid(_)
            );
            Ok((!is_rejected).then_some(input))
        };
        self.inputs.get_or_make(|| {
            let seeds: Vec<u64> = (0..SEEDS).collect();
            match try_map(jury.jobs(), &seeds, |seed| unless_a_run_fails(unrejected(seed))) {
                Err(Error::NoInputs) => Ok(Vec::new()),
                inputs => Ok(inputs?.into_iter().flatten().collect()),
            }
        })
    }
}

/// The inputs of the problem's files of up to `max_bytes`.
pub(super) fn fixed_inputs(jury: &Jury, max_bytes: u64) -> Result<Vec<Vec<u8>>> {
    let cases = jury.contents.cases.iter();
    let small = cases.filter(|case| case.input.is_some() && case.input_bytes <= max_bytes);
    small.map(|case| jury.read_input(case)).collect()
}

pub(super) fn fair_test(jury: &Jury, input: Vec<u8>) -> Result<Option<Test>> {
    let reference = jury.checked_reference()?.part;
    let test = || {
        let validity = jury.validate(&input, &jury.contents.flags, Wait::Brief)?;
        if matches!(validity, Validity::Invalid(_)) {
            return Ok(None);
        }
        let test = Test { answer: jury.answer(reference, &input, Wait::Brief)?, input };
        // With no validator, the signs of an invalid input are all that there is to go by.
        let is_doubtful = validity == Validity::Unchecked
            && (test.answer.trim_ascii().is_empty()
                || jury
                    .strict_grader(&jury.contents.flags)
                    .0
                    .check(&jury.machine, &test, &test.answer)?
                    .is_some());
        Ok((!is_doubtful).then_some(test))
    };
    unless_a_run_fails(test())
}

/// On an input that the judge made up, a part's failure only shows that the input is not fair.
fn unless_a_run_fails<T>(result: Result<Option<T>>) -> Result<Option<T>> {
    match result {
        Err(Error::Part(failed)) if matches!(failed.fault, PartFault::Run { .. }) => Ok(None),
        result => result,
    }
}
