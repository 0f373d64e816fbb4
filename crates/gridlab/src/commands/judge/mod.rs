//! `gridlab judge`

mod args;

mod inputs;
mod request;
mod rerun;
mod subject;
mod watch;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;

pub use args::Args;
use gridlab_core::{Language, text};
use gridlab_judge::{Cases, Error, FailedCase, Machine, Task, Update, judge_live};
use request::{Attempt, Request};

use super::header;

use crate::errors::{CommandError, REFUSED};
use crate::files::counterexample;
use crate::os::Interruption;
use crate::problem::Opened;
use crate::report::compose::{self, Circumstances, NextSteps};
use crate::report::model::{Report, Saved};
use crate::report::{json, terminal};
use crate::term::{self, Progress, printable};
use crate::{machine, wording};

pub fn run(args: Args, language: Language) -> Result<ExitCode, CommandError> {
    let (request, attempt) = Request::read(args, language)?;
    let interruption = Interruption::defer();
    let machine = machine::start(request.jobs, &interruption)?;
    if request.repeats_on_save {
        return watch::run(&request, attempt, &machine, &interruption, language);
    }
    let report = judge_and_print(&request, &attempt, &machine, &|| true, language)?;
    if !interruption.has_come() {
        header::precompile(&machine, &attempt.program, language);
    }
    Ok(ExitCode::from(if report.is_perfect() { 0 } else { REFUSED }))
}

/// The report is printed unless it has ceased to be wanted.
fn judge_and_print(
    request: &Request,
    attempt: &Attempt,
    machine: &Machine,
    is_wanted: &dyn Fn() -> bool,
    language: Language,
) -> Result<Report, CommandError> {
    let judged = attempt.problem.open_on(machine, &request.overrides, language, |problem| {
        let report = judge(request, attempt, machine, problem, language)?;
        match request.wants_json {
            _ if !is_wanted() => {}
            true => json::print(&json::Fields::of(&report))?,
            false => term::print(&terminal::render(&report, term::width(), language))?,
        }
        Ok(report)
    });
    if let Some(found) = attempt.found.as_ref().filter(|_| judged.is_err() && is_wanted()) {
        term::note(&term::fit_to_stderr(found.sentence.get(language)));
    }
    judged
}

fn judge(
    request: &Request,
    attempt: &Attempt,
    machine: &Machine,
    problem: Opened<'_>,
    language: Language,
) -> Result<Report, CommandError> {
    let (program, plan, task) = (&problem.adapt(&attempt.program), &attempt.plan, problem.task());
    let progress = Progress::new(language);
    let judgement = judge_live(machine, task, program, plan, &|update| match update {
        Update::Failed(so_far) if request.is_read_live => {
            preview(&compose::preview(*so_far, task.name(), program), &progress, language);
        }
        other => progress.show(&other),
    });
    drop(progress);
    let judgement = judgement.map_err(|error| explain(error, &request.command))?;

    let failed = judgement.failed_case();
    let to_save = failed.filter(|_| request.saves_input);
    let saved = to_save.map(|failed| save_inputs(task, failed, language)).unwrap_or_default();
    // A saved input is of use only where something can answer it.
    let answerable = saved.input.as_deref().filter(|_| task.can_answer());
    let rerun = judgement.failure.as_ref().map(|_| request.rerun.command(failed, answerable));
    let circumstances = Circumstances {
        stress_seed: plan.stress.map(|stress| stress.seed),
        next_steps: NextSteps {
            choosing_option: match plan.cases {
                Cases::Examples => Some("--examples"),
                Cases::Named(_) => Some("--case"),
                _ => None,
            },
            can_stress: plan.stress.is_none(),
            ..NextSteps::of(&attempt.problem, task)
        },
        warnings: attempt
            .problem
            .own()
            .and_then(|own| own.hiding.clone())
            .into_iter()
            .chain(problem.warnings())
            .collect(),
        saved,
        rerun,
    };
    Ok(Report {
        found: attempt.found.clone(),
        ..compose::report(judgement, task, program, circumstances)
    })
}

/// The whole report takes its place, or the error does if the problem turns out to be at fault.
fn preview(report: &Report, progress: &Progress, language: Language) {
    let lines = terminal::render_preview(report, term::width(), language) + "\n";
    if !progress.pin(&lines) {
        // Printing the whole report meets the same error.
        let _ = term::print(&lines);
    }
}

/// Notices a whole command that was quoted as one word.
fn explain(error: Error, command: &[OsString]) -> CommandError {
    match (&error, command) {
        (Error::Run(path, cause), [word])
            if cause.kind() == ErrorKind::NotFound
                && path == word
                && word.as_encoded_bytes().contains(&b' ') =>
        {
            CommandError::Trouble(text!(
                "cannot run {word}: no program has that name\n\
                 No shell splits it into words. Leave out the quotes: -- {word}",
                "{word}: 그런 이름의 프로그램이 없습니다\n\
                 따옴표로 묶으면 전체가 프로그램 이름이 됩니다. 따옴표 없이 적으세요: -- {word}",
                word = printable(&word.to_string_lossy()),
            ))
        }
        _ => error.into(),
    }
}

/// A shrunk input that no validator has passed may be unfair, so its original is kept too.
fn save_inputs(task: &dyn Task, failed: &FailedCase, language: Language) -> Saved {
    let save = |input: &[u8]| {
        let saved = counterexample::save(task.name(), input).inspect_err(|error| {
            let note = text!(
                "the input could not be saved: {cause}",
                "입력을 저장하지 못했습니다. {cause}",
                cause = wording::cause(error),
            );
            term::advise(&note, language);
        });
        saved.ok()
    };
    let input = save(&failed.trial.test.input);
    let original = failed.original_input.as_deref().filter(|_| !failed.is_checked).and_then(save);
    Saved { input, original }
}
