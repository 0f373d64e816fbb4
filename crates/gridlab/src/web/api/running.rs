//! Runs or traces what is in the editor on one input.

use std::io::{self, ErrorKind, Write};

use gridlab_core::{Verdict, clean, text};
use gridlab_judge::{Feed, Test, as_answer, compared_lines, shared_lines, split_output};
use serde::Deserialize;
use serde_json::{Value, json};

use super::judging::{Attempt, precompile_headers};
use super::{reading, submissions};
use crate::app::{self, Ran};
use crate::errors::CommandError;
use crate::report::html::Findings;
use crate::report::trace;
use crate::web::calls::{Caller, Reply};
use crate::web::jobs::Job;

const MAX_OUTPUT_MIB: usize = 64;
pub const MAX_SHOWN_BYTES: usize = 64 << 10;

/// An input, and its answer if that is known.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Case {
    /// The one that this submission failed on, which may be too large for the page.
    Failed {
        submission: i64,
    },
    /// One of the problem's own, likewise.
    Named {
        name: String,
    },
    Typed {
        input: String,
        expected: Option<String>,
    },
}

impl Case {
    /// As a program gets it.
    fn read(self, caller: &Caller, problem: &str) -> Reply<(Vec<u8>, Option<Vec<u8>>)> {
        let (input, expected) = match self {
            Self::Failed { submission } => return submissions::failing_case(caller, submission),
            Self::Named { name } => {
                let Test { input, answer } = reading::case_named(caller, problem, &name)?;
                (input, Some(answer).filter(|answer| !answer.is_empty()))
            }
            Self::Typed { input, expected } => (input.into(), expected.map(Into::into)),
        };
        Ok((clean::tidied(input), expected.map(clean::tidied)))
    }
}

#[derive(Deserialize)]
pub struct Run {
    #[serde(flatten)]
    attempt: Attempt,
    case: Case,
}

pub fn run(caller: &Caller, _: &Job, Run { attempt, case }: Run) -> Reply<Value> {
    let (program, (input, expected)) = (attempt.program()?, case.read(caller, &attempt.problem)?);
    let (named, options) = (caller.app.problem(&attempt.problem)?, attempt.options()?);
    // One that cannot be opened is no reason not to run.
    let (problem, mut output) =
        (app::read(&caller.machine, &named, &options).ok(), Output::default());
    let ran = app::run(
        &caller.machine,
        problem.as_ref(),
        program,
        &options,
        Feed::Whole(input),
        &mut output,
    );
    if output.is_overfull {
        return Err(CommandError::Invalid(text!(
            "the program was stopped after it printed {MAX_OUTPUT_MIB} MiB; look for a loop that never ends",
            "출력이 {MAX_OUTPUT_MIB} MiB를 넘어서 프로그램을 멈췄습니다. 끝나지 않는 반복문이 있는지 살펴보세요"
        )));
    }
    let Ran { report, log, program } = ran?;
    // A function's answer is what it returns, however that is written.
    let (printed, output, expected) = match program.is_function() {
        true => {
            let (printed, returned) = split_output(&output.bytes);
            (Some(printed), returned, expected.map(as_answer))
        }
        false => (None, output.bytes, expected),
    };
    precompile_headers(caller, program, false);
    let has_ended_well = report.verdict == Verdict::Accepted;
    let findings = Findings::of(&report, report.detail.clone(), caller.language).without_panels();
    let figures = report.cases.first();
    Ok(json!({
        "source": attempt.code.source,
        "output": shown(&output),
        "printed": printed,
        "log": has_ended_well.then_some(log),
        "findings": (!has_ended_well).then(|| findings.to_string()),
        "blamed_line": report.blamed_line.as_ref().map(|line| line.number),
        "cpu_ms": figures.map(|case| case.cpu.as_millis() as u64),
        "peak_bytes": figures.map(|case| case.peak_bytes),
        "expected": expected.as_deref().map(shown),
        "differing_line": expected.and_then(|expected| differing_line(&expected, &output)),
        "gaps": caller.say_all(&report.gaps),
    }))
}

pub fn trace(caller: &Caller, _: &Job, Run { attempt, case }: Run) -> Reply<Value> {
    let (program, (input, expected)) = (attempt.program()?, case.read(caller, &attempt.problem)?);
    let (named, options) = (caller.app.problem(&attempt.problem)?, attempt.options()?);
    let problem = app::read(&caller.machine, &named, &options).ok();
    // What a function prints is not its answer.
    let expected = expected.filter(|_| !program.is_function());
    Ok(match app::trace(&caller.machine, problem.as_ref(), program, &options, &input)? {
        Ok(report) => {
            let mut fields = trace::for_page(&report, expected.as_deref(), caller.language);
            fields["input"] = shown(&input).into();
            fields["source"] = attempt.code.source.into();
            fields
        }
        Err(report) => {
            json!({"findings": Findings::of(&report, report.detail.clone(), caller.language).to_string()})
        }
    })
}

/// From 1.
fn differing_line(expected: &[u8], actual: &[u8]) -> Option<usize> {
    let same = shared_lines(expected, actual);
    [expected, actual].iter().any(|text| compared_lines(text).count() > same).then_some(same + 1)
}

pub fn shown(text: &[u8]) -> String {
    let (start, rest) = text.split_at(text.len().min(MAX_SHOWN_BYTES));
    format!("{}{}", String::from_utf8_lossy(start), if rest.is_empty() { "" } else { "…" })
}

#[derive(Default)]
struct Output {
    bytes: Vec<u8>,
    is_overfull: bool,
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.is_overfull = self.bytes.len() + bytes.len() > MAX_OUTPUT_MIB << 20;
        if self.is_overfull { Err(ErrorKind::FileTooLarge.into()) } else { self.bytes.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
