//! The judgement for programs to read. Fields may be added, and none changed.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};

use gridlab_core::Verdict;
use serde::Serialize;

use super::Judgement;
use super::count_of;
use super::session::{CaseResult, Failed};

#[derive(Default, Serialize)]
struct Report<'a> {
    verdict: &'static str,
    cases: Vec<Case<'a>>,
    message: String,
    counterexample: Option<Counterexample<'a>>,
    purpose: Option<&'a str>,
    seed: Option<u64>,
    stderr: Option<&'a str>,
    hints: &'a [String],
}

#[derive(Serialize)]
struct Case<'a> {
    name: &'a str,
    verdict: &'static str,
    cpu_ms: u128,
    wall_ms: u128,
    peak_kib: u64,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: String,
    expected: Cow<'a, str>,
    actual: Cow<'a, str>,
    path: Option<String>,
}

pub fn write(judgement: &Judgement, out: impl Write) -> io::Result<()> {
    let mut report = Report { verdict: judgement.verdict().code(), ..Report::default() };
    match judgement {
        Judgement::NotBuilt(words) => report.message.clone_from(words),
        Judgement::Ran { cases, failed, .. } => {
            report.cases = cases.iter().map(case).collect();
            report.message = format!("passed {}", count_of(cases.len(), "case"));
            if let Some(failed) = failed {
                report.message = message(failed);
                report.counterexample =
                    failed.trial.has_counterexample().then(|| counterexample(failed));
                report.purpose = Some(&failed.case.purpose);
                report.seed = failed.case.seed;
                report.stderr = Some(&failed.trial.run.errors);
                report.hints = &failed.hints;
            }
        }
    }
    let mut out = BufWriter::new(out);
    serde_json::to_writer(&mut out, &report)?;
    out.write_all(b"\n")?;
    out.flush()
}

/// All that a reader of this one field needs: the fault, a crash's last words, and the hints.
fn message(failed: &Failed) -> String {
    let trial = &failed.trial;
    let last_words = (trial.verdict == Verdict::RuntimeError).then(|| trial.run.errors.trim());
    let parts = [&*trial.message].into_iter().chain(last_words.filter(|words| !words.is_empty()));
    parts.chain(failed.hints.iter().map(String::as_str)).collect::<Vec<_>>().join("\n")
}

fn case(result: &CaseResult) -> Case<'_> {
    Case {
        name: &result.name,
        verdict: result.verdict.code(),
        cpu_ms: result.cpu.as_millis(),
        wall_ms: result.wall.as_millis(),
        peak_kib: result.peak_bytes / 1024,
    }
}

fn counterexample(failed: &Failed) -> Counterexample<'_> {
    let path = failed.saved.as_ref().and_then(|path| std::path::absolute(path).ok());
    Counterexample {
        input: failed.case.board.to_string(),
        expected: String::from_utf8_lossy(&failed.trial.expected),
        actual: String::from_utf8_lossy(&failed.trial.actual),
        path: path.map(|path| path.to_string_lossy().into_owned()),
    }
}
