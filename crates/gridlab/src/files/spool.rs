//! Keeps many pieces of text on disk, so that memory does not grow with their number.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use gridlab_judge::Error;

/// One file with no name, which vanishes however the program ends.
pub struct Spool {
    file: Mutex<File>,
    folder: PathBuf,
}

/// Where a piece is in its spool.
#[derive(Clone, Copy)]
pub struct Spooled {
    start: u64,
    length: usize,
}

impl Spool {
    pub fn new_in(folder: &Path) -> Result<Self, Error> {
        let file = tempfile::tempfile_in(folder).map_err(|cause| trouble(folder, cause))?;
        Ok(Self { file: Mutex::new(file), folder: folder.into() })
    }

    fn file(&self) -> MutexGuard<'_, File> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn push(&self, bytes: &[u8]) -> Result<Spooled, Error> {
        let mut file = self.file();
        let start =
            file.seek(SeekFrom::End(0)).and_then(|start| file.write_all(bytes).map(|()| start));
        Ok(Spooled {
            start: start.map_err(|cause| trouble(&self.folder, cause))?,
            length: bytes.len(),
        })
    }

    pub fn read(&self, piece: Spooled) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (self.file(), vec![0; piece.length]);
        file.seek(SeekFrom::Start(piece.start))?;
        file.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}

fn trouble(folder: &Path, cause: io::Error) -> Error {
    Error::Scratch(folder.parent().unwrap_or(folder).into(), cause)
}
