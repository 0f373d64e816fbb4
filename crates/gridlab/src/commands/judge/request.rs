//! What `judge` is asked to do. Nothing after this looks at the command line.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridlab_core::{Language, Text, text};
use gridlab_judge::{
    BuiltIn, Cases, LimitCases, OwnInput, Plan, Program, Runtime, Sample, Source, Stress, Task,
    Validity,
};

use super::args::Args;
use super::rerun::Rerun;
use super::{inputs, subject};
use crate::cli::arguments::fresh_seed;
use crate::cli::run_options::ChosenLimits;
use crate::errors::CommandError;
use crate::problem::{self, Discovery, Named, Overrides};
use crate::report::model::Found;
use crate::term::{self, printable};

pub struct Request {
    /// `None` if it is to be found from the source.
    problem: Option<Named>,
    pub overrides: Overrides,
    /// `None` for a command.
    pub source: Option<PathBuf>,
    /// The words after `--`.
    pub command: Vec<OsString>,
    runtime: Option<&'static Runtime>,
    limits: ChosenLimits,
    plan: Plan,
    pub jobs: Option<u64>,
    pub saves_input: bool,
    pub wants_json: bool,
    pub repeats_on_save: bool,
    /// Whether a person reads the report on a terminal, as it comes.
    pub is_read_live: bool,
    pub rerun: Rerun,
}

/// What the files say now, for one judgement.
pub struct Attempt {
    pub problem: Named,
    pub program: Program,
    pub plan: Plan,
    pub found: Option<Found>,
}

impl Request {
    /// Also reads the source and standard input, and names the options that change nothing.
    pub fn read(args: Args, language: Language) -> Result<(Self, Attempt), CommandError> {
        let (problem, source) = subject::problem_and_source(&args)?;
        let is_read_live = !args.json && io::stdout().is_terminal();
        let mut request = Self {
            rerun: rerun(&args, problem.as_ref(), source.as_deref()),
            problem,
            overrides: args.run.overrides(),
            source,
            command: args.command.clone(),
            runtime: args.run.program.runtime,
            limits: args.run.program.limits(),
            plan: plan(&args, is_read_live),
            jobs: args.run.jobs,
            saves_input: !args.no_save,
            wants_json: args.json,
            repeats_on_save: args.watch,
            is_read_live,
        };
        let mut attempt = request.attempt(language)?;
        if !args.input.is_empty() {
            request.plan.cases =
                Cases::Own(inputs::collect(&args.input, &attempt.problem, language)?);
            attempt.plan.cases = request.plan.cases.clone();
        }
        for note in idle_options(&args, &attempt.program, &attempt.plan) {
            term::advise(&note, language);
        }
        Ok((request, attempt))
    }

    /// Reads the source, and what is beside it.
    pub fn attempt(&self, language: Language) -> Result<Attempt, CommandError> {
        let program = self.limits.apply(match &self.source {
            Some(path) => Program::from_source(Source::read_program(path, self.runtime)?),
            None => Program::from_command(self.command.clone(), self.runtime),
        });
        let (problem, found, samples) = match &self.problem {
            Some(problem) => (problem.clone(), None, Vec::new()),
            None => {
                let (path, code) = (
                    self.source.clone().unwrap_or_default(),
                    program.source().map_or("", Source::text),
                );
                let Discovery { problem, sentence, samples } =
                    problem::discover(&path, code).map_err(CommandError::Trouble)?;
                let name = problem.word().to_string_lossy().into();
                (problem, Some(Found { name, sentence }), samples)
            }
        };
        let mut plan = self.plan.clone();
        plan.comparison = self.overrides.comparison_for_plan(&problem);
        plan.added = problem.added_to_built_in();
        if let Named::BuiltIn(problem) = problem {
            plan.added.extend(
                samples
                    .into_iter()
                    .filter_map(|sample| valid_input(&BuiltIn(problem), sample, language)),
            );
        }
        Ok(Attempt { problem, program, plan, found })
    }
}

/// A built-in problem has its own answers, so only the input of a saved case is used.
fn valid_input(
    task: &BuiltIn,
    Sample { name, input, .. }: Sample,
    language: Language,
) -> Option<OwnInput> {
    let validity = task.tidy(&name, &mut &input[..]).and_then(|input| task.validate(&input));
    if matches!(validity, Ok(Validity::Valid)) {
        return Some(OwnInput::Bytes(name, input));
    }
    let note = text!(
        "{name} is no valid input of this problem, and was left out",
        "{name} 케이스는 이 문제의 올바른 입력이 아니어서 뺐습니다",
        name = printable(&name),
    );
    term::advise(&note, language);
    None
}

fn idle_options(args: &Args, program: &Program, plan: &Plan) -> impl Iterator<Item = Text> {
    let notes = [
        (
            args.run.program.sanitize
                && program.runtime().is_some_and(|runtime| !runtime.can_sanitize()),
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

/// Without the inputs of `--input`, and all that depends on the problem.
fn plan(args: &Args, is_read_live: bool) -> Plan {
    let mut plan = Plan::default();
    if args.examples {
        plan.cases = Cases::Examples;
    } else if !args.case.is_empty() {
        plan.cases = Cases::Named(args.case.clone());
    }
    plan.tries_examples_early = is_read_live;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    plan.stress = args.stress.map(|duration| Stress { duration, seed });
    plan.limit_cases = args.limit_cases.choice().unwrap_or(LimitCases::UnlessPackage);
    plan.run_all = args.all;

    plan.shrink_time = if args.no_shrink {
        Duration::ZERO
    } else {
        args.run.shrink_time.unwrap_or(plan.shrink_time)
    };
    plan
}

/// Keeps the options that bear on the verdict.
fn rerun(args: &Args, problem: Option<&Named>, source: Option<&Path>) -> Rerun {
    let run = &args.run;
    let text = |value: &dyn ToString| OsString::from(value.to_string());
    let options = [
        ("--runtime", run.program.runtime.map(|runtime| runtime.name().into())),
        ("--time-limit", run.program.time_limit.map(|limit| text(&limit.as_secs_f64()))),
        ("--memory-limit", run.program.memory_limit.map(|limit| text(&limit))),
        ("--tolerance", run.tolerance.map(|error| text(&error))),
    ];
    let flags = [
        ("--sanitize", args.run.program.sanitize),
        ("--exact", run.exact),
        ("--no-save", args.no_save),
    ];
    let mut rest: Vec<OsString> =
        run.reference.iter().flat_map(|path| ["--reference".into(), path.into()]).collect();
    rest.extend(
        options.into_iter().filter_map(|(name, value)| Some([name.into(), value?])).flatten(),
    );
    rest.extend(flags.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag.into()));
    rest.push(source.map_or("--".into(), Into::into));
    rest.extend(args.command.iter().cloned());
    Rerun { problem: problem.map(|problem| problem.word().into()), rest }
}
