//! The small process that runs jobs. When its pipe from the judge closes, for whatever reason, it
//! kills what is running and removes the scratch folder.
//!
//! Messages are lines of JSON. The judge sends the scratch folder, and then jobs, each of which gets
//! one [`Reply`]. A `null` calls off the job that is running.

use std::ffi::OsString;
use std::io::{self, BufRead, Write};
use std::os::fd::AsFd;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::handover;
use super::watch::Watcher;
use crate::machine::process::job::{Job, Run};

/// Not a command: only the judge starts a program with this.
pub(super) const ARGUMENT: &str = "--supervise-for-judge";

/// A job, and whether its streams follow on the socket that the replies go to.
pub(super) type Order = (Job, bool);

/// The error is the system's number for it.
pub(super) type Reply = Result<Run, Option<i32>>;

/// Call this first in `main`. If the judge started this process as a supervisor, it does that work
/// and exits; otherwise it returns at once.
pub fn supervise_if_asked() {
    if std::env::args_os().nth(1).is_some_and(|argument| argument == ARGUMENT) {
        std::process::exit(i32::from(supervise().is_err()));
    }
}

fn supervise() -> io::Result<()> {
    // In a session of its own it outlives a Ctrl-C, and the programs have no terminal to read.
    let _ = rustix::process::setsid();
    // `killall` reaches the judge too, whose pipe then closes. Ignoring a signal would be passed on
    // to the programs, and a handler is not.
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        signal_hook::flag::register(signal, Arc::default())?;
    }
    let Some(scratch) = receive::<OsString>(&mut io::stdin().lock())? else { return Ok(()) };
    let result = serve(scratch.clone().into());
    // Every supervisor tries, since only the last to end finds nothing still writing there.
    crate::machine::removal::remove_tree(scratch.as_ref());
    result
}

fn serve(scratch: PathBuf) -> io::Result<()> {
    let mut watcher = Watcher::new(scratch)?;
    let (mut jobs, mut replies) = (io::stdin().lock(), io::stdout().lock());
    while let Some(message) = receive::<Option<Order>>(&mut jobs)? {
        let Some((job, has_streams)) = message else { continue };
        let streams = has_streams.then(|| handover::receive(&replies)).transpose()?;
        let reply: Reply =
            watcher.run(&job, streams, jobs.as_fd()).map_err(|error| error.raw_os_error());
        send(&mut replies, &reply)?;
    }
    Ok(())
}

pub(super) fn send(out: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    out.write_all(&line)?;
    out.flush()
}

pub(super) fn receive<T: DeserializeOwned>(from: &mut impl BufRead) -> io::Result<Option<T>> {
    let mut line = String::new();
    Ok(if from.read_line(&mut line)? == 0 { None } else { Some(serde_json::from_str(&line)?) })
}
