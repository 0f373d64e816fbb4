//! How an answer is written.

use std::io::{self, Write};

/// What a problem's own answer type must do.
pub(crate) trait Printed: Send + Sync {
    fn print(&self, out: &mut dyn Write) -> io::Result<()>;
}
