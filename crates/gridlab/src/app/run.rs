//! Runs one program once, as its problem would build it.

use std::io::Write;

use gridlab_judge::{Feed, Machine, MissingHeader, Problem, Program, run_once};

use super::Options;
use crate::errors::CommandError;
use crate::report::compose;
use crate::report::model::Report;

pub struct Ran {
    /// It is accepted if the program ended well.
    pub report: Report,
    /// What the program wrote to standard error.
    pub log: String,
    /// As it was built.
    pub program: Program,
}

/// On the page it has the problem's limits too, since there is no Ctrl-C.
pub fn run(
    machine: &Machine,
    problem: Option<&Problem>,
    program: Program,
    options: &Options,
    feed: Feed,
    output: &mut (dyn Write + Send),
) -> Result<Ran, CommandError> {
    let program =
        options.limiting(problem.map_or(program.clone(), |problem| problem.adapt(&program)));
    let limits = problem.filter(|_| options.is_on_page).map(Problem::limits);
    let execution = run_once(machine, &program, limits, feed, output)?;
    let report = Report {
        notes: options.idle(&program),
        ..compose::preview(execution.judgement, "", &program)
    };
    Ok(Ran { report, log: execution.log, program })
}

/// The precompiled headers that would make the next builds of `program` quicker.
pub fn missing_headers<'a>(
    machine: &'a Machine,
    program: &'a Program,
    is_judged: bool,
) -> Vec<MissingHeader<'a>> {
    let Some(source) = program.source().filter(|_| !program.sanitize) else { return Vec::new() };
    let sanitized = is_judged.then(|| MissingHeader::find_sanitized(machine, source)).flatten();
    MissingHeader::find(machine, source).into_iter().chain(sanitized).collect()
}
