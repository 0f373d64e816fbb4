//! The judge's side of the supervisors: starts them as they are needed, and sends them jobs.

use std::io::{self, BufReader, ErrorKind};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use serde::Serialize;

use super::fork_server::Served;
use super::handover;
use super::supervisor::{ARGUMENT, Order, Reply, receive, send};
use super::watch::wait_for;
use crate::machine::process::job::{Job, Run, Runner, Streams};
use crate::parallel::lock;

/// How soon a job that is no longer wanted is noticed.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// For each core: beyond so many idle supervisors, the one that was used longest ago gives up its
/// fork server. A judgement uses a program and four parts.
const IDLE_PER_CORE: usize = 6;

/// The first supervisor starts at once, so that `scratch` is removed even if the judge is killed.
pub(crate) fn start_runner(scratch: &Path) -> io::Result<Box<dyn Runner>> {
    let idle = Mutex::new(vec![Supervisor::start(scratch)?]);
    Ok(Box::new(Pool { scratch: scratch.into(), idle }))
}

struct Pool {
    scratch: PathBuf,
    idle: Mutex<Vec<Supervisor>>,
}

impl Pool {
    /// One that has the job's fork server, or none if the job needs none.
    fn take_idle(&self, job: &Job) -> Option<Supervisor> {
        let (mut idle, wanted) = (lock(&self.idle), Served::by(job));
        let fitting = idle.iter().rposition(|supervisor| supervisor.serves == wanted);
        let place = fitting.or_else(|| {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            (idle.len() >= IDLE_PER_CORE * cores).then_some(0)
        });
        Some(idle.remove(place?))
    }
}

impl Runner for Pool {
    fn run(
        &self,
        job: &Job,
        streams: Option<Streams>,
        is_wanted: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        let idle = self.take_idle(job);
        let mut supervisor = idle.map_or_else(|| Supervisor::start(&self.scratch), Ok)?;
        let reply = supervisor.run(job, streams, is_wanted).inspect_err(|_| {
            // Left to end by itself, it would take the scratch folder from the others.
            let _ = supervisor.process.kill();
        })?;
        lock(&self.idle).push(supervisor);
        let error = |code: Option<i32>| {
            code.map_or_else(|| ErrorKind::InvalidInput.into(), io::Error::from_raw_os_error)
        };
        reply.transpose().map_err(error)
    }
}

struct Supervisor {
    process: Child,
    replies: BufReader<UnixStream>,
    serves: Option<Served>,
}

impl Supervisor {
    fn start(scratch: &Path) -> io::Result<Self> {
        let (replies, their_end) = UnixStream::pair()?;
        let mut command = Command::new(std::env::current_exe()?);
        let process =
            command.arg(ARGUMENT).stdin(Stdio::piped()).stdout(OwnedFd::from(their_end)).spawn()?;
        let mut supervisor = Self { process, replies: BufReader::new(replies), serves: None };
        supervisor.send(&scratch.as_os_str())?;
        Ok(supervisor)
    }

    fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        send(self.process.stdin.as_mut().expect("it was piped"), message)
    }

    fn run(
        &mut self,
        job: &Job,
        streams: Option<Streams>,
        is_wanted: &dyn Fn() -> bool,
    ) -> io::Result<Option<Reply>> {
        self.send(&Some((job, streams.is_some())))?;
        if let Some(Streams { input, output }) = streams {
            handover::send(self.replies.get_ref(), &[0], &[input.as_fd(), output.as_fd()])?;
        }
        self.serves = Served::by(job);
        let mut is_called_off = false;
        while wait_for([Some(self.replies.get_ref().as_fd())], POLL_INTERVAL) == [false] {
            // Again each time, since one that arrives together with the job is read with it.
            is_called_off = is_called_off || !is_wanted();
            if is_called_off {
                self.send(&None::<Order>)?;
            }
        }
        let reply = receive(&mut self.replies)?.ok_or(ErrorKind::BrokenPipe)?;
        Ok((!is_called_off).then_some(reply))
    }
}

impl Drop for Supervisor {
    /// Waiting closes its pipe first, and means that nothing is left when the judge returns.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
