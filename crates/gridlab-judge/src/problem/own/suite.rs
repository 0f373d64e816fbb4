//! Makes cases of a problem's files and of its generated inputs.

use std::path::Path;

use super::generation::GeneratedInput;
use super::jury::Jury;
use crate::error::Result;
use crate::lazy::Lazy;
use crate::machine::scratch::Stash;
use crate::part::{Wait, in_case};
use crate::problem::contents::FixedCase;
use crate::problem::task::{Case, Purpose, Test};

/// A case of the suite. Its input is validated, and the reference is held to its answer file.
pub(super) fn fixed<'a>(jury: &'a Jury<'_>, case: &'a FixedCase) -> Case<'a> {
    let input = move |is_first_time| {
        let input = jury.read_input(case)?;
        if is_first_time {
            jury.require_valid(&input)?;
        }
        Ok(input)
    };
    answered(jury, &case.name, &case.purpose, case.answer.as_deref(), input)
}

pub(super) fn generated<'a>(jury: &'a Jury<'_>, input: &'a GeneratedInput) -> Case<'a> {
    answered(jury, &input.name, &input.purpose, input.answer.as_deref(), |_| input.read())
}

/// An example as its files have it, so that trying the examples needs no compiler.
pub(super) fn example<'a>(jury: &'a Jury<'_>, case: &'a FixedCase) -> Case<'a> {
    let Some(answer) = &case.answer else { return fixed(jury, case) };
    Case::new(&case.name, case.purpose.clone(), || {
        Ok(Test { input: jury.read_input(case)?, answer: jury.read_answer(answer)? })
    })
}

/// The problem's programs run only the first time that the case is made.
fn answered<'a>(
    jury: &'a Jury<'_>,
    name: &'a str,
    purpose: &Purpose,
    answer_file: Option<&'a Path>,
    read_input: impl Fn(bool) -> Result<Vec<u8>> + Send + Sync + 'a,
) -> Case<'a> {
    let (is_held, answer) = (Lazy::<()>::default(), Lazy::<Stash>::default());
    let make = move || {
        let input = read_input(is_held.get().is_none() && answer.get().is_none())?;
        let Some(path) = answer_file else {
            let answer = answer.get_or_make(|| {
                let answer = jury.answer(jury.trusted_reference()?, &input, Wait::Long)?;
                jury.machine.scratch.stash(answer)
            })?;
            return Ok(Test { answer: answer.read()?, input });
        };
        let test = Test { input, answer: jury.read_answer(path)? };
        is_held.get_or_make(|| match jury.reference()? {
            Some(_) => jury.hold_to(jury.trusted_reference()?, &test).map(drop),
            None => Ok(()),
        })?;
        Ok(test)
    };
    Case::new(name, purpose.clone(), move || make().map_err(in_case(name)))
}
