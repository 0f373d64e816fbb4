//! The judge's side of the supervisor: starts it, sends it jobs, and sees it out.
//!
//! A child's peak memory starts from its parent's, so a judge that holds a large board cannot
//! start programs itself. One small supervisor, this same binary, does that for the whole run.

use std::io::{self, BufReader};
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

use super::signals;
use super::supervisor::{ARGUMENT, receive, send};
use crate::failure::Failure;
use crate::judge::run::{Job, Run, Runner};

/// For the signal handler: the supervisor, and our end of its standard input.
static SUPERVISOR: AtomicI32 = AtomicI32::new(-1);
static JOB_PIPE: AtomicI32 = AtomicI32::new(-1);

struct Supervised {
    supervisor: Child,
    replies: BufReader<ChildStdout>,
    scratch: PathBuf,
}

pub fn start_runner() -> Result<Box<dyn Runner>, Failure> {
    match Supervised::start() {
        Ok(runner) => Ok(Box::new(runner)),
        Err(cause) => Err(Failure::Io {
            summary: gridlab_core::text!("cannot set up the judge", "채점을 준비할 수 없습니다"),
            cause,
        }),
    }
}

impl Supervised {
    fn start() -> io::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped());
        // SAFETY: `setsid` may be called between fork and exec. In a session of its own the
        // supervisor outlives a Ctrl-C, and the programs have no terminal to read.
        unsafe { command.pre_exec(|| Ok(_ = libc::setsid())) };
        let mut supervisor = command.spawn()?;
        SUPERVISOR.store(supervisor.id() as i32, SeqCst);
        JOB_PIPE.store(supervisor.stdin.as_ref().map_or(-1, AsRawFd::as_raw_fd), SeqCst);
        // SAFETY: the handler makes only calls that are safe in one.
        unsafe { signals::catch_endings(leave_clean) };
        let replies = BufReader::new(supervisor.stdout.take().expect("it was piped"));
        let mut runner = Self { supervisor, replies, scratch: PathBuf::new() };
        runner.scratch = runner.reply::<std::ffi::OsString>()?.into();
        Ok(runner)
    }

    fn reply<T: serde::de::DeserializeOwned>(&mut self) -> io::Result<T> {
        let reply: Option<Result<T, String>> = receive(&mut self.replies)?;
        reply.unwrap_or_else(|| Err("the supervisor has gone".into())).map_err(io::Error::other)
    }
}

/// The supervisor would clean up after our death anyway. Waiting for it means that nothing is left
/// by the time the user sees the prompt.
extern "C" fn leave_clean(signal: libc::c_int) {
    // SAFETY: both calls are safe in a handler, and the process ends before the closed
    // descriptor could be used again.
    unsafe {
        libc::close(JOB_PIPE.swap(-1, SeqCst));
        libc::waitpid(SUPERVISOR.load(SeqCst), std::ptr::null_mut(), 0);
    }
    signals::die_of(signal);
}

impl Runner for Supervised {
    fn scratch(&self) -> &Path {
        &self.scratch
    }

    fn run(&mut self, job: &Job) -> io::Result<Run> {
        send(self.supervisor.stdin.as_mut().expect("it was piped"), job)?;
        self.reply()
    }
}

impl Drop for Supervised {
    fn drop(&mut self) {
        let jobs = self.supervisor.stdin.take();
        JOB_PIPE.store(-1, SeqCst);
        drop(jobs);
        let _ = self.supervisor.wait();
    }
}
