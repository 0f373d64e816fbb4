//! Says what a problem's input may be, and checks, generates and shrinks such inputs.
//!
//! This is pure code over bytes: it starts no process, and reads no clock and no file.

mod layout;

pub use layout::{Checking, Layout};
