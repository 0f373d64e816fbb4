//! Notices a save by reading the program's files again and again.
//!
//! A system's own notifications end when the folder is made again, and never come on some drives,
//! such as those of Windows under WSL.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use gridlab_judge::{Runtime, Source};

/// An editor's save is several steps, which come within this of one another.
const INTERVAL: Duration = Duration::from_millis(50);
/// Where reading is slow, the pause is this many times as long as it.
const PAUSE_FACTOR: u32 = 20;
const MAX_PAUSE: Duration = Duration::from_secs(1);
/// How many times `INTERVAL` to wait for a source that an editor has moved away.
const MAX_ABSENT_TURNS: usize = 20;

/// Each file with its time and its content, since a coarse clock gives two saves one time.
type Snapshot = Vec<(PathBuf, Option<SystemTime>, Option<Vec<u8>>)>;

pub struct Saves {
    source: PathBuf,
    runtime: Option<&'static Runtime>,
    seen: Snapshot,
}

impl Saves {
    /// `source` is absolute, since the current folder may be removed.
    pub fn new(source: PathBuf, runtime: Option<&'static Runtime>) -> Self {
        Self { seen: snapshot(&source, runtime), source, runtime }
    }

    /// Until the files differ from those last seen, or `is_over`.
    pub fn wait(&self, is_over: impl Fn() -> bool) {
        while !is_over() {
            let start = Instant::now();
            if snapshot(&self.source, self.runtime) != self.seen {
                return;
            }
            sleep((start.elapsed() * PAUSE_FACTOR).clamp(INTERVAL, MAX_PAUSE));
        }
    }

    /// Until the save is complete, or `is_over`. Those files are then the last seen.
    pub fn settle(&mut self, is_over: impl Fn() -> bool) {
        let mut absent_turns = 0..MAX_ABSENT_TURNS;
        while !is_over() {
            let before = std::mem::replace(&mut self.seen, snapshot(&self.source, self.runtime));
            if before == self.seen && (!before.is_empty() || absent_turns.next().is_none()) {
                return;
            }
            sleep(INTERVAL);
        }
    }
}

/// Empty while there is no program. Its files are found anew, so one that it lacked counts once it is made.
fn snapshot(source: &Path, runtime: Option<&'static Runtime>) -> Snapshot {
    // Reading a pipe would wait.
    let program =
        (source.is_file() || source.is_dir()).then(|| Source::read_program(source, runtime));
    let Some(Ok(program)) = program else { return Vec::new() };
    let entry = if source.is_dir() { Path::new(program.name()) } else { source };
    let files =
        program.companion_names().map(|name| entry.with_file_name(name)).chain([entry.into()]);
    let with_state = |path: PathBuf| {
        let (time, content) = (path.metadata().and_then(|about| about.modified()), fs::read(&path));
        (path, time.ok(), content.ok())
    };
    files.map(with_state).collect()
}

#[test]
fn a_save_counts_even_with_the_same_time_and_length() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.py");
    let [one, two] = ["print(1)", "print(2)"].map(|text| {
        fs::write(&path, text).unwrap();
        let file = fs::File::options().write(true).open(&path).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30)).unwrap();
        snapshot(&path, None)
    });
    assert_ne!(one, two);
}
