//! `gridlab explain`

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gridlab_core::{Board, Cell, CellError, Language, Picture, text};

use crate::cli::arguments::ProblemArg;
use crate::cli::help::{bilingual, examples};
use crate::cli::input::Input;
use crate::errors::CommandError;
use crate::files;
use crate::os::Interruption;
use crate::term::{self, printable_path};
use crate::wording::TextError;

#[derive(clap::Args)]
#[command(
    about = bilingual!(
        "Draw the answer on the board, and give the reason",
        "정답을 격자 위에 그리고 이유를 설명합니다"
    ),
    after_help = examples!(
        "gridlab explain meteor board.txt --svg fall.svg",
        "gridlab explain chocolate board.txt --cell 2,3",
    ),
)]
pub struct Args {
    #[command(flatten)]
    of: ProblemArg,
    #[arg(value_name = bilingual!("FILE", "파일"), help = bilingual!(
        "The board; with none or `-`, standard input, where it can be pasted",
        "입력 파일. 생략하거나 `-`만 적으면 표준 입력을 읽으며, 붙여 넣어도 됩니다"
    ))]
    file: Option<PathBuf>,
    #[arg(long, value_name = bilingual!("PATH", "경로"), help = bilingual!(
        "Also save the picture as an SVG, or with `-` print only that. Replaces only an earlier picture",
        "그림을 SVG 파일로도 저장합니다. `-`만 적으면 SVG만 출력합니다. gridlab이 만든 그림만 덮어씁니다"
    ))]
    svg: Option<PathBuf>,
    #[arg(long, value_name = bilingual!("ROW,COL", "행,열"), value_parser = parse_cell)]
    #[arg(help = bilingual!(
        "For chocolate: show why this cell can or cannot be taken",
        "초콜릿 문제에서, 이 칸을 떼어 낼 수 있는지와 그 이유를 보여 줍니다"
    ))]
    cell: Option<Cell>,
}

fn parse_cell(typed: &str) -> Result<Cell, TextError> {
    let number = |digits: &str| digits.trim().parse().ok();
    let cell = typed
        .split_once(',')
        .and_then(|(row, column)| Some(Cell::new(number(row)?, number(column)?)));
    cell.ok_or_else(|| {
        text!("expected a row and a column, such as 2,3", "행과 열을 2,3처럼 적으세요").into()
    })
}

pub fn run(args: &Args, language: Language) -> Result<ExitCode, CommandError> {
    let Some(problem) = args.of.problem.boards() else {
        return Err(CommandError::Trouble(text!(
            "`explain` is for the built-in problems; `gridlab solve` prints the answer for your own",
            "`explain` 명령은 내장 문제 전용입니다. 직접 가져온 문제의 정답은 `gridlab solve` 명령으로 볼 수 있습니다"
        )));
    };
    let input = Input::new(args.file.as_deref());
    let board = input.read(problem, language)?;
    let picture = match args.cell {
        Some(cell) => {
            board.solve().map_err(|error| input.refuse(error))?;
            explain_cell(&board, cell)?
        }
        None => board.explain().map_err(|error| input.refuse(error))?,
    }
    .in_language(language);
    match args.svg.as_deref() {
        Some(path) if path.as_os_str() == "-" => term::print_bytes(picture.to_svg().as_bytes())?,
        path => {
            path.map(|path| save_svg(path, &picture.to_svg(), language)).transpose()?;
            term::print(&picture.to_styled_text(term::width()))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn explain_cell(board: &Board, cell: Cell) -> Result<Picture, CommandError> {
    let (row, column) = (cell.row, cell.column);
    let (size, name) = (board.size(), board.problem().name());
    board.explain_cell(cell).map_err(|error| {
        CommandError::Trouble(match error {
            CellError::OffBoard => text!(
                "row {row}, column {column} is not on this {size} board; both count from 1",
                "{size} 격자에 없는 칸입니다: {row}행 {column}열. 행과 열은 1부터 셉니다"
            ),
            CellError::NotAChoiceOfCells => text!(
                "--cell does not apply to {name}, whose answer is not a choice of cells",
                "{name} 문제는 칸을 고르는 문제가 아니므로 --cell 옵션을 쓸 수 없습니다"
            ),
        })
    })
}

/// Replaces only an earlier picture, so that swapped arguments cannot destroy the user's board.
fn save_svg(path: &Path, svg: &str, language: Language) -> Result<(), CommandError> {
    let name = printable_path(path);
    if fs::metadata(path).is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0) {
        let start = files::read_start(path, 512)?;
        if !String::from_utf8_lossy(&start).contains(" class=\"gridlab\"") {
            return Err(CommandError::Trouble(text!(
                "{name} exists and is not a picture that gridlab made; remove it or choose another name",
                "{name}: gridlab이 만든 그림이 아닌 파일이 이미 있습니다. 지우거나 다른 이름을 고르세요"
            )));
        }
    }
    // A pipe can block for ever, so only for a file may Ctrl-C wait.
    let is_file = fs::metadata(path).map_or(true, |metadata| metadata.is_file());
    let _interruption = is_file.then(Interruption::defer);
    files::replace(path, svg.as_bytes())?;

    if path.extension().is_some_and(|suffix| !suffix.eq_ignore_ascii_case("svg")) {
        let better = printable_path(&path.with_extension("svg"));
        let advice = text!(
            "{name} holds an SVG, whatever its name says. Name it {better} to open it in a browser.",
            "{name} 파일의 내용은 확장자와 달리 SVG입니다. 브라우저로 열려면 {better}처럼 이름을 바꾸세요."
        );
        term::advise(&advice, language);
    }
    Ok(())
}
