//! The legacy problem package, which is the one that both Kattis and DOMjudge take.

use gridlab_core::{Language, Verdict};
use gridlab_judge::{Bundle, BundledFile, Problem, SPEC_FILE, SuiteCase};
use serde::Serialize;
use serde_saphyr::Commented;

use super::statement;
use super::suite::{Entries, input_and_answer, with_stems};
use crate::errors::CommandError;
use crate::files::{Entry, Written};
use crate::report::compose;

/// What a judge allows where a package says nothing.
const DEFAULT_OUTPUT_MIB: u64 = 8;

pub fn package<'a>(
    problem: &'a Problem,
    bundle: &Bundle,
    cases: &'a [SuiteCase],
) -> Result<Entries<'a>, CommandError> {
    let title = bundle.title.as_deref().unwrap_or(problem.name());
    let markdown = problem.statement().cloned().unwrap_or_default();
    let mut fixed = vec![
        Entry::bytes("problem.yaml", settings(problem, title, bundle, cases)?),
        Entry::bytes(".timelimit", format!("{}\n", problem.limits().cpu.as_secs_f64())),
        Entry::bytes("problem.html", statement::html(problem.name(), &markdown)),
        Entry::bytes("problem_statement/problem.en.tex", statement::tex(title, &markdown)),
    ];
    let entry = |folder: &str, file: &BundledFile| {
        Entry::bytes(format!("{folder}/{}", file.name), file.bytes.clone())
    };
    fixed.extend(bundle.spec.clone().map(|spec| Entry::bytes(SPEC_FILE, spec)));
    fixed.extend(bundle.validators.iter().map(|file| entry("input_validators", file)));
    fixed.extend(bundle.checkers.iter().map(|file| entry("output_validators", file)));
    fixed.extend(bundle.submissions.iter().filter_map(|(verdict, file)| {
        Some(entry(&format!("submissions/{}", folder_of(*verdict)?), file))
    }));

    let examples = problem.example_names();
    let data = with_stems(cases).flat_map(move |(stem, case)| {
        // Samples keep the statement's order, and the rest that of size.
        let stem = match examples.iter().position(|name| *name == case.name) {
            Some(nth) => format!("data/sample/{}", nth + 1),
            None => format!("data/secret/{stem}"),
        };
        let purpose = compose::purpose(case.purpose(), problem.name());
        let description =
            Entry::bytes(format!("{stem}.desc"), format!("{}\n", purpose.get(Language::English)));
        input_and_answer(&stem, case, "ans").into_iter().chain([Ok(description)])
    });
    Ok(Box::new(fixed.into_iter().map(Ok).chain(data)))
}

fn folder_of(verdict: Option<Verdict>) -> Option<&'static str> {
    Some(match verdict {
        Some(Verdict::Accepted) => "accepted",
        Some(Verdict::WrongAnswer) => "wrong_answer",
        Some(Verdict::TimeLimitExceeded) => "time_limit_exceeded",
        // The format has no verdict for memory.
        Some(Verdict::RuntimeError | Verdict::MemoryLimitExceeded) => "run_time_error",
        Some(_) => return None,
        None => "rejected",
    })
}

/// The content of `problem.yaml`.
#[derive(Serialize)]
struct Settings<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    uuid: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    license: Option<Commented<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rights_owner: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    validation: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    validator_flags: Option<Commented<String>>,
    limits: LimitsMib,
}

#[derive(Serialize)]
struct LimitsMib {
    memory: u64,
    output: u64,
}

fn settings(
    problem: &Problem,
    title: &str,
    bundle: &Bundle,
    cases: &[SuiteCase],
) -> Result<String, CommandError> {
    let max_answer_bytes = match bundle.max_answer_bytes {
        Some(bytes) => bytes,
        None => cases
            .iter()
            .try_fold(0, |most, case| case.test().map(|test| test.answer.len().max(most)))?
            as u64,
    };
    let credit = bundle.credit.as_ref();
    let settings = Settings {
        name: title,
        uuid: credit.map(|credit| &*credit.uuid),
        source: credit.map(|credit| &*credit.source),
        license: credit.map(|credit| {
            Commented("permission", format!("{}, which the format has no word for", credit.license))
        }),
        rights_owner: credit.map(|credit| &*credit.rights_owner),
        validation: (!bundle.checkers.is_empty()).then_some("custom"),
        validator_flags: match &bundle.checker_flags {
            None => Some(Commented("case_sensitive".into(), "or else x would pass for X".into())),
            Some(flags) => (!flags.is_empty()).then(|| Commented(flags.join(" "), String::new())),
        },
        limits: LimitsMib {
            memory: problem.limits().memory_mib(),
            // Twice the answer and 1 MiB, as the local judge allows.
            output: ((2 * max_answer_bytes).div_ceil(1 << 20) + 1).max(DEFAULT_OUTPUT_MIB),
        },
    };
    Ok(serde_saphyr::to_string(&settings).expect("YAML can hold any strings and numbers"))
}

/// The bytes of input and answer together, for the largest case of a package that was written.
pub fn largest_case_bytes(files: &[Written]) -> u64 {
    // An answer is written right after its input.
    let cases = files.windows(2).filter(|pair| pair[0].path.ends_with(".in"));
    cases.map(|pair| pair[0].bytes + pair[1].bytes).max().unwrap_or(0)
}
