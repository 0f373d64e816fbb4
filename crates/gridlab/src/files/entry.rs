//! One file that is to be written.

use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path};

/// A path within the destination, with `/` between its parts, and what goes there.
pub struct Entry<'a> {
    path: String,
    content: Content<'a>,
}

type Content<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

/// An entry that has been written.
pub struct Written {
    pub path: String,
    /// Before any compression.
    pub bytes: u64,
}

impl<'a> Entry<'a> {
    pub fn bytes(path: impl Into<String>, content: impl AsRef<[u8]> + 'a) -> Self {
        Self::streamed(path, move |out| out.write_all(content.as_ref()))
    }

    /// For content that is made as it is written, so that little is in memory at once.
    /// The writer is not buffered.
    pub fn streamed(
        path: impl Into<String>,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()> + 'a,
    ) -> Self {
        Self { path: path.into(), content: Box::new(write) }
    }

    /// The path, unless it is empty or could lead out of the destination.
    pub(super) fn checked_path(&self) -> io::Result<&str> {
        let is_name = |part| matches!(part, Component::Normal(_));
        let is_inside = !self.path.is_empty() && Path::new(&self.path).components().all(is_name);
        if is_inside { Ok(&self.path) } else { Err(ErrorKind::InvalidFilename.into()) }
    }

    pub(super) fn write_to(self, out: impl Write) -> io::Result<Written> {
        let mut counted = Counted { out, bytes: 0 };
        (self.content)(&mut counted)?;
        Ok(Written { path: self.path, bytes: counted.bytes })
    }
}

struct Counted<W> {
    out: W,
    bytes: u64,
}

impl<W: Write> Write for Counted<W> {
    fn write(&mut self, buffer: &[u8]) -> io::Result<usize> {
        self.out.write(buffer).inspect(|&count| self.bytes += count as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
