//! The cases that come with a problem, and the caller's own inputs.

use std::fs::File;

use super::{Case, random};
use crate::error::{DropReason, Error, Result};
use crate::part::in_case;
use crate::plan::CustomInput;
use crate::problem::contents::{FixedCase, Flags, Input};
use crate::problem::{Answer, Candidate, Problem, Purpose, Scrutiny, answer_beside, read_case};

/// The examples, the other files, and then the generated inputs from small to large.
pub(crate) fn suite(problem: &Problem) -> Result<Vec<Case<'_>>> {
    problem.prepare()?;
    if problem.is_scored() && !problem.can_answer() {
        let mut unanswered = problem.contents.cases.iter().filter(|case| case.answer.is_none());
        unanswered.try_for_each(|case| problem.require_unscored(&case.name))?;
    }
    let files = problem.contents.cases.iter().map(|case| match case.input {
        // The contract of a built-in problem has checked these.
        Input::Solved(_) => fixed(problem, case, Scrutiny::Answer),
        _ => fixed(problem, case, Scrutiny::Validity),
    });
    let generated = problem.generated()?;
    let inputs = generated.inputs.iter().map(|input| {
        Case::new(&input.name, || {
            problem.admit(problem.generated_candidate(input)?, Scrutiny::Validity)
        })
    });
    let failures = generated.failures.iter();
    let failures = failures
        .map(|(name, how)| Case::new(name, || Ok(Err(DropReason::PartFailed(how.clone())))));
    let mut cases: Vec<_> = files.chain(inputs).chain(failures).collect();
    cases.extend(random::suite(problem)?);
    match cases.is_empty() {
        true if problem.has_reference() => Err(Error::NoInputs),
        true => Err(Error::NoAnswers),
        false => Ok(cases),
    }
}

/// As their files have them, so that trying them needs no compiler.
pub(crate) fn examples(problem: &Problem) -> Result<Vec<Case<'_>>> {
    problem.require_specified_examples()?;
    problem.require_checkers()?;
    Ok(problem
        .example_cases()
        .into_iter()
        .map(|case| fixed(problem, case, Scrutiny::Answer))
        .collect())
}

fn fixed<'a>(problem: &'a Problem, case: &'a FixedCase, scrutiny: Scrutiny) -> Case<'a> {
    let admit = move || match problem.admit(problem.fixed_candidate(case)?, scrutiny)? {
        Err(DropReason::PartFailed(part)) if problem.is_scored() => Err(Error::Part(part)),
        Err(reason) => problem.require_unscored(&case.name).map(|()| Err(reason)),
        admitted => Ok(admitted),
    };
    Case {
        is_example: case.is_example,
        is_at_limits: case.is_at_limits,
        ..Case::new(&case.name, admit)
    }
}

/// `like` names the case whose flags they get.
pub(super) fn custom<'a>(
    problem: &'a Problem,
    inputs: &[CustomInput],
    like: Option<&str>,
) -> Result<Vec<Case<'a>>> {
    let cases = &problem.contents.cases;
    let flags_of = |name: &str| {
        let unknown =
            || Error::NoSuchCase(name.into(), cases.iter().map(|case| case.name.clone()).collect());
        cases.iter().find(|case| case.name == name).map(|case| &case.flags).ok_or_else(unknown)
    };
    let flags = like.map(flags_of).transpose()?;
    inputs.iter().map(|input| custom_case(problem, input, flags)).collect()
}

/// No program has to be right on an invalid input, so that is refused before anything runs.
fn custom_case<'a>(
    problem: &'a Problem,
    input: &CustomInput,
    flags: Option<&'a Flags>,
) -> Result<Case<'a>> {
    let (name, saved, answer) = match input {
        CustomInput::File(path) => {
            let saved = read_case(path, &mut File::open(path).map_err(Error::reading(path))?)?;
            let answer = if problem.can_answer() { None } else { answer_beside(path)? };
            (path.to_string_lossy().into_owned(), saved, answer)
        }
        CustomInput::Bytes(name, bytes) => (name.clone(), bytes.clone(), None),
    };
    let input = problem.tidy(saved, answer.as_deref()).map_err(in_case(&name))?;
    let flags = flags.unwrap_or_else(|| problem.flags_for(&input));
    problem.require_valid(&input, flags).map_err(in_case(&name))?;
    if answer.is_none() && !problem.can_answer() && !problem.can_validate()? {
        return Err(Error::NoAnswers);
    }
    let input = problem.machine.scratch.stash(input)?;
    Ok(Case::new(name, move || {
        let (input, answer) = (input.read()?, answer.clone().map_or(Answer::Wanted, Answer::Given));
        let candidate = Candidate { input, answer, purpose: Purpose::Custom, flags: flags.clone() };
        problem.admit(candidate, Scrutiny::Validity)
    }))
}
