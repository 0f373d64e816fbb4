//! One run of one process: what is asked for, and what came of it.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub const MIB: u64 = 1 << 20;

/// The seam between judging and the operating system.
pub trait Runner {
    /// A folder that is removed when the runner is dropped, or the judge is killed.
    fn scratch(&self) -> &Path;

    /// Fails only if the process could not be started or watched.
    fn run(&mut self, job: &Job) -> io::Result<Run>;
}

/// A process to start. No shell is involved.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Invocation {
    pub argv: Vec<OsString>,
    /// Variables to set, or with `None` to clear.
    pub env: Vec<(String, Option<OsString>)>,
    /// With `None`, the caller's folder.
    pub folder: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_bytes: u64,
}

impl Limits {
    /// The wall limit catches a program that sleeps, and leaves room for a busy machine.
    pub fn new(cpu: Duration, memory_mib: u64) -> Self {
        Self { cpu, wall: 2 * cpu + Duration::from_secs(1), memory_bytes: memory_mib * MIB }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub invocation: Invocation,
    pub limits: Limits,
    pub input: Option<PathBuf>,
    pub output: PathBuf,
    pub most_output_bytes: u64,
    /// For compilers, whose first words matter and not their last.
    pub errors_to_output: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Code(i32),
    /// By name, such as `SIGSEGV`.
    Signal(String),
}

impl Default for Exit {
    fn default() -> Self {
        Self::Code(0)
    }
}

/// A process that went over a limit was killed, and its figures show which limit that was.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Run {
    pub exit: Exit,
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_bytes: u64,
    pub output_bytes: u64,
    /// The end of standard error.
    pub errors: String,
    /// Whether it read from the standard input that it was given, without opening that again.
    pub read_input: bool,
}
