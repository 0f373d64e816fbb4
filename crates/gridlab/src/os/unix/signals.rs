//! What the signals that end programs are called, and what they usually mean.

pub(super) fn name(signal: libc::c_int) -> String {
    let name = match signal {
        libc::SIGSEGV => "SIGSEGV (a bad index or pointer, or a stack overflow)",
        libc::SIGABRT => "SIGABRT (a failed assertion or an uncaught exception)",
        libc::SIGFPE => "SIGFPE (a division by zero)",
        libc::SIGBUS => "SIGBUS (a bad pointer)",
        libc::SIGILL => "SIGILL (often a function that returns no value)",
        libc::SIGTRAP => "SIGTRAP (often a function that returns no value)",
        libc::SIGKILL => "SIGKILL",
        libc::SIGTERM => "SIGTERM",
        libc::SIGINT => "SIGINT",
        libc::SIGHUP => "SIGHUP",
        libc::SIGQUIT => "SIGQUIT",
        libc::SIGPIPE => "SIGPIPE",
        libc::SIGALRM => "SIGALRM",
        libc::SIGXCPU => "SIGXCPU",
        libc::SIGXFSZ => "SIGXFSZ (a file grew too large)",
        other => return format!("signal {other}"),
    };
    name.into()
}
