//! Many tiny cases from a written or learnt spec, rich in ties, zeros and edges. A folder's own
//! generator seldom makes those.

use std::collections::HashSet;

use super::{Batch, Case, CaseSource, Context, limits, once};
use crate::error::Result;
use crate::plan::{Cases, LimitCases, Plan};
use crate::problem::{Problem, Purpose, Scrutiny};
use crate::update::Update;

/// The budget is in cases and not in time, so that the verdict repeats.
const CASES: usize = 300;
/// A problem with few tiny inputs has no more to give after this many seeds.
const SEEDS: u64 = 1500;

pub(super) fn source(Context { problem, plan, on_update }: Context<'_>) -> Option<CaseSource<'_>> {
    matches!(plan.cases, Cases::Suite).then(|| {
        once(move || {
            on_update(Update::MakingCases);
            batch(problem, plan)
        })
    })
}

/// From small to large.
pub(super) fn batch<'a>(problem: &'a Problem, plan: &Plan) -> Result<Batch<'a>> {
    let wanted = if plan.limit_cases == LimitCases::Always {
        plan.limit_cases
    } else {
        LimitCases::UnlessPackage
    };
    let (Ok(spec), true) = (limits::bounded_spec(problem, wanted)?, problem.can_validate()?) else {
        return Ok(Batch::default());
    };
    let mut seen = HashSet::new();
    let inputs = (1..=SEEDS).filter_map(|seed| Some((seed, spec.spec.tiny(seed)?)));
    let mut inputs: Vec<_> =
        inputs.filter(|(_, input)| seen.insert(input.clone())).take(CASES).collect();
    inputs.sort_by_key(|(_, input)| input.len());
    let case = |(seed, input): (u64, Vec<u8>)| Case {
        is_random: true,
        ..Case::new(format!("tiny-{seed}"), move || {
            problem.admit(problem.candidate(input.clone(), Purpose::Tiny), Scrutiny::Validity)
        })
    };
    Ok(inputs.into_iter().map(case).collect::<Vec<_>>().into())
}
