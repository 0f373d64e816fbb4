//! One file for each command.

pub mod completions;
pub mod explain;
pub mod export;
pub mod generate;
pub mod grade;
pub mod judge;
pub mod list;
pub mod man;
pub mod show;
pub mod solve;
pub mod spec;
pub mod validate;
