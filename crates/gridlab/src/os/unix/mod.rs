//! Linux and macOS.

mod console;
mod interruption;
mod runner;
mod signals;
mod supervisor;
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
mod system;
#[cfg(target_os = "linux")]
mod tuning;
mod watch;

pub use console::{END_OF_INPUT_KEYS, discard_typed_input, link_dev_stdin, raw_stdout};
pub use interruption::Interruption;
pub use runner::start_runner;
pub use supervisor::supervise_if_asked;
#[cfg(target_os = "linux")]
pub use tuning::announce_length;
pub use watch::stack_bytes;
