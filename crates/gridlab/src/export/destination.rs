//! Puts a package in its place whole, or not at all.
//!
//! Everything is first written to a hidden folder on the same file system, and then renamed.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use gridlab_core::text;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Entry;
use crate::failure::Failure;
use crate::message::TextError;
use crate::terminal::printable_path;

/// Writes an archive if `destination` ends in `.zip`, or else a folder. Returns how many files.
pub fn write(
    destination: &Path,
    force: bool,
    entries: impl Iterator<Item = Entry>,
    is_cancelled: &AtomicBool,
) -> Result<usize, Failure> {
    let is_archive =
        destination.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case("zip"));
    check_vacant(destination, is_archive, force)?;
    let entries = entries.map(|entry| match is_cancelled.load(Ordering::Relaxed) {
        true => Err(ErrorKind::Interrupted.into()),
        false => Ok(entry),
    });
    stage_and_move(destination, is_archive, entries).map_err(Failure::writing(destination))
}

fn check_vacant(destination: &Path, is_archive: bool, force: bool) -> Result<(), Failure> {
    let about = match fs::metadata(destination) {
        Err(error) if error.kind() == ErrorKind::NotFound && !destination.is_symlink() => {
            return Ok(());
        }
        other => other.map_err(Failure::writing(destination))?,
    };
    let name = printable_path(destination);
    let is_occupied = match is_archive {
        true if about.is_file() => about.len() > 0,
        false if about.is_dir() => {
            fs::read_dir(destination).map_err(Failure::reading(destination))?.next().is_some()
        }
        true => {
            return Err(Failure::Usage(text!(
                "{name} exists and is not a file",
                "{name}: 이미 있으며 파일이 아닙니다"
            )));
        }
        false => {
            return Err(Failure::Usage(text!(
                "{name} exists and is not a folder",
                "{name}: 이미 있으며 폴더가 아닙니다"
            )));
        }
    };
    if is_occupied && !force {
        return Err(Failure::Usage(match is_archive {
            true => text!(
                "{name} already exists; --force replaces it",
                "{name}: 이미 있는 파일입니다. 덮어쓰려면 --force 옵션을 쓰세요"
            ),
            false => text!(
                "{name} is not empty; --force replaces files of the same names and keeps all others",
                "{name}: 비어 있지 않은 폴더입니다. --force 옵션을 쓰면 이름이 같은 파일만 덮어씁니다"
            ),
        }));
    }
    Ok(())
}

fn stage_and_move(
    destination: &Path,
    is_archive: bool,
    entries: impl Iterator<Item = io::Result<Entry>>,
) -> io::Result<usize> {
    let destination = std::path::absolute(destination)?;
    let nearest_folder =
        destination.ancestors().find(|path| path.is_dir()).ok_or(ErrorKind::NotFound)?;
    let stage = tempfile::Builder::new().prefix(".gridlab-").tempdir_in(nearest_folder)?;
    let staged = stage.path().join("new");
    let paths =
        if is_archive { write_archive(&staged, entries) } else { write_folder(&staged, entries) }?;

    let mut moves = Moves { aside: stage.path(), done: Vec::new() };
    let result = if destination.is_dir() {
        paths.iter().try_for_each(|path| moves.place(&staged.join(path), &destination.join(path)))
    } else {
        moves.place(&staged, &destination)
    };
    if result.is_err() && moves.undo().is_err() {
        // The user's replaced files are in there, so it must outlive us.
        let kept = printable_path(&stage.keep());
        let message = text!(
            "the files that were replaced are in {kept}",
            "원래 있던 파일은 {kept} 폴더에 있습니다"
        );
        return Err(io::Error::other(TextError(message)));
    }
    result.map(|()| paths.len())
}

fn write_folder(
    folder: &Path,
    entries: impl Iterator<Item = io::Result<Entry>>,
) -> io::Result<Vec<String>> {
    let write = |entry: Entry| {
        let path = folder.join(&entry.path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        entry.write_to(&mut File::create(path)?)?;
        Ok(entry.path)
    };
    entries.map(|entry| write(entry?)).collect()
}

fn write_archive(
    path: &Path,
    entries: impl Iterator<Item = io::Result<Entry>>,
) -> io::Result<Vec<String>> {
    // A fixed date and mode, so that the same command gives the same bytes.
    let options = SimpleFileOptions::default()
        .last_modified_time(zip::DateTime::default())
        .system(zip::System::Unix)
        .unix_permissions(0o644);
    let mut archive = ZipWriter::new(BufWriter::new(File::create(path)?));
    let mut paths = Vec::new();
    for entry in entries {
        let entry = entry?;
        archive.start_file(&entry.path, options)?;
        entry.write_to(&mut archive)?;
        paths.push(entry.path);
    }
    archive.finish()?.flush()?;
    Ok(paths)
}

/// Changes to the destination, kept so that they can be taken back.
struct Moves<'a> {
    /// Where replaced files wait.
    aside: &'a Path,
    done: Vec<Step>,
}

enum Step {
    Made(PathBuf),
    Renamed { from: PathBuf, to: PathBuf },
}

impl Moves<'_> {
    fn place(&mut self, staged: &Path, target: &Path) -> io::Result<()> {
        let missing = target.ancestors().skip(1).take_while(|folder| !folder.exists());
        for folder in missing.collect::<Vec<_>>().into_iter().rev() {
            fs::create_dir(folder)?;
            self.done.push(Step::Made(folder.into()));
        }
        match fs::symlink_metadata(target) {
            Ok(about) if about.is_dir() => {
                let name = printable_path(target);
                return Err(io::Error::other(TextError(text!(
                    "{name} is a folder",
                    "같은 이름의 폴더가 있습니다: {name}"
                ))));
            }
            Ok(_) => self.rename(target, &self.aside.join(self.done.len().to_string()))?,
            Err(_) => {}
        }
        self.rename(staged, target)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)?;
        self.done.push(Step::Renamed { from: from.into(), to: to.into() });
        Ok(())
    }

    fn undo(self) -> io::Result<()> {
        self.done.into_iter().rev().try_for_each(|step| match step {
            Step::Made(folder) => fs::remove_dir(folder),
            Step::Renamed { from, to } => fs::rename(to, from),
        })
    }
}
