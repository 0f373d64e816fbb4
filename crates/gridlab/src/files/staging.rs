//! The hidden folder in which files wait until all of them are written.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

const PREFIX: &str = ".gridlab-";
/// The file or folder that is being written.
const CONTENT: &str = "new";
/// Locked for as long as the process that made the folder uses it.
const LOCK: &str = "lock";

/// Removes its folder when dropped.
pub struct Staging {
    // First, so that it is closed before the folder is removed.
    _lock: File,
    folder: TempDir,
}

impl Staging {
    /// Also removes the folders that killed processes left in `parent`.
    pub fn new_in(parent: &Path) -> io::Result<Self> {
        let siblings = fs::read_dir(parent).into_iter().flatten().flatten();
        for path in siblings.map(|entry| entry.path()).filter(|path| is_abandoned(path)) {
            // One that cannot be removed is in nobody's way.
            let _ = fs::remove_dir_all(path);
        }
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        let lock = File::create(folder.path().join(LOCK))?;
        // Where locks do not work, no folder is ever taken for abandoned.
        let _ = lock.lock();
        Ok(Self { _lock: lock, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Where to write. Nothing is there yet.
    pub fn content(&self) -> PathBuf {
        self.path().join(CONTENT)
    }

    /// Leaves the folder in place.
    pub fn keep(self) -> PathBuf {
        self.folder.keep()
    }
}

/// Whether `path` is a staging folder that holds none of the user's replaced files.
pub fn is_ours(path: &Path) -> bool {
    let is_ours = |entry: io::Result<fs::DirEntry>| {
        entry.is_ok_and(|entry| entry.file_name() == CONTENT || entry.file_name() == LOCK)
    };
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(PREFIX.as_bytes()))
        && !path.is_symlink()
        && fs::read_dir(path).is_ok_and(|mut entries| entries.all(is_ours))
}

fn is_abandoned(path: &Path) -> bool {
    // The content is made after the lock is taken, so a folder that is just being set up has none.
    is_ours(path)
        && path.join(CONTENT).exists()
        && File::open(path.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_abandoned_folder_with_nothing_of_the_users_is_removed() {
        let parent = tempfile::tempdir().unwrap();
        let [in_use, killed, killed_while_replacing] =
            [(); 3].map(|()| Staging::new_in(parent.path()).unwrap());
        for staging in [&in_use, &killed, &killed_while_replacing] {
            fs::write(staging.content(), "half").unwrap();
        }
        fs::write(killed_while_replacing.path().join("0"), "the user's").unwrap();
        let paths = [in_use.path().into(), killed.keep(), killed_while_replacing.keep()];

        Staging::new_in(parent.path()).unwrap();
        assert_eq!(paths.map(|path| path.exists()), [true, false, true]);
    }
}
