//! Ctrl-C and Ctrl-Break, which the C runtime of Windows delivers as signals.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::{SIGBREAK, SIGINT};
use signal_hook::flag;

/// The exit code of a process that Ctrl-C ended.
const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

/// A process that was started with Ctrl-C ignored is never sent it.
pub fn terminating() -> Vec<c_int> {
    vec![SIGINT, SIGBREAK]
}

/// Makes `signal` end the process at once whenever `condition` holds.
pub fn die_when(signal: c_int, condition: Arc<AtomicBool>) -> io::Result<()> {
    flag::register_conditional_shutdown(signal, STATUS_CONTROL_C_EXIT, condition).map(drop)
}

/// Ends the process as Ctrl-C would have.
pub fn die_of(_: c_int) {
    std::process::exit(STATUS_CONTROL_C_EXIT);
}

/// Windows has no limit on the size of a process's files.
pub fn survive_file_size_limit() -> io::Result<()> {
    Ok(())
}
