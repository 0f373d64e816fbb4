//! The legacy problem package, which is the one that both Kattis and DOMjudge take.

use gridlab_core::{Problem, Submission, Verdict};
use serde::Serialize;
use serde_saphyr::Commented;

use super::entry::{Entry, Written};
use super::statement;
use super::suite::{input_and_answer, named_cases};

/// Every judge host has these. A submission in a language that one lacks would fail the import.
const EXTENSIONS: [&str; 3] = [".c", ".cpp", ".py"];

pub fn package(problem: Problem) -> impl Iterator<Item = Entry<'static>> {
    let fixed = [
        Entry::bytes("problem.yaml", settings(problem)),
        Entry::bytes(".timelimit", format!("{}\n", problem.time_limit().as_secs_f64())),
        Entry::bytes("problem.html", statement::html(problem)),
        Entry::bytes("problem_statement/problem.en.tex", statement::tex(problem)),
        Entry::bytes("input_validators/validate.py", problem.standalone_validator()),
    ];
    let data = named_cases(problem).flat_map(|(stem, case)| {
        // Samples keep the statement's order, and the rest that of size.
        let stem = match case.name().strip_prefix("example-") {
            Some(number) => format!("data/sample/{number}"),
            None => format!("data/secret/{stem}"),
        };
        let description = Entry::bytes(format!("{stem}.desc"), format!("{}\n", case.purpose()));
        input_and_answer(&stem, case.board(), "ans").into_iter().chain([description])
    });
    fixed.into_iter().chain(problem.submissions().iter().filter_map(submission)).chain(data)
}

fn submission(submission: &Submission) -> Option<Entry<'static>> {
    let folder = match submission.verdict {
        Verdict::Accepted => "accepted",
        Verdict::WrongAnswer => "wrong_answer",
        Verdict::TimeLimitExceeded => "time_limit_exceeded",
        // The format has no verdict for memory.
        Verdict::RuntimeError | Verdict::MemoryLimitExceeded => "run_time_error",
        _ => return None,
    };
    let name = submission.file_name;
    let is_common = EXTENSIONS.iter().any(|extension| name.ends_with(extension));
    is_common.then(|| Entry::bytes(format!("submissions/{folder}/{name}"), submission.source))
}

/// The content of `problem.yaml`.
#[derive(Serialize)]
struct Settings<'a> {
    name: &'a str,
    uuid: String,
    source: String,
    license: Commented<&'a str>,
    rights_owner: &'a str,
    validator_flags: Commented<&'a str>,
    limits: LimitsMib,
}

#[derive(Serialize)]
struct LimitsMib {
    memory: u64,
    output: usize,
}

fn settings(problem: Problem) -> String {
    let number = problem.number();
    let settings = Settings {
        name: problem.title(),
        uuid: format!("5f0c2b7e-91d4-4a63-b8e5-{number:012}"),
        source: format!("Baekjoon Online Judge problem {number}, retold by gridlab"),
        license: Commented("permission", "MIT, which the format has no word for".into()),
        rights_owner: "The gridlab developers",
        validator_flags: Commented("case_sensitive", "or else x would pass for X".into()),
        limits: LimitsMib {
            memory: problem.memory_limit_mib(),
            // Twice the board, as the local judge allows. Meteor needs more than the default of 8.
            output: ((2 * problem.sides().end().pow(2)).div_ceil(1 << 20) + 1).max(8),
        },
    };
    serde_saphyr::to_string(&settings).expect("YAML can hold any strings and numbers")
}

/// The bytes of input and answer together, for the largest case of a package that was written.
pub fn largest_case_bytes(files: &[Written]) -> u64 {
    // An answer is written right after its input.
    let cases = files.windows(2).filter(|pair| pair[0].path.ends_with(".in"));
    cases.map(|pair| pair[0].bytes + pair[1].bytes).max().unwrap_or(0)
}
