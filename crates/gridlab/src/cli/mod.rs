//! The command line: a thin front over [`app`](crate::app).

mod arguments;
mod commands;
pub mod dispatch;
mod fresh;
mod header;
mod help;
mod input;
mod language;
mod limit_cases;
mod run_options;
mod usage;

use gridlab_core::Language;
use gridlab_judge::Problem;

use crate::app::{self, Noted, Options};
use crate::errors::CommandError;
use crate::os::Interruption;
use crate::problem::Named;
use crate::{machine, term};

/// Prints the notes, and gives the result.
fn advised<T>(Noted { result, notes }: Noted<T>, language: Language) -> Result<T, CommandError> {
    notes.iter().for_each(|note| term::advise(note, language));
    result
}

/// For a command that takes no options for its problem.
fn with_problem<T>(
    named: &Named,
    interruption: &Interruption,
    language: Language,
    work: impl FnOnce(&Problem) -> Result<T, CommandError>,
) -> Result<T, CommandError> {
    let machine = machine::start(None, interruption)?;
    advised(app::with_problem(&machine, named, &Options::default(), work), language)
}
