//! Windows.
//!
//! There is no supervisor here. A child's memory starts from nothing, and the system itself ends a
//! program when the judge dies.

mod child;
mod exit;
mod job_object;
mod leftovers;
mod system;
mod threads;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use child::Child;
pub(crate) use system::physical_memory_bytes;

use super::job::{Job, MIB, Run, Runner, Streams};
use super::watch::watch;

/// The most that leaves a 32-bit program, as the old MinGW makes, room for its other threads.
const STACK_BYTES: u64 = 256 * MIB;

/// The stack that a compiled program is to be linked with. Nothing can change it later.
pub(crate) const LINKED_STACK_BYTES: Option<u64> = Some(STACK_BYTES);

pub(crate) fn max_stack_bytes() -> u64 {
    STACK_BYTES
}

/// Call this first in `main`. It does nothing on Windows, which needs no supervisor.
pub fn supervise_if_asked() {}

pub(crate) fn start_runner(scratch: &Path) -> io::Result<Box<dyn Runner>> {
    system::suppress_error_dialogs();
    let claim = leftovers::claim(scratch)?;
    leftovers::remove_beside(scratch);
    Ok(Box::new(Direct { scratch: scratch.into(), _claim: claim }))
}

struct Direct {
    scratch: PathBuf,
    _claim: File,
}

impl Runner for Direct {
    fn run(
        &self,
        job: &Job,
        streams: Option<Streams>,
        is_wanted: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        let is_called_off = std::cell::Cell::new(false);
        let is_wanted = || {
            is_called_off.set(is_called_off.get() || !is_wanted());
            !is_called_off.get()
        };
        let start = |streams, errors| Child::spawn(job, streams, errors, &is_wanted);
        let run = watch(job, streams, start, || system::free_bytes(&self.scratch))?;
        Ok((!is_called_off.get()).then_some(run))
    }
}

/// Makes `dev/stdin` and `dev/stdout` work from `folder`.
pub(crate) fn link_dev_stdin(folder: &Path, input: &Path, output: &Path) -> io::Result<()> {
    let dev = folder.join("dev");
    fs::create_dir(&dev)?;
    File::create(output)?;
    // FAT has no links. There the input is copied, and `dev/stdout` leads nowhere.
    let _ = fs::hard_link(output, dev.join("stdout"));
    fs::hard_link(input, dev.join("stdin"))
        .or_else(|_| fs::copy(input, dev.join("stdin")).map(drop))
}

/// What [`link_dev_stdin`] makes leads to the files of one run.
pub(crate) fn has_lasting_dev(_folder: &Path) -> bool {
    false
}
