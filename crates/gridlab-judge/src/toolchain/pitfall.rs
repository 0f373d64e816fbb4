//! The mistakes that a language invites.

/// A beginner's mistake that only some languages have. `hints` looks for evidence of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pitfall {
    /// A no-break space is a syntax error.
    PastedSpaces,
    /// `input("N: ")` prints its argument.
    InputPrompt,
    /// Nothing runs unless it is called. This is the word that defines a function.
    UncalledFunction(&'static str),
    /// `void main()` leaves the exit code to chance.
    VoidMain,
    /// `system("pause")` starts a process, which a judge does not allow.
    ShellCommand,
    /// Baekjoon lets only some languages open `/dev/stdin`.
    DeviceFile,
    Slow(SlowIo),
    /// That way makes a call to the system for each line.
    CallPerLine(SlowIo),
    /// The runtime of this name runs the same source faster.
    FasterUnder(&'static str),
}

/// A slow way to read or write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlowIo {
    /// Java's `Scanner`, which Kotlin has too.
    Scanner,
    /// Java's `System.out.print`, with no buffer.
    SystemOutPrint,
    /// C++'s `endl`, which flushes.
    Endl,
    /// C++'s `cin`, which flushes `cout` before each read.
    TiedCin,
    /// C++'s `cin`, still in step with C's streams.
    SyncedCin,
    /// Python's `input()` for each line.
    InputPerLine,
    /// Python's `print` for each cell.
    PrintPerCell,
    /// JavaScript's `console.log` for each line.
    ConsoleLog,
    /// Kotlin's `print` and `println`, with no buffer.
    Println,
    /// C#'s `Console.Write` and `Console.WriteLine`, with no buffer.
    ConsoleWrite,
    /// Go's `fmt.Scan`, with no buffer.
    FmtScan,
    /// Go's `fmt.Print`, with no buffer.
    FmtPrint,
}
