//! `gridlab validate`

use std::path::PathBuf;
use std::process::ExitCode;

use gridlab_core::{Language, Problem, Text, text};

use crate::cli::arguments::ProblemArg;
use crate::cli::help::{bilingual, examples};
use crate::cli::input::Input;
use crate::cli::with_problem;
use crate::errors::{CommandError, valid_input};
use crate::os::{self, Interruption};
use crate::problem::Named;
use crate::term::{self, GOOD};

const SOLVABLE: Text = Text::fixed(
    "`gridlab solve` would still answer this file",
    "`gridlab solve` 명령은 이 입력에도 답을 구할 수 있습니다",
);

const REENCODED: Text = Text::fixed(
    "PowerShell before 7.4 re-encodes what passes through `|`, and adds carriage returns.\n\
     If that is the cause, run the whole pipe as `cmd /c \"gridlab gen … | gridlab validate …\"`.",
    "PowerShell 7.4 이전 버전은 파이프(`|`)로 보낸 내용을 다시 인코딩하고 CR 문자를 붙입니다.\n\
     이 경우라면 `cmd /c \"gridlab gen … | gridlab validate …\"`처럼 실행하세요.",
);

#[derive(clap::Args)]
#[command(
    about = bilingual!(
        "Check that boards keep the exact format and every promise of the statement",
        "입력이 형식과 문제의 조건을 정확히 지키는지 검사합니다"
    ),
    after_help = examples!("gridlab validate meteor 1.in 2.in"),
)]
pub struct Args {
    #[command(flatten)]
    of: ProblemArg,
    #[arg(value_name = bilingual!("FILE", "파일"), help = bilingual!(
        "The boards; with none or `-`, standard input",
        "입력 파일들. 생략하거나 `-`만 적으면 표준 입력을 읽습니다"
    ))]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args, language: Language) -> Result<ExitCode, CommandError> {
    let files = os::expand_wildcards(&args.files);
    let mut inputs: Vec<_> = files.iter().map(|file| Input::new(Some(file))).collect();
    if inputs.is_empty() {
        inputs.push(Input::new(None));
    }
    let code = match args.of.problem.boards() {
        Some(problem) => worst_code(&inputs, language, |input| check(problem, input, language)),
        None => check_with_validator(&args.of.problem, &inputs, language)?,
    };
    Ok(ExitCode::from(code))
}

fn worst_code(
    inputs: &[Input<'_>],
    language: Language,
    mut check: impl FnMut(Input<'_>) -> Result<(), CommandError>,
) -> u8 {
    let codes =
        inputs.iter().map(|&input| check(input).map_or_else(|error| error.tell(language), |()| 0));
    codes.max().unwrap_or_default()
}

fn check_with_validator(
    named: &Named,
    inputs: &[Input<'_>],
    language: Language,
) -> Result<u8, CommandError> {
    // Ctrl-C would not end the wait for standard input once it is deferred.
    let standard = inputs.iter().find(|input| input.is_standard());
    let mut piped = standard.map(|input| input.read_bytes(language)).transpose()?;
    with_problem(named, &Interruption::defer(), language, |problem| {
        Ok(worst_code(inputs, language, |input| {
            let saved = piped
                .take_if(|_| input.is_standard())
                .map_or_else(|| input.read_bytes(language), Ok)?;
            valid_input(problem, &input.name(), saved, None)?;
            match problem.can_validate()? {
                true => print_valid(input, language),
                false => Err(CommandError::Trouble(text!(
                    "{name} was not checked, for want of a validator; add validator.py, validator.cpp, or an input.spec with no `?`",
                    "{name}: 입력 검증기가 없어 검사하지 못했습니다. validator.py, validator.cpp 또는 `?` 표시가 없는 input.spec 파일을 추가하세요",
                    name = input.name(),
                ))),
            }
        }))
    })
}

fn check(problem: Problem, input: Input<'_>, language: Language) -> Result<(), CommandError> {
    let looks_reencoded = input.looks_reencoded();
    let board = input.read(problem, language)?;
    let refuse = |error, note: Option<Text>| {
        let note = note.or_else(|| board.solve().is_ok().then_some(SOLVABLE));
        CommandError::Refused { name: input.name(), error, note }
    };
    board.check_format().map_err(|error| refuse(error, looks_reencoded.then_some(REENCODED)))?;
    board.check_guarantees().map_err(|error| refuse(error, None))?;
    print_valid(input, language)
}

fn print_valid(input: Input<'_>, language: Language) -> Result<(), CommandError> {
    let line = text!(
        "{name}: {GOOD}valid{GOOD:#}\n",
        "{name}: {GOOD}올바른 입력입니다{GOOD:#}\n",
        name = input.name()
    );
    Ok(term::print(line.get(language))?)
}
