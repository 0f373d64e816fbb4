//! Runs one program under limits. All code for one operating system is here, and all `unsafe` code.

mod job;
mod log;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use job::{Crash, Exit, Limit, Limits};
pub(crate) use job::{Invocation, Job, MIB, Run, Runner, Usage};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use system::supervise_if_asked;
pub(crate) use system::{link_dev_stdin, max_stack_bytes, physical_memory_bytes, start_runner};
