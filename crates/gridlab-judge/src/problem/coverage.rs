//! What a set of cases leaves untested.

use gridlab_core::Verdict;

use crate::error::DropReason;

/// Something that a verdict does not cover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gap {
    /// Only the statement's examples ran.
    SamplesOnly,
    /// No case ran but the examples and random ones.
    RandomOnly,
    /// No case had the largest sizes.
    NoLimitCases(NoLimits),
    /// These values were not pushed, since no bound of theirs is known.
    Unbounded(Vec<String>),
    /// The case of this name did not count.
    Dropped(String, DropReason),
    /// So many cases had no answer, so that only a crash, time and memory were judged.
    Unanswered(usize),
    /// For want of a reference, so many inputs were left out of a suite that is kept.
    UnansweredLeftOut(usize),
    /// So many random cases were left out, since the program takes long on each.
    Skipped(usize),
    /// No failure of the kind that was looked for was found.
    NotFound(Verdict),
    /// Stress could make up only this many new inputs.
    FewStressInputs(usize),
    /// The caller's reference was not asked for any answer.
    UnusedReference,
    /// The generator of this name prints the same input for every seed.
    ConstantGenerator(String),
    /// The package states no time limit, so a TLE is by one that the judge chose.
    AssumedTimeLimit,
}

impl Gap {
    /// Whether it still matters once the program has failed.
    pub(crate) fn outlasts_a_failure(&self) -> bool {
        match self {
            Self::Dropped(_, reason) => reason.is_dispute(),
            _ => matches!(self, Self::ConstantGenerator(_) | Self::NotFound(_)),
        }
    }
}

/// Why there are no cases at the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoLimits {
    /// The choice of [`LimitCases`](crate::LimitCases) left them out.
    NotAsked,
    /// It is a package, with no written spec.
    Package,
    /// Nothing can answer them.
    NoReference,
    /// There is neither a written spec nor a validator.
    NoSpec,
    /// The written spec is still a guess.
    Guess,
    /// The layout of the inputs that the validator accepts was not found.
    NotLearnt,
    /// The spec has no bound to push.
    NoBounds,
    /// All the largest were dropped.
    AllDropped,
    /// The problem is interactive, or its answer files are no outputs.
    OwnCasesOnly,
}
