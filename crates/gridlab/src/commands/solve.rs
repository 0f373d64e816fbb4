//! `gridlab solve`

use std::path::PathBuf;
use std::process::ExitCode;

use crate::cli::ProblemArg;
use crate::failure::Failure;
use crate::input::Input;
use crate::os;

const LARGE_ANSWER: u64 = 1 << 20;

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
    let answer = board.solve().map_err(|error| input.refuse(error))?;
    let out = os::raw_stdout().map_err(Failure::Output)?;
    if let Some(length) = answer.length_hint().filter(|&length| length >= LARGE_ANSWER) {
        os::announce_length(&out, length);
    }
    answer.write_to(out).map_err(Failure::Output)?;
    Ok(ExitCode::SUCCESS)
}
