//! `gridlab validate`

use std::path::PathBuf;
use std::process::ExitCode;

use gridlab_core::Problem;

use crate::cli::ProblemArg;
use crate::failure::Failure;
use crate::input::Input;
use crate::terminal::{self, GOOD};

/// Check that boards keep the exact format and every promise of the statement
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridlab validate meteor 1.in 2.in")]
pub struct Args {
    #[command(flatten)]
    of: ProblemArg,
    /// The boards; with none or `-`, standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let mut inputs: Vec<_> = args.files.iter().map(|file| Input::new(Some(file))).collect();
    if inputs.is_empty() {
        inputs.push(Input::new(None));
    }
    // A closed pipe does not end the loop: the exit code still has to speak for every file.
    let codes = inputs.into_iter().map(|input| match check(args.of.problem, input) {
        Ok(()) => 0,
        Err(failure) => failure.tell(),
    });
    Ok(ExitCode::from(codes.max().unwrap_or_default()))
}

fn check(problem: Problem, input: Input<'_>) -> Result<(), Failure> {
    let board = input.read(problem)?;
    board.check_format().and_then(|()| board.check_guarantees()).map_err(|error| {
        let note = board.solve().is_ok().then_some("`gridlab solve` would still answer this file");
        Failure::Refused { name: input.name(), error, note }
    })?;
    terminal::print(&format!("{}: {GOOD}valid{GOOD:#}\n", input.name()))
}
