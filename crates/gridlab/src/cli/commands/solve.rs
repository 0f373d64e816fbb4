//! `gridlab solve`

use std::path::PathBuf;
use std::process::ExitCode;

use gridlab_core::{Board, Language, text};

use crate::cli::arguments::ProblemArg;
use crate::cli::help::{bilingual, examples};
use crate::cli::input::Input;
use crate::cli::with_problem;
use crate::errors::{CommandError, valid_input};
use crate::os::Interruption;
use crate::term;

#[derive(clap::Args)]
#[command(
    about = bilingual!(
        "Print the answer for a board, exactly as a judge expects it",
        "입력의 정답을 채점 형식 그대로 출력합니다"
    ),
    after_help = examples!("gridlab solve meteor board.txt", "gridlab solve 20125"),
)]
pub struct Args {
    #[command(flatten)]
    of: ProblemArg,
    #[arg(value_name = bilingual!("FILE", "파일"), help = bilingual!(
        "The board; with none or `-`, standard input, where it can be pasted",
        "입력 파일. 생략하거나 `-`만 적으면 표준 입력을 읽으며, 붙여 넣어도 됩니다"
    ))]
    file: Option<PathBuf>,
}

pub fn run(args: &Args, language: Language) -> Result<ExitCode, CommandError> {
    let input = Input::new(args.file.as_deref());
    if let Some(problem) = args.of.problem.boards() {
        return answer(&input.read(problem, language)?, input);
    }
    let saved = input.read_bytes(language)?;
    let answer = with_problem(&args.of.problem, &Interruption::defer(), language, |problem| {
        if !problem.has_reference() {
            return Err(CommandError::Trouble(text!(
                "the problem has no reference that can be used; give it a right program: {command} --reference SOURCE",
                "이 문제에는 쓸 수 있는 정답 코드가 없습니다. 정답 코드를 추가하세요: {command} --reference 소스",
                command = args.of.problem.command("add"),
            )));
        }
        Ok(problem.answer(&valid_input(problem, &input.name(), saved, None)?)?)
    })?;
    term::print_bytes(&answer)?;
    Ok(ExitCode::SUCCESS)
}

/// Prints the answer for `board`, which was read from `input`.
pub fn answer(board: &Board, input: Input<'_>) -> Result<ExitCode, CommandError> {
    let answer = board.solve().map_err(|error| input.refuse(error))?;
    term::stream(|out| answer.write_to(out))?;
    Ok(ExitCode::SUCCESS)
}
