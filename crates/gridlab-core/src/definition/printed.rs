//! How an answer is written.

use std::io::{self, Write};

/// What a problem's own answer type must do.
pub(crate) trait Printed: Send + Sync {
    fn print(&self, out: &mut dyn Write) -> io::Result<()>;

    /// The number of bytes that `print` writes. Only an answer that can be large needs to give it.
    fn length(&self) -> Option<u64> {
        None
    }
}
