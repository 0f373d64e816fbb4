//! Linux and macOS.

mod console;

pub use console::{END_OF_INPUT_KEYS, discard_typed_input, raw_stdout};
