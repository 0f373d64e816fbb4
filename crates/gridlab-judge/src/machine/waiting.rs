//! A process that is started before it has work, and is told of that through a pipe.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::{self, JoinHandle};

use super::Machine;
use super::process::{Job, Run, Streams};

/// Dropping it ends the process.
pub(crate) struct Waiting {
    is_dropped: Arc<AtomicBool>,
    watch: Option<JoinHandle<Option<Run>>>,
}

impl Waiting {
    /// It takes no turn: whoever gives it work does, with [`Machine::in_turn`]. Waiting counts towards
    /// the job's wall limit, so one that is forgotten ends by itself.
    pub fn start(machine: &Machine, job: Job, streams: Streams) -> Self {
        let is_dropped = Arc::default();
        let machine = machine.cancellable(Arc::clone(&is_dropped));
        let watch = thread::Builder::new().spawn(move || {
            let is_wanted = || machine.check_cancelled().is_ok();
            machine.cores.runner.run(&job, Some(streams), &is_wanted).ok()?
        });
        Self { is_dropped, watch: watch.ok() }
    }

    pub fn has_ended(&self) -> bool {
        self.watch.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits for its end. `None` if it could not be started, or was called off.
    pub fn finish(&mut self) -> Option<Run> {
        self.watch.take()?.join().ok()?
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.is_dropped.store(true, SeqCst);
        self.finish();
    }
}
