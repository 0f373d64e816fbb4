//! What is particular to an operating system. It imports nothing from the rest of the program.

#[cfg_attr(unix, path = "console/unix.rs")]
#[cfg_attr(windows, path = "console/windows.rs")]
mod console;
mod exchange;
mod interruption;
mod signals;
#[cfg(windows)]
mod wildcards;

pub use console::{
    END_OF_INPUT_KEYS, drain_typed_input, is_stdin_a_file, pipe_encoder, raw_stdout,
};
pub use exchange::exchange;
pub use interruption::Interruption;
#[cfg(windows)]
pub use wildcards::expand_wildcards;

/// The variable that names the folder for temporary files.
pub const TEMPORARY_VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

/// The shell has done it.
#[cfg(not(windows))]
pub fn expand_wildcards(paths: &[std::path::PathBuf]) -> Vec<std::path::PathBuf> {
    paths.into()
}
