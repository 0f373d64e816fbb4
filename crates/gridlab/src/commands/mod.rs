//! One file for each command.

pub mod generate;
pub mod list;
pub mod solve;
pub mod validate;
