//! Ctrl-C, and whatever else asks a program to end.

mod flags;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use flags::Flags;
pub use system::{catch, die_of};
