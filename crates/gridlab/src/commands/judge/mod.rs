//! `gridlab judge`

mod args;
mod header;
mod inputs;
mod rerun;

use std::io::ErrorKind;
use std::process::ExitCode;
use std::time::Duration;

pub use args::Args;
use gridlab_core::{Language, Verdict, text};
use gridlab_judge::{Cases, Error, FailedCase, Machine, Plan, Program, Source, Stress, Task};

use crate::cli::arguments::fresh_seed;
use crate::errors::{CommandError, REFUSED};
use crate::files::counterexample;
use crate::os::Interruption;
use crate::report::{self, Report, Saved};
use crate::term::{self, Progress, printable};
use crate::wording;

pub fn run(args: &Args, language: Language) -> Result<ExitCode, CommandError> {
    let (program, plan) = (program(args)?, plan(args, language)?);
    if args.sanitize && program.runtime().is_some_and(|runtime| !runtime.can_sanitize()) {
        let note = text!(
            "--sanitize is for C and C++, and changes nothing here",
            "--sanitize 옵션은 C와 C++ 전용이어서 여기서는 효과가 없습니다"
        );
        term::advise(&note, language);
    }
    if args.seed.is_some() && args.stress.is_none() {
        let note = text!(
            "--seed changes nothing without --stress",
            "--seed 옵션은 --stress 없이는 효과가 없습니다"
        );
        term::advise(&note, language);
    }

    let interruption = Interruption::defer();
    let machine = crate::machine::start(args.run.jobs, &interruption)?;
    let code = args.of.problem.with_task_on(
        &machine,
        args.run.reference.as_deref(),
        language,
        |task| judge(args, &machine, task, &program, &plan, language),
    )?;
    header::precompile(&machine, &program, language);
    Ok(code)
}

fn judge(
    args: &Args,
    machine: &Machine,
    task: &dyn Task,
    program: &Program,
    plan: &Plan,
    language: Language,
) -> Result<ExitCode, CommandError> {
    let progress = Progress::new(language);
    let judgement =
        gridlab_judge::judge(machine, task, program, plan, &|event| progress.show(event));
    drop(progress);
    let judgement = judgement.map_err(|error| explain(error, args))?;

    let failed = judgement.failed_case().filter(|_| !args.no_save);
    let saved = failed.map(|failed| save_inputs(task, failed, language)).unwrap_or_default();
    let stress_seed = plan.stress.map(|stress| stress.seed);
    let report = Report { judgement: &judgement, task, program, saved, stress_seed };
    if args.json {
        report::json::print(&report::json::Fields::of(&report))?;
    } else {
        let rerun = rerun::command(args, &report);
        term::print(&report::terminal::render(&report, &rerun, term::width(), language))?;
    }
    Ok(ExitCode::from(if judgement.verdict() == Verdict::Accepted { 0 } else { REFUSED }))
}

fn program(args: &Args) -> Result<Program, CommandError> {
    let mut program = args.run.with_limits(match &args.source {
        Some(path) => Program::from_source(Source::read(path, args.run.runtime)?),
        None => Program::from_command(args.command.clone(), args.run.runtime),
    });
    program.sanitize = args.sanitize;
    Ok(program)
}

fn plan(args: &Args, language: Language) -> Result<Plan, CommandError> {
    let mut plan = Plan::default();
    if args.examples {
        plan.cases = Cases::Examples;
    } else if !args.case.is_empty() {
        plan.cases = Cases::Named(args.case.clone());
    } else if !args.input.is_empty() {
        plan.cases = Cases::Own(inputs::collect(&args.input, &args.of.problem, language)?);
    }
    let seed = args.seed.unwrap_or_else(fresh_seed);
    plan.stress = args.stress.map(|duration| Stress { duration, seed });
    plan.run_all = args.all;
    plan.shrink_time =
        if args.no_shrink { Duration::ZERO } else { args.shrink_time.unwrap_or(plan.shrink_time) };
    Ok(plan)
}

/// Notices a whole command that was quoted as one word.
fn explain(error: Error, args: &Args) -> CommandError {
    match (&error, &args.command[..]) {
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
