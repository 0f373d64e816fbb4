//! `gridlab show`

use std::process::ExitCode;

use gridlab_core::Language;

use crate::arguments::ProblemArg;
use crate::failure::Failure;
use crate::help::{bilingual, examples};
use crate::{markdown, terminal};

#[derive(clap::Args)]
#[command(
    about = bilingual!("Print a problem's statement, or how it is solved", "문제나 그 풀이를 보여 줍니다"),
    after_help = examples!("gridlab show cookie", "gridlab show meteor --lang ko --solution"),
)]
pub struct Args {
    #[command(flatten)]
    of: ProblemArg,
    #[arg(long, help = bilingual!(
        "The idea, why it is right, its cost, and the usual mistakes",
        "풀이의 아이디어와 근거, 복잡도, 자주 하는 실수를 보여 줍니다"
    ))]
    solution: bool,
}

/// Longer lines are hard to read, however wide the terminal.
const MAX_WIDTH: usize = 100;

pub fn run(args: &Args, language: Language) -> Result<ExitCode, Failure> {
    let problem = args.of.problem;
    let text =
        if args.solution { problem.editorial(language) } else { problem.statement(language) };
    terminal::print(&markdown::to_terminal(&text, terminal::width().min(MAX_WIDTH)))?;
    Ok(ExitCode::SUCCESS)
}
