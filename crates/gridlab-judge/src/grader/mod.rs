//! The ways to grade a program on one test. Each is a file here that implements [`Grade`].

pub(crate) mod checker;
pub(crate) mod compare;
pub(crate) mod comparison;
pub(crate) mod conversation;
pub(crate) mod examinee;
pub(crate) mod interaction;
pub(crate) mod protocol;
pub(crate) mod tolerance;
pub(crate) mod trial;

use std::fmt;
use std::sync::Arc;

use self::compare::{Lines, Mismatch};
use self::examinee::{Examinee, Turn};
use self::trial::{Points, Test, Trial};
use crate::error::Result;
use crate::machine::Machine;

/// What an output is worth.
#[derive(Default)]
pub(crate) struct Assessment {
    pub mismatch: Option<Mismatch>,
    /// For a right output, where a checker gives any.
    pub points: Option<Points>,
}

impl From<Option<Mismatch>> for Assessment {
    fn from(mismatch: Option<Mismatch>) -> Self {
        Self { mismatch, points: None }
    }
}

/// A way to run a program on a test and to decide the verdict.
pub(crate) trait Grade: Send + Sync {
    /// `None` if `output` is right.
    fn check(&self, machine: &Machine, test: &Test, output: &[u8]) -> Result<Option<Mismatch>>;

    fn assess(&self, machine: &Machine, test: &Test, output: &[u8]) -> Result<Assessment> {
        self.check(machine, test, output).map(Assessment::from)
    }

    fn max_output_bytes(&self, test: &Test) -> u64 {
        trial::max_output_bytes(test)
    }

    /// By default the program reads the whole input, and what it printed is checked afterwards.
    fn grade(&self, examinee: &Examinee<'_>, test: Test, turn: Turn<'_>) -> Result<Trial> {
        let max_bytes = self.max_output_bytes(&test);
        examinee
            .run(test, turn, max_bytes, |test, output| self.assess(examinee.machine, test, output))
    }
}

/// How a [`Case`](crate::Case) is run and graded. The default compares line for line.
#[derive(Clone)]
pub struct Grader(pub(crate) Arc<dyn Grade>);

impl Grader {
    pub(crate) fn new(grade: impl Grade + 'static) -> Self {
        Self(Arc::new(grade))
    }
}

impl Default for Grader {
    fn default() -> Self {
        Self::new(Lines { breaks_are_spaces: false, is_spacing_free: || Ok(false) })
    }
}

impl fmt::Debug for Grader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Grader")
    }
}
