//! The signals that end programs.

/// Sends Ctrl-C and its kin to `handler`. One that the caller ignores, as `nohup` does, stays so.
///
/// # Safety
///
/// `handler` makes only calls that are safe in a signal handler.
pub(super) unsafe fn catch_endings(handler: extern "C" fn(libc::c_int)) {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
        // SAFETY: by the caller's promise.
        unsafe {
            if libc::signal(signal, handler as usize) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}

/// Ends the process as `signal` would have, so that a shell's loop stops too.
pub(super) fn die_of(signal: libc::c_int) {
    // SAFETY: neither call takes a pointer, and both are safe in a handler.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}

/// Its name, and what it usually means.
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
