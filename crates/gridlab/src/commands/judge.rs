//! `gridlab judge`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use gridlab_core::{Board, Problem, Verdict};

use super::generate::fresh_seed;
use crate::cli::{LanguageArg, ProblemArg};
use crate::failure::{Failure, REFUSED};
use crate::input::Input;
use crate::judge::language::{self, Language};
use crate::judge::program::{Settings, Subject};
use crate::judge::{self, Plan, Stress, json, report};
use crate::{os, terminal};

/// Judge your program, and show the smallest board on which it fails
///
/// Takes a source in C, C++, Rust, Python, Java or JavaScript, and builds it with the compiler on
/// your PATH; or any command, after `--`. The limits catch honest mistakes. This is no sandbox: the
/// program can do whatever you can, so judge only code that you would run anyway.
#[derive(clap::Args)]
#[command(
    override_usage = "gridlab judge <PROBLEM> [OPTIONS] <SOURCE>\n       \
        gridlab judge <PROBLEM> [OPTIONS] -- <COMMAND>...",
    after_help = "Examples:\n  gridlab judge cookie my.py\n  \
        gridlab judge meteor --stress 30 --sanitize my.cpp\n  gridlab judge chocolate -- ./a.out\n\n\
        The limits are no sandbox: judge only code that you would run anyway."
)]
pub struct Args {
    #[command(flatten)]
    of: ProblemArg,
    /// The program's source file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// A command that runs the program, in the current folder
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Judge on this board in place of the suite; may be repeated
    #[arg(long, value_name = "FILE")]
    input: Vec<PathBuf>,
    /// After the suite, go on for this long with fresh random cases
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    stress: Option<Duration>,
    /// The seed of the first random case [default: any]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Run every case, and do not stop at the first failure
    #[arg(long)]
    all: bool,
    /// Report the failing board as it is, without looking for a smaller one
    #[arg(long)]
    no_shrink: bool,
    /// Build C and C++ with the address and undefined-behaviour sanitizers, under relaxed limits
    #[arg(long)]
    sanitize: bool,
    /// The language, where the extension does not say: c, cpp, rust, python, pypy, java, javascript
    #[arg(long, value_name = "NAME", value_parser = parse_runtime)]
    runtime: Option<&'static Language>,
    /// Replace the limit on CPU time
    #[arg(long, value_name = "SECONDS", value_parser = parse_time_limit)]
    time_limit: Option<Duration>,
    /// Replace the limit on memory
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    /// Print one JSON object and nothing else
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reader: LanguageArg,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0 to 1000000")
}

fn parse_time_limit(text: &str) -> Result<Duration, &'static str> {
    Some(parse_seconds(text)?).filter(|limit| !limit.is_zero()).ok_or("expected more than 0")
}

fn parse_runtime(name: &str) -> Result<&'static Language, String> {
    Language::named(name).ok_or_else(|| format!("expected one of {}", language::names()))
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let mut runner = os::start_runner()?;
    let problem = args.of.problem;
    let settings = Settings {
        subject: args
            .source
            .clone()
            .map_or_else(|| Subject::Command(args.command.clone()), Subject::Source),
        runtime: args.runtime,
        sanitize: args.sanitize,
        time_limit: args.time_limit,
        memory_limit_mib: args.memory_limit,
    };
    if args.sanitize && settings.language()?.is_some_and(|language| !language.can_sanitize()) {
        terminal::note("note: --sanitize is for C and C++, and changes nothing here");
    }
    if args.seed.is_some() && args.stress.is_none() {
        terminal::note("note: --seed changes nothing without --stress");
    }
    let plan = Plan {
        problem,
        inputs: args
            .input
            .iter()
            .map(|path| read_input(problem, path))
            .collect::<Result<_, _>>()?,
        stress: args
            .stress
            .map(|duration| Stress { duration, seed: args.seed.unwrap_or_else(fresh_seed) }),
        run_all: args.all,
        shrink: !args.no_shrink,
    };
    let judgement = judge::judge(plan, &settings, &mut *runner)?;

    if args.json {
        os::raw_stdout().and_then(|out| json::write(&judgement, out)).map_err(Failure::Output)
    } else {
        let rerun = &|input: &Path| args.rerun_on(input);
        let style =
            report::Style { language: args.reader.language(), width: terminal::width(), rerun };
        terminal::print(&report::render(&judgement, &style))
    }?;
    Ok(ExitCode::from(if judgement.verdict() == Verdict::Accepted { 0 } else { REFUSED }))
}

/// No program has to be right on a board that breaks a guarantee, so that is wrong usage.
fn read_input(problem: Problem, path: &Path) -> Result<(String, Board), Failure> {
    let input = Input::new(Some(path));
    let board = input.read(problem).map_err(Failure::into_usage)?;
    board.check_guarantees().map_err(|error| input.refuse(error).into_usage())?;
    Ok((input.name(), board))
}

impl Args {
    fn rerun_on(&self, input: &Path) -> String {
        let mut words: Vec<String> =
            ["gridlab", "judge", self.of.problem.name(), "--input"].map(String::from).into();
        words.push(input.to_string_lossy().into());
        let valued = [
            ("--runtime", self.runtime.map(|language| language.name.into())),
            ("--time-limit", self.time_limit.map(|limit| limit.as_secs_f64().to_string())),
            ("--memory-limit", self.memory_limit.map(|limit| limit.to_string())),
        ];
        words.extend(
            valued.into_iter().filter_map(|(name, value)| Some([name.into(), value?])).flatten(),
        );
        words.extend(self.sanitize.then(|| "--sanitize".into()));
        words.push(self.source.as_ref().map_or("--".into(), |path| path.to_string_lossy().into()));
        words.extend(self.command.iter().map(|word| word.to_string_lossy().into()));
        words.iter().map(|word| shell_word(word)).collect::<Vec<_>>().join(" ")
    }
}

/// A word with control characters is written as `$'…'`, so that it is safe to print and to paste.
fn shell_word(word: &str) -> String {
    if terminal::printable(word) == word {
        shell_words::quote(word).into()
    } else {
        format!("$'{}'", word.as_bytes().escape_ascii())
    }
}
