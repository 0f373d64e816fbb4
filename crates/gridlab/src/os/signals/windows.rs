//! Ctrl-C, Ctrl-Break and the closing of the console's window.

#![allow(unsafe_code)]

use std::ffi::c_int;
use std::io;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::SeqCst;

use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::core::BOOL;

use super::flags::Flags;

/// A handler has no argument that could carry them.
static FLAGS: OnceLock<Flags> = OnceLock::new();

/// Only the first call has any effect.
pub fn catch(flags: &Flags) -> io::Result<()> {
    // SAFETY: `handle` has the signature of a handler, and may run on any thread.
    if FLAGS.set(flags.clone()).is_ok() && unsafe { SetConsoleCtrlHandler(Some(handle), 1) } == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// Runs on a thread of its own. Giving 0 lets Windows end the process.
extern "system" fn handle(event: u32) -> BOOL {
    let Some(flags) = FLAGS.get() else { return 0 };
    flags.signal.store(1, SeqCst);
    flags.is_requested.store(true, SeqCst);
    if flags.is_fatal.load(SeqCst) {
        return 0;
    }
    if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
        return 1;
    }
    // After any other event the process ends when this returns, or else in a few seconds.
    loop {
        std::thread::park();
    }
}

/// Ends the process as Ctrl-C would have.
pub fn die_of(_: c_int) {
    std::process::exit(STATUS_CONTROL_C_EXIT);
}
