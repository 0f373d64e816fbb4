//! The judgement for programs to read, the same in every language. Fields may be added, and none
//! changed.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use gridlab_core::{Language, Text, Verdict};
use gridlab_judge::{CaseResult, FailedCase, Mismatch, Shrinking, Trial};
use serde::Serialize;

use super::subject::Report;
use super::{cases, hints, sentences};
use crate::errors::CommandError;
use crate::term;
use crate::wording::plural;

/// How much of the end of standard error is given.
const STDERR_BYTES: usize = 8 << 10;

#[derive(Serialize)]
pub struct Fields<'a> {
    verdict: &'static str,
    cases: Vec<Case<'a>>,
    message: String,
    counterexample: Option<Counterexample<'a>>,
    purpose: Option<String>,
    seed: Option<u64>,
    stderr: Option<&'a str>,
    hints: Vec<String>,
    cause: Option<String>,
    line: Option<usize>,
    input_path: Option<String>,
    language: Option<&'static str>,
    limits: Limits,
    total: usize,
}

#[derive(Serialize)]
struct Case<'a> {
    name: &'a str,
    verdict: &'static str,
    cpu_ms: u64,
    wall_ms: u64,
    peak_kib: u64,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: Cow<'a, str>,
    expected: Cow<'a, str>,
    actual: Cow<'a, str>,
    path: Option<String>,
    checked: bool,
    original_path: Option<String>,
    out_of_time: bool,
}

#[derive(Serialize)]
struct Limits {
    cpu_ms: u64,
    wall_ms: u64,
    memory_mib: u64,
}

fn english(text: &Text) -> String {
    text.get(Language::English).into()
}

fn absolute(path: Option<&Path>) -> Option<String> {
    Some(std::path::absolute(path?).ok()?.to_string_lossy().into())
}

impl<'a> Fields<'a> {
    pub fn of(report: &'a Report<'_>) -> Self {
        let (judgement, limits) = (report.judgement, report.judgement.limits);
        let failed = judgement.failed_case();
        let hints: Vec<_> =
            judgement.hints.iter().map(|hint| english(&hints::words(hint))).collect();
        Self {
            verdict: judgement.verdict().code(),
            cases: judgement.cases.iter().map(case).collect(),
            message: message(report, &hints),
            counterexample: failed
                .filter(|failed| failed.trial.is_counterexample())
                .map(|failed| counterexample(report, failed)),
            purpose: failed
                .map(|failed| english(&cases::purpose(&failed.purpose, report.task.name()))),
            seed: failed
                .map_or(report.stress_seed.filter(|_| judgement.failure.is_none()), |failed| {
                    failed.seed
                }),
            stderr: failed.map(|failed| end_of(&failed.trial.log)),
            hints,
            cause: sentences::cause(judgement),
            line: sentences::line(judgement),
            input_path: absolute(report.saved.input.as_deref()),
            language: report.program.runtime().map(|runtime| runtime.name()),
            limits: Limits {
                cpu_ms: limits.cpu.as_millis() as u64,
                wall_ms: limits.wall.as_millis() as u64,
                memory_mib: limits.memory_mib(),
            },
            total: judgement.total,
        }
    }
}

fn end_of(log: &str) -> &str {
    let starts = log.len().saturating_sub(STDERR_BYTES)..log.len();
    starts.into_iter().find_map(|start| log.get(start..)).unwrap_or_default()
}

/// All that a reader of this one field needs: the fault, a crash's last words, and the hints.
fn message(report: &Report<'_>, hints: &[String]) -> String {
    let judgement = report.judgement;
    let parts = match &judgement.failure {
        None => {
            vec![format!("passed {} case{}", judgement.cases.len(), plural(judgement.cases.len()))]
        }
        Some(gridlab_judge::Failure::Build(failure)) => sentences::build_fault(failure)
            .iter()
            .map(english)
            .chain([failure.log.clone()])
            .collect(),
        Some(gridlab_judge::Failure::Case(failed)) => {
            let (trial, cause) = (&failed.trial, sentences::cause(judgement));
            let last_words = if trial.verdict() == Verdict::RuntimeError {
                end_of(&trial.log).trim()
            } else {
                ""
            };
            let cause = cause
                .filter(|cause| !last_words.contains(cause))
                .map(|cause| format!(" ({cause})"));
            vec![fault(trial, judgement.limits) + &cause.unwrap_or_default(), last_words.into()]
        }
    };
    parts
        .iter()
        .chain(hints)
        .filter(|part| !part.is_empty())
        .cloned()
        .collect::<Vec<_>>()
        .join("\n")
}

/// A difference has no quotes here, since programs may read the values out of it.
fn fault(trial: &Trial, limits: gridlab_judge::Limits) -> String {
    let Some(Mismatch::Content(at) | Mismatch::Spacing(at)) = trial.mismatch else {
        return english(&sentences::fault(trial, limits));
    };
    let [place, expected, found] =
        sentences::differing_lines(trial, at, 64, "").each_ref().map(english);
    format!("{place}: expected {expected}, found {found}")
}

fn case(result: &CaseResult) -> Case<'_> {
    Case {
        name: &result.name,
        verdict: result.verdict.code(),
        cpu_ms: result.cpu.as_millis() as u64,
        wall_ms: result.wall.as_millis() as u64,
        peak_kib: result.peak_bytes / 1024,
    }
}

fn counterexample<'a>(report: &Report<'_>, failed: &'a FailedCase) -> Counterexample<'a> {
    Counterexample {
        input: String::from_utf8_lossy(&failed.trial.test.input),
        expected: String::from_utf8_lossy(&failed.trial.test.answer),
        actual: String::from_utf8_lossy(&failed.trial.output),
        path: absolute(report.saved.input.as_deref()),
        checked: failed.is_checked,
        original_path: absolute(report.saved.original.as_deref()),
        out_of_time: failed.shrinking == Shrinking::OutOfTime,
    }
}

/// On Windows this writes only ASCII, which means the same in the code page of any console or pipe.
struct Portable;

impl serde_json::ser::Formatter for Portable {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if !cfg!(windows) || text.is_ascii() {
            return out.write_all(text.as_bytes());
        }
        text.encode_utf16().try_for_each(|unit| match unit {
            ..0x80 => out.write_all(&[unit as u8]),
            _ => write!(out, "\\u{unit:04x}"),
        })
    }
}

/// Prints one object on one line.
pub fn print(value: &impl Serialize) -> Result<(), CommandError> {
    let write = |out| {
        let mut out = BufWriter::new(out);
        value.serialize(&mut serde_json::Serializer::with_formatter(&mut out, Portable))?;
        out.write_all(b"\n")?;
        out.flush()
    };
    Ok(term::stream(write)?)
}

/// For a command that was asked for JSON and has no result. Standard error says it too.
pub fn print_failure(failure: &CommandError) {
    if !matches!(failure, CommandError::Output(_)) {
        let message = anstream::adapter::strip_str(&english(&failure.message())).to_string();
        let _ = print(&serde_json::json!({ "error": message }));
    }
}
