//! One file for each command.

pub mod explain;
pub mod generate;
pub mod judge;
pub mod list;
pub mod show;
pub mod solve;
pub mod validate;
