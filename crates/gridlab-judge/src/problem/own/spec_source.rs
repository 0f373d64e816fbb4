//! Finds the spec in force: the written one, one learnt from the validator, or a guess.

use gridlab_spec::{Reply, Spec};

use super::jury::Jury;
use crate::error::{Error, PartFault, Result};
use crate::machine::cache::Key;
use crate::parallel::try_map;
use crate::part::Wait;
use crate::problem::{InputSpec, SpecOrigin};

/// A spec is read from at most this many inputs.
const MAX_STUDIED: usize = 100;

/// `inputs` are the problem's own, from small to large.
pub(super) fn find(jury: &Jury, inputs: &[Vec<u8>]) -> Result<Option<InputSpec>> {
    let step = inputs.len().div_ceil(MAX_STUDIED).max(1);
    let studied: Vec<&[u8]> = inputs.iter().step_by(step).map(Vec::as_slice).collect();
    let from = |origin| move |spec| InputSpec { spec, origin };
    if let Some(written) = &jury.contents.spec {
        return Ok(Some(from(SpecOrigin::File)(written.spec.with_samples(&studied))));
    }
    let learnt = learnt(jury, &studied)?.map(|spec| spec.with_samples(&studied));
    let guessed = || gridlab_spec::guess(&studied).map(from(SpecOrigin::Samples));
    Ok(learnt.map(from(SpecOrigin::Validator)).or_else(guessed))
}

fn learnt(jury: &Jury, inputs: &[&[u8]]) -> Result<Option<Spec>> {
    if !jury.has_validator()? {
        return Ok(None);
    }
    let key = jury.with_validators(Key::of_this_program(), &jury.contents.flags)?;
    let text = jury.memo.get_or_make(&inputs.iter().fold(key, Key::with), || {
        Ok(learn(jury, inputs)?.map(|spec| spec.to_string()).unwrap_or_default().into())
    })?;
    Ok(Spec::parse(&String::from_utf8_lossy(&text)).ok())
}

fn learn(jury: &Jury, inputs: &[&[u8]]) -> Result<Option<Spec>> {
    let flags = &jury.contents.flags;
    let if_valid =
        |&input| Ok(jury.objection(input, flags, Wait::Long)?.is_none().then_some(input));
    let valid: Result<Vec<Option<&[u8]>>> = try_map(jury.jobs(), inputs, if_valid);
    let valid: Vec<_> = valid?.into_iter().flatten().collect();

    let reply = |input: &Vec<u8>| match jury.ask_validators(input, flags, Wait::Brief) {
        Ok(None) => Ok(Reply::Valid),
        Ok(Some((_, words))) => Ok(Reply::Invalid(words)),
        Err(Error::Part(failed)) if matches!(failed.fault, PartFault::Run { .. }) => {
            Ok(Reply::Unanswered)
        }
        Err(other) => Err(other),
    };
    let mut first_error = None;
    let spec = gridlab_spec::learn(&valid, &mut |batch| {
        try_map(jury.jobs(), batch, reply).unwrap_or_else(|error| {
            first_error.get_or_insert(error);
            batch.iter().map(|_| Reply::Unanswered).collect()
        })
    });
    first_error.map_or(Ok(spec), Err)
}
