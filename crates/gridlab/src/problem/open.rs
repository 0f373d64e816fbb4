//! Opens a problem for the length of some work, and then says what of it was left out.

use std::path::Path;

use gridlab_core::{Language, text};
use gridlab_judge::{BuiltIn, Machine, OwnProblem, Source, Task};

use super::lookup::Named;
use crate::errors::CommandError;
use crate::os::Interruption;
use crate::{errors, machine, term};

impl Named {
    /// For a command that has a machine of its own.
    pub fn with_task_on<T>(
        &self,
        machine: &Machine,
        reference: Option<&Path>,
        language: Language,
        work: impl FnOnce(&dyn Task) -> Result<T, CommandError>,
    ) -> Result<T, CommandError> {
        match self {
            Self::Own { path, .. } => open(machine, path, reference, language, |own| work(own)),
            Self::BuiltIn(problem) => {
                if reference.is_some() {
                    let note = text!(
                        "--reference changes nothing for a built-in problem",
                        "--reference 옵션은 내장 문제에서는 효과가 없습니다"
                    );
                    term::advise(&note, language);
                }
                work(&BuiltIn(*problem))
            }
        }
    }

    /// Starts a machine only for a problem that needs one.
    pub fn with_task<T>(
        &self,
        interruption: &Interruption,
        language: Language,
        work: impl FnOnce(&dyn Task) -> Result<T, CommandError>,
    ) -> Result<T, CommandError> {
        match self {
            Self::BuiltIn(problem) => work(&BuiltIn(*problem)),
            Self::Own { path, .. } => with_own(path, interruption, language, |own| work(own)),
        }
    }
}

/// On a machine with the default options.
pub fn with_own<T>(
    path: &Path,
    interruption: &Interruption,
    language: Language,
    work: impl FnOnce(&OwnProblem<'_>) -> Result<T, CommandError>,
) -> Result<T, CommandError> {
    open(&machine::start(None, interruption)?, path, None, language, work)
}

fn open<T>(
    machine: &Machine,
    path: &Path,
    reference: Option<&Path>,
    language: Language,
    work: impl FnOnce(&OwnProblem<'_>) -> Result<T, CommandError>,
) -> Result<T, CommandError> {
    let reference = reference.map(|path| Source::read(path, None)).transpose()?;
    let problem = OwnProblem::open(machine, path, reference)?;
    let result = work(&problem);
    for omission in problem.omissions() {
        term::advise(&errors::omission(&omission), language);
    }
    result
}
