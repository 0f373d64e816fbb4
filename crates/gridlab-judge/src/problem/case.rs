//! A test with all that belongs to it: its name, its purpose, its group and its grader.

use std::fmt;
use std::time::Duration;

use gridlab_core::{Size, Text};

use super::input_spec::SpecOrigin;
use crate::error::Result;
use crate::grader::Grader;
use crate::grader::trial::Test;

/// Why a case is there, or where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// In the problem's own words.
    Described(Text),
    /// The caller gave it.
    OwnInput,
    /// What [`Problem::generate`](gridlab_core::Problem::generate) makes of these.
    Board {
        /// The seed.
        seed: u64,
        /// The size, unless the seed chose it.
        size: Option<Size>,
        /// The family.
        family: &'static str,
    },
    /// It is this file of the problem.
    File(String),
    /// One of the problem's generators printed it.
    Generated {
        /// The name of the generator's file.
        generator: String,
        /// Its argument, if it takes one.
        seed: Option<u64>,
    },
    /// The judge made it up, in the layout of the problem's own inputs.
    Varied,
    /// What [`OwnProblem::generate`](crate::OwnProblem::generate) makes of the written spec.
    Specified {
        /// The seed.
        seed: u64,
    },
    /// It is at the limits of the problem's spec. Its name says what it pushes.
    Limit {
        /// Where the bounds came from.
        origin: SpecOrigin,
        /// The CPU time that the reference took on it.
        reference_cpu: Duration,
    },
}

impl Purpose {
    /// Whether the judge made the input from a spec, so that nobody has vouched for it.
    pub(crate) fn is_made_up(&self) -> bool {
        matches!(self, Self::Varied | Self::Specified { .. } | Self::Limit { .. })
    }
}

/// A named test, which is made only when its turn comes.
pub struct Case<'a> {
    /// Unique in its suite.
    pub name: String,
    /// Why it is there.
    pub purpose: Purpose,
    /// The group that its problem puts it in, such as `secret/small`.
    pub group: Option<String>,
    /// Where it is graded otherwise than by [`Task::grader`](crate::Task::grader).
    pub grader: Option<Grader>,
    pub(crate) is_example: bool,
    /// Whether its input is as large as one may be.
    pub(crate) is_at_limits: bool,
    make: Box<dyn Fn() -> Result<Test> + Send + Sync + 'a>,
}

impl<'a> Case<'a> {
    /// `make` gives the same test every time.
    pub fn new(
        name: impl Into<String>,
        purpose: Purpose,
        make: impl Fn() -> Result<Test> + Send + Sync + 'a,
    ) -> Self {
        Self {
            name: name.into(),
            purpose,
            group: None,
            grader: None,
            is_example: false,
            is_at_limits: false,
            make: Box::new(make),
        }
    }

    /// The same case, made in another way.
    pub(crate) fn made_by<'b>(
        &self,
        make: impl Fn() -> Result<Test> + Send + Sync + 'b,
    ) -> Case<'b> {
        let (group, grader) = (self.group.clone(), self.grader.clone());
        let Self { is_example, is_at_limits, .. } = *self;
        Case {
            group,
            grader,
            is_example,
            is_at_limits,
            ..Case::new(&self.name, self.purpose.clone(), make)
        }
    }

    /// Makes its input and answer.
    pub fn test(&self) -> Result<Test> {
        (self.make)()
    }
}

impl fmt::Debug for Case<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Case").field(&self.name).finish()
    }
}
