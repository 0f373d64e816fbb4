//! The signals that ask a program to end, on Linux and macOS.

use std::ffi::c_int;
use std::io::{self, IsTerminal};
use std::sync::Arc;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::{flag, low_level};

use super::flags::Flags;

pub fn catch(flags: &Flags) -> io::Result<()> {
    for signal in terminating() {
        flag::register_usize(signal, Arc::clone(&flags.signal), signal as usize)?;
        flag::register(signal, Arc::clone(&flags.is_requested))?;
        // signal-hook never removes its handler, so the handler takes the default action.
        flag::register_conditional_default(signal, Arc::clone(&flags.is_fatal))?;
    }
    // A write past `ulimit -f` then fails, where it would have ended the process.
    flag::register(SIGXFSZ, Arc::default()).map(drop)
}

/// Ctrl-C and the like, without those that the caller ignores, as `nohup` does.
fn terminating() -> Vec<c_int> {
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

/// Ends the process as `signal` would have, so that a shell's loop stops too.
pub fn die_of(signal: c_int) {
    // It fails only for a signal that does not exist.
    let _ = low_level::emulate_default_handler(signal);
}
