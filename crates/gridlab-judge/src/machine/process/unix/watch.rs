//! Waits on a job's process, its standard error and the judge, all in one thread.

use std::io::{self, PipeReader, Read};
use std::ops::ControlFlow::{self, Break, Continue};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::child::Child;
use super::system;
use crate::machine::process::job::{Exit, Job, Run, Streams, Usage};
use crate::machine::process::log::Log;
use crate::machine::process::watch::{Process, Sample, watch};

/// Waits until one of `sources` can be read or has closed, and says which.
pub(super) fn wait_for<const N: usize>(
    sources: [Option<BorrowedFd<'_>>; N],
    timeout: Duration,
) -> [bool; N] {
    let open = sources.iter().flatten();
    let mut polled: Vec<_> = open.map(|source| PollFd::new(source, PollFlags::IN)).collect();
    // An interrupted wait reports nothing ready, and the caller comes back.
    let _ = poll(&mut polled, Timespec::try_from(timeout).ok().as_ref());
    let mut ready = polled.iter().map(|polled| !polled.revents().is_empty());
    sources.map(|source| source.is_some() && ready.next() == Some(true))
}

pub(super) struct Watcher {
    scratch: PathBuf,
    /// Readable when a child has ended, so that waiting for the next sample never delays a result.
    child_ended: UnixStream,
}

impl Watcher {
    pub fn new(scratch: PathBuf) -> io::Result<Self> {
        let (child_ended, notifier) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(libc::SIGCHLD, notifier)?;
        system::adopt_orphans();
        Ok(Self { scratch, child_ended })
    }

    /// Stops early when `judge`, the pipe from the judge, has a message or has closed.
    pub fn run(
        &mut self,
        job: &Job,
        streams: Option<Streams>,
        judge: BorrowedFd<'_>,
    ) -> io::Result<Run> {
        let start = |streams, pipe| {
            let errors = LogPipe { pipe: Some(pipe), log: Log::default() };
            let child = Child::spawn(job, streams)?;
            Ok(Running { child, errors, judge, child_ended: &self.child_ended })
        };
        let free_bytes = || {
            let disk = rustix::fs::statvfs(&self.scratch)?;
            Ok(disk.f_bavail.saturating_mul(disk.f_frsize))
        };
        watch(job, streams, start, free_bytes)
    }
}

struct Running<'a> {
    child: Child,
    errors: LogPipe,
    judge: BorrowedFd<'a>,
    child_ended: &'a UnixStream,
}

impl Process for Running<'_> {
    fn wait(&mut self, timeout: Duration) -> ControlFlow<()> {
        let sources = [Some(self.judge), Some(self.child_ended.as_fd()), self.errors.source()];
        let [is_called_off, has_signal, has_errors] = wait_for(sources, timeout);
        if has_signal {
            let _ = self.child_ended.read(&mut [0; 256]);
        }
        if has_errors {
            self.errors.read_some();
        }
        if is_called_off || self.child.has_ended() { Break(()) } else { Continue(()) }
    }

    fn sample(&mut self) -> Sample {
        system::sample(self.child.0)
    }

    fn finish(self, usage: &mut Usage) -> io::Result<(Exit, String)> {
        Ok((self.child.kill_and_reap(usage)?, self.errors.finish()))
    }
}

struct LogPipe {
    /// `None` once it has closed.
    pipe: Option<PipeReader>,
    log: Log,
}

impl LogPipe {
    fn source(&self) -> Option<BorrowedFd<'_>> {
        self.pipe.as_ref().map(AsFd::as_fd)
    }

    fn read_some(&mut self) {
        let mut buffer = [0; 64 << 10];
        match self.pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
            Some(Ok(length @ 1..)) => self.log.push(&buffer[..length]),
            _ => self.pipe = None,
        }
    }

    fn finish(mut self) -> String {
        // Bounded, since on macOS a child that left the group may still be writing.
        for _ in 0..64 {
            if wait_for([self.source()], Duration::ZERO) == [false] {
                break;
            }
            self.read_some();
        }
        self.log.into_text()
    }
}
