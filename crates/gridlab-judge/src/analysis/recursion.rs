//! Tells endless recursion from a large array. It fills memory before anything names it.

use std::time::Duration;

use super::Inquiry;
use crate::error::Result;
use crate::grader::solution::Solution;
use crate::grader::trial::Trial;
use crate::judgement::Judgement;
use crate::machine::process::{self, Exit, Limit, Limits, MIB};
use crate::toolchain::{Diagnosis, Request, Symptom};

pub(super) fn run(inquiry: &Inquiry<'_>, judgement: &mut Judgement) -> Result<()> {
    let Some(failed) = judgement.failed_case_mut() else { return Ok(()) };
    diagnose(&inquiry.submission.solution(), &mut failed.trial)
}

/// Runs the program again with a stack that ends before its memory does. If that overflows, the
/// trial takes what the program then says.
pub(crate) fn diagnose(solution: &Solution<'_>, trial: &mut Trial) -> Result<()> {
    if !may_be_recursion(trial) {
        return Ok(());
    }
    let Limits { cpu, memory_bytes, .. } = solution.limits;
    // A stack that was set at link time cannot be made smaller, so there must be room for it.
    let linked_stack_mib = process::LINKED_STACK_BYTES.unwrap_or(0) / MIB;
    // A runtime needs time and memory of its own to unwind a deep stack.
    let memory_mib = 2 * solution.limits.memory_mib() + linked_stack_mib;
    let limits = Limits::new(cpu + Duration::from_secs(5), memory_mib);
    let request = Request::new(&trial.test.input, limits, trial.max_output_bytes);
    let stack_bytes = (memory_bytes / 4).min(64 * MIB).min(request.stack_bytes / 2);
    let outcome = solution.executable.run(solution.machine, Request { stack_bytes, ..request })?;
    // With the usual stack it got further, so this crash is the stack's.
    let crashed_earlier = matches!(outcome.run.exit, Exit::Crashed(_))
        && (stack_bytes..trial.usage.peak_bytes).contains(&outcome.run.usage.peak_bytes);
    if crashed_earlier || outcome.diagnosis.symptom == Some(Symptom::StackOverflow) {
        trial.diagnosis = Diagnosis { symptom: Some(Symptom::StackOverflow), ..outcome.diagnosis };
        trial.log = outcome.run.log;
    }
    Ok(())
}

/// On a slow machine, filling and unwinding a large stack outlasts the time limit first.
fn may_be_recursion(trial: &Trial) -> bool {
    let is_large = trial.usage.peak_bytes > 256 * MIB;
    trial.diagnosis.symptom.is_none()
        && trial.conversation.is_none()
        && (trial.exit == Exit::Killed(Limit::Memory)
            || trial.exit == Exit::Killed(Limit::Cpu) && is_large)
}
