//! A problem as files for another judge.

mod destination;
pub mod kattis;
mod statement;

use std::io::{self, Write};
use std::rc::Rc;

pub use destination::write;
use gridlab_core::{Board, Case, Problem};

/// One file of a package. Boards are drawn into it as it is written, so few are in memory at once.
pub struct Entry {
    /// With `/` between its parts.
    path: String,
    content: Content,
}

enum Content {
    Text(String),
    Input(Rc<Board>),
    Answer(Rc<Board>),
}

impl Entry {
    fn text(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { path: path.into(), content: Content::Text(text.into()) }
    }

    fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.content {
            Content::Text(text) => out.write_all(text.as_bytes()),
            Content::Input(board) => board.write_input(out),
            Content::Answer(board) => board.solve().map_err(io::Error::other)?.write_to(out),
        }
    }
}

/// The suite, each case under `NN-name`. All numbers have one width, so that they sort as text.
fn numbered(problem: Problem) -> impl Iterator<Item = (String, Case)> {
    let suite = problem.suite();
    let width = suite.len().to_string().len().max(2);
    suite
        .into_iter()
        .zip(1..)
        .map(move |(case, nth)| (format!("{nth:0width$}-{}", case.name()), case))
}

fn input_and_answer(stem: &str, board: Board, answer_suffix: &str) -> [Entry; 2] {
    let board = Rc::new(board);
    [
        Entry { path: format!("{stem}.in"), content: Content::Input(Rc::clone(&board)) },
        Entry { path: format!("{stem}.{answer_suffix}"), content: Content::Answer(board) },
    ]
}

/// The plain format: the suite and nothing else.
pub fn tests(problem: Problem, answer_suffix: &str) -> impl Iterator<Item = Entry> {
    numbered(problem)
        .flat_map(move |(stem, case)| input_and_answer(&stem, case.board(), answer_suffix))
}
