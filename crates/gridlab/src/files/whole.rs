//! Reading files that may be of any size, and replacing files safely.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::errors::CommandError;

/// The first `limit` bytes of a file, or all of a shorter one.
pub fn read_start(path: &Path, limit: u64) -> Result<Vec<u8>, CommandError> {
    let read = || -> io::Result<Vec<u8>> {
        let file = File::open(path)?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize);
        file.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(CommandError::reading(path))
}

/// Writes a file whole, or leaves what was there. A symbolic link is followed and kept.
pub fn replace(path: &Path, content: &[u8]) -> Result<(), CommandError> {
    let write = || match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => {
            // A rename would pass over the file's own permissions.
            File::options().write(true).open(path)?;
            write_and_rename(&fs::canonicalize(path)?, content, Some(metadata.permissions()))
        }
        Err(_) if !path.is_symlink() => write_and_rename(path, content, None),
        // A device, a pipe or a link to nothing has no content to lose.
        _ => fs::write(path, content),
    };
    write().map_err(CommandError::writing(path))
}

/// Writes a new file whole, or leaves none, even if the process is killed. One that exists is an
/// error.
pub fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    written_beside(path, content, None)?.persist_noclobber(path)?;
    Ok(())
}

fn write_and_rename(
    path: &Path,
    content: &[u8],
    permissions: Option<fs::Permissions>,
) -> io::Result<()> {
    written_beside(path, content, permissions)?.persist(path)?;
    Ok(())
}

/// A hidden file, which no reader of a folder takes for anything.
fn written_beside(
    path: &Path,
    content: &[u8],
    permissions: Option<fs::Permissions>,
) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    // Not `tempfile_in`, whose files only their owner can read.
    let mut temporary = tempfile::Builder::new()
        .prefix(".gridlab-")
        .make_in(folder, |name| File::create_new(name))?;
    let file = temporary.as_file_mut();
    file.write_all(content)?;
    permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
    // Some file systems report a full disk only now.
    file.sync_all()?;
    Ok(temporary)
}
