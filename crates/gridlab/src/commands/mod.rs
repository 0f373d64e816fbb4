//! One file for each command.

pub mod list;
pub mod solve;
