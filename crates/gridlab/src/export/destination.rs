//! Puts a package in its place whole, or not at all.
//!
//! Everything is first written to a hidden folder on the same file system, and then renamed.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Entry;
use crate::failure::Failure;
use crate::os;
use crate::terminal::printable_path;

/// Writes an archive if `destination` ends in `.zip`, or else a folder. Returns how many files.
pub fn write(
    destination: &Path,
    force: bool,
    entries: impl Iterator<Item = Entry>,
) -> Result<usize, Failure> {
    let is_archive =
        destination.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case("zip"));
    check_vacant(destination, is_archive, force)?;
    let interruption = os::Interruption::defer();
    let entries = entries.map(|entry| interruption.check().map(|()| entry));
    stage_and_move(destination, is_archive, entries).map_err(Failure::file("write", destination))
}

fn check_vacant(destination: &Path, is_archive: bool, force: bool) -> Result<(), Failure> {
    let about = match fs::metadata(destination) {
        Err(error) if error.kind() == ErrorKind::NotFound && !destination.is_symlink() => {
            return Ok(());
        }
        other => other.map_err(Failure::file("write", destination))?,
    };
    let is_occupied = match is_archive {
        true if about.is_file() => about.len() > 0,
        false if about.is_dir() => {
            fs::read_dir(destination).map_err(Failure::file("read", destination))?.next().is_some()
        }
        _ => {
            let kind = if is_archive { "a file" } else { "a folder" };
            return Err(Failure::Usage(format!(
                "{} exists and is not {kind}",
                printable_path(destination)
            )));
        }
    };
    if is_occupied && !force {
        let advice = match is_archive {
            true => "already exists; --force replaces it",
            false => "is not empty; --force replaces the package's files and keeps all others",
        };
        return Err(Failure::Usage(format!("{} {advice}", printable_path(destination))));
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
        let kept = stage.keep();
        let message = format!("the files that were replaced are in {}", printable_path(&kept));
        return Err(io::Error::other(message));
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
                return Err(io::Error::other(format!("{} is a folder", printable_path(target))));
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
