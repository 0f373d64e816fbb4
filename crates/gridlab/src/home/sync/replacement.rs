//! Puts a new clone in the place of an old one, and keeps the user's work from that.
//!
//! The old clone waits in a folder of its own, so the next sync can finish what a killed one began.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::changes::Changes;
use super::numbered;
use crate::files::{self, Staging};
use crate::home::Home;
use crate::os;

/// It has each waiting clone, under the name of its collection.
pub fn waiting_folder(home: &Home) -> PathBuf {
    home.collections().join(".replaced")
}

/// Leaves the old clone waiting for [`finish`].
pub fn swap(home: &Home, folder: &Path, new: &Path) -> io::Result<()> {
    fs::create_dir_all(waiting_folder(home))?;
    let waiting = waiting_folder(home).join(folder.file_name().unwrap_or_default());
    fs::rename(new, &waiting)?;
    if os::exchange(&waiting, folder).is_ok() {
        return Ok(());
    }
    fs::rename(&waiting, new)?;
    fs::rename(folder, &waiting)?;
    fs::rename(new, folder).inspect_err(|_| _ = fs::rename(&waiting, folder))
}

/// Removes the waiting clones, or puts one back if nothing took its place. Gives the folders in which
/// the user's work is now kept.
pub fn finish(home: &Home) -> io::Result<Vec<PathBuf>> {
    let mut kept = Vec::new();
    for old in files::folders_in(&waiting_folder(home)) {
        let folder = home.collections().join(old.file_name().unwrap_or_default());
        if folder.exists() {
            kept.extend(retire(home, &old)?);
        } else {
            fs::rename(old, folder)?;
        }
    }
    // It may never have been made.
    let _ = fs::remove_dir(waiting_folder(home));
    Ok(kept)
}

fn retire(home: &Home, old: &Path) -> io::Result<Option<PathBuf>> {
    let name = old.file_name().unwrap_or_default().to_string_lossy();
    let kept = numbered(&home.kept(), &name).find(|path| !path.exists());
    let kept = kept.expect("the names do not end");
    let keep = |from: &Path, to: &Path| {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        fs::rename(from, to)
    };
    let Some(changes) = Changes::of(old) else { return keep(old, &kept).map(|()| Some(kept)) };
    changes.files.iter().try_for_each(|file| keep(&old.join(file), &kept.join(file)))?;
    // Half removed, it would look like the user's work.
    let bin = Staging::new_in(&home.collections())?;
    fs::rename(old, bin.content())?;
    Ok((!changes.files.is_empty()).then_some(kept))
}
