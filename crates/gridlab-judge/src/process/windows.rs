//! Windows, where programs cannot be run yet.

use std::io;
use std::path::Path;

use super::job::Runner;

/// Does nothing on Windows.
pub fn supervise_if_asked() {}

pub(crate) fn start_runner(_: &Path) -> io::Result<Box<dyn Runner>> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn link_dev_stdin(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn max_stack_bytes() -> u64 {
    u64::MAX
}

pub(crate) fn physical_memory_bytes() -> Option<u64> {
    None
}
