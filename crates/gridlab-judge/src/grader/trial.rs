//! Runs the program on one test, and decides the verdict.

use std::time::Duration;

use gridlab_core::Verdict;

use crate::error::Result;
use crate::grader::compare::Mismatch;
use crate::machine::process::{self, Exit, Limit, Limits, MIB, Usage};
use crate::machine::{Concurrency, Machine};
use crate::parallel::IsWanted;
use crate::problem::{Task, Test};
use crate::toolchain::{Diagnosis, Executable, Request, Symptom};

/// One run of the program on one test.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// The input and the right answer.
    pub test: Test,
    /// What the program printed. Empty where it went over a limit.
    pub output: Vec<u8>,
    /// The start and the end of its standard error, with the user's own name for the source.
    pub log: String,
    /// How it ended.
    pub exit: Exit,
    /// What its last words say, if it did not end well.
    pub diagnosis: Diagnosis,
    /// How its output is wrong, if it ended well.
    pub mismatch: Option<Mismatch>,
    pub(crate) usage: Usage,
    pub(crate) read_input: bool,
    pub(crate) concurrency: Concurrency,
}

impl Trial {
    /// The verdict on this run.
    pub fn verdict(&self) -> Verdict {
        match (self.exit, &self.mismatch) {
            (Exit::Killed(Limit::Output | Limit::Files), _) => Verdict::OutputLimitExceeded,
            (Exit::Killed(Limit::Memory), _) => Verdict::MemoryLimitExceeded,
            (Exit::Killed(Limit::Cpu | Limit::Wall), _) => Verdict::TimeLimitExceeded,
            (Exit::Code(0), None) => Verdict::Accepted,
            (Exit::Code(0), Some(Mismatch::Spacing(_))) => Verdict::PresentationError,
            (Exit::Code(0), Some(_)) => Verdict::WrongAnswer,
            (Exit::Code(_) | Exit::Crashed(_), _) => Verdict::RuntimeError,
        }
    }

    /// Whether the fault is one that a smaller input shows better: WA, PE or RE.
    pub fn is_counterexample(&self) -> bool {
        self.verdict() != Verdict::Accepted && !matches!(self.exit, Exit::Killed(_))
    }

    /// The most that the program may print: twice the answer and 1 MiB.
    pub fn max_output_bytes(&self) -> u64 {
        max_output_bytes(&self.test)
    }

    /// Whether the input is too small to need much time or memory. One with a long number may.
    pub(crate) fn has_tiny_input(&self) -> bool {
        let input = &self.test.input;
        let has_long_number = input.windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit));
        input.len() < 64 && !has_long_number
    }

    pub(crate) fn fails_like(&self, other: &Self) -> bool {
        (self.verdict(), self.exit, &self.diagnosis.cause)
            == (other.verdict(), other.exit, &other.diagnosis.cause)
    }
}

fn max_output_bytes(test: &Test) -> u64 {
    2 * test.answer.len() as u64 + MIB
}

/// One program on one problem.
#[derive(Clone, Copy)]
pub(crate) struct Examiner<'a> {
    pub machine: &'a Machine,
    pub task: &'a dyn Task,
    pub executable: &'a Executable,
    pub limits: Limits,
}

impl Examiner<'_> {
    pub fn run(
        &self,
        test: Test,
        concurrency: Concurrency,
        is_wanted: IsWanted<'_>,
    ) -> Result<Trial> {
        let request = Request::new(&test.input, self.limits, max_output_bytes(&test));
        let outcome =
            self.executable.run(self.machine, Request { concurrency, is_wanted, ..request })?;
        let run = outcome.run;
        let exit = match outcome.diagnosis.symptom {
            Some(Symptom::HeapFull) if run.exit != Exit::Killed(Limit::Output) => {
                Exit::Killed(Limit::Memory)
            }
            _ => run.exit,
        };
        let mismatch =
            if exit == Exit::Code(0) { self.task.check(&test, &outcome.output)? } else { None };
        if mismatch.is_some()
            || !matches!(exit, Exit::Code(0) | Exit::Killed(Limit::Output | Limit::Files))
        {
            // Room for every job, since another may have filled the disk and left it since.
            let each = (test.input.len() + test.answer.len()) as u64 + MIB / 16;
            self.machine.check_room(&run, each * self.machine.jobs(self.limits) as u64)?;
        }
        Ok(Trial {
            test,
            output: outcome.output,
            log: run.log,
            exit,
            diagnosis: outcome.diagnosis,
            mismatch,
            usage: run.usage,
            read_input: run.read_input,
            concurrency: outcome.concurrency,
        })
    }

    /// Whether a run is over the time limit or close to it.
    pub fn is_slow(&self, trial: &Trial) -> bool {
        trial.verdict() == Verdict::TimeLimitExceeded || trial.usage.cpu > self.limits.cpu * 9 / 10
    }

    /// For a run that took much memory: what the program says when its stack ends before its memory
    /// does, if it then overflows. Endless recursion fills memory before anything names it.
    pub fn overflow_of_small_stack(&self, trial: &Trial) -> Result<Option<(Diagnosis, String)>> {
        let test = &trial.test;
        let Limits { cpu, memory_bytes, .. } = self.limits;
        // A stack that was set at link time cannot be made smaller, so there must be room for it.
        let linked_stack_mib = process::LINKED_STACK_BYTES.unwrap_or(0) / MIB;
        // A runtime needs time and memory of its own to unwind a deep stack.
        let memory_mib = 2 * self.limits.memory_mib() + linked_stack_mib;
        let limits = Limits::new(cpu + Duration::from_secs(5), memory_mib);
        let request = Request::new(&test.input, limits, max_output_bytes(test));
        let stack_bytes = (memory_bytes / 4).min(64 * MIB).min(request.stack_bytes / 2);
        let outcome = self.executable.run(self.machine, Request { stack_bytes, ..request })?;
        // With the usual stack it got further, so this crash is the stack's.
        let crashed_earlier = matches!(outcome.run.exit, Exit::Crashed(_))
            && (stack_bytes..trial.usage.peak_bytes).contains(&outcome.run.usage.peak_bytes);
        let overflowed =
            crashed_earlier || outcome.diagnosis.symptom == Some(Symptom::StackOverflow);
        let diagnosis = Diagnosis { symptom: Some(Symptom::StackOverflow), ..outcome.diagnosis };
        Ok(overflowed.then_some((diagnosis, outcome.run.log)))
    }
}
