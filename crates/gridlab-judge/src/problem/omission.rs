//! What a problem has, and judging does not use.

use std::path::PathBuf;

use super::Misfit;
use crate::error::{Obstacle, Role};

/// Something of a problem's that went unused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Omission {
    /// A program that cannot be built on this machine.
    Program(Role, PathBuf, Obstacle),
    /// The caller's references, for a problem that is solved exactly.
    References,
    /// The caller's way to compare, for a problem whose checker decides.
    Comparison,
    /// The case of this name from the overlay, in this file, or its answer.
    Misfit(String, PathBuf, Misfit),
    /// Files and folders that may be meant for the judge, and have no role.
    Files(Vec<PathBuf>),
    /// A file whose name is near this one, which has a role.
    Misnamed(PathBuf, String),
    /// A setting that is not known, or has no effect here.
    Setting {
        /// Where it is.
        file: PathBuf,
        /// Its name.
        key: String,
        /// A known one that is spelt nearly so.
        nearest: Option<String>,
    },
    /// A package's checker that its settings do not ask for.
    UnaskedChecker(PathBuf),
    /// No input is made up, since the answer files are notes for the checker, or a best known score.
    NewInputs,
}
