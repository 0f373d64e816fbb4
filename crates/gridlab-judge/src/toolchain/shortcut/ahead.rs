//! Where there is no fork, an interpreter starts while the case before its own runs.
//!
//! Its standard input is a pipe, on which it waits for the path of the input and for its arguments.
//! The other side is in `gridlab_ahead.py`.

use std::fs::{self, File};
use std::io::{PipeWriter, Write};
use std::sync::Mutex;
use std::time::Instant;

use super::brief;
use crate::error::{Error, Result};
use crate::machine::Machine;
use crate::machine::process::{Exit, Streams};
use crate::machine::waiting::Waiting;
use crate::parallel::lock;
use crate::toolchain::built::Built;
use crate::toolchain::executable::{Executable, Mode, Outcome, Prepared, Request};

/// There is one for each run that goes on at a time.
#[derive(Default)]
pub(super) struct StartedAhead(Mutex<Vec<Interpreter>>);

struct Interpreter {
    orders: PipeWriter,
    process: Waiting,
    prepared: Prepared,
}

impl StartedAhead {
    pub fn run(
        &self,
        executable: &Executable,
        built: &Built,
        machine: &Machine,
        request: Request<'_>,
    ) -> Result<Option<Outcome>> {
        if !built.has_plain_streams() {
            return Ok(None);
        }
        let start = || Interpreter::start(executable, machine, request);
        let oldest = Some(lock(&self.0)).filter(|all| !all.is_empty()).map(|mut all| all.remove(0));
        let own = oldest.filter(|it| it.can_run(&request)).map_or_else(start, Ok)?;
        let next = start()?;
        lock(&self.0).push(next);

        let Interpreter { mut orders, mut process, mut prepared } = own;
        let input = prepared.files.input();
        fs::write(&input, request.input).map_err(|cause| machine.scratch.error(cause))?;
        let words = [input.into_os_string()].into_iter().chain(request.arguments.iter().cloned());
        let order = Vec::from_iter(words.flat_map(|it| [it.as_encoded_bytes(), &[0]].concat()));
        let (run, concurrency) = machine.in_turn(request.concurrency, || {
            let ordered = Instant::now();
            // One that has ended already says why in its run.
            let _ = orders.write_all(&order);
            drop(orders);
            let mut run = process.finish()?;
            run.usage.wall = run.usage.wall.min(ordered.elapsed() + run.usage.cpu);
            Some(run)
        })?;
        let unstarted = || Error::Run(built.source.name().into(), std::io::ErrorKind::Other.into());
        let mut run = run.ok_or_else(unstarted)?;
        prepared.job.max_output_bytes = request.max_output_bytes;
        run.exit = prepared.job.limit_passed(&run.usage).map_or(run.exit, Exit::Killed);
        executable.conclude(machine, request, prepared, run, concurrency).map(Some)
    }
}

impl Interpreter {
    fn start(executable: &Executable, machine: &Machine, like: Request<'_>) -> Result<Self> {
        let request = Request { input: &[], arguments: &[], mode: Mode::Ahead, ..like };
        let prepared = executable.prepare(machine, request)?;
        let unmade = |cause| machine.scratch.error(cause);
        let (streams, (orders, _)) = Streams::pair().map_err(unmade)?;
        let output = File::create(prepared.files.output()).map_err(unmade)?;
        let process = Waiting::start(machine, prepared.job.clone(), Streams { output, ..streams });
        Ok(Self { orders, process, prepared })
    }

    fn can_run(&self, request: &Request<'_>) -> bool {
        let job = &self.prepared.job;
        !self.process.has_ended()
            && (job.limits, job.stack_bytes) == (brief(request.limits), Some(request.stack_bytes))
    }
}
