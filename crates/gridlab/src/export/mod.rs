//! A problem as files for another judge, and the rules for writing a set of files.

pub mod destination;
pub mod entry;
pub mod kattis;
mod moves;
mod staging;
mod statement;
pub mod suite;
