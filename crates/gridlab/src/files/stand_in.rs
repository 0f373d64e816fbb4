//! Makes many changes to a folder appear in one step.
//!
//! A twin of hard links is changed first and exchanged for the folder. The folder is then changed out
//! of sight and exchanged back, so that it keeps its permissions and a shell in it is not stranded.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::staging::{self, Staging};
use crate::os;

/// A folder with more in it is not one for results alone, and would take long to link.
const MAX_ENTRIES: usize = 20_000;

/// While this lives, the twin stands in the folder's place.
pub struct StandIn {
    place: PathBuf,
    staging: Staging,
}

impl StandIn {
    /// The twin lacks the `old` files of `folder`, and has the `new` ones of `staged`. It fails, with
    /// nothing changed, on a system with no hard links or no exchange.
    pub fn raise(folder: &Path, old: &[&Path], staged: &Path, new: &[&Path]) -> io::Result<Self> {
        let place = fs::canonicalize(folder)?;
        let staging = Staging::new_in(place.parent().ok_or(ErrorKind::Unsupported)?)?;
        let twin = staging.content();
        link_all(&place, &twin)?;
        // A change through a link would be made outside the twin.
        let mut folders = old.iter().chain(new).flat_map(|name| name.ancestors().skip(1));
        if folders.any(|name| twin.join(name).is_symlink()) {
            return Err(ErrorKind::Unsupported.into());
        }
        old.iter().try_for_each(|name| fs::remove_file(twin.join(name)))?;
        for name in new {
            fs::create_dir_all(twin.join(name.parent().unwrap_or(name)))?;
            fs::hard_link(staged.join(name), twin.join(name))?;
        }
        os::exchange(&twin, &place)?;
        Ok(Self { place, staging })
    }

    /// Where the folder itself is meanwhile.
    pub fn original(&self) -> PathBuf {
        self.staging.content()
    }
}

impl Drop for StandIn {
    fn drop(&mut self) {
        // If this fails, the twin stays, and it has every file.
        let _ = os::exchange(&self.original(), &self.place);
    }
}

fn link_all(folder: &Path, twin: &Path) -> io::Result<()> {
    let walk =
        WalkDir::new(folder).into_iter().filter_entry(|entry| !staging::is_ours(entry.path()));
    for (nth, entry) in walk.enumerate() {
        let entry = entry?;
        let path = twin.join(entry.path().strip_prefix(folder).map_err(io::Error::other)?);
        if nth == MAX_ENTRIES {
            return Err(ErrorKind::Unsupported.into());
        } else if entry.file_type().is_dir() {
            fs::create_dir(&path)?;
            // Secret cases must not become readable to others.
            fs::set_permissions(path, entry.path().metadata()?.permissions())?;
        } else {
            fs::hard_link(entry.path(), path)?;
        }
    }
    Ok(())
}
