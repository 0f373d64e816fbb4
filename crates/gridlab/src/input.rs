//! Gets a board from a file, a pipe or a paste.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use gridlab_core::{Board, Error, InputError, Problem};

use crate::failure::Failure;
use crate::{os, terminal};

/// A file, or standard input for no path or `-`.
#[derive(Clone, Copy)]
pub struct Input<'a>(Option<&'a Path>);

impl<'a> Input<'a> {
    pub fn new(path: Option<&'a Path>) -> Self {
        Self(path.filter(|path| path.as_os_str() != "-"))
    }

    pub fn name(self) -> String {
        self.0.map_or_else(|| "standard input".into(), terminal::printable_path)
    }

    pub fn read(self, problem: Problem) -> Result<Board, Failure> {
        let result = match self.0 {
            Some(path) => problem.read(File::open(path).map_err(Failure::file("read", path))?),
            None if io::stdin().is_terminal() => read_paste(problem),
            None => problem.read(io::stdin().lock()),
        };
        result.map_err(|error| match error {
            Error::Input(error) => self.refuse(error),
            Error::Io(cause) => Failure::Io { action: format!("read {}", self.name()), cause },
            other => Failure::Usage(other.to_string()),
        })
    }

    pub fn refuse(self, error: InputError) -> Failure {
        Failure::Refused { name: self.name(), error, note: None }
    }
}

fn read_paste(problem: Problem) -> Result<Board, Error> {
    let header = if problem.is_square() { "N, then N" } else { "R S, then R" };
    let symbols: Vec<String> = problem.symbols().map(String::from).collect();
    terminal::note(&format!(
        "Paste a {} board: the line {header} rows of {}\n\
         Press Enter after the last row. With no header, end with {}.",
        problem.name(),
        symbols.join(" "),
        os::END_OF_INPUT_KEYS,
    ));
    let result = problem.read_to_last_row(io::stdin().lock());
    // After an error too: the shell would run the rest of the paste as commands.
    if os::discard_typed_input() {
        // The terminal has echoed part of it, perhaps up to the middle of a line.
        terminal::note("\n(The rest of the paste was dropped.)");
    }
    result
}
