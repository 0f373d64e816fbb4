//! Reads boards as people bring them, and says exactly where one is wrong or untidy.
//!
//! Start at `reader.rs`. It takes lines from a `Scanner`, and reads the `preamble`, the `rows` and
//! the `trailer` in turn.

mod cells;
mod chars;
mod error;
mod format;
mod header;
mod lines;
mod numbering;
mod origin;
mod other_problems;
#[cfg(test)]
mod paste_tests;
mod preamble;
mod reader;
mod rows;
mod scanner;
mod strict;
#[cfg(test)]
mod tests;
mod titles;
mod trailer;

pub(crate) use error::Fault;
pub use error::{Error, InputError};
pub(crate) use format::{Format, Shape};
pub(crate) use origin::Origin;
pub(crate) use reader::{Until, read};

/// The most rows, and the most columns, that are read.
pub(crate) const MAX_SIDE: usize = 32_768;
/// The most bytes in one line.
const MAX_LINE: usize = 1 << 20;
/// The most bytes in all the lines that are not rows, with one for each line end.
const MAX_SKIPPED: usize = 4 << 20;
