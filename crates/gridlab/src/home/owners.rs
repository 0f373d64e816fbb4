//! Keeps additions with their problem, where its key is only its place.
//!
//! A folder of additions records what its problem is recognised by. It is renamed when that problem
//! turns up in another place, and set aside when another problem takes the place.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use gridlab_core::text;
use gridlab_judge::Fingerprints;
use serde::{Deserialize, Serialize};

use super::{Added, Home};
use crate::errors::CommandError;
use crate::files;
use crate::term::printable_path;

const RECORD: &str = ".problem.json";
/// A folder from before the first has no record, and belongs to the problem that has its key.
const VERSION: u32 = 1;
/// For additions whose problem has left its place.
const SET_ASIDE: &str = "earlier";
const GROUPS: [&str; 3] = ["folders", "problems", SET_ASIDE];

#[derive(PartialEq, Serialize, Deserialize)]
struct Owner {
    version: u32,
    /// Where it was last seen.
    place: String,
    /// When what is there was made, if the file system says.
    made: Option<SystemTime>,
    fingerprints: Fingerprints,
}

impl Owner {
    fn new(place: &Path, fingerprints: Fingerprints) -> Self {
        let made = fs::metadata(place).and_then(|about| about.created()).ok();
        Self { version: VERSION, place: place.to_string_lossy().into(), made, fingerprints }
    }

    fn of(folder: &Path) -> Result<Option<Self>, CommandError> {
        let path = folder.join(RECORD);
        let stored = match fs::read(&path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(None),
            stored => stored.map_err(CommandError::reading(&path))?,
        };
        let owner =
            serde_json::from_slice(&stored).ok().filter(|own: &Self| own.version == VERSION);
        owner.map(Some).ok_or_else(|| {
            CommandError::Trouble(text!(
                "{path} is damaged, or was written by a newer gridlab; update this one, or delete that file alone",
                "{path} 파일이 손상되었거나 더 새로운 gridlab이 만든 것입니다. gridlab을 업데이트하거나 그 파일만 지우세요",
                path = printable_path(&path),
            ))
        })
    }

    fn path(&self) -> &Path {
        self.place.as_ref()
    }

    fn shared_with(&self, other: &Self) -> usize {
        self.fingerprints.contents.intersection(&other.fingerprints.contents).count()
    }

    /// A problem is edited, and unrelated ones may share a sample. So half in common will do under
    /// the same name, and under another it takes all, or most of several.
    fn is(&self, now: &Self) -> bool {
        let (known, shared) = (&self.fingerprints, self.shared_with(now));
        let fewer = known.contents.len().min(now.fingerprints.contents.len());
        // In the very same folder, another answer to the same input is a correction.
        let is_same_folder = self.made.is_some() && self.made == now.made;
        match shared {
            _ if is_same_folder && !known.inputs.is_disjoint(&now.fingerprints.inputs) => true,
            0 => known.contents.is_empty() && self.place == now.place,
            _ if self.path().file_name() == now.path().file_name() => 2 * shared >= fewer,
            1 => known.contents == now.fingerprints.contents,
            _ => 2 * shared > fewer,
        }
    }
}

impl Added {
    /// They then belong to whichever problem has their key when it is next opened.
    pub(super) fn forget_owner(&self) -> Result<(), CommandError> {
        let record = self.folder().join(RECORD);
        match fs::remove_file(&record) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed.map_err(CommandError::writing(&record)),
        }
    }
}

impl Home {
    /// Makes [`added`](Self::added) under `key` that of the problem which is at `place` now.
    ///
    /// `own` gives its fingerprints, and `at` those of what is at another place. Each gives `None`
    /// for a problem that cannot be read, whose additions then stay as they are.
    pub fn claim_additions(
        &self,
        key: &str,
        place: &Path,
        own: impl FnOnce() -> Option<Fingerprints>,
        at: impl Fn(&Path) -> Option<Fingerprints>,
    ) -> Result<(), CommandError> {
        let folder = self.added(key).folder().to_owned();
        let mut others = self.owners(&GROUPS);
        // Reading an archive means unpacking it.
        others.retain(|(_, owner)| place.is_dir() || owner.path().extension().is_some());
        let is_worth_reading = folder.is_dir() || !others.is_empty();
        let Some(now) = is_worth_reading.then(own).flatten().map(|own| Owner::new(place, own))
        else {
            return Ok(());
        };
        match Owner::of(&folder)? {
            Some(known) if known == now => return Ok(()),
            Some(known) if !known.is(&now) => move_folder(&folder, &self.free_aside(place))?,
            _ => {}
        }
        // A copy starts with nothing, since it may be the start of another problem.
        let has_left = |owner: &Owner| {
            owner.place == now.place
                || !owner.path().exists()
                || at(owner.path()).is_some_and(|there| !owner.is(&Owner::new(owner.path(), there)))
        };
        others.retain(|(_, owner)| !folder.exists() && owner.is(&now) && has_left(owner));
        let likeness =
            |(_, owner): &&(PathBuf, Owner)| (owner.shared_with(&now), owner.place == now.place);
        if let Some((former, _)) = others.iter().max_by_key(likeness) {
            move_folder(former, &folder)?;
        }
        if folder.is_dir() {
            let record = serde_json::to_vec_pretty(&now).expect("JSON can hold any strings");
            // A home that cannot be written to is still read.
            let _ = files::replace(&folder.join(RECORD), &record);
        }
        Ok(())
    }

    /// An empty folder takes their place, so that a problem with the same samples does not claim them.
    pub(super) fn set_additions_aside(&self, key: &str, place: &Path) -> Result<(), CommandError> {
        let folder = self.added(key).folder().to_owned();
        if !folder.exists() {
            return Ok(());
        }
        move_folder(&folder, &self.free_aside(place))?;
        fs::create_dir_all(&folder).map_err(CommandError::writing(&folder))
    }

    /// What was added to another problem when that was at `place`.
    pub fn set_aside_from(&self, place: &Path) -> Option<PathBuf> {
        let mut all = self.owners(&[SET_ASIDE]).into_iter();
        all.rfind(|(_, owner)| owner.place == place.to_string_lossy()).map(|(folder, _)| folder)
    }

    fn owners(&self, groups: &[&str]) -> Vec<(PathBuf, Owner)> {
        let folders = groups.iter().flat_map(|group| files::folders_in(self.added(group).folder()));
        folders.filter_map(|folder| Some((folder.clone(), Owner::of(&folder).ok()??))).collect()
    }

    fn free_aside(&self, place: &Path) -> PathBuf {
        let name = files::safe_name(&place.file_name().unwrap_or_default().to_string_lossy());
        let mut paths =
            files::numbered_names(&name).map(|name| self.added(SET_ASIDE).folder().join(name));
        paths.find(|path| !path.exists()).expect("the names do not end")
    }
}

/// One that is not there is passed over.
pub(super) fn move_folder(from: &Path, to: &Path) -> Result<(), CommandError> {
    match fs::create_dir_all(to.parent().unwrap_or(to)).and_then(|()| fs::rename(from, to)) {
        // Another process was quicker.
        Err(_) if !from.exists() => Ok(()),
        moved => moved.map_err(CommandError::writing(to)),
    }
}
