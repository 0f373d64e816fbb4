//! Small edits of a problem's own inputs. They reach what tiny cases cannot where a validator has
//! rules that the spec lacks, or where nearly every random input has the same answer.

use std::collections::HashSet;

use super::{Batch, CaseSource, Context, once, tiny};
use crate::error::Result;
use crate::plan::{Cases, Plan};
use crate::problem::{NoLimits, Problem, Purpose};

const CASES: usize = 100;
/// Most edits break the spec, or give an input that has been seen.
const SEEDS: u64 = 2000;
const MAX_INPUT_BYTES: usize = 500;

pub(super) fn source(Context { problem, plan, .. }: Context<'_>) -> Option<CaseSource<'_>> {
    matches!(plan.cases, Cases::Suite).then(|| once(move || batch(problem, plan)))
}

/// From small to large.
pub(super) fn batch<'a>(problem: &'a Problem, plan: &Plan) -> Result<Batch<'a>> {
    let spec = match tiny::spec(problem, plan)? {
        Ok(known) => Some(&known.spec),
        Err(NoLimits::NotLearnt) if problem.has_validator()? && !problem.needs_no_spec() => None,
        Err(_) => return Ok(Batch::default()),
    };
    let own = problem.small_inputs(MAX_INPUT_BYTES)?;
    let own = Vec::from_iter(own.into_iter().flat_map(String::from_utf8));
    let mut seen: HashSet<_> = own.iter().cloned().collect();
    let inputs = (1..=SEEDS).filter_map(|seed| Some((seed, gridlab_spec::variant(&own, seed)?)));
    let inputs = inputs.filter(|(_, input)| {
        seen.insert(input.clone())
            && spec.is_none_or(|spec| spec.validate(input.as_bytes()).is_ok())
    });
    let inputs = inputs.take(CASES).map(|(seed, input)| (seed, input.into_bytes()));
    Ok(tiny::drawn(problem, "variant", Purpose::Variant, inputs.collect()))
}
