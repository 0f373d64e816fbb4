//! A problem and a runner for tests that start no process.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use crate::error::Result;
use crate::machine::process::{Exit, Job, Limits, Run, Runner, Streams, Usage};
use crate::machine::scratch::Scratch;
use crate::machine::{Machine, Options};
use crate::problem::{Case, Purpose, Task, Test, Validity};

/// Print the sum of some numbers. Each input is also the name of its case.
pub struct Sums(Vec<&'static str>);

pub fn sum(input: &str) -> String {
    input.split(' ').map(|number| number.parse::<u64>().unwrap()).sum::<u64>().to_string()
}

fn test_of(input: &str) -> Test {
    Test { input: input.into(), answer: sum(input).into() }
}

impl Sums {
    pub fn of(inputs: &[&'static str]) -> Self {
        Self(inputs.into())
    }
}

impl Task for Sums {
    fn name(&self) -> &str {
        "sums"
    }

    fn limits(&self) -> Limits {
        Limits::new(Duration::from_secs(1), 64)
    }

    fn suite(&self) -> Result<Vec<Case<'_>>> {
        let case = |&input| Case::new(input, Purpose::OwnInput, move || Ok(test_of(input)));
        Ok(self.0.iter().map(case).collect())
    }

    fn validate(&self, _: &[u8]) -> Result<Validity> {
        Ok(Validity::Valid)
    }

    fn can_answer(&self) -> bool {
        true
    }

    fn answer(&self, input: &[u8]) -> Result<Vec<u8>> {
        Ok(sum(str::from_utf8(input).unwrap()).into())
    }

    fn random(&self, seed: u64) -> Result<Option<(Purpose, Test)>> {
        Ok(seed.is_multiple_of(2).then(|| (Purpose::OwnInput, test_of(&seed.to_string()))))
    }

    fn small_inputs(&self, max_bytes: usize) -> Result<Vec<Vec<u8>>> {
        Ok(self
            .0
            .iter()
            .filter(|input| input.len() < max_bytes)
            .map(|&input| input.into())
            .collect())
    }

    fn smaller(&self, input: &[u8], visit: &mut dyn FnMut(Vec<u8>) -> ControlFlow<()>) -> bool {
        let numbers: Vec<_> = input.split(|&byte| byte == b' ').collect();
        let without = |gone| [&numbers[..gone], &numbers[gone + 1..]].concat().join(&b' ');
        let _ = (0..numbers.len()).map(without).filter(|rest| !rest.is_empty()).try_for_each(visit);
        true
    }
}

/// What a fake program does with an input.
pub enum Act {
    Print(String),
    End(Exit),
    /// Prints this, after so many milliseconds of CPU time.
    Take(u64, String),
    /// Runs until it is called off.
    Hang,
    /// Prints nothing, on a full disk.
    FindDiskFull,
}

struct Scripted<F>(F);

impl<F: Fn(&str) -> Act + Send + Sync> Runner for Scripted<F> {
    fn run(
        &self,
        job: &Job,
        _: Option<Streams>,
        is_wanted: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        let (mut exit, mut usage, mut free_bytes) = (Exit::Code(0), Usage::default(), u64::MAX);
        let mut output = String::new();
        match self.0(&std::fs::read_to_string(job.input.as_ref().unwrap())?) {
            Act::Print(text) => output = text,
            Act::End(how) => exit = how,
            Act::Take(milliseconds, text) => {
                (usage.cpu, output) = (Duration::from_millis(milliseconds), text)
            }
            Act::Hang => {
                while is_wanted() {
                    std::thread::sleep(Duration::from_millis(1));
                }
                return Ok(None);
            }
            Act::FindDiskFull => free_bytes = 0,
        }
        std::fs::write(job.output.as_ref().unwrap(), output)?;
        let exit = job.limit_passed(&usage).map_or(exit, Exit::Killed);
        Ok(Some(Run { exit, usage, log: String::new(), read_input: true, free_bytes }))
    }
}

/// A machine on which every program does what `program` says.
pub fn machine(jobs: usize, program: impl Fn(&str) -> Act + Send + Sync + 'static) -> Machine {
    let options = Options { jobs: jobs.try_into().ok(), ..Options::default() };
    Machine::with_runner(Box::new(Scripted(program)), Scratch::new().unwrap(), options)
}
