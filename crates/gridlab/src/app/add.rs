//! Checks a case or a reference before it is kept for a problem.

use std::path::PathBuf;

use gridlab_core::{Text, text};
use gridlab_judge::{
    Error, Fit, Machine, Misfit, Omission, Overlay, PartFault, Problem, Program, Sample, Source,
    Summary, Verdict,
};

use super::edit::{Scope, conflicts, parts_of};
use super::open::open_under;
use super::options::examples_only;
use super::ownership::added_to;
use crate::errors::{self, CommandError};
use crate::home::{Added, Kind, Part};
use crate::problem::Named;
use crate::term::printable_path;
use crate::wording;

/// What is to be kept: all of it, or none.
#[derive(Default)]
pub struct Addition {
    /// What to call it, and its bytes as they were saved.
    pub input: Option<(Text, Vec<u8>)>,
    pub answer: Option<Vec<u8>>,
    pub reference: Option<Source>,
}

pub struct Kept {
    pub input: Option<PathBuf>,
    pub reference: Option<PathBuf>,
    /// What was not checked, or will not be used.
    pub notes: Vec<Text>,
}

impl Addition {
    pub fn keep(self, named: &Named, machine: &Machine) -> Result<Kept, CommandError> {
        let (added, mut notes) = (added_to(machine, named)?, Vec::new());
        if let Some(source) = &self.reference {
            refuse_companions(source)?;
            notes.extend(check_reference(named, source, machine)?);
        }
        let case = self.checked_case(&self.open(named, machine)?, &added, &mut notes)?;
        let reference =
            self.reference.as_ref().map(|source| added.keep_reference(source)).transpose()?;
        let input =
            case.map(|(input, answer)| added.keep_case(&input, answer.as_deref())).transpose()?;
        added_to(machine, named)?;
        Ok(Kept { input, reference, notes })
    }

    /// A problem that has nothing yet opens only with its first case in it.
    fn open(&self, named: &Named, machine: &Machine) -> Result<Problem, CommandError> {
        let mut overlay =
            Overlay { references: Vec::from_iter(self.reference.clone()), ..named.overlay.clone() };
        open_under(machine, named, overlay.clone()).or_else(|error| {
            let Some((_, input)) = self.input.clone() else { return Err(error) };
            overlay.samples.push(Sample {
                name: String::new(),
                files: Default::default(),
                input,
                answer: self.answer.clone(),
            });
            open_under(machine, named, overlay)
        })
    }

    /// The input and the answer to store, as they came.
    fn checked_case(
        &self,
        problem: &Problem,
        added: &Added,
        notes: &mut Vec<Text>,
    ) -> Result<Option<Case>, CommandError> {
        let Some((name, saved)) = &self.input else { return Ok(None) };
        let input = errors::valid_input(problem, name, saved.clone(), self.answer.as_deref())?;
        if !problem.can_validate()? {
            refuse_unanswerable(problem, name, &input)?;
            notes.push(text!(
                "the problem has no validator or spec, so the input was not checked",
                "이 문제에는 입력 검증기도 입력 명세도 없어서 입력이 올바른지는 확인하지 못했습니다"
            ));
        }
        let Some(answer) = self.answer.clone() else {
            if !problem.can_answer() {
                return Err(CommandError::Trouble(text!(
                    "the problem has no reference, so the case needs its answer; give that too, or a right program",
                    "이 문제에는 정답 코드가 없어서 케이스의 정답을 구할 수 없습니다. 정답이나 정답 코드도 함께 주세요"
                )));
            }
            let right = problem.answer(&input)?;
            // It takes the place of an answer that was added before, and is wrong.
            let is_right = added.answer_to(saved).map(|old| problem.agrees_with(&input, &old));
            return Ok(Some((
                saved.clone(),
                (is_right.transpose()? == Some(false)).then_some(right),
            )));
        };
        if let Fit::Contradicted(misfit @ Misfit::Twin(place)) =
            &problem.fit(saved, Some(&answer))?
            && !place.starts_with(added.folder())
        {
            return Err(CommandError::Invalid(text!(
                "nothing was added, since {why}; if that answer is the wrong one, correct it there",
                "추가하지 않았습니다. {why}. 그쪽 답이 틀렸다면 그 파일을 고치세요",
                why = errors::misfit(misfit),
            )));
        }
        if problem.can_answer() && !problem.agrees_with(&input, &answer)? {
            return Err(CommandError::Invalid(text!(
                "the answer differs from the reference's, so nothing was added; leave it out to use the reference's",
                "적어 주신 정답이 정답 코드의 답과 달라서 추가하지 않았습니다. 정답을 빼면 정답 코드의 답을 씁니다"
            )));
        }
        Ok(Some((saved.clone(), Some(answer))))
    }
}

type Case = (Vec<u8>, Option<Vec<u8>>);

/// With no validator, a reference that fails on an input is the only sign that it is invalid.
fn refuse_unanswerable(problem: &Problem, name: &Text, input: &[u8]) -> Result<(), CommandError> {
    match problem.can_answer().then(|| problem.answer(input)).transpose() {
        Err(Error::Part(error))
            if matches!(error.fault, PartFault::Run { .. }) && error.case.is_none() =>
        {
            Err(CommandError::Invalid(errors::unanswerable(name, &error)))
        }
        other => Ok(other.map(drop)?),
    }
}

fn refuse_companions(source: &Source) -> Result<(), CommandError> {
    let names: Vec<_> = source.companion_names().collect();
    if names.is_empty() {
        return Ok(());
    }
    Err(CommandError::Trouble(text!(
        "a reference that is added must be one file, and this one needs {names}",
        "추가할 정답 코드는 파일 하나여야 합니다. 함께 필요한 파일: {names}",
        names = wording::listed(&names),
    )))
}

/// `with_it` has the new reference, which a case that was kept may speak against.
fn refuse_conflicts(
    named: &Named,
    with_it: &mut Problem,
    machine: &Machine,
) -> Result<(), CommandError> {
    let (parts, new) =
        (parts_of(machine, named)?, Part { kind: Kind::Reference, name: String::new() });
    let found = conflicts(with_it, &parts, Some(new.clone()), Scope::Answers)?;
    let Some(conflict) = found.into_iter().find(|conflict| conflict.parties.contains(&new)) else {
        return Ok(());
    };
    let cure = conflict.parties.iter().any(|part| part.kind == Kind::Case).then(|| {
        text!(
            "If that case is the wrong one, delete its files in {folder}",
            "그 케이스가 틀렸다면 다음 폴더에서 케이스 파일을 지우세요: {folder}",
            folder = printable_path(parts.added.folder()),
        )
    });
    let refusal =
        text!("nothing was added: {why}", "추가하지 않았습니다. {why}", why = conflict.why);
    Err(CommandError::Invalid(wording::lines([refusal].into_iter().chain(cure))))
}

/// A wrong reference would blame right programs, so it is judged first, by all that the problem has.
fn check_reference(
    named: &Named,
    source: &Source,
    machine: &Machine,
) -> Result<Option<Text>, CommandError> {
    let overlay = Overlay { references: vec![source.clone()], ..named.overlay.clone() };
    let mut with_it = open_under(machine, named, overlay)?;
    if with_it.omissions().contains(&Omission::References) {
        return Err(CommandError::Trouble(text!(
            "a built-in problem is solved exactly, and takes no reference",
            "내장 문제는 정답을 직접 계산하므로 정답 코드를 추가할 필요가 없습니다"
        )));
    }
    if with_it.example_names().is_empty() {
        refuse_conflicts(named, &mut with_it, machine)?;
        with_it.prepare()?;
        return Ok(Some(text!(
            "the problem has no samples, so the reference was not checked",
            "이 문제에는 예제가 없어서 정답 코드가 맞는지는 확인하지 못했습니다"
        )));
    }
    let without_it = open_under(machine, named, named.overlay.clone())?;
    let judgement =
        without_it.judge(&Program::from_source(source.clone()), &examples_only(), &|_| ())?;
    // A source that does not compile is refused below, with its compiler's words.
    if ![Verdict::Accepted, Verdict::CompileError].contains(&judgement.verdict()) {
        return Err(CommandError::Invalid(text!(
            "the reference gets {code} on the samples, so it was not added; judge it to see why",
            "정답 코드가 예제에서 {code} 판정을 받아서 추가하지 않았습니다. 이 코드를 채점해 보면 이유를 알 수 있습니다",
            code = judgement.verdict().code(),
        )));
    }
    refuse_conflicts(named, &mut with_it, machine)?;
    let has_own = named.path().and_then(Summary::read).is_some_and(|own| own.has_reference);
    Ok(has_own.then(|| {
        text!(
            "the problem has a reference of its own, so this one is only a second opinion, unless that one cannot be built here",
            "이 문제에는 정답 코드가 이미 있어서, 그 코드를 쓸 수 있는 한 추가한 코드는 답을 대조하는 데만 씁니다"
        )
    }))
}
