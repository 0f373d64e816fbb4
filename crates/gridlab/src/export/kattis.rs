//! The legacy problem package, which is the one that both Kattis and DOMjudge take.

use gridlab_core::{Problem, Submission, Verdict};

use super::{Entry, input_and_answer, numbered, statement};

/// Every judge host has these. A submission in a language that one lacks would fail the import.
const EXTENSIONS: [&str; 3] = [".c", ".cpp", ".py"];

pub fn package(problem: Problem) -> impl Iterator<Item = Entry> {
    let fixed = [
        Entry::text("problem.yaml", settings(problem)),
        Entry::text(".timelimit", format!("{}\n", problem.time_limit().as_secs_f64())),
        Entry::text("problem.html", statement::html(problem)),
        Entry::text("problem_statement/problem.en.tex", statement::tex(problem)),
        Entry::text("input_validators/validate.py", problem.standalone_validator()),
    ];
    let data = numbered(problem).flat_map(|(stem, case)| {
        // Samples keep the statement's order, and the rest that of size.
        let stem = match case.name().strip_prefix("example-") {
            Some(number) => format!("data/sample/{number}"),
            None => format!("data/secret/{stem}"),
        };
        let description = Entry::text(format!("{stem}.desc"), format!("{}\n", case.purpose()));
        input_and_answer(&stem, case.board(), "ans").into_iter().chain([description])
    });
    fixed.into_iter().chain(problem.submissions().iter().filter_map(submission)).chain(data)
}

fn submission(submission: &Submission) -> Option<Entry> {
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
    is_common.then(|| Entry::text(format!("submissions/{folder}/{name}"), submission.source))
}

fn settings(problem: Problem) -> String {
    // Twice the board, as the local judge allows; the default of 8 MiB is too little for meteor.
    let output_mib = ((2 * problem.sides().end().pow(2)).div_ceil(1 << 20) + 1).max(8);
    format!(
        "name: {title:?}\n\
         uuid: 5f0c2b7e-91d4-4a63-b8e5-{number:012}\n\
         source: Baekjoon Online Judge problem {number}, retold by gridlab\n\
         # Everything in this package is under the MIT licence, which the format has no word for.\n\
         license: permission\n\
         rights_owner: The gridlab developers\n\
         # Without this, x would pass for X.\n\
         validator_flags: case_sensitive\n\
         limits:\n  memory: {memory}\n  output: {output_mib}\n",
        title = problem.title(),
        number = problem.number(),
        memory = problem.memory_limit_mib(),
    )
}
