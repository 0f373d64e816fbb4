//! Likely causes of a failure. Each is given only on evidence.

mod output;
mod source;

use gridlab_core::Verdict;

use super::{Inquiry, slow_io};
use crate::error::Result;
use crate::grader::compare::{Mismatch, compare};
use crate::grader::solution::Solution;
use crate::grader::trial::{Test, Trial};
use crate::judgement::{Hint, Judgement, Reason};
use crate::machine::process::{self, Crash, Exit, Limit, MIB};
use crate::problem::Problem;
use crate::toolchain::program::{Form, Program};
use crate::toolchain::{BuildFailure, Request, Runtime, Source, Symptom};

/// Experiments and comparisons are not worth their time on a larger input or output.
const SMALL_BYTES: usize = 1 << 20;

pub(crate) fn for_build(source: &Source, failure: &BuildFailure) -> Vec<Hint> {
    let lacks_main = source.runtime.no_main;
    let hints = [
        source::pasted_character(source, failure.site.as_ref().map(|site| site.line)),
        lacks_main.iter().any(|words| failure.log.contains(words)).then_some(Hint::NoMain),
        (failure.exit == Exit::Killed(Limit::Files)).then_some(Hint::HugeInitializedArray),
    ];
    hints.into_iter().flatten().collect()
}

pub(super) fn run(
    Inquiry { submission, .. }: &Inquiry<'_>,
    judgement: &mut Judgement,
) -> Result<()> {
    let Some(failed) = judgement.failed_case() else { return Ok(()) };
    let (solution, program) = (submission.solution(), &submission.builds.program);
    let unnamed_files = program.source().map(source::unnamed_files).unwrap_or_default();
    let mut hints = match failed.has_answer() {
        _ if !unnamed_files.is_empty() => unnamed_files,
        true => for_trial(&solution, submission.problem, program, &failed.trial)?,
        false => for_run(&solution, program, &failed.trial),
    };
    let is_paced = |hint: &Hint| matches!(hint, Hint::RepeatsItself | Hint::TinyInput);
    let reason = failed.culprit.as_ref().map(|culprit| &culprit.reason);
    let has_size =
        matches!(reason, Some(Reason::Array(..) | Reason::Memory { is_at_least: false, .. }));
    let hot_line = failed.culprit.as_ref().filter(|_| matches!(reason, Some(Reason::Time(0.5..))));
    let hot_code = hot_line.and_then(|culprit| program.source()?.code_at(&culprit.site));
    // A hint gives way to what a further run has shown.
    let is_superseded = |hint: &Hint| match hint {
        Hint::TinyInput => has_size || judgement.hints.iter().any(is_paced),
        Hint::Slow(_) => hot_code.is_some_and(|code| !slow_io::may_read_or_write(code)),
        Hint::TrySanitizer => failed.trial.conversation.is_none(),
        _ => false,
    };
    hints.retain(|hint| !is_superseded(hint));
    judgement.hints.extend(hints);
    Ok(())
}

fn for_trial(
    solution: &Solution<'_>,
    problem: &Problem,
    program: &Program,
    trial: &Trial,
) -> Result<Vec<Hint>> {
    let had_stalled =
        trial.conversation.as_ref().is_some_and(|said| said.had_stalled(solution.limits.wall));
    if had_stalled && trial.exit == Exit::Killed(Limit::Wall) {
        return Ok(vec![Hint::Unflushed]);
    }
    if let Some(hint) = confinement(solution, trial) {
        return Ok(vec![hint]);
    }
    let mut hints = program.source().map(|source| source::hints(source, trial)).unwrap_or_default();
    hints.extend(source::missing_file(program.source(), trial));
    hints.extend(wanted_allowance(program, trial));
    if hints.is_empty() {
        hints.extend(by_ending(solution, program, trial));
    }
    // Under a checker, the answer is only one of the right outputs.
    let differs = matches!(trial.mismatch, Some(Mismatch::Content(_) | Mismatch::Spacing(_)));
    let is_plain = trial.conversation.is_none();
    if hints.is_empty() && differs && trial.output.len() <= SMALL_BYTES {
        let is_apt = |hint: &Hint| *hint != Hint::PrintsList || !problem.has_calls();
        hints.extend(output::hint(&trial.test.answer, &trial.output).filter(is_apt));
    }
    if hints.is_empty() && is_plain && expects_spaces(solution, problem, trial)? {
        hints.push(Hint::ExpectsSpaces);
    }
    Ok(hints)
}

/// For a run that has no answer to meet, and whose input may be unknown.
pub(crate) fn for_run(solution: &Solution<'_>, program: &Program, trial: &Trial) -> Vec<Hint> {
    let mut hints = program.source().map(|source| source::hints(source, trial)).unwrap_or_default();
    hints.extend(source::missing_file(program.source(), trial));
    if hints.is_empty() {
        let needs_no_problem =
            |hint: &Hint| !matches!(hint, Hint::RightButExitCode | Hint::TinyInput);
        hints.extend(by_ending(solution, program, trial).filter(needs_no_problem));
    }
    hints
}

fn confinement(solution: &Solution<'_>, trial: &Trial) -> Option<Hint> {
    let says = |words: &str| trial.log.contains(words);
    let was_refused = ["Permission denied", "EACCES", "AccessDenied"].into_iter().any(says);
    let hint = if says("multiprocessing") { Hint::ConfinedMultiprocessing } else { Hint::Confined };
    (was_refused && trial.verdict() == Verdict::RuntimeError && solution.executable.is_confined())
        .then_some(hint)
}

/// A command in a slow language, held to the limits of C++.
fn wanted_allowance(program: &Program, trial: &Trial) -> Option<Hint> {
    let Form::Command(argv, None) = &program.form else { return None };
    let is_base_limit = match trial.exit {
        Exit::Killed(Limit::Cpu) => program.time_limit.is_none(),
        Exit::Killed(Limit::Memory) => program.memory_limit_mib.is_none(),
        _ => false,
    };
    let runtime = Runtime::of_command(argv.first()?.as_ref()).filter(|_| is_base_limit)?;
    Some(Hint::WantsRuntime(runtime.name()))
}

fn by_ending(solution: &Solution<'_>, program: &Program, trial: &Trial) -> Option<Hint> {
    let stack_bytes = process::max_stack_bytes();
    let has_filled_low_stack =
        stack_bytes < solution.limits.memory_bytes && trial.usage.peak_bytes > stack_bytes / 2;
    // MinGW has no sanitizers.
    let can_sanitize = cfg!(unix)
        && program.source().is_some_and(|s| s.runtime.can_sanitize())
        && !program.sanitize;
    let is_fixed_python = cfg!(target_os = "macos")
        && program.runtime().is_some_and(|runtime| runtime.name() == "python");
    let is_right =
        trial.conversation.is_none() && compare(&trial.test.answer, &trial.output).is_none();
    Some(match (trial.exit, trial.diagnosis.symptom) {
        (Exit::Crashed(Crash::Segfault | Crash::BusError), _) if is_fixed_python => {
            Hint::FixedPythonStack
        }
        (Exit::Crashed(Crash::Segfault), None)
        | (Exit::Code(_) | Exit::Crashed(_), Some(Symptom::StackOverflow))
            if has_filled_low_stack =>
        {
            Hint::StackNotRaised { mib: stack_bytes.div_ceil(MIB) }
        }
        (_, Some(Symptom::StackOverflow)) => Hint::StackOverflow,
        (_, Some(Symptom::RecursionLimit)) => Hint::RecursionLimit,
        (_, Some(Symptom::HugeAllocation)) => Hint::HugeAllocation,
        (_, Some(Symptom::EndOfInput)) => Hint::ReadsPastEnd,
        (_, Some(Symptom::MissingModule)) => Hint::MissingModule,
        (_, Some(Symptom::NoMain)) => Hint::NoMain,
        (Exit::Killed(Limit::Output), _) => Hint::EndlessOutput,
        (Exit::Killed(Limit::Cpu | Limit::Memory), _)
            if trial.has_tiny_input() && trial.conversation.is_none() =>
        {
            Hint::TinyInput
        }
        (Exit::Crashed(Crash::Segfault | Crash::BusError | Crash::Abort), _)
            if can_sanitize && trial.diagnosis.site.is_none() =>
        {
            Hint::TrySanitizer
        }
        (Exit::Code(code), _) if code != 0 && is_right && trial.diagnosis.cause.is_none() => {
            Hint::RightButExitCode
        }
        _ => return None,
    })
}

/// Whether the program is right once the cells of its input have spaces between them.
fn expects_spaces(solution: &Solution<'_>, problem: &Problem, trial: &Trial) -> Result<bool> {
    let Test { input, answer } = &trial.test;
    // A wrong program could print a very short answer by chance.
    let is_telling = trial.verdict() == Verdict::RuntimeError || answer.trim_ascii().len() > 2;
    if !trial.is_counterexample() || !is_telling || input.len() > SMALL_BYTES {
        return Ok(false);
    }
    let grids = problem.grids(input);
    let lines = input.split_inclusive(|&byte| byte == b'\n').enumerate().map(|(nth, line)| {
        let is_packed_row = grids.iter().any(|grid| grid.contains(&nth)) && !line.contains(&b' ');
        let cells: Vec<_> = line.trim_ascii_end().chunks(1).collect();
        if is_packed_row { [cells.join(&b' '), vec![b'\n']].concat() } else { line.to_vec() }
    });
    let spaced: Vec<u8> = lines.flatten().collect();
    if spaced == *input {
        return Ok(false);
    }
    let request = Request::new(&spaced, solution.limits, trial.max_output_bytes());
    let outcome = solution.executable.run(solution.machine, request)?;
    Ok(outcome.run.exit == Exit::Code(0) && compare(answer, &outcome.output).is_none())
}
