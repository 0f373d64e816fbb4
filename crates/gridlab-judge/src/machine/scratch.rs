//! The folder for everything temporary.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::removal::{open_up, remove_tree};

use crate::error::{Error, Result};

pub(crate) struct Scratch(TempFolder);

/// It is removed when it is dropped.
pub(crate) struct TempFolder(PathBuf);

impl TempFolder {
    fn new_in(parent: &Path, prefix: &str) -> io::Result<Self> {
        Ok(Self(tempfile::Builder::new().prefix(prefix).tempdir_in(parent)?.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        remove_tree(&self.0);
    }
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let mut parent = std::env::temp_dir();
        if parent.as_os_str().is_empty() {
            // `TMPDIR` is set to nothing, which means the same as not setting it.
            parent = "/tmp".into();
        }
        let folder =
            std::path::absolute(&parent).and_then(|parent| TempFolder::new_in(&parent, "gridlab-"));
        folder.map(Self).map_err(|cause| Error::Scratch(parent, cause))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// For a failure to use this folder. It names the parent, which is what the user can change.
    pub fn error(&self, cause: impl Into<io::Error>) -> Error {
        Error::Scratch(self.path().parent().unwrap_or(self.path()).into(), cause.into())
    }

    /// After a program may have taken the permissions off it.
    pub fn reclaim(&self) {
        open_up(self.path());
    }

    /// An empty folder, which is removed when it is dropped.
    pub fn folder(&self) -> Result<TempFolder> {
        TempFolder::new_in(self.path(), "").map_err(|e| self.error(e))
    }

    /// Writes a file under `folder`, with any folders that its name needs.
    pub fn write(&self, folder: &Path, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = folder.join(name);
        let parent = path.parent().filter(|&parent| parent != folder);
        let written =
            parent.map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, bytes));
        written.map(|()| path).map_err(|cause| self.error(cause))
    }

    /// Keeps `bytes` for later, on disk if they are many.
    pub fn stash(&self, bytes: Vec<u8>) -> Result<Stash> {
        const MAX_IN_MEMORY: usize = 64 << 10;
        if bytes.len() <= MAX_IN_MEMORY {
            return Ok(Stash::Memory(bytes));
        }
        let folder = self.folder()?;
        let path = self.write(folder.path(), "stash", &bytes)?;
        Ok(Stash::File { path, _folder: folder })
    }
}

pub(crate) enum Stash {
    Memory(Vec<u8>),
    File { path: PathBuf, _folder: TempFolder },
}

impl Stash {
    pub fn read(&self) -> Result<Vec<u8>> {
        match self {
            Self::Memory(bytes) => Ok(bytes.clone()),
            Self::File { path, .. } => fs::read(path).map_err(Error::reading(path)),
        }
    }
}
