//! Runs or traces one program once, as its problem would build it.

use std::io::Write;

use gridlab_judge::{Feed, Machine, MissingHeader, Problem, Program, run_once};

use super::Options;
use crate::errors::CommandError;
use crate::report::compose::{self, Reader};
use crate::report::model::Report;
use crate::report::trace::TraceReport;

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
    let program = as_built(problem, program, options)?;
    let limits = problem.filter(|_| options.reader == Reader::OnPage).map(Problem::limits);
    let execution = run_once(machine, &program, limits, feed, output)?;
    let report = Report {
        notes: options.idle(&program),
        ..compose::preview(execution.judgement, "", &program, options.reader)
    };
    Ok(Ran { report, log: execution.log, program })
}

/// The inner error is the report on a source that does not compile.
pub fn trace(
    machine: &Machine,
    problem: Option<&Problem>,
    program: Program,
    options: &Options,
    input: &[u8],
) -> Result<Result<TraceReport, Box<Report>>, CommandError> {
    let program = as_built(problem, program, options)?;
    let source = program.source().ok_or(gridlab_judge::Error::Untraceable)?.clone();
    Ok(match gridlab_judge::trace(machine, &program, input)? {
        Ok(trace) => Ok(TraceReport { trace, source }),
        Err(judgement) => Err(compose::preview(*judgement, "", &program, options.reader).into()),
    })
}

fn as_built(
    problem: Option<&Problem>,
    program: Program,
    options: &Options,
) -> Result<Program, CommandError> {
    // With no verdict at stake, a function is called whatever its problem takes.
    let problem = problem.filter(|problem| !program.is_function() || problem.has_calls());
    options.as_own(problem.map_or(program.clone(), |problem| problem.adapt(&program)))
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
