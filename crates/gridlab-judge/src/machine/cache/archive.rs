//! The cache's folder. A build is one archive in it, which is unpacked for each use.

use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::eviction;

/// Past this, the entries that were used longest ago are removed.
const MAX_BYTES: u64 = 1 << 30;

/// A hash of everything that an entry depends on.
#[derive(Clone, Default)]
pub(crate) struct Key(Sha256);

impl Key {
    /// For what this program's own code works out, which another build of it may do better.
    pub fn of_this_program() -> Self {
        let about = std::env::current_exe().and_then(fs::metadata).ok();
        Self::default()
            .with(format!("{:?}", about.map(|about| (about.len(), about.modified().ok()))))
    }

    pub fn add(&mut self, part: impl AsRef<[u8]>) {
        // With its length, so that no two lists of parts give the same bytes.
        self.0.update((part.as_ref().len() as u64).to_le_bytes());
        self.0.update(part);
    }

    pub fn with(mut self, part: impl AsRef<[u8]>) -> Self {
        self.add(part);
        self
    }

    pub fn digest(&self) -> [u8; 32] {
        self.0.clone().finalize().into()
    }

    pub(super) fn name(&self) -> String {
        self.digest().iter().fold(String::new(), |mut name, byte| {
            let _ = write!(name, "{byte:02x}");
            name
        })
    }
}

pub(crate) struct Cache {
    pub(super) folder: PathBuf,
    pub(super) max_bytes: u64,
}

impl Cache {
    /// Only a subfolder of `root` is used, so that no file of the user's is ever evicted.
    pub fn new(root: &Path) -> Option<Self> {
        let folder = std::path::absolute(root.join("gridlab-builds-1")).ok()?;
        Some(Self { folder, max_bytes: MAX_BYTES })
    }

    pub fn path(&self) -> &Path {
        &self.folder
    }

    /// Unpacks the entry into `folder`, and says whether that worked.
    pub fn restore(&self, key: &Key, folder: &Path) -> bool {
        let restore = || -> io::Result<()> {
            let path = self.folder.join(key.name());
            let file = File::open(&path)?;
            touch(&path);
            Ok(ZipArchive::new(BufReader::new(file))?.extract(folder)?)
        };
        restore().is_ok()
    }

    /// Keeps the files of `folder`.
    pub fn store(&self, key: &Key, folder: &Path) {
        let _ = self.put(&self.folder.join(key.name()), |file| pack(folder, file));
    }

    /// A folder for a compiler's own cache, if it can be written to. Its files are evicted one by
    /// one, like any others.
    pub fn subfolder(&self, name: &str) -> Option<PathBuf> {
        let folder = self.folder.join(name);
        fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(&folder)).ok()?;
        Some(folder)
    }

    /// The file is renamed into place, so that no run sees a part of it.
    pub(super) fn put(
        &self,
        path: &Path,
        write: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut staged = tempfile::NamedTempFile::new_in(&self.folder)?;
        write(staged.as_file_mut())?;
        let bytes = staged.persist(path)?.metadata()?.len();
        eviction::account_for(&self.folder, bytes, self.max_bytes);
        Ok(())
    }
}

/// Counts as a use of the file. Windows changes its time only if it is open for writing.
pub(super) fn touch(path: &Path) {
    let _ = File::options()
        .write(true)
        .open(path)
        .and_then(|file| file.set_modified(SystemTime::now()));
}

fn pack(folder: &Path, file: &mut File) -> io::Result<()> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Stored)
        .unix_permissions(0o755);
    let mut archive = ZipWriter::new(BufWriter::new(file));
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(folder).map_err(io::Error::other)?;
            archive.start_file_from_path(name, options)?;
            io::copy(&mut File::open(entry.path())?, &mut archive)?;
        }
    }
    archive.finish()?.flush()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn key(parts: &[&str]) -> Key {
        let mut key = Key::default();
        parts.iter().for_each(|part| key.add(part));
        key
    }

    fn store(cache: &Cache, name: &str) {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("classes")).unwrap();
        fs::write(folder.path().join("classes/쿠키"), name.repeat(10_000)).unwrap();
        cache.store(&key(&[name]), folder.path());
    }

    fn has(cache: &Cache, name: &str) -> bool {
        let folder = tempfile::tempdir().unwrap();
        let is_restored = cache.restore(&key(&[name]), folder.path());
        let text = fs::read_to_string(folder.path().join("classes/쿠키")).unwrap_or_default();
        assert!(!is_restored || text == name.repeat(10_000));
        is_restored
    }

    #[test]
    fn parts_do_not_run_together() {
        assert_ne!(key(&["ab", "c"]).name(), key(&["a", "bc"]).name());
    }

    #[test]
    fn a_damaged_or_deleted_entry_is_a_miss() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::new(root.path()).unwrap();
        store(&cache, "a");
        assert!(has(&cache, "a") && !has(&cache, "b"));

        let path = cache.folder.join(key(&["a"]).name());
        let mut bytes = fs::read(&path).unwrap();
        bytes[5000] ^= 1;
        fs::write(&path, bytes).unwrap();
        assert!(!has(&cache, "a"));

        fs::remove_dir_all(root.path()).unwrap();
        store(&cache, "a");
        assert!(has(&cache, "a"));
    }

    #[test]
    fn the_entry_that_was_used_longest_ago_goes_first_and_nothing_else_ever() {
        let root = tempfile::tempdir().unwrap();
        fs::write(root.path().join("mine"), [0; 50_000]).unwrap();
        let cache = Cache { max_bytes: 36_000, ..Cache::new(root.path()).unwrap() };
        for (name, age) in [("a", 200), ("b", 100)] {
            store(&cache, name);
            let entry = File::options().write(true).open(cache.folder.join(key(&[name]).name()));
            entry.unwrap().set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
        assert!(has(&cache, "a"));
        store(&cache, "c");
        assert_eq!(["a", "b", "c"].map(|name| has(&cache, name)), [true, false, true]);
        assert!(root.path().join("mine").exists());
    }
}
