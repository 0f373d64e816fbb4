//! Warns where a program keeps its limits here only by what a judge may not allow it.

use std::time::Duration;

use gridlab_core::Verdict;

use super::Inquiry;
use crate::error::Result;
use crate::judgement::{Concern, Judgement, Warning};
use crate::toolchain::globals;
use crate::toolchain::lexer::{find_code, has_code};

/// Of Baekjoon's problems with a shorter limit, two in three change the extra time of languages. Of
/// the others, one in twelve does.
const USUAL_TIME: Duration = Duration::from_secs(1);

/// Only a statement says whether its problem gives a language the usual extra time.
pub(super) fn extra_time(inquiry: &Inquiry<'_>, judgement: &mut Judgement) -> Result<()> {
    let (problem, program) = (inquiry.submission.problem, &inquiry.submission.builds.program);
    let limit = problem.limits().cpu;
    let is_in_doubt = match inquiry.plan.find {
        Some(kind @ Verdict::TimeLimitExceeded) => judgement.verdict() != kind,
        _ => judgement.failure.is_none() && limit < USUAL_TIME && problem.statement().is_none(),
    };
    let has_allowance = program.time_limit.is_none() && !program.sanitize && !problem.is_package();
    let slowest = judgement.slowest().filter(|_| is_in_doubt && has_allowance);
    if let Some(slowest) = slowest.filter(|slowest| slowest.cpu > limit) {
        let concern = Concern::ExtraTime { case: slowest.name.clone(), cpu: slowest.cpu, limit };
        judgement.warnings.push(Warning { site: None, concern });
    }
    Ok(())
}

/// Memory that is never touched is not counted here. Baekjoon counts it.
pub(super) fn untouched_memory(inquiry: &Inquiry<'_>, judgement: &mut Judgement) -> Result<()> {
    let Inquiry { submission, plan, .. } = *inquiry;
    let program = &submission.builds.program;
    let is_asked = judgement.failure.is_none() && plan.sanitizes
        || plan.find == Some(Verdict::MemoryLimitExceeded)
            && judgement.verdict() != Verdict::MemoryLimitExceeded;
    let source = program.source().filter(|it| it.runtime.can_sanitize() && !program.sanitize);
    let Some(source) = source.filter(|_| is_asked) else { return Ok(()) };
    let (solution, tokens) = (submission.solution(), source.tokens());
    let mut own = globals(solution.machine, solution.executable)?;
    own.retain(|(name, _)| name.rsplit("::").next().is_some_and(|it| has_code(&tokens, &[it])));
    let bytes = own.iter().map(|(_, bytes)| bytes).sum();
    if bytes > judgement.limits.memory_bytes {
        let largest = own.iter().max_by_key(|(_, bytes)| bytes).map(|(name, _)| name);
        let declared = largest.and_then(|name| find_code(&tokens, &[name.rsplit("::").next()?]));
        let site = declared.map(|name| source.site_of(name));
        judgement.warnings.push(Warning { site, concern: Concern::UntouchedMemory(bytes) });
    }
    Ok(())
}
