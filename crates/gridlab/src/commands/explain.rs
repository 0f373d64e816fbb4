//! `gridlab explain`

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gridlab_core::{Board, Cell, Picture};

use crate::cli::ProblemArg;
use crate::failure::Failure;
use crate::files::read_start;
use crate::input::Input;
use crate::terminal::{self, printable_path};

/// Draw the answer on the board, and give the reason
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridlab explain meteor board.txt --svg fall.svg\n  \
    gridlab explain chocolate board.txt --cell 2,3")]
pub struct Args {
    #[command(flatten)]
    of: ProblemArg,
    /// The board; with none or `-`, standard input, where it can be pasted
    file: Option<PathBuf>,
    /// Also save the picture as an SVG, or with `-` print only that. Replaces only an earlier picture
    #[arg(long, value_name = "PATH")]
    svg: Option<PathBuf>,
    /// For chocolate: show why this cell can or cannot be taken
    #[arg(long, value_name = "ROW,COL", value_parser = parse_cell)]
    cell: Option<Cell>,
}

fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    let cell = text
        .split_once(',')
        .and_then(|(row, column)| Some(Cell::new(number(row)?, number(column)?)));
    cell.ok_or("expected a row and a column, such as 2,3")
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let input = Input::new(args.file.as_deref());
    let board = input.read(args.of.problem)?;
    let picture = match args.cell {
        Some(cell) => {
            board.solve().map_err(|error| input.refuse(error))?;
            explain_cell(&board, cell)?
        }
        None => board.explain().map_err(|error| input.refuse(error))?,
    };
    let text = match args.svg.as_deref() {
        Some(path) if path.as_os_str() == "-" => picture.to_svg(),
        path => {
            path.map(|path| save_svg(path, &picture.to_svg())).transpose()?;
            picture.to_styled_text(terminal::width())
        }
    };
    terminal::print(&text)?;
    Ok(ExitCode::SUCCESS)
}

fn explain_cell(board: &Board, cell: Cell) -> Result<Picture, Failure> {
    board.explain_cell(cell).ok_or_else(|| {
        Failure::Usage(match board.explain_cell(Cell::new(1, 1)) {
            Some(_) => format!("{cell} is not on this {} board; both count from 1", board.size()),
            None => format!(
                "--cell does not apply to {}, whose answer is no choice of cells",
                board.problem().name()
            ),
        })
    })
}

/// A slip of the arguments must not cost the user their board, or a drawing of their own.
fn save_svg(path: &Path, svg: &str) -> Result<(), Failure> {
    if fs::metadata(path).is_ok_and(|about| about.is_file() && about.len() > 0) {
        let start = read_start(path, 512)?;
        if !String::from_utf8_lossy(&start).contains(" class=\"gridlab\"") {
            let name = printable_path(path);
            return Err(Failure::Usage(format!(
                "{name} exists and is not a picture that gridlab made; remove it or choose another name"
            )));
        }
    }
    fs::write(path, svg).map_err(Failure::file("write", path))
}
