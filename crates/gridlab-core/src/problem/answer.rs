//! The answer to a board of any problem.

use std::fmt;
use std::io::{self, Write};

use crate::definition::Printed;

/// The answer to a [`Board`](crate::Board). It prints byte for byte as a judge expects it.
pub struct Answer<'a>(pub(crate) Box<dyn Printed + 'a>);

impl Answer<'_> {
    /// Writes the answer without holding all its text. `out` needs no buffering.
    pub fn write_to(&self, mut out: impl Write) -> io::Result<()> {
        self.0.print(&mut out)
    }
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::grid::output::display(f, |out| self.write_to(out))
    }
}

impl fmt::Debug for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Answer").finish_non_exhaustive()
    }
}
