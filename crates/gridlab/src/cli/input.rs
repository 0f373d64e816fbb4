//! Gets a board from a file, a pipe or a paste.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use gridlab_core::{Board, Error, InputError, Language, Problem, Text, text};

use crate::errors::CommandError;
use crate::wording::verbatim;
use crate::{os, term};

/// How much of what follows a pasted board is looked at.
const MAX_REST_BYTES: usize = 1 << 20;
/// The most that is read for a problem of the user's own.
const MAX_INPUT_BYTES: u64 = 256 << 20;

/// A file, or standard input for no path or `-`.
#[derive(Clone, Copy)]
pub struct Input<'a>(Option<&'a Path>);

impl<'a> Input<'a> {
    pub fn new(path: Option<&'a Path>) -> Self {
        Self(path.filter(|path| path.as_os_str() != "-"))
    }

    pub fn name(self) -> Text {
        match self.0 {
            Some(path) => verbatim(&term::printable_path(path)),
            None => text!("standard input", "표준 입력"),
        }
    }

    pub fn is_standard(self) -> bool {
        self.0.is_none()
    }

    pub fn is_terminal(self) -> bool {
        self.0.is_none() && io::stdin().is_terminal()
    }

    /// Whether this is a pipe that PowerShell may have re-encoded. Ask before reading.
    pub fn looks_reencoded(self) -> bool {
        // PowerShell sets this variable for the programs that it starts.
        let is_possible =
            self.0.is_none() && !self.is_terminal() && std::env::var_os("PSModulePath").is_some();
        let is_changed =
            |start: &[u8]| start.contains(&b'\r') || start.starts_with("\u{FEFF}".as_bytes());
        is_possible && io::stdin().lock().fill_buf().is_ok_and(is_changed)
    }

    /// In a terminal, this asks for the board in `language`, and returns at its last row.
    pub fn read(self, problem: Problem, language: Language) -> Result<Board, CommandError> {
        if self.is_terminal() {
            read_paste(problem, language).map_err(|error| self.unreadable(error))
        } else {
            self.read_to_end(problem)
        }
    }

    /// For what is not a terminal.
    pub fn read_to_end(self, problem: Problem) -> Result<Board, CommandError> {
        match self.0 {
            Some(path) => problem.read(File::open(path).map_err(CommandError::reading(path))?),
            None => problem.read(io::stdin().lock()),
        }
        .map_err(|error| self.unreadable(error))
    }

    /// For a problem whose format is not known, so that a paste has to be ended by hand.
    pub fn read_bytes(self, language: Language) -> Result<Vec<u8>, CommandError> {
        if self.is_terminal() {
            let prompt = text!(
                "Paste the input, press Enter, and end with {keys}.",
                "입력을 붙여 넣고 Enter 키를 누른 뒤, {keys} 키로 끝내세요.",
                keys = os::END_OF_INPUT_KEYS,
            );
            term::note(&term::fit_to_stderr(prompt.get(language)));
        }
        let source: Box<dyn Read> = match self.0 {
            Some(path) => Box::new(File::open(path).map_err(CommandError::reading(path))?),
            None => Box::new(io::stdin().lock()),
        };
        let mut bytes = Vec::new();
        let read = source.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes).and_then(|count| {
            if count as u64 > MAX_INPUT_BYTES {
                Err(io::ErrorKind::FileTooLarge.into())
            } else {
                Ok(bytes)
            }
        });
        read.map_err(|cause| self.unreadable(Error::Io(cause)))
    }

    pub fn refuse(self, error: InputError) -> CommandError {
        CommandError::Refused { name: self.name(), error, note: None }
    }

    fn unreadable(self, error: Error) -> CommandError {
        match (error, self.0) {
            (Error::Input(error), _) => self.refuse(error),
            (Error::Io(cause), Some(path)) => CommandError::reading(path)(cause),
            (Error::Io(cause), None) => {
                let summary = text!("cannot read standard input", "표준 입력을 읽을 수 없습니다");
                CommandError::Io { summary, cause }
            }
        }
    }
}

fn read_paste(problem: Problem, language: Language) -> Result<Board, Error> {
    term::note(&term::fit_to_stderr(prompt(problem).get(language)));
    let mut rest = None;
    let drain = || os::drain_typed_input(MAX_REST_BYTES);
    let result = problem.read_paste(io::stdin(), || rest.insert(drain()).clone());
    // After an error too: the shell would run the rest of the paste as commands.
    if !rest.unwrap_or_else(drain).trim_ascii().is_empty() {
        // The terminal has echoed part of it, perhaps up to the middle of a line.
        let note = text!(
            "\n(The rest of the paste was dropped.)",
            "\n(붙여 넣은 나머지 내용은 버렸습니다.)"
        );
        term::note(note.get(language));
    }
    result
}

fn prompt(problem: Problem) -> Text {
    let (name, keys) = (problem.name(), os::END_OF_INPUT_KEYS);
    let (header, rows) = if problem.is_square() { ("N", "N") } else { ("R S", "R") };
    let symbols = problem.symbols().map(String::from).collect::<Vec<_>>().join(" ");
    text!(
        "Paste a {name} board: the line {header}, then {rows} rows of {symbols}\n\
         Press Enter after the last row. With no header, end with {keys}.",
        "{name} 입력을 붙여 넣으세요. 첫 줄에 {header}, 이어서 {rows}개의 줄에 {symbols} 문자가 옵니다.\n\
         마지막 줄 뒤에 Enter 키를 누르세요. 크기 줄이 없다면 {keys} 키로 끝내세요."
    )
}
