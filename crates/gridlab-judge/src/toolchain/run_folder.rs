//! The files of one run.
//!
//! Making and removing a folder can take longer than a small case does. So one that a program left
//! as it found it is renamed for that program's next run.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::error::Result;
use crate::machine::process;
use crate::machine::scratch::{Scratch, TempFolder};
use crate::parallel::lock;

/// The scratch folder, as seen from the working folder of a run.
pub(super) const SCRATCH_FROM_WORK: &str = "../..";

/// The streams lie beside the working folder, so that a leftover read of a file finds nothing.
pub(super) struct RunFolder {
    root: TempFolder,
    /// How many runs it has served.
    uses: usize,
    work: Option<PathBuf>,
}

impl RunFolder {
    pub fn input(&self) -> PathBuf {
        self.root.path().join("input")
    }

    pub fn output(&self) -> PathBuf {
        self.root.path().join("output")
    }

    /// A working folder that holds only `dev`, at a path that no other run has had.
    pub fn work(&mut self) -> io::Result<PathBuf> {
        let work = self.root.path().join(format!("work{}", self.uses));
        match self.work.replace(work.clone()) {
            Some(last) => fs::rename(last, &work)?,
            None => {
                fs::create_dir(&work)?;
                process::link_dev_stdin(&work, &self.input(), &self.output())?;
            }
        }
        Ok(work)
    }

    /// Removes the streams, and says whether all else is as it was before the run.
    fn clear(&self) -> io::Result<bool> {
        [self.input(), self.output()].iter().try_for_each(fs::remove_file)?;
        let entries = |folder: &Path| fs::read_dir(folder).map(|entries| entries.take(2).count());
        let root = self.root.path();
        let Some(work) = &self.work else { return Ok(entries(root)? == 0) };
        Ok(entries(root)? == 1
            && entries(work)? == 1
            && work.symlink_metadata()?.permissions() == root.metadata()?.permissions()
            && process::has_lasting_dev(work))
    }
}

/// How to name a scratch file to a program that runs in such a folder. On Windows, a C program gets
/// its arguments in the system's code page, which may lack the letters of the user's name.
pub(crate) fn path_argument(scratch: &Scratch, path: &Path) -> OsString {
    match path.strip_prefix(scratch.path()) {
        Ok(within) if !path.as_os_str().is_ascii() => {
            Path::new(SCRATCH_FROM_WORK).iter().chain(within).collect::<PathBuf>().into()
        }
        _ => path.into(),
    }
}

/// The folders that one program's runs have finished with.
#[derive(Default)]
pub(super) struct RunFolders(Mutex<Vec<RunFolder>>);

impl RunFolders {
    pub fn take(&self, scratch: &Scratch, input: &[u8]) -> Result<RunFolder> {
        let spare = lock(&self.0).pop();
        let folder = match spare {
            Some(folder) => folder,
            None => RunFolder { root: scratch.folder()?, uses: 0, work: None },
        };
        fs::write(folder.input(), input).map_err(|cause| scratch.error(cause))?;
        Ok(folder)
    }

    pub fn give_back(&self, mut folder: RunFolder) {
        if folder.clear().unwrap_or(false) {
            folder.uses += 1;
            lock(&self.0).push(folder);
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    /// Whether the next run gets the same folder, after a run that did `act` in its own.
    fn is_reused_after(act: fn(&Path) -> io::Result<()>) -> bool {
        let (scratch, folders) = (Scratch::new().unwrap(), RunFolders::default());
        let mut first = folders.take(&scratch, b"a long input").unwrap();
        let used = first.work().unwrap();
        fs::write(first.output(), "an answer").unwrap();
        act(&used).unwrap();
        folders.give_back(first);

        let mut next = folders.take(&scratch, b"short").unwrap();
        let work = next.work().unwrap();
        assert_eq!(fs::read(next.input()).unwrap(), b"short");
        assert!(!used.exists() && !next.output().exists() && work.join("dev/null").exists());
        assert_eq!(fs::read_dir(&work).unwrap().count(), 1);
        work.parent() == used.parent()
    }

    #[test]
    fn a_folder_serves_again_only_if_the_run_left_no_trace() {
        assert!(is_reused_after(|_| Ok(())));
        assert!(!is_reused_after(|work| fs::write(work.join("memo"), "")));
        assert!(!is_reused_after(|work| fs::write(work.join("../memo"), "")));
        assert!(!is_reused_after(|work| fs::rename(work.join("dev"), work.join("memo"))));
        assert!(!is_reused_after(|work| fs::set_permissions(
            work,
            PermissionsExt::from_mode(0o1700)
        )));
        assert!(!is_reused_after(|work| {
            fs::remove_file(work.join("dev")).and_then(|()| symlink("..", work.join("dev")))
        }));
    }
}
