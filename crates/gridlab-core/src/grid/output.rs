//! A buffer that large answers are drawn straight into.

use std::fmt;
use std::io::{self, Write};

/// Whole multiples of the page size let the kernel take each write in one piece.
const CHUNK: usize = 128 << 10;

/// Unlike `BufWriter`, this lets the caller write into its buffer, which saves a copy of every
/// byte.
pub(crate) struct Output<'a> {
    out: &'a mut dyn Write,
    buffer: Vec<u8>,
    filled: usize,
    room: usize,
}

impl<'a> Output<'a> {
    /// `room` is the most bytes that one call of `append` needs.
    pub fn new(out: &'a mut dyn Write, room: usize) -> Self {
        Self { out, buffer: vec![0; CHUNK + room], filled: 0, room }
    }

    /// Gives `draw` the next `room` bytes of the buffer, and keeps as many as `draw` returns.
    #[inline(always)]
    pub fn append(&mut self, draw: impl FnOnce(&mut [u8]) -> usize) -> io::Result<()> {
        self.filled += draw(&mut self.buffer[self.filled..][..self.room]);
        if self.filled >= CHUNK {
            let whole = self.filled - self.filled % CHUNK;
            self.out.write_all(&self.buffer[..whole])?;
            self.buffer.copy_within(whole..self.filled, 0);
            self.filled -= whole;
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        self.out.write_all(&self.buffer[..self.filled])
    }
}

/// Implements `Display` through a function that writes ASCII.
pub(crate) fn display(
    f: &mut fmt::Formatter<'_>,
    write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>,
) -> fmt::Result {
    let mut bytes = Vec::new();
    write(&mut bytes).map_err(|_| fmt::Error)?;
    f.write_str(&String::from_utf8_lossy(&bytes))
}
