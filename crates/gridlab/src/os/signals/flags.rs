//! What a caught signal sets, and what it reads.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize};

#[derive(Clone, Default)]
pub struct Flags {
    pub is_requested: Arc<AtomicBool>,
    /// The last signal that came, or 0.
    pub signal: Arc<AtomicUsize>,
    /// Makes a signal end the process at once.
    pub is_fatal: Arc<AtomicBool>,
}
