//! What `judge` is asked to do. Nothing after this looks at the command line.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use std::time::Duration;

use gridlab_core::{Language, Text};
use gridlab_judge::{Cases, LimitCases, Plan, Program, Source, Stress};

use super::args::Args;
use super::inputs;
use super::rerun::Rerun;
use crate::cli::arguments::fresh_seed;
use crate::errors::CommandError;
use crate::problem::{Named, Overrides};
use crate::term;

pub struct Request {
    pub problem: Named,
    pub overrides: Overrides,
    pub program: Program,
    /// The words after `--`.
    pub command: Vec<OsString>,
    pub plan: Plan,
    pub jobs: Option<u64>,
    pub saves_input: bool,
    pub wants_json: bool,
    /// Whether a person reads the report on a terminal, as it comes.
    pub is_watched: bool,
    pub rerun: Rerun,
}

impl Request {
    /// Also reads the source and standard input, and names the options that change nothing.
    pub fn read(args: Args, language: Language) -> Result<Self, CommandError> {
        let is_watched = !args.json && io::stdout().is_terminal();
        let (program, mut plan) = (program(&args)?, plan(&args, language)?);
        plan.tries_examples_early = is_watched;
        for note in idle_options(&args, &program, &plan) {
            term::advise(&note, language);
        }
        Ok(Self {
            rerun: rerun(&args),
            problem: args.of.problem,
            overrides: args.run.overrides(),
            program,
            command: args.command,
            plan,
            jobs: args.run.jobs,
            saves_input: !args.no_save,
            wants_json: args.json,
            is_watched,
        })
    }
}

fn idle_options(args: &Args, program: &Program, plan: &Plan) -> impl Iterator<Item = Text> {
    let notes = [
        (
            args.run.sanitize && program.runtime().is_some_and(|runtime| !runtime.can_sanitize()),
            Text::fixed(
                "--sanitize is for C and C++, and changes nothing here",
                "--sanitize 옵션은 C와 C++ 전용이어서 여기서는 효과가 없습니다",
            ),
        ),
        (
            args.seed.is_some() && args.stress.is_none(),
            Text::fixed(
                "--seed changes nothing without --stress",
                "--seed 옵션은 --stress 없이는 효과가 없습니다",
            ),
        ),
        (
            plan.limit_cases == LimitCases::Always && !matches!(plan.cases, Cases::Suite),
            Text::fixed(
                "--limit-cases changes nothing with --examples, --case or --input",
                "--limit-cases 옵션은 --examples, --case, --input 옵션과 함께 쓰면 효과가 없습니다",
            ),
        ),
    ];
    notes.into_iter().filter_map(|(is_idle, note)| is_idle.then_some(note))
}

fn program(args: &Args) -> Result<Program, CommandError> {
    Ok(args.run.limits().apply(match &args.source {
        Some(path) => Program::from_source(Source::read_program(path, args.run.runtime)?),
        None => Program::from_command(args.command.clone(), args.run.runtime),
    }))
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
    plan.limit_cases = args.limit_cases.choice().unwrap_or(LimitCases::UnlessPackage);
    plan.run_all = args.all;
    plan.comparison = args.run.overrides().comparison_for_plan(&args.of.problem);
    plan.shrink_time = if args.no_shrink {
        Duration::ZERO
    } else {
        args.run.shrink_time.unwrap_or(plan.shrink_time)
    };
    Ok(plan)
}

/// Keeps the options that bear on the verdict.
fn rerun(args: &Args) -> Rerun {
    let run = &args.run;
    let text = |value: &dyn ToString| OsString::from(value.to_string());
    let options = [
        ("--runtime", run.runtime.map(|runtime| runtime.name().into())),
        ("--time-limit", run.time_limit.map(|limit| text(&limit.as_secs_f64()))),
        ("--memory-limit", run.memory_limit.map(|limit| text(&limit))),
        ("--tolerance", run.tolerance.map(|error| text(&error))),
    ];
    let flags =
        [("--sanitize", args.run.sanitize), ("--exact", run.exact), ("--no-save", args.no_save)];
    let mut rest: Vec<OsString> =
        run.reference.iter().flat_map(|path| ["--reference".into(), path.into()]).collect();
    rest.extend(
        options.into_iter().filter_map(|(name, value)| Some([name.into(), value?])).flatten(),
    );
    rest.extend(flags.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag.into()));
    rest.push(args.source.as_ref().map_or("--".into(), Into::into));
    rest.extend(args.command.iter().cloned());
    Rerun { problem: args.of.problem.word().into(), rest }
}
