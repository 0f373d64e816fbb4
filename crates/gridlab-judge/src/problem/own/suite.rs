//! Makes cases of a problem's files and of its generated inputs.

use std::path::Path;
use std::sync::Arc;

use super::generation::{Generated, GeneratedInput};
use super::jury::Jury;
use crate::error::{Error, Result};
use crate::lazy::Lazy;
use crate::machine::scratch::Stash;
use crate::parallel::try_map;
use crate::part::{Wait, in_case};
use crate::problem::contents::{FixedCase, Flags, Format};
use crate::problem::{Case, Test};

/// The files, and then the generated inputs.
pub(super) fn own_cases<'a>(
    jury: &'a Arc<Jury>,
    all_generated: &'a Generated,
    can_answer: bool,
) -> Result<Vec<Case<'a>>> {
    let files = jury.contents.cases.iter().filter(|case| can_answer || case.answer.is_some());
    let mut cases: Vec<_> = files.map(|case| (fixed(jury, case), case.answer.is_some())).collect();
    for input in &all_generated.inputs {
        // A generator may be looser than the statement.
        if jury.contents.spec.is_none() || jury.violation(&input.read()?).is_none() {
            cases.push((generated(jury, input), input.answer.is_some()));
        }
    }
    let counts = |(case, has_answer_file): &(Case<'_>, bool)| {
        let is_undisputed = *has_answer_file || jury.other_given_references().is_empty();
        Result::Ok(is_undisputed || jury.given_references_agree(&case.test()?, Wait::Long)?)
    };
    let mut counts = try_map(jury.jobs(), &cases, counts)?.into_iter();
    cases.retain(|_| counts.next() == Some(true));
    Ok(cases.into_iter().map(|(case, _)| case).collect())
}

/// A case of the suite. Its input is validated, and the reference is checked against its answer file.
fn fixed<'a>(jury: &'a Arc<Jury>, case: &'a FixedCase) -> Case<'a> {
    let input = move |is_first_time| {
        let input = jury.read_input(case)?;
        if is_first_time {
            jury.require_valid(case, &input)?;
        }
        Ok(input)
    };
    case_of(jury, case, answered(jury, case.answer.as_deref(), &case.flags, input))
}

fn generated<'a>(jury: &'a Jury, input: &'a GeneratedInput) -> Case<'a> {
    let make = answered(jury, input.answer.as_deref(), &jury.contents.flags, |_| input.read());
    Case::new(&input.name, input.purpose.clone(), move || make().map_err(in_case(&input.name)))
}

/// An example as its files have it, so that trying the examples needs no compiler.
pub(super) fn example<'a>(jury: &'a Arc<Jury>, case: &'a FixedCase) -> Case<'a> {
    let Some(answer) = &case.answer else { return fixed(jury, case) };
    case_of(jury, case, || {
        Ok(Test { input: jury.read_input(case)?, answer: jury.read_answer(answer)? })
    })
}

fn case_of<'a>(
    jury: &Arc<Jury>,
    fixed: &'a FixedCase,
    make: impl Fn() -> Result<Test> + Send + Sync + 'a,
) -> Case<'a> {
    let make = move || make().map_err(in_case(&fixed.name));
    let mut case = Case::new(&fixed.name, fixed.purpose.clone(), make);
    (case.group, case.grader) = (fixed.group.clone(), Some(jury.grader(&fixed.flags)));
    case.is_example = fixed.is_example;
    case
}

/// The problem's programs run only the first time that the case is made.
fn answered<'a>(
    jury: &'a Jury,
    answer_file: Option<&'a Path>,
    flags: &'a Flags,
    read_input: impl Fn(bool) -> Result<Vec<u8>> + Send + Sync + 'a,
) -> impl Fn() -> Result<Test> + Send + Sync + 'a {
    let (is_checked, answer) = (Lazy::<()>::default(), Lazy::<Stash>::default());
    move || {
        let input = read_input(is_checked.get().is_none() && answer.get().is_none())?;
        let Some(path) = answer_file else {
            let answer = answer.get_or_make(|| {
                let answer = jury.new_answer(&input, Wait::Long)?;
                jury.machine.scratch.stash(answer)
            })?;
            return Ok(Test { answer: answer.read()?, input });
        };
        let test = Test { input, answer: jury.read_answer(path)? };
        is_checked.get_or_make(|| {
            if jury.reference()?.is_none() {
                return Ok(());
            }
            let checked =
                jury.check_reference(jury.checked_reference()?.part, &test, flags).map(drop);
            // A package's submission was accepted by another judge, and this case does not need it.
            if jury.contents.format == Format::Kattis {
                Error::unless_a_run_fails(checked)
            } else {
                checked
            }
        })?;
        Ok(test)
    }
}
