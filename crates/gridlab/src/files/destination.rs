//! Puts a set of files in its place whole, or not at all.
//!
//! Everything is first written to a hidden folder on the same file system, and then renamed.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use gridlab_core::text;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::entry::{Entry, Written};
use super::moves::Moves;
use super::staging::{self, Staging};
use super::stand_in::StandIn;
use crate::errors::CommandError;
use crate::term::printable_path;
use crate::wording::TextError;

/// Writes an archive if `destination` ends in `.zip`, or else a folder. An entry that could not be
/// made ends the writing, and is the failure.
pub fn write<'a>(
    destination: &Path,
    force: bool,
    entries: impl Iterator<Item = Result<Entry<'a>, CommandError>>,
    is_cancelled: &AtomicBool,
) -> Result<Vec<Written>, CommandError> {
    replace(destination, force, entries, &[], is_cancelled)
}

/// As [`write`], and removes the `obsolete` files of a folder in the same step.
pub fn replace<'a>(
    destination: &Path,
    force: bool,
    entries: impl Iterator<Item = Result<Entry<'a>, CommandError>>,
    obsolete: &[PathBuf],
    is_cancelled: &AtomicBool,
) -> Result<Vec<Written>, CommandError> {
    check(destination, force)?;
    let mut unmade = None;
    let entries = entries.map(|entry| {
        let entry = entry.map_err(|error| unmade = Some(error)).ok();
        entry.filter(|_| !is_cancelled.load(Ordering::Relaxed)).ok_or(ErrorKind::Interrupted.into())
    });
    let written = stage_and_move(destination, entries, obsolete);
    written.map_err(|cause| unmade.unwrap_or_else(|| CommandError::writing(destination)(cause)))
}

fn is_archive(destination: &Path) -> bool {
    destination.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case("zip"))
}

/// Refuses what [`write`] would refuse, for a command that has long work to do first.
pub fn check(destination: &Path, force: bool) -> Result<(), CommandError> {
    let is_archive = is_archive(destination);
    let metadata = match fs::metadata(destination) {
        Err(error) if error.kind() == ErrorKind::NotFound && !destination.is_symlink() => {
            return Ok(());
        }
        other => other.map_err(CommandError::writing(destination))?,
    };
    let name = printable_path(destination);
    let is_occupied = match is_archive {
        true if metadata.is_file() => metadata.len() > 0,
        false if metadata.is_dir() => {
            let mut entries =
                fs::read_dir(destination).map_err(CommandError::reading(destination))?;
            entries.any(|entry| !entry.is_ok_and(|entry| staging::is_ours(&entry.path())))
        }
        true => {
            return Err(CommandError::Trouble(text!(
                "{name} exists and is not a file",
                "{name}: 이미 있으며 파일이 아닙니다"
            )));
        }
        false => {
            return Err(CommandError::Trouble(text!(
                "{name} exists and is not a folder",
                "{name}: 이미 있으며 폴더가 아닙니다"
            )));
        }
    };
    if is_occupied && !force {
        return Err(CommandError::Trouble(match is_archive {
            true => text!(
                "{name} already exists; --force replaces it",
                "{name}: 이미 있는 파일입니다. 덮어쓰려면 --force 옵션을 쓰세요"
            ),
            false => text!(
                "{name} is not empty; --force replaces files of the same names and old results, and keeps all others",
                "{name}: 비어 있지 않은 폴더입니다. --force 옵션을 쓰면 이름이 같은 파일과 이전 결과만 바꿉니다"
            ),
        }));
    }
    Ok(())
}

fn stage_and_move<'a>(
    destination: &Path,
    entries: impl Iterator<Item = io::Result<Entry<'a>>>,
    obsolete: &[PathBuf],
) -> io::Result<Vec<Written>> {
    let obsolete: Vec<_> =
        obsolete.iter().filter_map(|path| path.strip_prefix(destination).ok()).collect();
    let destination = std::path::absolute(destination)?;
    let nearest_folder =
        destination.ancestors().find(|path| path.is_dir()).ok_or(ErrorKind::NotFound)?;
    let staging = Staging::new_in(nearest_folder)?;
    let staged = staging.content();
    let files = match is_archive(&destination) {
        true => write_archive(&staged, entries)?,
        false => write_folder(&staged, entries)?,
    };

    if destination.is_dir() {
        let new: Vec<&Path> = files.iter().map(|file| file.path.as_ref()).collect();
        move_into(&destination, staging, &new, &obsolete)?;
    } else {
        let mut moves = Moves::new(staging.path());
        moves.place(&staged, &destination).inspect_err(|_| _ = moves.undo())?;
    }
    Ok(files)
}

/// Moves the `new` files from `staging`, which lies in `folder`.
///
/// Where there can be no stand-in, a kill may come between two moves. So every old file goes before
/// any new one comes, and the first entry, such as a table of the others, goes first and comes last.
fn move_into(folder: &Path, staging: Staging, new: &[&Path], obsolete: &[&Path]) -> io::Result<()> {
    let is_file = |name: &Path| folder.join(name).symlink_metadata().is_ok_and(|is| !is.is_dir());
    let mut seen = HashSet::new();
    let old = new.iter().chain(obsolete).copied();
    let old: Vec<_> = old.filter(|name| is_file(name) && seen.insert(*name)).collect();

    let stand_in = StandIn::raise(folder, &old, &staging.content(), new).ok();
    let original = stand_in.as_ref().map_or_else(|| folder.into(), StandIn::original);
    let moved = |path: &Path| original.join(path.strip_prefix(folder).unwrap_or(path));
    let (aside, staged) = (moved(staging.path()), moved(&staging.content()));
    let mut moves = Moves::new(&aside);
    let result =
        old.iter().try_for_each(|name| moves.set_aside(&original.join(name))).and_then(|()| {
            new.iter()
                .rev()
                .try_for_each(|name| moves.place(&staged.join(name), &original.join(name)))
        });
    let is_stuck = result.is_err() && moves.undo().is_err();
    drop(stand_in);
    if is_stuck {
        let kept = printable_path(&staging.keep());
        return Err(io::Error::other(TextError(text!(
            "the files that were replaced are in {kept}",
            "원래 있던 파일은 {kept} 폴더에 있습니다"
        ))));
    }
    result
}

fn write_folder<'a>(
    folder: &Path,
    entries: impl Iterator<Item = io::Result<Entry<'a>>>,
) -> io::Result<Vec<Written>> {
    fs::create_dir(folder)?;
    let write = |entry: Entry<'_>| {
        let path = folder.join(entry.checked_path()?);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        // Two entries of one name, or of names that this file system takes for one, are an error.
        entry.write_to(File::create_new(path)?)
    };
    entries.map(|entry| write(entry?)).collect()
}

fn write_archive<'a>(
    path: &Path,
    entries: impl Iterator<Item = io::Result<Entry<'a>>>,
) -> io::Result<Vec<Written>> {
    // A fixed date and mode, so that the same command gives the same bytes.
    let options = SimpleFileOptions::default()
        .last_modified_time(zip::DateTime::default())
        .system(zip::System::Unix)
        .unix_permissions(0o644);
    let mut archive = ZipWriter::new(BufWriter::new(File::create(path)?));
    let mut files = Vec::new();
    for entry in entries {
        let entry = entry?;
        archive.start_file(entry.checked_path()?, options)?;
        files.push(entry.write_to(&mut archive)?);
    }
    archive.finish()?.flush()?;
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_folder_stays_itself_and_a_link_in_it_is_followed() {
        use std::os::unix::fs::{MetadataExt, symlink};

        let parent = tempfile::tempdir().unwrap();
        let [out, elsewhere] = ["out", "elsewhere"].map(|name| parent.path().join(name));
        [&out, &elsewhere].iter().for_each(|folder| fs::create_dir(folder).unwrap());
        symlink(&elsewhere, out.join("linked")).unwrap();
        let inode = out.metadata().unwrap().ino();
        for (name, text) in
            [("a/b", "old"), ("a/b", "new"), ("linked/b", "old"), ("linked/b", "new")]
        {
            write(&out, true, [Ok(Entry::bytes(name, text))].into_iter(), &false.into()).unwrap();
            assert_eq!(fs::read_to_string(out.join(name)).unwrap(), text);
            assert_eq!(out.metadata().unwrap().ino(), inode);
        }
        assert!(elsewhere.join("b").exists());
        assert_eq!([&out, parent.path()].map(|folder| folder.read_dir().unwrap().count()), [2, 2]);
    }

    #[test]
    fn a_path_that_leads_outside_or_is_taken_writes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["out", "out.zip"] {
            for path in ["../b", "a/../../b", "", "a"] {
                let entries = ["a", path].map(|path| Ok(Entry::bytes(path, "text"))).into_iter();
                let result = write(&folder.path().join(name), false, entries, &false.into());
                assert!(result.is_err(), "{name}: {path}");
                assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
            }
        }
    }
}
