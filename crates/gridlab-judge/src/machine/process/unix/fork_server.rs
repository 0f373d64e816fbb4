//! An interpreter that is started once, and forks for each job.
//!
//! Its standard error is a socket. An order is the working folder and the arguments, each ended by a
//! zero, with the three streams. A reply is a JSON list, padded to a fixed length: first what starting
//! cost, and for each order the fork's number and then how it ended.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use rustix::process::{self, Pid, Signal};
use serde::de::DeserializeOwned;

use super::child::{Child, ending};
use super::handover;
use crate::machine::process::job::{Exit, Job, Usage, as_file};

const REPLY_BYTES: usize = 80;
/// An interpreter that takes longer to reply is given up, and the job is started as usual.
const PATIENCE: Duration = Duration::from_secs(10);
/// Forks share what was drawn at the start, such as the seed of hashes. So a server is replaced after
/// this many, and a program that depends on the order of a set meets several.
const MAX_FORKS: usize = 100;

/// What a server cannot change once it has started.
#[derive(PartialEq, Eq)]
pub(super) struct Served {
    argv: Vec<OsString>,
    stack_bytes: Option<u64>,
}

impl Served {
    /// `None` for a job that is not forked.
    pub fn by(job: &Job) -> Option<Self> {
        job.forked_with.as_ref()?;
        Some(Self { argv: job.invocation.argv.clone(), stack_bytes: job.stack_bytes })
    }
}

pub(super) struct ForkServer {
    /// `None` only while it is dropped.
    process: Option<Child>,
    socket: UnixStream,
    served: Option<Served>,
    forks_left: usize,
    /// What a new process uses and a fork does not, which is added to each.
    start_cpu: Duration,
    start_rss: u64,
}

impl ForkServer {
    pub fn start(job: &Job) -> io::Result<Self> {
        let (socket, their_end) = UnixStream::pair()?;
        socket.set_read_timeout(Some(PATIENCE))?;
        let nothing = File::options().read(true).write(true).open("/dev/null")?;
        let process = Some(Child::spawn(job, [nothing.try_clone()?, nothing, as_file(their_end)])?);
        let (served, start_cpu) = (Served::by(job), Duration::ZERO);
        let mut server =
            Self { process, socket, served, forks_left: MAX_FORKS, start_cpu, start_rss: 0 };
        let (micros, rss) = server.reply()?;
        (server.start_cpu, server.start_rss) = (Duration::from_micros(micros), rss);
        Ok(server)
    }

    pub fn can_serve(&self, job: &Job) -> bool {
        self.forks_left > 0 && self.served == Served::by(job)
    }

    /// Gives a process that leads a group of its own.
    pub fn fork(&mut self, job: &Job, streams: [File; 3]) -> io::Result<Pid> {
        let folder = job.folder.iter().map(|folder| folder.as_os_str());
        let words = folder.chain(job.forked_with.iter().flatten().map(OsString::as_os_str));
        let order: Vec<u8> =
            words.flat_map(|word| [word.as_encoded_bytes(), &[0]].concat()).collect();
        self.forks_left -= 1;
        handover::send(&self.socket, &order, &streams.each_ref().map(AsFd::as_fd))?;
        let [number]: [i32; 1] = self.reply()?;
        Pid::from_raw(number.max(0)).ok_or(ErrorKind::InvalidData.into())
    }

    /// It can be read once the fork has ended.
    pub fn end_of_fork(&self) -> BorrowedFd<'_> {
        self.socket.as_fd()
    }

    pub fn finish(&mut self, fork: Pid, has_ended: bool, usage: &mut Usage) -> io::Result<Exit> {
        // One that has ended is reaped already, and its number may be another's.
        if !has_ended {
            let _ = process::kill_process_group(fork, Signal::KILL);
            let _ = process::kill_process(fork, Signal::KILL);
        }
        let (status, micros, rss, has_left_children): (i32, u64, u64, bool) = self.reply()?;
        // They are killed with it.
        if has_left_children {
            self.forks_left = 0;
        }
        usage.wall += self.start_cpu;
        let cpu = Duration::from_micros(micros) + self.start_cpu;
        Ok(ending(status, cpu, rss + self.start_rss, usage))
    }

    fn reply<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        let mut reply = [0; REPLY_BYTES];
        self.socket.read_exact(&mut reply)?;
        Ok(serde_json::from_slice(&reply)?)
    }
}

impl Drop for ForkServer {
    fn drop(&mut self) {
        self.process.take().map(|process| process.kill_and_reap(&mut Usage::default()));
    }
}
