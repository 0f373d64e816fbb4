//! Runs one job under its limits.
//!
//! Limits on address space break the JVM and node, and a limit on file size is ignored by both
//! Python and the JVM. So the process is sampled every few milliseconds, and killed when over.

use std::fs::File;
use std::io::{self, PipeReader, Read, Seek};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::child::Child;
use super::system;
use crate::process::job::{Exit, Job, Run, Usage};
use crate::process::log::Log;

const SAMPLE_INTERVAL: Duration = Duration::from_millis(8);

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
    pub fn run(&mut self, job: &Job, judge: BorrowedFd<'_>) -> io::Result<Run> {
        // Files, since pipes deadlock and node cuts short its output to one.
        let mut input = File::open(job.input.as_deref().unwrap_or("/dev/null".as_ref()))?;
        let output = job.output.as_ref().map(File::create).transpose()?;
        let (pipe, errors) = io::pipe()?;
        let mut errors_read = LogPipe { pipe: Some(pipe), log: Log::default() };
        let stdout: Stdio = match &output {
            Some(file) => file.try_clone()?.into(),
            None => errors.try_clone()?.into(),
        };
        let measure_files = |usage: &mut Usage| {
            let about = output.as_ref().and_then(|file| file.metadata().ok());
            usage.output_bytes = usage.output_bytes.max(about.map_or(0, |about| about.len()));
            usage.folder_bytes = usage.folder_bytes.max(job.folder_bytes());
        };

        let start = Instant::now();
        let child = Child::spawn(job, [input.try_clone()?.into(), stdout, errors.into()])?;
        let (mut usage, mut sampled) = (Usage::default(), Instant::now());
        while !child.has_ended() && job.limit_passed(&usage).is_none() {
            let sources = [Some(judge), Some(self.child_ended.as_fd()), errors_read.source()];
            let [is_called_off, has_ended, has_errors] =
                wait_for(sources, SAMPLE_INTERVAL.saturating_sub(sampled.elapsed()));
            if is_called_off {
                break;
            }
            if has_ended {
                let _ = self.child_ended.read(&mut [0; 256]);
            } else if sampled.elapsed() >= SAMPLE_INTERVAL {
                let sample = system::sample(child.0);
                let interval = std::mem::replace(&mut sampled, Instant::now()).elapsed();
                if !sample.is_awake {
                    usage.asleep += interval.saturating_sub(sample.cpu.saturating_sub(usage.cpu));
                }
                (usage.cpu, usage.wall) = (usage.cpu.max(sample.cpu), start.elapsed());
                usage.peak_bytes = usage.peak_bytes.max(sample.resident_bytes);
                measure_files(&mut usage);
            }
            if has_errors {
                errors_read.read_some();
            }
        }
        usage.wall = start.elapsed();
        let exit = child.kill_and_reap(&mut usage)?;
        measure_files(&mut usage);
        let disk = rustix::fs::statvfs(&self.scratch)?;
        Ok(Run {
            exit: job.limit_passed(&usage).map_or(exit, Exit::Killed),
            usage,
            log: errors_read.finish(),
            read_input: input.stream_position()? > 0,
            free_bytes: disk.f_bavail.saturating_mul(disk.f_frsize),
        })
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
