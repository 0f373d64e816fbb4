//! Renames that can be undone.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use gridlab_core::text;

use crate::term::printable_path;
use crate::wording::TextError;

/// Changes to the destination, kept so that they can be taken back.
pub struct Moves<'a> {
    /// Where replaced files wait.
    aside: &'a Path,
    done: Vec<Step>,
}

enum Step {
    Made(PathBuf),
    Renamed { from: PathBuf, to: PathBuf },
}

impl<'a> Moves<'a> {
    pub fn new(aside: &'a Path) -> Self {
        Self { aside, done: Vec::new() }
    }

    /// Moves `staged` to `target`. A file that has not been set aside is replaced for good.
    pub fn place(&mut self, staged: &Path, target: &Path) -> io::Result<()> {
        let missing = target.ancestors().skip(1).take_while(|folder| !folder.exists());
        for folder in missing.collect::<Vec<_>>().into_iter().rev() {
            fs::create_dir(folder)?;
            self.done.push(Step::Made(folder.into()));
        }
        if fs::symlink_metadata(target).is_ok_and(|metadata| metadata.is_dir()) {
            let name = printable_path(target);
            return Err(io::Error::other(TextError(text!(
                "{name} is a folder",
                "같은 이름의 폴더가 있습니다: {name}"
            ))));
        }
        self.rename(staged, target)
    }

    pub fn set_aside(&mut self, file: &Path) -> io::Result<()> {
        self.rename(file, &self.aside.join(self.done.len().to_string()))
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)?;
        self.done.push(Step::Renamed { from: from.into(), to: to.into() });
        Ok(())
    }

    pub fn undo(self) -> io::Result<()> {
        self.done.into_iter().rev().try_for_each(|step| match step {
            Step::Made(folder) => fs::remove_dir(folder),
            Step::Renamed { from, to } => fs::rename(to, from),
        })
    }
}
