//! Which cases at the limits are wanted, and what a set of cases leaves untested.

use serde::{Deserialize, Serialize};

use super::case::Case;
use crate::machine::process::Exit;

/// When a suite gets cases at the limits of its problem's input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LimitCases {
    /// Not even with a written spec.
    Never,
    /// Only where someone has written the problem's `input.spec`.
    #[default]
    FromSpecFile,
    /// Also from a spec that is learnt from the validator, but not for a package, which has its
    /// setter's tests.
    UnlessPackage,
    /// Wherever the limits are known.
    Always,
}

/// The cases that follow a suite, and what they fall short of.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct LimitSuite<'a> {
    /// From small to large.
    pub cases: Vec<Case<'a>>,
    /// What was not pushed to its limit, and why.
    pub gaps: Vec<Gap>,
}

impl LimitSuite<'_> {
    pub(crate) fn none(why: NoLimits) -> Self {
        Self { cases: Vec::new(), gaps: vec![Gap::NoLimitCases(why)] }
    }
}

/// Something that a verdict does not cover.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gap {
    /// Only the statement's examples ran.
    SamplesOnly,
    /// No case had the largest sizes.
    NoLimitCases(NoLimits),
    /// These values were not pushed, since no bound of theirs is known.
    Unbounded(Vec<String>),
    /// A case at the limits was left out.
    Dropped {
        /// Its name.
        case: String,
        /// Why.
        cause: Unfair,
    },
    /// Stress could make up only this many new inputs.
    FewStressInputs(usize),
    /// The caller's reference was not asked for any answer.
    UnusedReference,
    /// The generator of this name prints the same input for every seed.
    ConstantGenerator(String),
    /// The package states no time limit, so a TLE is by one that the judge chose.
    AssumedTimeLimit,
    /// Two references answer some made-up inputs differently, so those did not count.
    ReferencesDisagree {
        /// Their names.
        references: [String; 2],
        /// The start of the smallest such input.
        input: Vec<u8>,
        /// How many there were.
        count: usize,
    },
}

impl Gap {
    /// Whether it is a fault of the problem's programs, and not only something left untested.
    pub(crate) fn outlasts_a_failure(&self) -> bool {
        matches!(self, Self::ConstantGenerator(_) | Self::ReferencesDisagree { .. })
    }
}

/// Why there are no cases at the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoLimits {
    /// The choice of [`LimitCases`] left them out.
    NotAsked,
    /// It is a package, with no written spec.
    Package,
    /// Nothing can answer them.
    NoReference,
    /// There is neither a written spec nor a validator.
    NoSpec,
    /// The layout of the inputs that the validator accepts was not found.
    NotLearnt,
    /// The spec has no bound to push.
    NoBounds,
    /// All the largest were dropped.
    AllDropped,
    /// The problem is interactive, or its answer files are no outputs.
    OwnCasesOnly,
}

/// Why an input that the judge made up cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Unfair {
    /// No such input that keeps the whole spec was found.
    Unmade,
    /// The validator does not pass it, with these words.
    Invalid(String),
    /// The reference ended so, under the limits that it would get as a submission.
    Reference(Exit),
    /// The checker does not accept the reference's answer.
    Checker,
    /// The references disagree on it.
    Disagreement,
}
