//! Cases at the limits of a problem's spec.

use std::collections::HashSet;

use gridlab_core::Verdict;
use gridlab_spec::LimitCase;

use super::{Batch, Case, CaseSource, Context, once};
use crate::error::{DropReason, Result};
use crate::machine::cache::Key;
use crate::parallel::try_map;
use crate::plan::{Cases, LimitCases};
use crate::problem::{Answer, Gap, InputSpec, NoLimits, Problem, Purpose, Scrutiny, SpecOrigin};
use crate::update::Update;

/// With fewer of the largest cases left by the validator, other styles are looked for.
const ENOUGH_LARGEST: usize = 2;
/// So many are tried, at this share of the limits, where a validator is quick to refuse them.
const STYLES: u64 = 60;
const TRIAL_SHARE: f64 = 0.005;
const MAX_STYLED: usize = 4;

pub(super) fn source(Context { problem, plan, on_update }: Context<'_>) -> Option<CaseSource<'_>> {
    matches!(plan.cases, Cases::Suite).then_some(())?;
    // By case of the first batch, once that is made: whether it is one of the largest.
    let mut are_largest: Option<Vec<bool>> = None;
    Some(Box::new(move |results| {
        let Some(are_largest) = &mut are_largest else {
            on_update(Update::MakingCases);
            let first = batch(problem, plan.limit_cases)?;
            are_largest = Some(first.cases.iter().map(|case| case.is_at_limits).collect());
            return Ok(Some(first));
        };
        let largest = std::mem::take(are_largest).into_iter().zip(results).filter(|(is, _)| *is);
        let (ran, dropped): (Vec<_>, Vec<_>) = largest.partition(|(_, result)| result.is_some());
        let has_too_few = ran.len() < ENOUGH_LARGEST && !dropped.is_empty();
        has_too_few.then(|| styled(problem, plan.limit_cases)).transpose()
    }))
}

/// The largest inputs of the styles that a validator accepts, where it has a rule that the spec lacks.
pub(super) fn styled(problem: &Problem, wanted: LimitCases) -> Result<Batch<'_>> {
    let (Ok(InputSpec { spec, origin, .. }), true) =
        (bounded_spec(problem, wanted)?, problem.has_validator()?)
    else {
        return Ok(Batch::default());
    };
    let admit = move |share, seed| match spec.at_share(share, seed) {
        Some(input) => {
            problem.admit(problem.candidate(input, Purpose::Limit(*origin)), Scrutiny::Validity)
        }
        None => Ok(Err(DropReason::Unmade)),
    };
    let seeds = Vec::from_iter(1..=STYLES);
    let are_valid = try_map(problem.jobs(), &seeds, |&seed| Ok(admit(TRIAL_SHARE, seed)?.is_ok()))?;
    let case = |(seed, _): (u64, bool)| Case {
        is_at_limits: true,
        is_random: true,
        ..Case::new(format!("limit-largest-style-{seed}"), move || admit(1.0, seed))
    };
    let valid = seeds.into_iter().zip(are_valid).filter(|(_, is_valid)| *is_valid);
    Ok(Vec::from_iter(valid.take(MAX_STYLED).map(case)).into())
}

/// Those that are known to make common code slow, such as keys that collide in a hash table.
pub(super) fn adversarial(Context { problem, plan, .. }: Context<'_>) -> Option<CaseSource<'_>> {
    (plan.find == Some(Verdict::TimeLimitExceeded)).then_some(())?;
    Some(once(move || {
        let Ok(spec) = bounded_spec(problem, LimitCases::Always)? else {
            return Ok(Batch::default());
        };
        // A reference that keeps the limits on the usual cases shows that their size is fair. It may
        // still have the weakness that one of these is made for.
        let usual = batch(problem, LimitCases::Always)?.cases;
        let is_too_slow =
            |case: &Case<'_>| Ok(matches!(case.admit()?, Err(DropReason::PartFailed(_))));
        let is_size_fair = !try_map(problem.jobs(), &usual, is_too_slow)?.contains(&true);
        let shapes = spec.spec.adversarial_cases();
        Ok(Batch { is_search: true, ..made_of(problem, spec, shapes, is_size_fair)? })
    }))
}

/// From small to large.
pub(crate) fn batch(problem: &Problem, wanted: LimitCases) -> Result<Batch<'_>> {
    // Such a problem's suite has them.
    if problem.needs_no_spec() {
        return Ok(Batch::default());
    }
    let none = |why| Batch { gaps: vec![Gap::NoLimitCases(why)], ..Batch::default() };
    let spec = match bounded_spec(problem, wanted)? {
        Ok(spec) => spec,
        Err(why) => return Ok(none(why)),
    };
    let mut batch = made_of(problem, spec, spec.spec.limit_cases(), false)?;
    if !batch.cases.iter().any(|case| case.is_at_limits) {
        if batch.is_guess {
            return Ok(none(NoLimits::Guess));
        }
        batch.gaps.push(Gap::NoLimitCases(NoLimits::NoBounds));
    }
    batch
        .gaps
        .extend(Some(spec.spec.unbounded()).filter(|names| !names.is_empty()).map(Gap::Unbounded));
    Ok(batch)
}

/// The spec, if it is one whose bounds someone has stated.
pub(super) fn bounded_spec(
    problem: &Problem,
    wanted: LimitCases,
) -> Result<std::result::Result<&InputSpec, NoLimits>> {
    let is_written = problem.spec_file().is_some();
    Ok(Err(match wanted {
        LimitCases::Never => NoLimits::NotAsked,
        LimitCases::FromSpecFile if !is_written => NoLimits::NotAsked,
        LimitCases::UnlessPackage if !is_written && problem.is_package() => NoLimits::Package,
        _ if problem.contents.interactor.is_some() || !problem.are_answers_outputs()? => {
            NoLimits::OwnCasesOnly
        }
        _ if !is_written && !problem.has_validator()? && problem.stated_spec()?.is_none() => {
            NoLimits::NoSpec
        }
        _ => {
            let spec = problem.spec()?.filter(|spec| spec.origin != SpecOrigin::Samples);
            return Ok(spec.ok_or(NoLimits::NotLearnt));
        }
    }))
}

/// Only the inputs are remembered here. What the problem's programs say of one goes by its content.
fn made_of<'a>(
    problem: &'a Problem,
    spec: &'a InputSpec,
    shapes: Vec<LimitCase>,
    awaits_attacked: bool,
) -> Result<Batch<'a>> {
    let key = |shape: &LimitCase| Key::default().with(spec.digest).with(shape.name());
    let input = move |shape: &LimitCase| {
        problem.machine.check_cancelled()?;
        problem
            .memo
            .get_or_make(&key(shape), || Ok(spec.spec.limit_input(shape).unwrap_or_default()))
    };
    // Its size and its checksum, in the order in which they sort.
    let fingerprint = |shape: &LimitCase| {
        problem.memo.get_or_make(&key(shape).with("fingerprint"), || {
            let input = input(shape)?;
            Ok([&(input.len() as u64).to_be_bytes()[..], &crc32fast::hash(&input).to_be_bytes()]
                .concat())
        })
    };
    let mut made: Vec<_> =
        try_map(problem.jobs(), &shapes, fingerprint)?.into_iter().zip(shapes).collect();
    // The spec rules an empty one out, so nothing is missed.
    let mut seen = HashSet::from([vec![0; 12]]);
    made.retain(|(fingerprint, _)| seen.insert(fingerprint.clone()));
    made.sort_by(|(one, _), (other, _)| one[..8].cmp(&other[..8]));
    let admit = move |shape: &LimitCase| match input(shape)? {
        input if input.is_empty() => Ok(Err(DropReason::Unmade)),
        input => {
            let mut candidate = problem.candidate(input, Purpose::Limit(spec.origin));
            if awaits_attacked && shape.is_attack() {
                candidate.answer = Answer::Awaited;
            }
            problem.admit(candidate, Scrutiny::Validity)
        }
    };
    let case = |(_, shape): (_, LimitCase)| Case {
        is_at_limits: shape.is_largest(),
        ..Case::new(format!("limit-{}", shape.name()), move || admit(&shape))
    };
    let cases: Vec<_> = made.into_iter().map(case).collect();
    Ok(Batch { is_guess: !problem.can_validate()?, ..cases.into() })
}
