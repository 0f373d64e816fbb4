//! How a process can end.

use serde::{Deserialize, Serialize};

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    /// By itself, with this exit code.
    Code(i32),
    /// By a signal, or on Windows an exception.
    Crashed(Crash),
    /// It went over this limit, and was killed unless it had just ended.
    Killed(Limit),
}

/// What the operating system ended a process for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crash {
    /// A bad index or pointer. On Unix, a stack overflow too.
    Segfault,
    /// A failed assertion or an uncaught exception.
    Abort,
    /// An integer division by zero.
    DivisionByZero,
    /// A misaligned or unbacked address.
    BusError,
    /// A trap, as compilers put at the end of a function that returns no value.
    IllegalInstruction,
    /// Any other signal, by number.
    Signal(i32),
    /// The end of the stack, which only Windows tells from any other bad address.
    StackOverflow,
    /// Any other exception of Windows, by its code.
    Exception(u32),
}

/// A limit that a process can go over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    /// The size of standard output.
    Output,
    /// [`Limits::FILES_MIB`](crate::Limits::FILES_MIB)
    Files,
    /// [`Limits::memory_bytes`](crate::Limits::memory_bytes)
    Memory,
    /// [`Limits::cpu`](crate::Limits::cpu)
    Cpu,
    /// [`Limits::wall`](crate::Limits::wall)
    Wall,
}
