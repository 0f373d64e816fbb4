//! Why a command can end with no result: the words for it, and the exit code.

mod board;
mod command;
mod judge;
mod problem;
mod spec;
mod tool;

pub use command::{CommandError, REFUSED, TROUBLE};
pub use judge::valid_input;
pub use problem::{damaged_archive, drop_reason, misfit, omission, part_failure, unanswerable};
pub use spec::in_spec;
