//! The ways a command can fail, and the exit code of each.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use gridlab_core::{InputError, Language, Text, text};

use super::board;
use crate::term::{self, BAD, OutputError, printable_path};
use crate::wording::{self, TextError};

/// A board was refused, or a program was not accepted.
pub const REFUSED: u8 = 1;
/// Wrong usage, or a failure to read or write.
pub const TROUBLE: u8 = 2;

#[derive(Debug)]
pub enum CommandError {
    /// A board that cannot be read or answered. `name` is that of its file.
    Refused { name: Text, error: InputError, note: Option<Text> },
    /// An input that a problem's own validator refuses.
    Invalid(Text),
    /// Any other fault that a sentence describes.
    Trouble(Text),
    /// See [`CommandError::into_trouble`].
    Setting(Box<CommandError>),
    /// `summary` says what could not be done, as in "cannot read a.txt".
    Io { summary: Text, cause: io::Error },
    /// Standard output could not be written to.
    Output(io::Error),
}

impl From<OutputError> for CommandError {
    fn from(OutputError(cause): OutputError) -> Self {
        Self::Output(cause)
    }
}

impl From<TextError> for CommandError {
    fn from(TextError(fault): TextError) -> Self {
        Self::Invalid(fault)
    }
}

impl CommandError {
    /// For `map_err`.
    pub fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        Self::on_path(path, |name| text!("cannot read {name}", "{name}: 읽을 수 없습니다"))
    }

    /// For `map_err`.
    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        Self::on_path(path, |name| text!("cannot write {name}", "{name}: 쓸 수 없습니다"))
    }

    /// For `map_err`.
    pub fn running(path: &Path) -> impl FnOnce(io::Error) -> Self {
        Self::on_path(path, |name| text!("cannot run {name}", "{name}: 실행할 수 없습니다"))
    }

    fn on_path(path: &Path, summary: fn(String) -> Text) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { summary: summary(printable_path(path)), cause }
    }

    /// For a refused board that was not the command's subject, but one of its settings.
    pub fn into_trouble(self) -> Self {
        Self::Setting(Box::new(self))
    }

    /// The error as plain text, with no style and no `error:` before it.
    pub fn message(&self) -> Text {
        let with_cause = |summary: &Text, cause| {
            let cause = wording::cause(cause);
            text!("{summary}: {cause}", "{summary}. {cause}", summary = summary, cause = cause)
        };
        match self {
            Self::Refused { name, error, .. } => Text::from_fn(|language| {
                format!("{}: {}", name.get(language), error.clone().in_language(language))
            }),
            Self::Trouble(message) | Self::Invalid(message) => message.clone(),
            Self::Setting(error) => error.message(),
            Self::Io { summary, cause } => with_cause(summary, cause),
            Self::Output(cause) => {
                with_cause(&text!("cannot write the output", "출력할 수 없습니다"), cause)
            }
        }
    }

    /// Tells the user, and gives the exit code.
    pub fn report(self, language: Language) -> ExitCode {
        ExitCode::from(self.tell(language))
    }

    /// As [`report`](Self::report), for a command that goes on.
    pub fn tell(&self, language: Language) -> u8 {
        match self {
            Self::Setting(error) => error.tell(language).max(TROUBLE),
            Self::Refused { name, error, note } => {
                term::note(&board::render(name, error, note.as_ref(), language));
                REFUSED
            }
            _ => {
                let line = text!(
                    "{BAD}error{BAD:#}: {message}",
                    "{BAD}오류{BAD:#}: {message}",
                    message = self.message()
                );
                term::note(&term::fit_to_stderr(line.get(language)));
                if matches!(self, Self::Invalid(_)) { REFUSED } else { TROUBLE }
            }
        }
    }
}
