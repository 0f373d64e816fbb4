//! What is particular to an operating system. It imports nothing from the rest of the program.

#[cfg_attr(unix, path = "console/unix.rs")]
#[cfg_attr(windows, path = "console/windows.rs")]
mod console;
#[cfg(target_os = "linux")]
mod ext4;
pub mod signals;

pub use console::{END_OF_INPUT_KEYS, drain_typed_input, pipe_encoder, raw_stdout};
#[cfg(target_os = "linux")]
pub use ext4::announce_length;

/// The variable that names the folder for temporary files.
pub const TEMPORARY_VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

/// Only ext4 gains from knowing how much will be written.
#[cfg(not(target_os = "linux"))]
pub fn announce_length(_: &std::fs::File, _: u64) {}
