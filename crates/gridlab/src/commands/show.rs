//! `gridlab show`

use std::process::ExitCode;

use crate::cli::{LanguageArg, ProblemArg};
use crate::failure::Failure;
use crate::{markdown, terminal};

/// Print a problem's statement, or how it is solved
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gridlab show cookie\n  gridlab show meteor --lang ko --solution"
)]
pub struct Args {
    #[command(flatten)]
    of: ProblemArg,
    #[command(flatten)]
    reader: LanguageArg,
    /// The idea, why it is right, its cost, and the usual mistakes
    #[arg(long)]
    solution: bool,
}

/// Longer lines are hard to read, however wide the terminal.
const MOST_WIDTH: usize = 100;

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let (problem, language) = (args.of.problem, args.reader.language());
    let text =
        if args.solution { problem.editorial(language) } else { problem.statement(language) };
    terminal::print(&markdown::to_terminal(&text, terminal::width().min(MOST_WIDTH)))?;
    Ok(ExitCode::SUCCESS)
}
