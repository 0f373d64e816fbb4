//! `gridlab solve`

use std::path::PathBuf;
use std::process::ExitCode;

use crate::cli::ProblemArg;
use crate::failure::Failure;
use crate::input::Input;
use crate::os;

/// Print the answer for a board, exactly as a judge expects it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridlab solve meteor board.txt\n  gridlab solve 20125")]
pub struct Args {
    #[command(flatten)]
    pub of: ProblemArg,
    /// The board; with none or `-`, standard input, where it can be pasted
    pub file: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let input = Input::new(args.file.as_deref());
    let board = input.read(args.of.problem)?;
    let out = os::raw_stdout().map_err(Failure::Output)?;
    board.write_answer(out).map_err(|error| input.blame(error, Failure::Output))?;
    Ok(ExitCode::SUCCESS)
}
