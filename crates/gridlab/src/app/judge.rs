//! Judges one program, and gives the report.

use std::path::PathBuf;

use gridlab_core::{Text, Verdict, text};
use gridlab_judge::{Cases, FailedCase, Machine, Problem, Program, Purpose, Update};

use super::identify::{identify, misgiving};
use super::{Noted, Options, with_problem};
use crate::errors::CommandError;
use crate::files::counterexample;
use crate::problem::{Grounds, Named};
use crate::report::compose::{self, NextSteps};
use crate::report::model::{Found, Report, Saved};
use crate::wording;

pub struct Attempt {
    pub problem: Named,
    /// Where the problem was found from the source.
    pub found: Option<Grounds>,
    pub program: Program,
}

pub enum Event<'a> {
    Progress(&'a Update),
    /// The verdict as soon as it is known. The whole report, or an error, takes its place.
    Preview(&'a Report),
    /// In place of the last preview, or with `None` to take that back.
    Revision(Option<&'a Report>),
}

pub struct Judged {
    pub report: Report,
    pub replay: Replay,
    /// The sample that is the failing input, if one is.
    pub sample: Option<String>,
    /// As it was built.
    pub program: Program,
}

/// What chooses the failing case again.
pub enum Replay {
    /// There is none, or only the same search finds it.
    Everything,
    Case(String),
    Seed(u64),
    /// The caller's own input of this name, with the case whose group's rules it needs.
    Custom(String, Option<String>),
    /// A saved input, likewise.
    Saved(PathBuf, Option<String>),
}

/// A report holds the notes too.
pub fn judge(
    machine: &Machine,
    attempt: &Attempt,
    options: &Options,
    on_event: &(dyn Fn(Event<'_>) + Sync),
) -> Noted<Judged> {
    let identified =
        attempt.found.as_ref().map(|found| identify(machine, &attempt.problem, found, options));
    let (mut problem, found) = match identified.transpose() {
        Ok(Some((problem, found))) => (problem, Some(found)),
        Ok(None) => (attempt.problem.clone(), None),
        Err(error) => return Noted { result: Err(error), notes: Vec::new() },
    };
    if let Some(source) = attempt.program.source() {
        problem.overlay.takes.show(source);
    }
    let attempt = &Attempt { problem, found, program: attempt.program.clone() };
    let mut own_notes = options.idle(&attempt.program);
    let work = |problem: &Problem| judge_on(problem, attempt, options, on_event, &mut own_notes);
    let Noted { mut result, notes } = with_problem(machine, &attempt.problem, options, work);
    let mut notes = [own_notes, notes].concat();
    match (&mut result, &attempt.found) {
        (Ok(judged), _) => judged.report.notes = notes.clone(),
        (Err(_), Some(found)) if machine.check_cancelled().is_ok() => {
            notes.insert(0, found.sentence.clone())
        }
        (Err(_), _) => {}
    }
    Noted { result, notes }
}

fn judge_on(
    problem: &Problem,
    attempt: &Attempt,
    options: &Options,
    on_event: &(dyn Fn(Event<'_>) + Sync),
    notes: &mut Vec<Text>,
) -> Result<Judged, CommandError> {
    let (program, plan) = (options.as_own(attempt.program.clone())?, &options.plan);
    if options.sanitize && program.source().is_none() {
        return Err(CommandError::Trouble(text!(
            "--sanitize builds a source anew, and cannot change a command; give the source instead",
            "--sanitize 옵션은 소스를 새로 빌드하는 옵션이어서 명령에는 쓸 수 없습니다. 명령 대신 소스 파일을 적으세요"
        )));
    }
    let adapted = problem.adapt(&program);
    let preview =
        |so_far: Box<_>| compose::preview(*so_far, problem.name(), &adapted, options.reader);
    let judgement = problem.judge(&program, plan, &|update| match update {
        Update::Verdict(so_far) => on_event(Event::Preview(&preview(so_far))),
        Update::Provisional(so_far) => on_event(Event::Revision(so_far.map(preview).as_ref())),
        other => on_event(Event::Progress(&other)),
    })?;
    let failed = judgement.failed_case();
    let sample = failed.and_then(|failed| sample_of(problem, failed));
    let to_save = failed.filter(|_| options.saves_input && sample.is_none());
    let saved = to_save.map(|failed| save_inputs(problem, failed, notes)).unwrap_or_default();
    let by_case =
        || failed.map_or(Replay::Everything, |failed| replay(problem, failed, &saved, &plan.cases));
    let replay = sample.clone().map_or_else(by_case, Replay::Case);
    let next_steps = NextSteps {
        choosing_option: match plan.cases {
            Cases::Examples => Some("--examples"),
            Cases::Named(_) => Some("--case"),
            Cases::Suite | Cases::Random | Cases::Custom { .. } => None,
        },
        can_stress: plan.stress.is_none(),
        can_find: plan.find.is_none() && matches!(plan.cases, Cases::Suite),
        reader: options.reader,
        given_reference: options.references.first().cloned(),
        ..NextSteps::of(&attempt.problem, problem)
    };
    let seed = plan.stress.map(|stress| stress.seed);
    let found = attempt.found.as_ref().map(|Grounds { sentence, doubt }| {
        let misgiving = doubt.as_ref().and_then(|doubt| misgiving(doubt, problem, &judgement));
        let name = attempt.problem.word.to_string_lossy().into();
        Found {
            name,
            is_doubted: misgiving.is_some(),
            sentence: misgiving.unwrap_or_else(|| sentence.clone()),
        }
    });
    let report =
        Report { found, ..compose::report(judgement, problem, &adapted, &next_steps, seed, saved) };
    Ok(Judged { report, replay, sample, program: adapted })
}

/// A smaller input may turn out to be a sample too.
fn sample_of(problem: &Problem, failed: &FailedCase) -> Option<String> {
    let is_it = |name: &str, input: &[u8]| match failed.original_input {
        None => name == failed.name && *failed.purpose() != Purpose::Custom,
        Some(_) => input == failed.trial.test.input,
    };
    let samples = problem.examples().ok()?;
    samples.into_iter().find(|(name, test)| is_it(name, &test.input)).map(|(name, _)| name.into())
}

fn replay(problem: &Problem, failed: &FailedCase, saved: &Saved, cases: &Cases) -> Replay {
    let is_random_only = matches!(cases, Cases::Random);
    let is_custom = *failed.purpose() == Purpose::Custom;
    // An input that the user gives is taken on trust, which would turn a DIFF into a verdict.
    let is_judged_alike = failed.verdict != Verdict::Diff
        && (problem.can_answer() || !failed.has_answer() && failed.is_checked);
    match (&saved.input, failed.seed) {
        (_, Some(seed)) if is_random_only => Replay::Seed(seed),
        (Some(path), _) if is_judged_alike => Replay::Saved(path.clone(), failed.like.clone()),
        _ if is_custom => Replay::Custom(failed.name.clone(), failed.like.clone()),
        (_, Some(seed)) => Replay::Seed(seed),
        _ if failed.is_from_search => Replay::Everything,
        _ => Replay::Case(failed.name.clone()),
    }
}

/// A shrunk input that nothing has checked may be invalid, so the one that first failed is kept too.
fn save_inputs(problem: &Problem, failed: &FailedCase, notes: &mut Vec<Text>) -> Saved {
    let mut save = |input: &[u8]| {
        let saved = counterexample::save(problem.name(), input).inspect_err(|error| {
            notes.push(text!(
                "the input could not be saved: {cause}",
                "입력을 저장하지 못했습니다. {cause}",
                cause = wording::cause(error),
            ));
        });
        saved.ok()
    };
    let input = save(&failed.trial.test.input);
    Saved { input, original: failed.vouched_input().and_then(save) }
}
