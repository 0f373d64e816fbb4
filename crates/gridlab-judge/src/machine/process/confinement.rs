//! What a confined process may touch.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// What this system can keep other people's programs from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Confinement {
    /// Reading or writing files that are not theirs.
    pub files: bool,
    /// TCP connections, in either direction.
    pub tcp: bool,
}

/// Beyond these, a confined job has only its own folder and its standard streams.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Access {
    /// Files, and folders with all that is in them, to read and to run.
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
}
