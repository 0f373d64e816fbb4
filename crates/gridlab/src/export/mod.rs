//! A problem as files for another judge.

pub mod kattis;
mod statement;
pub mod suite;
