//! Linux and macOS.

mod console;
#[cfg(target_os = "linux")]
mod tuning;

#[cfg(target_os = "linux")]
pub use tuning::announce_length;

pub use console::{END_OF_INPUT_KEYS, discard_typed_input, raw_stdout};
