//! Runs the program on one board, and decides the verdict.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use gridlab_core::{Board, Verdict};

use super::compare::{self, Difference};
use super::program::Program;
use super::run::{Exit, Job, Limits, MIB, Run, Runner};
use crate::failure::Failure;
use crate::files::read_start;

pub struct Trial {
    pub verdict: Verdict,
    /// One line that says what went wrong.
    pub message: String,
    pub run: Run,
    pub expected: Vec<u8>,
    /// Empty where the program went over a limit.
    pub actual: Vec<u8>,
    pub difference: Option<Difference>,
}

impl Trial {
    /// Whether the fault is one that a board can show, and a smaller one show better.
    pub fn has_counterexample(&self) -> bool {
        use Verdict::{PresentationError, RuntimeError, WrongAnswer};
        matches!(self.verdict, WrongAnswer | PresentationError | RuntimeError)
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.run.exit == other.run.exit
    }
}

pub struct Examiner<'a> {
    pub runner: &'a mut dyn Runner,
    pub program: &'a Program,
}

impl Examiner<'_> {
    /// `patience` cuts the wall limit short.
    pub fn try_board(&mut self, board: &Board, patience: Duration) -> Result<Trial, Failure> {
        // Outside the program's folder, so that a leftover read of a local file finds nothing.
        let [input, output] = ["board", "output"].map(|name| self.runner.scratch().join(name));
        // A new file each time: ext4 forces one that was truncated out to the disk.
        let _ = fs::remove_file(&input);
        File::create(&input)
            .and_then(|file| board.write_input(file))
            .map_err(Failure::writing(&input))?;
        let mut expected = Vec::new();
        let answer = board.solve().expect("a valid board has an answer");
        answer.write_to(&mut expected).expect("memory takes every write");

        let Program { invocation, limits, language, .. } = self.program;
        let job = Job {
            invocation: invocation.clone(),
            limits: Limits { wall: limits.wall.min(patience), ..*limits },
            input: Some(input),
            output,
            most_output_bytes: 2 * expected.len() as u64 + MIB,
            errors_to_output: false,
        };
        let name = Path::new(&invocation.argv[0]);
        let mut run = self.runner.run(&job).map_err(Failure::running(name))?;
        if let Some(folder) = &invocation.folder {
            // The scratch folder will be gone by the time anyone reads a traceback.
            run.errors = run.errors.replace(&format!("{}/", folder.display()), "");
        }

        let out_of_memory = language.and_then(|language| language.out_of_memory);
        let over = over_a_limit(&run, &job, out_of_memory);
        let actual = if over.is_none() {
            read_start(&job.output, job.most_output_bytes)?
        } else {
            Vec::new()
        };
        let failure = over.or_else(|| crash(&run.exit));
        let difference =
            compare::first_difference(&expected, &actual).filter(|_| failure.is_none());
        let (verdict, message) = failure.unwrap_or_else(|| match difference {
            Some(at) => (compare::classify(&expected, &actual), at.describe(&expected, &actual)),
            None => (Verdict::Accepted, String::new()),
        });
        Ok(Trial { verdict, message, run, expected, actual, difference })
    }
}

/// Where several limits are passed, the order is output, memory, time.
fn over_a_limit(run: &Run, job: &Job, out_of_memory: Option<&str>) -> Option<(Verdict, String)> {
    let Limits { cpu, wall, memory_bytes } = job.limits;
    let is_heap_full =
        run.exit != Exit::Code(0) && out_of_memory.is_some_and(|words| run.errors.contains(words));
    Some(if run.output_bytes > job.most_output_bytes {
        let message =
            format!("printed more than {} bytes, far more than the answer", job.most_output_bytes);
        (Verdict::OutputLimitExceeded, message)
    } else if run.peak_bytes > memory_bytes || is_heap_full {
        (Verdict::MemoryLimitExceeded, format!("needed more than {} MiB", memory_bytes / MIB))
    } else if run.cpu > cpu {
        (Verdict::TimeLimitExceeded, format!("used more than {} s of CPU time", cpu.as_secs_f64()))
    } else if run.wall > wall {
        let message = format!("still running after {} s, asleep or waiting", wall.as_secs_f64());
        (Verdict::TimeLimitExceeded, message)
    } else {
        return None;
    })
}

fn crash(exit: &Exit) -> Option<(Verdict, String)> {
    let message = match exit {
        Exit::Code(0) => return None,
        Exit::Code(code) => format!("ended with exit code {code}"),
        Exit::Signal(name) => format!("killed by {name}"),
    };
    Some((Verdict::RuntimeError, message))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_outranks_memory_which_outranks_time() {
        let job = Job {
            invocation: Default::default(),
            limits: Limits::new(Duration::from_secs(1), 1),
            input: None,
            output: Default::default(),
            most_output_bytes: 10,
            errors_to_output: false,
        };
        let verdict = |run: &Run| over_a_limit(run, &job, Some("heap")).map(|over| over.0.code());
        let mut run = Run {
            output_bytes: 10,
            peak_bytes: MIB,
            cpu: job.limits.cpu,
            errors: "heap".into(),
            ..Run::default()
        };
        assert_eq!(verdict(&run), None);
        run.cpu *= 2;
        assert_eq!(verdict(&run), Some("TLE"));
        assert_eq!(verdict(&Run { exit: Exit::Code(1), ..run.clone() }), Some("MLE"));
        run.peak_bytes += 1;
        assert_eq!(verdict(&run), Some("MLE"));
        run.output_bytes += 1;
        assert_eq!(verdict(&run), Some("OLE"));
    }
}
