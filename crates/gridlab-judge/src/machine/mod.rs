//! What every build and run shares: the runner, the scratch folder, the cache and the cores.

pub(crate) mod cache;
mod permits;
pub(crate) mod process;
mod removal;
pub(crate) mod scratch;
pub(crate) mod waiting;

use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use self::permits::{Permit, Permits};
use crate::error::{Error, Result, is_disk_full};
use crate::machine::cache::Cache;
use crate::machine::process::{Job, Limits, Run, Runner, Streams};
use crate::machine::scratch::Scratch;
use crate::parallel::IsWanted;

/// How to use this computer.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// How many programs run at a time. The default is one for each core, as far as memory allows,
    /// and one for a command.
    pub jobs: Option<NonZeroUsize>,
    /// A folder in which up to 1 GiB of builds is kept between runs. The default is to keep none.
    pub cache: Option<PathBuf>,
    /// The quicker ways to start a short run, which cannot change a verdict.
    pub shortcuts: Shortcuts,
    /// Set this, from any thread or a signal handler, to end all work with [`Error::Cancelled`].
    pub cancel: Arc<AtomicBool>,
}

/// Which of the quicker ways to start Python and Java are taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shortcuts {
    /// Whichever the system has.
    #[default]
    All,
    /// Python is started ahead of its case and is not forked, as on Windows.
    WithoutFork,
    /// Every run is a new process, started as a judge would.
    None,
}

/// This computer, ready to build and run programs from any number of threads.
///
/// Dropping it, with all that was made from it, ends every process that it started and removes its
/// temporary files.
pub struct Machine {
    // Before `scratch`, so that the programs end before their folder goes.
    cores: Arc<Cores>,
    pub(crate) scratch: Arc<Scratch>,
    pub(crate) cache: Option<Arc<Cache>>,
    pub(crate) options: Options,
    /// Any of these cancels the work of this handle.
    cancels: Vec<Arc<AtomicBool>>,
}

struct Cores {
    runner: Box<dyn Runner>,
    /// A run takes one, or all of them if it is to be alone.
    turn: Permits,
    builds: Permits,
    started: AtomicUsize,
    ended: AtomicUsize,
}

/// Whether a run may overlap with others, which slows it where cores share their caches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Concurrency {
    Shared,
    Alone,
    /// The caller has taken the turn, for several runs that must overlap.
    InTurn,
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
        let cache = options.cache.as_deref().and_then(Cache::new).map(Arc::new);
        let (turn, builds, started, ended) = Default::default();
        let cores = Arc::new(Cores { runner, turn, builds, started, ended });
        let cancels = vec![Arc::clone(&options.cancel)];
        Self { cores, scratch: Arc::new(scratch), cache, options, cancels }
    }

    /// The same machine, for calls that are to end with [`Error::Cancelled`] once `cancel` is set
    /// while other calls go on. A problem's own programs obey the machine that it was opened with.
    pub fn cancellable(&self, cancel: Arc<AtomicBool>) -> Self {
        let mut handle = self.handle();
        handle.cancels.push(cancel);
        handle
    }

    pub(crate) fn handle(&self) -> Self {
        Self {
            cores: Arc::clone(&self.cores),
            scratch: Arc::clone(&self.scratch),
            cache: self.cache.clone(),
            options: self.options.clone(),
            cancels: self.cancels.clone(),
        }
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

    /// Waits for a core that no other build has, so that whichever came first is not slowed.
    pub(crate) fn take_core_to_build(&self) -> Result<Permit<'_>> {
        let cores = self.jobs(Limits::new(Duration::ZERO, 1));
        self.cores.builds.take(1, cores, || self.check_cancelled())
    }

    /// A folder for the caller's own temporary files, which is removed with the machine.
    pub fn temporary_folder(&self) -> &Path {
        self.scratch.path()
    }

    /// An error once its work has been called off.
    pub fn check_cancelled(&self) -> Result<()> {
        let is_cancelled = self.cancels.iter().any(|cancel| cancel.load(SeqCst));
        if is_cancelled { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Waits until runs of this kind may start, which they may until the result is dropped.
    pub(crate) fn take_turn(&self, concurrency: Concurrency) -> Result<Option<Permit<'_>>> {
        let count = match concurrency {
            Concurrency::Shared => 1,
            Concurrency::Alone => usize::MAX,
            Concurrency::InTurn => return Ok(None),
        };
        self.cores.turn.take(count, usize::MAX, || self.check_cancelled()).map(Some)
    }

    /// Gives the run and whether it really overlapped with another. One that is no longer wanted ends with
    /// [`Error::Cancelled`].
    pub(crate) fn run(
        &self,
        job: &Job,
        streams: Option<Streams>,
        concurrency: Concurrency,
        is_wanted: IsWanted<'_>,
    ) -> Result<(Run, Concurrency)> {
        let is_wanted = || self.check_cancelled().is_ok() && is_wanted();
        let (run, concurrency) =
            self.in_turn(concurrency, || self.cores.runner.run(job, streams, &is_wanted))?;
        let run = run.map_err(|cause| match job.invocation.argv.first() {
            Some(program) if !is_disk_full(&cause) => Error::Run(program.into(), cause),
            _ => self.scratch.error(cause),
        })?;
        Ok((run.ok_or(Error::Cancelled)?, concurrency))
    }

    /// Counts `work` as one run, and gives whether that really overlapped with another.
    pub(crate) fn in_turn<T>(
        &self,
        concurrency: Concurrency,
        work: impl FnOnce() -> T,
    ) -> Result<(T, Concurrency)> {
        let Cores { started, ended, .. } = &*self.cores;
        let _turn = self.take_turn(concurrency)?;
        self.check_cancelled()?;
        let ended_before = ended.load(SeqCst);
        started.fetch_add(1, SeqCst);
        let result = work();
        let was_alone = started.load(SeqCst) == ended_before + 1;
        ended.fetch_add(1, SeqCst);
        self.check_cancelled()?;
        Ok((result, if was_alone { Concurrency::Alone } else { Concurrency::Shared }))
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
