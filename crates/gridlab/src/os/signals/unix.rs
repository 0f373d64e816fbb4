//! The signals that ask a program to end, on Linux and macOS.

use std::ffi::c_int;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::{flag, low_level};

/// Ctrl-C and the like, without those that the caller ignores, as `nohup` does.
pub fn terminating() -> Vec<c_int> {
    let mask = ignored_mask();
    let is_ignored = |signal: c_int| match mask {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        // macOS has no safe call that tells. Under `nohup`, standard error is never a terminal.
        None => signal == SIGHUP && !io::stderr().is_terminal(),
    };
    [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&signal| !is_ignored(signal)).collect()
}

/// Bit `n - 1` is set if signal `n` is ignored.
fn ignored_mask() -> Option<u128> {
    let status = std::fs::read("/proc/self/status").ok()?;
    let status = String::from_utf8_lossy(&status);
    let digits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(digits.trim(), 16).ok()
}

/// Makes `signal` end the process at once whenever `condition` holds.
pub fn die_when(signal: c_int, condition: Arc<AtomicBool>) -> io::Result<()> {
    flag::register_conditional_default(signal, condition).map(drop)
}

/// Ends the process as `signal` would have, so that a shell's loop stops too.
pub fn die_of(signal: c_int) {
    // It fails only for a signal that does not exist.
    let _ = low_level::emulate_default_handler(signal);
}

/// Makes a write past `ulimit -f` fail, where it would have ended the process.
pub fn survive_file_size_limit() -> io::Result<()> {
    flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false))).map(drop)
}
