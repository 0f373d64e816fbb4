//! A file that is too large to unpack for each use, and slow to make.
//!
//! A note beside it holds its checksum, or says that it could not be made. Whoever is making it
//! holds a lock on a third file, which the system releases however that process ends.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::archive::{Cache, Key, touch};

const FAILED: &str = "failed";
/// What stopped it, such as a full disk, may have passed by then.
const RETRY_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

pub(crate) struct Slot<'a> {
    cache: &'a Cache,
    pub path: PathBuf,
    note: PathBuf,
}

/// The sole right to fill a slot. Dropping it leaves the slot to the next run.
pub(crate) struct Claim<'a> {
    slot: Slot<'a>,
    _lock: File,
}

impl Cache {
    pub fn slot(&self, key: &Key, extension: &str) -> Slot<'_> {
        let stem = self.folder.join(key.name());
        Slot {
            cache: self,
            path: stem.with_extension(extension),
            note: stem.with_extension("note"),
        }
    }
}

impl<'a> Slot<'a> {
    /// Reads the whole file, and counts as a use of it.
    pub fn is_intact(&self) -> bool {
        let Some(noted) = self.noted_checksum() else { return false };
        if checksum(&self.path).ok() != Some(noted) {
            let _ = fs::remove_file(&self.path);
            return false;
        }
        for path in [&self.path, &self.note] {
            touch(path);
        }
        true
    }

    fn noted_checksum(&self) -> Option<u32> {
        fs::read_to_string(&self.note).ok()?.parse().ok()
    }

    fn is_wanted(&self) -> bool {
        let age =
            fs::metadata(&self.note).ok().and_then(|note| note.modified().ok()?.elapsed().ok());
        let has_failed = fs::read(&self.note).is_ok_and(|note| note == FAILED.as_bytes());
        let is_filled = self.noted_checksum().is_some() && self.path.exists();
        !is_filled && (!has_failed || age.is_some_and(|age| age > RETRY_AFTER))
    }

    pub fn claim(self) -> Option<Claim<'a>> {
        fs::create_dir_all(&self.cache.folder).ok()?;
        // Not the note itself, since on Windows a locked file cannot be read.
        let lock = File::create(self.note.with_extension("lock")).ok()?;
        lock.try_lock().ok()?;
        // Where not even a failure could be noted, as on a full disk, every run would try again.
        self.is_wanted().then(|| fs::write(&self.note, "being made").ok())??;
        Some(Claim { slot: self, _lock: lock })
    }

    /// Empties it, and keeps it from being filled again at once.
    pub fn discard(&self) {
        let _ = fs::remove_file(&self.path);
        let _ = fs::write(&self.note, FAILED);
    }
}

impl Claim<'_> {
    /// Copies `file` in, and says whether that worked.
    pub fn fill(self, file: &Path) -> bool {
        let Slot { cache, path, note } = &self.slot;
        let fill = || {
            let checksum = checksum(file)?;
            cache.put(path, |staged| io::copy(&mut File::open(file)?, staged).map(drop))?;
            fs::write(note, checksum.to_string())
        };
        // It is gone again if it alone is over the cache's bound.
        let is_filled = fill().is_ok() && path.exists();
        if !is_filled {
            self.give_up();
        }
        is_filled
    }

    pub fn give_up(self) {
        self.slot.discard();
    }
}

fn checksum(path: &Path) -> io::Result<u32> {
    let mut file = BufReader::with_capacity(128 << 10, File::open(path)?);
    let mut hasher = crc32fast::Hasher::new();
    while let part @ [_, ..] = file.fill_buf()? {
        hasher.update(part);
        let length = part.len();
        file.consume(length);
    }
    Ok(hasher.finalize())
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    fn fill(slot: Slot<'_>, bytes: usize) -> bool {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, vec![7; bytes]).unwrap();
        slot.claim().unwrap().fill(file.path())
    }

    fn age(path: &Path, age: Duration) {
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(SystemTime::now() - age).unwrap();
    }

    #[test]
    fn one_run_at_a_time_fills_it_and_an_interrupted_one_leaves_it_to_the_next() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::new(root.path()).unwrap();
        let slot = || cache.slot(&Key::default(), "big");
        let claim = slot().claim().unwrap();
        assert!(slot().claim().is_none() && !slot().is_intact());
        drop(claim);
        assert!(fill(slot(), 300_000));
        assert!(slot().claim().is_none() && slot().is_intact());
    }

    #[test]
    fn a_failure_is_tried_again_only_after_a_day() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::new(root.path()).unwrap();
        let slot = || cache.slot(&Key::default(), "big");
        slot().claim().unwrap().give_up();
        assert!(slot().claim().is_none());
        age(&slot().note, RETRY_AFTER * 2);
        assert!(slot().claim().is_some());
    }

    #[test]
    fn it_counts_towards_the_bound_of_the_cache() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache { max_bytes: 1_000_000, ..Cache::new(root.path()).unwrap() };
        let slot = |name: &str| {
            let mut key = Key::default();
            key.add(name);
            cache.slot(&key, "big")
        };
        assert!(fill(slot("old"), 600_000));
        age(&slot("old").path, RETRY_AFTER);
        assert!(fill(slot("new"), 600_000));
        assert!(!slot("old").is_intact() && slot("new").is_intact());
        assert!(!fill(slot("huge"), 2_000_000) && slot("huge").claim().is_none());
    }
}
