//! Holds back Ctrl-C and its kin, so that half-written files can be removed first.

use std::io;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

use super::signals;

static ARRIVED: AtomicI32 = AtomicI32::new(0);

extern "C" fn remember(signal: libc::c_int) {
    ARRIVED.store(signal, SeqCst);
}

/// When this is dropped, a signal that arrived meanwhile ends the process.
pub struct Interruption;

impl Interruption {
    pub fn defer() -> Self {
        // SAFETY: the handler only stores a number. With SIGXFSZ ignored, the write fails instead.
        unsafe {
            signals::catch_endings(remember);
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
        }
        Self
    }

    pub fn check(&self) -> io::Result<()> {
        if ARRIVED.load(SeqCst) == 0 { Ok(()) } else { Err(io::Error::other("interrupted")) }
    }
}

impl Drop for Interruption {
    fn drop(&mut self) {
        if let signal @ 1.. = ARRIVED.load(SeqCst) {
            signals::die_of(signal);
        }
    }
}
