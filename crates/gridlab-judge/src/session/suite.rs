//! A suite that is made once and kept, with cases that no one has seen.

use std::collections::HashSet;

use sha2::{Digest, Sha256};

use crate::error::{Error, Result};
use crate::machine::Machine;
use crate::parallel::try_map;
use crate::problem::{Case, Gap, LimitCases, LimitSuite, Purpose, Task, Test, Validity};

/// A problem with few inputs has no more to give after this many tries for each case.
const MAX_LAPS: u64 = 16;

/// Generated cases that are in no public suite. The same seed gives the same ones.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fresh {
    /// How many. A problem with few possible inputs may give fewer.
    pub count: usize,
    /// The seed of them all, which the seed of one does not give away.
    pub seed: u64,
}

/// Fixed cases for a class or an export, each made once and kept in the machine's temporary folder.
#[derive(Debug)]
#[non_exhaustive]
pub struct Suite {
    /// The problem's suite, its limit cases, and then `fresh-1`, `fresh-2` and so on from small to
    /// large.
    pub cases: Vec<Case<'static>>,
    /// What they leave untested.
    pub gaps: Vec<Gap>,
    pub(super) secrets: Secrets,
}

/// The inputs of the cases that are no examples, by their hashes.
#[derive(Debug)]
pub(super) struct Secrets(HashSet<[u8; 32]>);

impl Secrets {
    pub fn holds(&self, input: &[u8]) -> bool {
        self.0.contains(&<[u8; 32]>::from(Sha256::digest(input)))
    }
}

impl Suite {
    /// Makes every input and answer now, on all cores.
    pub fn make(
        machine: &Machine,
        task: &dyn Task,
        limit_cases: LimitCases,
        fresh: Fresh,
    ) -> Result<Self> {
        let mut fixed = task.suite()?;
        let LimitSuite { cases, gaps } = task.limit_cases(limit_cases)?;
        fixed.extend(cases);
        let kept = keep_with_fresh(machine, task, &fixed, fresh)?;
        let secrets = Secrets(
            kept.iter().filter(|kept| !kept.case.is_example).map(|kept| kept.hash).collect(),
        );
        Ok(Self { cases: kept.into_iter().map(|kept| kept.case).collect(), gaps, secrets })
    }

    /// Whether any case is as large as an input may be.
    pub fn tests_limits(&self) -> bool {
        self.cases.iter().any(|case| case.is_at_limits)
    }
}

fn keep_with_fresh(
    machine: &Machine,
    task: &dyn Task,
    fixed: &[Case<'_>],
    fresh: Fresh,
) -> Result<Vec<Kept>> {
    let jobs = machine.jobs(task.limits());
    let suite = try_map(jobs, fixed, |case| Kept::new(machine, case, case.test()?))?;
    let mut seen: HashSet<_> = suite.iter().map(|kept| kept.hash).collect();

    let (mut found, mut missing) = (Vec::new(), Vec::from_iter(0..fresh.count));
    for lap in 0..MAX_LAPS {
        let made = try_map(jobs, &missing, |&nth| {
            make(machine, task, nth, seed_of(fresh.seed, nth, lap))
        })?;
        let mut made = made.into_iter();
        missing.retain(|_| {
            let new = made.next().flatten().filter(|kept| seen.insert(kept.hash));
            new.map(|kept| found.push(kept)).is_none()
        });
    }
    found.sort_by_key(|kept| kept.input_bytes);
    for (kept, number) in found.iter_mut().zip(1..) {
        kept.case.name = format!("fresh-{number}");
    }
    Ok(suite.into_iter().chain(found).collect())
}

fn seed_of(seed: u64, nth: usize, lap: u64) -> u64 {
    let hash = Sha256::digest([seed, nth as u64, lap].map(u64::to_le_bytes).as_flattened());
    // Below 10⁹, as a problem's own generator takes it.
    hash.iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte)) % 1_000_000_000
}

fn make(machine: &Machine, task: &dyn Task, nth: usize, seed: u64) -> Result<Option<Kept>> {
    let Some((purpose, test)) = task.fresh(nth, seed)? else { return Ok(None) };
    // No one is graded on a guess at what the statement allows.
    if purpose == Purpose::Varied && task.validate(&test.input)? != Validity::Valid {
        return Err(Error::NoFreshCases);
    }
    Kept::new(machine, &Case::new("", purpose, || Ok(Test::default())), test).map(Some)
}

struct Kept {
    case: Case<'static>,
    hash: [u8; 32],
    input_bytes: usize,
}

impl Kept {
    fn new(machine: &Machine, like: &Case<'_>, test: Test) -> Result<Self> {
        machine.check_cancelled()?;
        let (hash, input_bytes) = (Sha256::digest(&test.input).into(), test.input.len());
        let (input, answer) =
            (machine.scratch.stash(test.input)?, machine.scratch.stash(test.answer)?);
        let case = like.made_by(move || Ok(Test { input: input.read()?, answer: answer.read()? }));
        Ok(Self { case, hash, input_bytes })
    }
}

#[cfg(test)]
mod tests {
    use gridlab_core::Problem;

    use super::*;
    use crate::fake::{Act, machine};
    use crate::problem::BuiltIn;

    #[test]
    fn fresh_cases_are_new_of_every_family_and_size_and_fixed_by_their_seed() {
        let problem = Problem::find("chocolate").unwrap();
        let (count, public) = (problem.families().len(), problem.suite().len());
        let cases = |jobs, seed| {
            let machine = machine(jobs, |_| Act::Hang);
            let cases =
                Suite::make(&machine, &BuiltIn(problem), LimitCases::Never, Fresh { count, seed })
                    .unwrap()
                    .cases;
            cases
                .iter()
                .map(|case| (case.purpose.clone(), case.test().unwrap().input))
                .collect::<Vec<_>>()
        };
        let all = cases(1, 7);
        assert!(all == cases(3, 7) && all[public..] != cases(1, 8)[public..]);
        assert_eq!(
            all.iter().map(|(_, input)| input).collect::<HashSet<_>>().len(),
            public + count
        );

        let family = |(purpose, _): &(Purpose, _)| match purpose {
            Purpose::Board { family, .. } => *family,
            other => panic!("{other:?}"),
        };
        assert_eq!(all[public..].iter().map(family).collect::<HashSet<_>>().len(), count);
        let side = |nth: usize| problem.read(&*all[nth].1).unwrap().size().rows;
        assert!(side(public) <= 6 && side(all.len() - 1) >= 36);
    }
}
