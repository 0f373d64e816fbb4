//! What may fail a program on a judge, whatever the verdict here.

use std::time::Duration;

use gridlab_core::Verdict;

use crate::toolchain::SlowIo;

/// A concern that does not change the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The line of the source, from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub concern: Concern,
}

/// What a [`Warning`] is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Concern {
    /// The sanitizers find undefined behaviour on a case on which it ends well otherwise.
    Undefined {
        /// The name of the case.
        case: String,
        /// Such as `OutOfBounds`, unless the sanitizers could only trap.
        cause: Option<String>,
        /// Their own words, such as `index 100 out of bounds for type 'int [100]'`.
        words: String,
    },
    /// It gets this verdict on the case of this name, which is large only in a number of tests that
    /// a validator allows.
    ManyTests(String, Verdict),
    /// It calls `system`.
    ShellCommand,
    /// It reads or writes in a slow way, and the case of this name took so long, which is much of
    /// the limit.
    SlowIo(SlowIo, String, Duration),
}
