//! All code that is particular to an operating system, and with it all `unsafe` code.

#![allow(unsafe_code)]

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// Only Linux gains from knowing how much will be written.
#[cfg(not(target_os = "linux"))]
pub fn announce_length(_: &std::fs::File, _: u64) {}
