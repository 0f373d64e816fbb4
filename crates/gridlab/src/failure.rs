//! The ways a command can fail, and the exit code of each.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use gridlab_core::InputError;

use crate::diagnostic;
use crate::terminal::{BAD, printable_path};

/// A board was refused, or a program was not accepted.
pub const REFUSED: u8 = 1;
/// Wrong usage, or a failure to read or write.
pub const TROUBLE: u8 = 2;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// `name` is that of the file.
    #[error("{name}: {error}")]
    Refused { name: String, error: InputError, note: Option<&'static str> },
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Setting(Box<Failure>),
    /// `action` follows the word "cannot".
    #[error("cannot {action}: {cause}")]
    Io { action: String, cause: io::Error },
    #[error("cannot write the output: {0}")]
    Output(io::Error),
}

impl Failure {
    /// For `map_err`: `verb` is what could not be done to `path`.
    pub fn file(verb: &str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { action: format!("{verb} {}", printable_path(path)), cause }
    }

    /// A refused board that was not the command's subject, but one of its settings.
    pub fn into_usage(self) -> Self {
        Self::Setting(Box::new(self))
    }

    /// Tells the user, and gives the exit code.
    pub fn report(self) -> ExitCode {
        ExitCode::from(self.tell())
    }

    pub fn tell(&self) -> u8 {
        let (message, code) = match self {
            Self::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe => return 0,
            Self::Setting(failure) => return failure.tell().max(TROUBLE),
            Self::Refused { name, error, note } => {
                (diagnostic::render(name, error, *note), REFUSED)
            }
            _ => (format!("{BAD}error{BAD:#}: {self}"), TROUBLE),
        };
        // With standard error gone too, the exit code is all that is left to say.
        let _ = writeln!(anstream::stderr(), "{message}");
        code
    }
}
