//! What one look at a running program shows.

use std::time::Duration;

#[derive(Default)]
pub(super) struct Sample {
    /// Of the process and its descendants.
    pub cpu: Duration,
    /// Of the largest of them. A sum would count shared pages again after each fork.
    pub resident_bytes: u64,
    /// Whether any thread is running, or is waiting for a core or a disk.
    pub is_awake: bool,
}

/// A guard against a program that forks without end.
pub(super) const MAX_PROCESSES: usize = 256;
