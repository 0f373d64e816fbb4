//! Reads boards as people bring them, and says exactly where one is wrong or untidy.
//!
//! Start at `reader.rs`. It takes lines from a `Scanner`, and reads the `preamble`, the `rows` and
//! the `trailer` in turn.

mod cells;
mod chars;
mod error;
mod format;
mod header;
pub(crate) mod limits;
mod lines;
mod numbering;
mod origin;
mod other_problems;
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
