//! Makes the cases at the limits of a problem's spec, and remembers them with their answers.

use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use gridlab_spec::LimitCase;
use serde::{Deserialize, Serialize};

use super::jury::Jury;
use crate::error::{Error, PartFault, Result};
use crate::machine::cache::Key;
use crate::machine::process::{Exit, Limit};
use crate::machine::scratch::Stash;
use crate::parallel::try_map;
use crate::part::{Wait, in_case};
use crate::problem::coverage::{Gap, LimitSuite, NoLimits, Unfair};
use crate::problem::{Case, InputSpec, Purpose, Test};

/// What is remembered of a case besides its bytes.
#[derive(Serialize, Deserialize)]
struct Summary {
    input_bytes: usize,
    checksum: u32,
    reference_cpu: Duration,
}

type Outcome<T> = std::result::Result<T, Unfair>;

struct Maker<'a> {
    jury: &'a Jury,
    spec: &'a InputSpec,
    case: LimitCase,
    /// All that the case and its answer depend on.
    key: Key,
}

pub(super) fn make<'a>(jury: &'a Jury, spec: &'a InputSpec) -> Result<LimitSuite<'a>> {
    let key = Key::of_this_program().with(format!("{:?}", jury.contents.limits));
    let key = jury.with_judges(key.with(spec.spec.to_string()))?;
    let maker = |case: LimitCase| Maker { jury, spec, key: key.clone().with(case.name()), case };
    let makers: Vec<_> = spec.spec.limit_cases().into_iter().map(maker).collect();
    let outcomes = try_map(jury.jobs(), &makers, Maker::summary)?;

    let has_largest = makers.iter().any(|maker| maker.case.is_largest());
    let (mut kept, mut gaps) = (Vec::<(Summary, _)>::new(), Vec::new());
    for (maker, outcome) in makers.into_iter().zip(outcomes) {
        match outcome {
            // The spec rules this shape out, so nothing is missed.
            Err(Unfair::Unmade) => {}
            Err(cause) => gaps.push(Gap::Dropped { case: maker.name(), cause }),
            Ok((summary, _)) if kept.iter().any(|(other, _)| summary.has_input_of(other)) => {}
            Ok((summary, stashed)) => {
                let case = maker.into_case(summary.reference_cpu, stashed);
                kept.push((summary, case));
            }
        }
    }
    kept.sort_by_key(|(summary, _)| summary.input_bytes);
    let cases: Vec<Case<'a>> = kept.into_iter().map(|(_, case)| case).collect();
    jury.is_reference_used.fetch_or(!cases.is_empty(), SeqCst);
    if !cases.iter().any(|case| case.is_at_limits) {
        let why = if has_largest { NoLimits::AllDropped } else { NoLimits::NoBounds };
        gaps.insert(0, Gap::NoLimitCases(why));
    }
    gaps.extend(Some(spec.spec.unbounded()).filter(|names| !names.is_empty()).map(Gap::Unbounded));
    Ok(LimitSuite { cases, gaps })
}

impl Summary {
    fn has_input_of(&self, other: &Self) -> bool {
        (self.input_bytes, self.checksum) == (other.input_bytes, other.checksum)
    }
}

impl<'a> Maker<'a> {
    fn name(&self) -> String {
        format!("limit-{}", self.case.name())
    }

    fn key_of(&self, what: &str) -> Key {
        self.key.clone().with(what)
    }

    fn still_holds(&self, known: &Outcome<Summary>) -> bool {
        match known {
            Ok(_) => ["input", "answer"].iter().all(|half| self.jury.memo.has(&self.key_of(half))),
            // A disagreement is found anew so that it is reported anew, and a busy machine passes.
            Err(Unfair::Disagreement | Unfair::Reference(Exit::Killed(Limit::Wall))) => false,
            Err(_) => true,
        }
    }

    /// With the input and the answer, where they were made now and there is no cache to hold them.
    fn summary(&self) -> Result<Outcome<(Summary, Option<[Stash; 2]>)>> {
        let (memo, machine) = (&self.jury.memo, &self.jury.machine);
        let known = memo.get(&self.key).and_then(|json| serde_json::from_slice(&json).ok());
        if let Some(known) = known.filter(|known| self.still_holds(known)) {
            return Ok(Outcome::map(known, |summary| (summary, None)));
        }
        machine.check_cancelled()?;
        let made = self.fair_test().map_err(in_case(&self.name()))?;
        let summary = made.as_ref().map(|(summary, _)| summary);
        memo.put(&self.key, &serde_json::to_vec(&summary).expect("it is plain data"));
        Ok(match made {
            Ok((summary, test)) if machine.cache.is_none() => {
                let stashed =
                    [machine.scratch.stash(test.input)?, machine.scratch.stash(test.answer)?];
                Ok((summary, Some(stashed)))
            }
            Ok((summary, test)) => {
                memo.put(&self.key_of("input"), &test.input);
                memo.put(&self.key_of("answer"), &test.answer);
                Ok((summary, None))
            }
            Err(cause) => Err(cause),
        })
    }

    fn fair_test(&self) -> Result<Outcome<(Summary, Test)>> {
        let (jury, reference) = (self.jury, self.jury.checked_reference()?.part);
        let Some(input) = self.spec.spec.limit_input(&self.case) else {
            return Ok(Err(Unfair::Unmade));
        };
        match jury.objection(&input, &jury.contents.flags, Wait::Long) {
            Ok(None) => {}
            Ok(Some((_, words))) => return Ok(Err(Unfair::Invalid(words))),
            Err(Error::Part(failed)) if matches!(failed.fault, PartFault::Run { .. }) => {
                return Ok(Err(Unfair::Invalid(failed.words)));
            }
            Err(other) => return Err(other),
        }
        let ran =
            reference.run(&jury.machine, jury.call(&input, &[], Wait::AsSubmission), |_| true)?;
        if ran.run.exit != Exit::Code(0) {
            return Ok(Err(Unfair::Reference(ran.run.exit)));
        }
        let (input_bytes, checksum) = (input.len(), crc32fast::hash(&input));
        let test = Test { input, answer: ran.output };
        Ok(if !jury.accepts(&test, &test.answer)? {
            Err(Unfair::Checker)
        } else if !jury.given_references_agree(&test, Wait::Long)? {
            Err(Unfair::Disagreement)
        } else {
            Ok((Summary { input_bytes, checksum, reference_cpu: ran.run.usage.cpu }, test))
        })
    }

    fn into_case(self, reference_cpu: Duration, stashed: Option<[Stash; 2]>) -> Case<'a> {
        let (name, is_at_limits) = (self.name(), self.case.is_largest());
        let purpose = Purpose::Limit { origin: self.spec.origin, reference_cpu };
        let mut case = Case::new(name, purpose, move || match &stashed {
            Some([input, answer]) => Ok(Test { input: input.read()?, answer: answer.read()? }),
            None => self.remembered_test().map_err(in_case(&self.name())),
        });
        case.is_at_limits = is_at_limits;
        case
    }

    /// The cache may be deleted at any moment.
    fn remembered_test(&self) -> Result<Test> {
        let recall = |half| self.jury.memo.get(&self.key_of(half));
        if let (Some(input), Some(answer)) = (recall("input"), recall("answer")) {
            return Ok(Test { input, answer });
        }
        let input = self.spec.spec.limit_input(&self.case).ok_or(Error::NoInputs)?;
        Ok(Test { answer: self.jury.new_answer(&input, Wait::Long)?, input })
    }
}
