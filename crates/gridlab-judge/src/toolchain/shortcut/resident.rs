//! A JVM that stays, and loads the program anew for each small case.
//!
//! An order is the input's length and bytes. A reply is a mark, the microseconds and the bytes of heap
//! that the run took, and the output's length and bytes. The length is -1 if the run did not end well.
//! The other side is in `Resident.java`, which refuses any program that could tell the difference.

use std::ffi::OsString;
use std::io::{self, BufReader, PipeReader, PipeWriter, Read, Write};
use std::sync::Mutex;
use std::time::Duration;

use super::brief;
use crate::error::Result;
use crate::lazy::Lazy;
use crate::machine::Machine;
use crate::machine::process::{Exit, Limits, MIB, Run, Streams};
use crate::machine::waiting::Waiting;
use crate::parallel::lock;
use crate::toolchain::built::Built;
use crate::toolchain::executable::{Executable, Mode, Outcome, Prepared, Request};
use crate::toolchain::{Diagnosis, Profile, Source, build, template};

/// The library's code is compiled already, which on a larger input would hide how slow it is at first.
const MAX_INPUT_BYTES: usize = 64 << 10;
const REPLY_MARK: i32 = -2;
const HEAP_MIB: u64 = 32;
/// It is then replaced, if there is still work for it.
const LIFETIME: Duration = Duration::from_secs(10);
const PROCESS_MIB: u64 = 512;
/// After each miss in a row, twice as many runs go without it, up to two to this power.
const MAX_BACKOFF: u32 = 6;

#[derive(Default)]
pub(super) struct Residents {
    idle: Mutex<Vec<Resident>>,
    host: Lazy<Option<Box<Executable>>>,
    record: Mutex<Record>,
}

#[derive(Default)]
struct Record {
    /// The lightest run in a new process, and the shortest in a resident. The difference is the start.
    lightest: Option<Run>,
    shortest: Option<Duration>,
    misses: u32,
    runs_to_skip: u32,
}

struct Resident {
    orders: PipeWriter,
    replies: BufReader<PipeReader>,
    process: Waiting,
    _prepared: Prepared,
}

struct Reply {
    time: Duration,
    heap_bytes: u64,
    output: Vec<u8>,
}

impl Residents {
    /// After a usual run.
    pub fn note(&self, run: &Run) {
        let lightest = &mut lock(&self.record).lightest;
        if run.exit == Exit::Code(0)
            && lightest.as_ref().is_none_or(|it| run.usage.cpu < it.usage.cpu)
        {
            *lightest = Some(Run { log: String::new(), ..run.clone() });
        }
    }

    /// `None` unless the program has ended well in one.
    pub fn run(
        &self,
        built: &Built,
        machine: &Machine,
        request: Request<'_>,
    ) -> Result<Option<Outcome>> {
        let is_fit = built.has_plain_streams()
            && built.readable.is_none()
            && request.arguments.is_empty()
            && request.input.len() <= MAX_INPUT_BYTES;
        let Some(text) = built.source.runtime.resident.filter(|_| is_fit) else { return Ok(None) };
        let Some(mut run) = lock(&self.record).next_run(brief(request.limits)) else {
            return Ok(None);
        };
        let host = self.host.get_or_make(|| {
            let source = Source::new("Resident", text.as_bytes(), Some(built.source.runtime))?;
            Ok(build(machine, &source, Profile::Optimized)?.ok().map(Box::new))
        })?;
        let Some(host) = host else { return Ok(None) };
        let idle = lock(&self.idle).pop().filter(|it| !it.process.has_ended());
        let mut resident = idle.map_or_else(|| Resident::start(host, built, machine), Ok)?;
        let (reply, concurrency) =
            machine.in_turn(request.concurrency, || resident.ask(request.input))?;
        if reply.is_ok() {
            lock(&self.idle).push(resident);
        }

        let mut record = lock(&self.record);
        let output = reply.ok().flatten().and_then(|Reply { time, heap_bytes, output }| {
            let shortest = record.shortest.map_or(time, |shortest| shortest.min(time));
            record.shortest = Some(shortest);
            run.usage.cpu += time - shortest;
            run.usage.wall += time - shortest;
            run.usage.peak_bytes += heap_bytes;
            run.usage.output_bytes = output.len() as u64;
            let is_brief = run.usage.cpu <= brief(request.limits).cpu;
            (is_brief && run.usage.output_bytes <= request.max_output_bytes).then_some(output)
        });
        record.count(output.is_some());
        let (diagnosis, report) = (Diagnosis::default(), Vec::new());
        Ok(output.map(|output| Outcome {
            run,
            output,
            diagnosis,
            concurrency,
            took_shortcut: true,
            report,
        }))
    }
}

impl Record {
    /// What the run would use if it did nothing, unless it is to go without a resident.
    fn next_run(&mut self, limits: Limits) -> Option<Run> {
        let is_skipped = self.runs_to_skip > 0;
        self.runs_to_skip = self.runs_to_skip.saturating_sub(1);
        let has_room = |run: &Run| run.usage.peak_bytes + HEAP_MIB * MIB <= limits.memory_bytes;
        self.lightest.clone().filter(|run| !is_skipped && has_room(run))
    }

    fn count(&mut self, has_served: bool) {
        self.misses = if has_served { 0 } else { self.misses + 1 };
        self.runs_to_skip = (1 << self.misses.min(MAX_BACKOFF)) - 1;
    }
}

impl Resident {
    fn start(host: &Executable, program: &Built, machine: &Machine) -> Result<Self> {
        let arguments = ["{relative_folder}/classes", "{class}"]
            .map(|word| OsString::from(template::fill(word, &program.copy.values)));
        let request = Request::new(&[], Limits::new(LIFETIME, HEAP_MIB), 0);
        let request = Request { arguments: &arguments, mode: Mode::Shortcut, ..request };
        let mut prepared = host.prepare(machine, request)?;
        prepared.job.limits = Limits { wall: LIFETIME, ..Limits::new(LIFETIME, PROCESS_MIB) };
        let (streams, (orders, replies)) =
            Streams::pair().map_err(|cause| machine.scratch.error(cause))?;
        let process = Waiting::start(machine, prepared.job.clone(), streams);
        Ok(Self { orders, replies: BufReader::new(replies), process, _prepared: prepared })
    }

    /// An error means that it has ended.
    fn ask(&mut self, input: &[u8]) -> io::Result<Option<Reply>> {
        self.orders.write_all(&[&(input.len() as u32).to_be_bytes(), input].concat())?;
        let mut number = || {
            let mut bytes = [0; 4];
            self.replies.read_exact(&mut bytes).map(|()| i32::from_be_bytes(bytes))
        };
        // The JVM itself may print a warning there.
        if number()? != REPLY_MARK {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let (micros, heap_bytes) = (number()? as u64, number()? as u64);
        let Ok(length) = usize::try_from(number()?) else { return Ok(None) };
        let mut output = vec![0; length];
        self.replies.read_exact(&mut output)?;
        Ok(Some(Reply { time: Duration::from_micros(micros), heap_bytes, output }))
    }
}
