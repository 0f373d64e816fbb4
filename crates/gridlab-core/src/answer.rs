//! The answer to a board of any problem.

use std::fmt;
use std::io::{self, Write};

/// What a problem's own answer type must do.
pub(crate) trait Printed: Send + Sync {
    fn print(&self, out: &mut dyn Write) -> io::Result<()>;

    /// The number of bytes that `print` writes. Only an answer that can be large needs to give it.
    fn length(&self) -> Option<u64> {
        None
    }
}

/// The answer to a [`Board`](crate::Board). It prints byte for byte as a judge expects it.
pub struct Answer<'a>(pub(crate) Box<dyn Printed + 'a>);

impl Answer<'_> {
    /// Writes the answer without holding all its text. `out` needs no buffering.
    pub fn write_to(&self, mut out: impl Write) -> io::Result<()> {
        self.0.print(&mut out)
    }

    /// The exact number of bytes that it prints as, where that is known without printing it.
    pub fn length_hint(&self) -> Option<u64> {
        self.0.length()
    }
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::output::display(f, |out| self.write_to(out))
    }
}

impl fmt::Debug for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Answer").finish_non_exhaustive()
    }
}
