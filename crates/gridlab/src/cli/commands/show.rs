//! `gridlab show`

use std::process::ExitCode;

use gridlab_core::{Language, Text, text};
use gridlab_judge::Summary;

use crate::app::{self, Options};
use crate::cli::arguments::ProblemArg;
use crate::cli::help::{bilingual, examples};
use crate::errors::CommandError;
use crate::machine;
use crate::os::Interruption;
use crate::problem::Named;
use crate::term::{self, markdown, printable};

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

pub fn run(args: &Args, language: Language) -> Result<ExitCode, CommandError> {
    let document = {
        let (named, interruption) = (&args.of.problem, Interruption::defer());
        named.hiding.iter().for_each(|note| term::advise(note, language));
        let problem = app::read(&machine::start(None, &interruption)?, named, &Options::default())?;
        if args.solution { problem.editorial() } else { problem.statement() }.cloned()
    };
    let document = document.ok_or_else(|| {
        CommandError::Trouble(match args.solution {
            true => text!(
                "the problem has no written solution; add solution.md",
                "이 문제에는 풀이가 없습니다. solution.md 파일을 추가하세요"
            ),
            false => no_statement(&args.of.problem),
        })
    })?;
    let width = term::width().min(MAX_WIDTH);
    term::print(&markdown::to_terminal(document.get(language), width, language))?;
    Ok(ExitCode::SUCCESS)
}

fn no_statement(problem: &Named) -> Text {
    match problem.path().and_then(Summary::read).and_then(|summary| summary.url) {
        Some(url) => text!(
            "the statement is not on this computer; read it at {url}",
            "이 컴퓨터에는 지문이 없습니다. 문제 주소: {url}",
            url = printable(&url),
        ),
        None => text!(
            "the problem has no statement; add statement.md",
            "이 문제에는 지문이 없습니다. statement.md 파일을 추가하세요"
        ),
    }
}
