//! What every build and run shares: the runner, the scratch folder, the cache and the cores.

pub(crate) mod cache;
pub(crate) mod process;
pub(crate) mod scratch;

use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, PoisonError, RwLock};

use crate::error::{Error, Result, is_disk_full};
use crate::machine::cache::Cache;
use crate::machine::process::{Job, Limits, Run, Runner};
use crate::machine::scratch::Scratch;
use crate::parallel::IsWanted;

/// How to use this computer.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// How many programs run at a time. The default is one for each core, as far as memory allows,
    /// and one for a command.
    pub jobs: Option<NonZeroUsize>,
    /// A folder in which up to 1 GiB of builds is kept between runs. The default is to keep none.
    pub cache: Option<PathBuf>,
    /// Set this, from any thread or a signal handler, to end all work with [`Error::Cancelled`].
    pub cancel: Arc<AtomicBool>,
}

/// This computer, ready to build and run programs from any number of threads.
///
/// Dropping it ends every process that it started, and removes its temporary files.
pub struct Machine {
    // Before `scratch`, so that the programs end before their folder goes.
    runner: Box<dyn Runner>,
    pub(crate) scratch: Scratch,
    pub(crate) cache: Option<Cache>,
    pub(crate) options: Options,
    /// Shared by every run, except one that is to be alone.
    turn: RwLock<()>,
    started: AtomicUsize,
    ended: AtomicUsize,
}

/// Whether a run may overlap with others, which slows it where cores share their caches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Concurrency {
    Shared,
    Alone,
}

impl Machine {
    /// The calling program's `main` must begin with [`supervise_if_asked`](crate::supervise_if_asked),
    /// because on Unix it is run again to supervise the programs.
    pub fn start(options: Options) -> Result<Self> {
        let scratch = Scratch::new()?;
        let runner = process::start_runner(scratch.path())
            .map_err(|cause| Error::Run(std::env::current_exe().unwrap_or_default(), cause))?;
        Ok(Self::with_runner(runner, scratch, options))
    }

    pub(crate) fn with_runner(runner: Box<dyn Runner>, scratch: Scratch, options: Options) -> Self {
        let cache = options.cache.as_deref().and_then(Cache::new);
        let (turn, started, ended) = Default::default();
        Self { runner, scratch, cache, options, turn, started, ended }
    }

    /// How many programs to run at a time, if each may use all of `limits`.
    pub fn jobs(&self, limits: Limits) -> usize {
        let by_default = || {
            let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
            let memory = process::physical_memory_bytes().unwrap_or(u64::MAX);
            (cores as u64).min(memory / limits.memory_bytes.max(1)).max(1) as usize
        };
        self.options.jobs.map_or_else(by_default, NonZeroUsize::get)
    }

    /// A folder for the caller's own temporary files, which is removed with the machine.
    pub fn temporary_folder(&self) -> &Path {
        self.scratch.path()
    }

    pub(crate) fn check_cancelled(&self) -> Result<()> {
        if self.options.cancel.load(SeqCst) { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Gives the run and whether it really overlapped with another. One that is no longer wanted ends with
    /// [`Error::Cancelled`].
    pub(crate) fn run(
        &self,
        job: &Job,
        concurrency: Concurrency,
        is_wanted: IsWanted<'_>,
    ) -> Result<(Run, Concurrency)> {
        let _turn = match concurrency {
            Concurrency::Shared => {
                (Some(self.turn.read().unwrap_or_else(PoisonError::into_inner)), None)
            }
            Concurrency::Alone => {
                (None, Some(self.turn.write().unwrap_or_else(PoisonError::into_inner)))
            }
        };
        self.check_cancelled()?;
        let ended_before = self.ended.load(SeqCst);
        self.started.fetch_add(1, SeqCst);
        let run = self.runner.run(job, &|| self.check_cancelled().is_ok() && is_wanted());
        let was_alone = self.started.load(SeqCst) == ended_before + 1;
        self.ended.fetch_add(1, SeqCst);

        self.check_cancelled()?;
        let run = run.map_err(|cause| match job.invocation.argv.first() {
            Some(program) if !is_disk_full(&cause) => Error::Run(program.into(), cause),
            _ => self.scratch.error(cause),
        })?;
        Ok((
            run.ok_or(Error::Cancelled)?,
            if was_alone { Concurrency::Alone } else { Concurrency::Shared },
        ))
    }

    /// For a run that failed: an error if that may be because it had no room for `bytes`.
    pub(crate) fn check_room(&self, run: &Run, bytes: u64) -> Result<()> {
        if run.free_bytes < bytes {
            Err(self.scratch.error(ErrorKind::StorageFull))
        } else {
            Ok(())
        }
    }
}

impl std::fmt::Debug for Machine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Machine").field("options", &self.options).finish_non_exhaustive()
    }
}
