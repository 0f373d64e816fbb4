//! The command line: which commands there are, and the arguments that they share.

use std::ffi::{OsStr, OsString};
use std::process::ExitCode;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Parser, Subcommand};
use gridlab_core::{Language, Problem};

use crate::commands::{
    completions, explain, export, generate, judge, list, man, show, solve, validate,
};
use crate::failure::Failure;
use crate::terminal::printable;

const AFTER_HELP: &str = "\
Examples:
  gridlab list
  gridlab show cookie --lang ko
  gridlab solve meteor board.txt
  gridlab explain meteor board.txt --svg fall.svg
  gridlab validate meteor board.txt
  gridlab gen chocolate --seed 7 --size 12
  gridlab judge cookie my.py
  gridlab export meteor meteor.zip
  gridlab completions bash
  gridlab man

Exit codes:
  0  success
  1  a board was refused, or a program was not accepted
  2  wrong usage, or a failure to read or write";

/// Practise three grid problems offline: solve, draw, test and judge them.
///
/// Shows each statement, judges your program, hands back the smallest board on which it fails, and
/// draws the right answer. `gridlab list` names the problems.
#[derive(Parser)]
#[command(name = "gridlab", version, max_term_width = 100, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the problems and their limits
    #[command(after_help = "Example:\n  gridlab list")]
    List,
    Show(show::Args),
    Solve(solve::Args),
    Explain(explain::Args),
    Validate(validate::Args),
    Gen(generate::Args),
    Judge(judge::Args),
    Export(export::Args),
    Completions(completions::Args),
    /// Print the man page
    #[command(after_help = "Example:\n  gridlab man > gridlab.1 && man ./gridlab.1")]
    Man,
}

pub fn parse() -> Command {
    plain_solve().unwrap_or_else(|| Cli::parse().command)
}

/// `solve P [FILE]` with no option. Building the whole parser would add a tenth to a small run.
fn plain_solve() -> Option<Command> {
    let mut args = std::env::args_os().skip(1);
    args.next().filter(|command| command == "solve")?;
    let problem = Problem::find(args.next()?.to_str()?)?;
    let file = args.next();
    let is_path = |file: &OsString| !matches!(file.as_encoded_bytes(), [] | [b'-', _, ..]);
    (file.as_ref().is_none_or(is_path) && args.next().is_none()).then(|| {
        Command::Solve(solve::Args { of: ProblemArg { problem }, file: file.map(Into::into) })
    })
}

impl Command {
    pub fn run(self) -> Result<ExitCode, Failure> {
        match self {
            Self::List => list::run(),
            Self::Show(args) => show::run(&args),
            Self::Solve(args) => solve::run(&args),
            Self::Explain(args) => explain::run(&args),
            Self::Validate(args) => validate::run(&args),
            Self::Gen(args) => generate::run(&args),
            Self::Judge(args) => judge::run(&args),
            Self::Export(args) => export::run(&args),
            Self::Completions(args) => completions::run(&args),
            Self::Man => man::run(),
        }
    }
}

/// The first argument of nearly every command.
#[derive(clap::Args)]
pub struct ProblemArg {
    /// The problem, by name or by Baekjoon number
    #[arg(value_parser = ProblemParser)]
    pub problem: Problem,
}

#[derive(Clone)]
struct ProblemParser;

impl TypedValueParser for ProblemParser {
    type Value = Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        _: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Problem, clap::Error> {
        let typed = value.to_string_lossy();
        Problem::find(&typed).ok_or_else(|| {
            let names = || Problem::all().map(|problem| problem.name().to_owned());
            let numbers = Problem::all().map(|problem| problem.number().to_string());
            let message = format!(
                "there is no problem `{}`{}\nThe problems are {}.",
                printable(&typed),
                suggestion(&typed, names().chain(numbers)),
                names().collect::<Vec<_>>().join(", "),
            );
            command.clone().error(ErrorKind::InvalidValue, message)
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Problem::all().map(|problem| PossibleValue::new(problem.name()))))
    }
}

/// A clause that offers the nearest of `known`, or nothing if none is near.
pub fn suggestion(typed: &str, known: impl Iterator<Item = String>) -> String {
    let typed = typed.to_lowercase();
    let likeness = |name: &str| {
        let is_part = typed.len() >= 3 && name.contains(&typed);
        strsim::jaro(&typed, name) + if is_part { 1.0 } else { 0.0 }
    };
    known
        .map(|name| (likeness(&name), name))
        .filter(|(likeness, _)| *likeness > 0.7)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or_else(String::new, |(_, name)| format!("; did you mean `{name}`?"))
}

#[derive(clap::Args)]
pub struct LanguageArg {
    /// The language that you read [default: that of the locale]
    #[arg(long, value_parser = ["en", "ko"])]
    lang: Option<String>,
}

impl LanguageArg {
    pub fn language(&self) -> Language {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        // Windows and macOS keep a setting of their own, for where no variable is set.
        let locale = self.lang.clone().or_else(|| {
            ["LC_ALL", "LC_MESSAGES", "LANG"]
                .into_iter()
                .find_map(set)
                .or_else(sys_locale::get_locale)
        });
        let is_korean = locale.is_some_and(|name| name.split(['_', '-', '.']).next() == Some("ko"));
        if is_korean { Language::Korean } else { Language::English }
    }
}
