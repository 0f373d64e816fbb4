//! The first words of `judge`: a problem and a source, or a source alone.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use gridlab_core::{Text, text};

use super::args::Args;
use crate::errors::CommandError;
use crate::problem::{self, Named};

#[derive(Clone)]
pub enum Subject {
    Problem(Box<Named>),
    Source(PathBuf),
}

impl Subject {
    pub fn parse(typed: &OsStr) -> Result<Self, Text> {
        match problem::is_source(typed.as_ref()) {
            true => Ok(Self::Source(typed.into())),
            false => problem::find(typed).map(|problem| Self::Problem(problem.into())),
        }
    }
}

/// There is no problem where it is to be found from the source, and no source for a command.
pub fn problem_and_source(args: &Args) -> Result<(Option<Named>, Option<PathBuf>), CommandError> {
    let has_program = args.source.is_some() || !args.command.is_empty();
    let is_archive = |path: &Path| {
        path.extension()
            .is_some_and(|kind| ["zip", "kpp"].iter().any(|own| kind.eq_ignore_ascii_case(own)))
    };
    match &args.subject {
        Subject::Source(path) if has_program => {
            Err(CommandError::Trouble(problem::misplaced_source(path)))
        }
        Subject::Source(path) => Ok((None, Some(path.clone()))),
        Subject::Problem(problem) if has_program => {
            Ok((Some(Named::clone(problem)), args.source.clone()))
        }
        // A source whose extension does not tell its language.
        Subject::Problem(problem) => {
            match problem.path().filter(|path| path.is_file() && !is_archive(path)) {
                Some(path) => Ok((None, Some(path.into()))),
                None => Err(CommandError::Trouble(text!(
                    "a required argument is missing: <SOURCE>\nGive your program too: {command} SOURCE",
                    "필요한 인자가 빠졌습니다: <소스>\n채점할 프로그램도 적으세요: {command} 소스",
                    command = problem.command("judge"),
                ))),
            }
        }
    }
}
