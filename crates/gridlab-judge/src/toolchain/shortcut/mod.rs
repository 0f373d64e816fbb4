//! Quicker ways to start a run that is soon over. Starting is nearly all the time of a small case.

mod ahead;
mod resident;

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use ahead::StartedAhead;
use resident::Residents;

use super::executable::{Executable, Outcome, Request};
use crate::error::{Error, Result};
use crate::machine::process::{Exit, Limits, Run};
use crate::machine::{Machine, Shortcuts};

/// A run that takes longer gains nothing, and is started again as usual.
const MAX_CPU: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Shortcut {
    /// The interpreter has started before the case comes. On Unix, each run is a fork of it.
    Started,
    /// These take the place of one of the runtime's arguments. They would slow a long run.
    Flags { replaced: &'static str, flags: &'static [&'static str] },
}

/// Far enough inside `limits` that the shortcut cannot be why a run keeps them.
pub(super) fn brief(limits: Limits) -> Limits {
    let cpu = (limits.cpu / 2).min(MAX_CPU);
    Limits { memory_bytes: limits.memory_bytes / 2, ..Limits::new(cpu, 0) }
}

/// What one program's shortcuts keep from one run to the next.
#[derive(Default)]
pub(super) struct Starter {
    /// So the first run is a usual one, and a program that is slow on every case never runs twice.
    was_last_brief: AtomicBool,
    is_unavailable: AtomicBool,
    ahead: StartedAhead,
    residents: Residents,
}

impl Starter {
    /// `None` if the run has to be a usual one.
    pub fn run(
        &self,
        executable: &Executable,
        machine: &Machine,
        request: Request<'_>,
    ) -> Result<Option<Outcome>> {
        let allowed = machine.options.shortcuts;
        let is_promising = self.was_last_brief.load(SeqCst) && !self.is_unavailable.load(SeqCst);
        let built = executable.built().filter(|_| is_promising && allowed != Shortcuts::None);
        let Some((built, shortcut)) = built.and_then(|it| Some((it, it.shortcut()?))) else {
            return Ok(None);
        };
        let can_fork = cfg!(unix) && allowed == Shortcuts::All;
        let outcome = match shortcut {
            Shortcut::Started if !can_fork => self.ahead.run(executable, built, machine, request),
            _ => match self.residents.run(built, machine, request) {
                Ok(None) => executable.run_on(None, machine, request).map(Some),
                outcome => outcome,
            },
        };
        if matches!(outcome, Err(Error::Run(..))) {
            self.is_unavailable.store(true, SeqCst);
            return Ok(None);
        }
        Ok(outcome?.filter(|outcome| !matches!(outcome.run.exit, Exit::Killed(_))))
    }

    /// After a usual run.
    pub fn note(&self, run: &Run, limits: Limits) {
        let Limits { cpu, memory_bytes, .. } = brief(limits);
        let is_brief = !matches!(run.exit, Exit::Killed(_))
            && run.usage.cpu + run.usage.asleep < cpu * 3 / 4
            && run.usage.peak_bytes < memory_bytes * 3 / 4;
        self.was_last_brief.store(is_brief, SeqCst);
        self.residents.note(run);
    }
}
