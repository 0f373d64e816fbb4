//! Finds the problems under a folder, and reads again only those that have changed.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use gridlab_judge::Summary;
use serde::{Deserialize, Serialize};

use crate::problem::collections::{TESTCASE, fingerprint};
use crate::{files, machine};

/// As deep as testcase/koi/2024/1/elem/1, and a little more.
const MAX_DEPTH: usize = 8;
/// A folder's own time does not change when one of these is edited.
const SETTINGS: [&str; 4] = ["metadata.yaml", "metadata.yml", "problem.yaml", "problem.xml"];

pub struct Found {
    /// With `/` between its steps.
    pub relative: String,
    pub real: PathBuf,
    pub summary: Summary,
}

/// When a folder and its settings were changed, and what it is.
#[derive(Clone, Serialize, Deserialize)]
struct Seen([u64; 2], Option<Summary>);

pub fn problems_under(root: &Path, remembers: bool) -> Vec<Found> {
    let Ok(root) = fs::canonicalize(root) else { return Vec::new() };
    let file = machine::cache_folder().filter(|_| remembers).map(|cache| {
        cache.join("catalog").join(format!(
            "{}-{}.json",
            env!("CARGO_PKG_VERSION"),
            fingerprint(&root)
        ))
    });
    let saved = file.as_ref().and_then(|file| fs::read(file).ok()).unwrap_or_default();
    let old: HashMap<String, Seen> = serde_json::from_slice(&saved).unwrap_or_default();
    let (mut seen, mut found) = (Vec::new(), Vec::new());
    // The rest of testcase-ac is its site, with problems for its own tests.
    let start = if root.join(TESTCASE).join("boj").is_dir() { TESTCASE } else { "" };
    let mut level = children(start, &root.join(start));
    for _ in 0..MAX_DEPTH {
        let looks = in_parallel(&level, |(relative, real)| look(real, old.get(relative)));
        let mut next = Vec::new();
        for ((relative, real), look) in level.into_iter().zip(looks) {
            match look.1.clone() {
                Some(summary) => found.push(Found { relative: relative.clone(), real, summary }),
                None => next.extend(children(&relative, &real)),
            }
            seen.push((relative, look));
        }
        level = next;
    }
    let is_known =
        |(relative, look): &(String, Seen)| old.get(relative).is_some_and(|old| old.0 == look.0);
    if let Some(file) = file.filter(|_| !seen.iter().all(is_known)) {
        let index = serde_json::to_vec(&seen.into_iter().collect::<HashMap<_, _>>());
        // Without it, the next search is only slower.
        let _ = fs::create_dir_all(file.parent().unwrap_or(&file));
        let _ = files::replace(&file, &index.unwrap_or_default());
    }
    if found.is_empty() {
        found.extend(Summary::read(&root).map(|summary| Found {
            relative: String::new(),
            real: root,
            summary,
        }));
    }
    found.sort_by(|one, other| order(&one.relative).cmp(&order(&other.relative)));
    found
}

/// In which 999 comes before 1000.
fn order(relative: &str) -> (&str, usize, &str) {
    let start = relative.trim_end_matches(|c: char| c.is_ascii_digit());
    (start, relative.len(), relative)
}

/// Links are followed only to problems, so that none leads in a circle.
fn children(relative: &str, real: &Path) -> Vec<(String, PathBuf)> {
    let child = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))?;
        let kind = entry.file_type().ok()?;
        let path = match kind.is_symlink() {
            true => {
                fs::canonicalize(entry.path()).ok().filter(|path| Summary::read(path).is_some())?
            }
            false => kind.is_dir().then(|| entry.path())?,
        };
        Some((if relative.is_empty() { name } else { format!("{relative}/{name}") }, path))
    };
    fs::read_dir(real).into_iter().flatten().flatten().filter_map(child).collect()
}

fn look(folder: &Path, old: Option<&Seen>) -> Seen {
    let changed = |path: &Path| {
        Some(fs::metadata(path).ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos()
            as u64)
    };
    let settings = SETTINGS.iter().find_map(|name| changed(&folder.join(name)));
    let times = [changed(folder), settings].map(Option::unwrap_or_default);
    // What makes a folder a problem may be added to a folder inside it.
    let known = old.filter(|old| old.0 == times && old.1.is_some());
    known.cloned().unwrap_or_else(|| Seen(times, Summary::read(folder)))
}

fn in_parallel<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let chunks = items.chunks(items.len().div_ceil(threads).max(256));
        let workers: Vec<_> = chunks
            .map(|chunk| scope.spawn(|| chunk.iter().map(&work).collect::<Vec<_>>()))
            .collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("looking does not panic"))
            .collect()
    })
}
