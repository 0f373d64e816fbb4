//! A problem as files for another judge.

pub mod advice;
pub mod kattis;
mod statement;
pub mod suite;
