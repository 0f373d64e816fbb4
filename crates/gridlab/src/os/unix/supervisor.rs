//! The small process that runs jobs. It owns the scratch folder, and when its pipe from the judge
//! closes, for whatever reason, it kills what is running and removes that folder.

use std::io::{self, BufRead, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::signals;
use super::watch::Watcher;
use crate::judge::run::Job;

/// Not a command: only the judge starts the program with this.
pub(super) const ARGUMENT: &str = "--supervise-for-judge";

/// Does the supervisor's work, if that is what this process was started for.
pub fn supervise_if_asked() -> bool {
    let is_asked = std::env::args_os().nth(1).is_some_and(|argument| argument == ARGUMENT);
    if is_asked && let Err(error) = supervise() {
        // If the judge is still there, it is waiting for a reply.
        let _ = send(&mut io::stdout(), &Err::<(), _>(error.to_string()));
    }
    is_asked
}

/// Unlike an ignored signal, a handler is not passed on to the programs.
extern "C" fn carry_on(_: libc::c_int) {}

fn supervise() -> io::Result<()> {
    // SAFETY: the handler does nothing. `killall gridlab` reaches the judge too, whose pipe closes.
    unsafe { signals::catch_endings(carry_on) };
    let parent = std::path::absolute(std::env::temp_dir())?;
    let scratch = tempfile::Builder::new().prefix("gridlab-").tempdir_in(parent)?;
    let mut watcher = Watcher::new()?;
    let (mut jobs, mut replies) = (io::stdin().lock(), io::stdout().lock());
    send(&mut replies, &Ok::<_, String>(scratch.path().as_os_str()))?;
    while let Some(job) = receive::<Job>(&mut jobs)? {
        send(&mut replies, &watcher.run(&job).map_err(|error| error.to_string()))?;
    }
    Ok(())
}

/// Messages are lines of JSON.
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
