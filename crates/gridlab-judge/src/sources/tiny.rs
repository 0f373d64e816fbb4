//! Many tiny cases from a written or learnt spec, rich in ties, zeros and edges. A folder's own
//! generator seldom makes those.

use std::collections::HashSet;
use std::ops::Range;

use super::{Batch, Case, CaseSource, Context, limits, once};
use crate::error::Result;
use crate::plan::{Cases, LimitCases, Plan};
use crate::problem::{InputSpec, NoLimits, Problem, Purpose, Scrutiny};
use crate::update::Update;

/// The budget is in cases and not in time, so that the verdict repeats.
pub(super) const CASES: usize = 200;
/// So many come before the limit cases, which find more than the rest do. A fault that shows on both
/// is then mostly met on a tiny input.
const EARLY_CASES: usize = 40;
/// A problem with few tiny inputs has no more to give after this many seeds.
const SEEDS: u64 = 1500;

pub(super) fn early(context: Context<'_>) -> Option<CaseSource<'_>> {
    source(context, 0..EARLY_CASES)
}

pub(super) fn late(context: Context<'_>) -> Option<CaseSource<'_>> {
    source(context, EARLY_CASES..CASES)
}

fn source(context: Context<'_>, places: Range<usize>) -> Option<CaseSource<'_>> {
    let Context { problem, plan, on_update } = context;
    matches!(plan.cases, Cases::Suite).then(|| {
        once(move || {
            on_update(Update::MakingCases);
            batch(problem, plan, places)
        })
    })
}

pub(super) fn batch<'a>(
    problem: &'a Problem,
    plan: &Plan,
    places: Range<usize>,
) -> Result<Batch<'a>> {
    let Ok(spec) = spec(problem, plan)? else { return Ok(Batch::default()) };
    let mut seen = HashSet::new();
    let inputs = (1..=SEEDS).filter_map(|seed| Some((seed, spec.spec.tiny(seed)?)));
    let inputs = inputs.filter(|(_, input)| seen.insert(input.clone()));
    Ok(drawn(problem, "tiny", Purpose::Tiny, inputs.take(places.end).skip(places.start).collect()))
}

/// The spec, if an input that keeps it may blame a program.
pub(super) fn spec<'a>(
    problem: &'a Problem,
    plan: &Plan,
) -> Result<std::result::Result<&'a InputSpec, NoLimits>> {
    let wanted = match plan.limit_cases {
        LimitCases::Always => LimitCases::Always,
        _ => LimitCases::UnlessPackage,
    };
    Ok(match limits::bounded_spec(problem, wanted)? {
        Ok(_) if !problem.can_validate()? => Err(NoLimits::Guess),
        spec => spec,
    })
}

/// Cases that are named by their seeds, from small to large.
pub(super) fn drawn<'a>(
    problem: &'a Problem,
    name: &str,
    purpose: Purpose,
    mut inputs: Vec<(u64, Vec<u8>)>,
) -> Batch<'a> {
    inputs.sort_by_key(|(_, input)| input.len());
    let case = |(seed, input): (u64, Vec<u8>)| {
        let purpose = purpose.clone();
        let admit = move || {
            problem.admit(problem.candidate(input.clone(), purpose.clone()), Scrutiny::Validity)
        };
        Case { is_random: true, ..Case::new(format!("{name}-{seed}"), admit) }
    };
    Vec::from_iter(inputs.into_iter().map(case)).into()
}
