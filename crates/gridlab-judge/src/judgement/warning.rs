//! What may fail a program on a judge, whatever the verdict here.

use std::time::Duration;

use gridlab_core::Verdict;

use crate::toolchain::{Site, SlowIo, SuspicionKind, Undefined};

/// A concern that does not change the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// Its place, if it has one.
    pub site: Option<Site>,
    /// What is wrong.
    pub concern: Concern,
}

/// What a [`Warning`] is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Concern {
    /// The sanitizers find this on the case of this name, on which it ends well otherwise.
    Undefined(String, Undefined),
    /// The compiler warns of this.
    Compiler(SuspicionKind),
    /// It gets this verdict on the case of this name, which is large only in a number of tests that
    /// the statement may not allow.
    ManyTests(String, Verdict),
    /// On the case of this name, a decimal differs from the answer only by rounding.
    LastDigit(String),
    /// Its output differs from the answer of a reference that goes outside an array on that input.
    DoubtfulAnswer {
        /// The input, which is short.
        input: String,
        /// What it printed.
        output: String,
        /// What the reference printed.
        answer: String,
    },
    /// On the case of this name, which has no answer, the checker says this against its output.
    Checker(String, String),
    /// It calls `system`.
    ShellCommand,
    /// It opens `/dev/stdin` or `/dev/stdout`.
    DeviceFile,
    /// The case of this name took so long, which is over half of the limit.
    NearTimeLimit(String, Duration),
    /// The case of this name took so long, which is over the limit, but the reference needs over half
    /// of the limit there too.
    SlowAsReference(String, Duration),
    /// It keeps the time limit only by its language's allowance, which the problem may not give.
    ExtraTime {
        /// The name of the case.
        case: String,
        /// How long that took.
        cpu: Duration,
        /// The problem's own limit.
        limit: Duration,
    },
    /// Its global variables have so many bytes, which is over the limit, but it touches fewer.
    UntouchedMemory(u64),
    /// It reads or writes in a slow way, and the case of this name took so long, which is much of
    /// the limit.
    SlowIo(SlowIo, String, Duration),
    /// It calls the system for each of very many lines, which a judge takes far longer for.
    CallPerLine {
        /// How it does so.
        way: SlowIo,
        /// The name of the case.
        case: String,
        /// How many lines that has.
        lines: usize,
        /// How long Baekjoon would take.
        estimate: Duration,
    },
}
