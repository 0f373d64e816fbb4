//! Keeps the cache within its bound, without looking at every entry for each new one.
//!
//! A tally file has one byte for each block in the cache. Runs append to it, which needs no lock.
//! Only when it passes the bound, or is missing, is the cache walked.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use walkdir::WalkDir;

const TALLY: &str = "tally";
/// No file takes less of a disk than this.
const BLOCK_BYTES: u64 = 4096;

/// Counts a new file of `bytes` in `folder`, and makes room if there are now over `max_bytes`.
pub(super) fn account_for(folder: &Path, bytes: u64, max_bytes: u64) {
    let (tally, max_blocks) = (folder.join(TALLY), max_bytes / BLOCK_BYTES);
    if !append(&tally, blocks(bytes)).is_ok_and(|total| total <= max_blocks) {
        // The free quarter is what puts off the next walk.
        let kept = evict(folder, max_blocks * 3 / 4);
        let _ = File::create(tally).and_then(|tally| tally.set_len(kept));
    }
}

fn blocks(bytes: u64) -> u64 {
    bytes.div_ceil(BLOCK_BYTES).max(1)
}

/// Gives the new total.
fn append(tally: &Path, blocks: u64) -> io::Result<u64> {
    let mut tally = File::options().read(true).append(true).open(tally)?;
    tally.write_all(&vec![0; blocks as usize])?;
    Ok(tally.metadata()?.len())
}

/// Removes the files that were used longest ago, and gives the number of blocks that are left.
fn evict(folder: &Path, max_blocks: u64) -> u64 {
    let entries = WalkDir::new(folder).into_iter().flatten();
    let files = entries.filter(|entry| entry.file_name() != TALLY).filter_map(|entry| {
        let about = entry.metadata().ok().filter(|about| about.is_file())?;
        Some((about.modified().ok()?, blocks(about.len()), entry.into_path()))
    });
    let mut files: Vec<_> = files.collect();
    files.sort_unstable();
    let (mut seen, mut kept) = (0, 0);
    for (_, blocks, path) in files.into_iter().rev() {
        seen += blocks;
        if seen <= max_blocks {
            kept = seen;
        } else {
            let _ = fs::remove_file(path);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAX_BYTES: u64 = 100 * BLOCK_BYTES;

    fn put(folder: &Path, nth: usize) {
        fs::write(folder.join(nth.to_string()), "1").unwrap();
        account_for(folder, 1, MAX_BYTES);
    }

    fn entries(folder: &Path) -> usize {
        fs::read_dir(folder).unwrap().count() - 1
    }

    #[test]
    fn the_bound_holds_and_one_walk_makes_room_for_many_entries() {
        let folder = tempfile::tempdir().unwrap();
        let counts = (0..300).map(|nth| (put(folder.path(), nth), entries(folder.path())).1);
        let counts: Vec<_> = counts.collect();
        assert_eq!(counts[..100], Vec::from_iter(1..=100));
        assert_eq!(counts[100..], Vec::from_iter((75..=100).cycle().take(200)));
    }

    #[test]
    fn other_entries_are_looked_at_only_if_the_tally_is_full_or_lost() {
        let folder = tempfile::tempdir().unwrap();
        put(folder.path(), 0);
        let uncounted = folder.path().join("uncounted");
        File::create(&uncounted).unwrap().set_len(2 * MAX_BYTES).unwrap();
        put(folder.path(), 1);
        assert!(uncounted.exists());
        fs::remove_file(folder.path().join(TALLY)).unwrap();
        put(folder.path(), 2);
        assert!(!uncounted.exists());
    }
}
