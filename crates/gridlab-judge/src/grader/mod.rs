//! The ways to grade a program on one test. Each is a file here that implements [`Grade`].

pub(crate) mod checker;
pub(crate) mod compare;
pub(crate) mod examinee;
pub(crate) mod tolerance;
pub(crate) mod trial;

use std::fmt;
use std::sync::Arc;

use self::compare::{Lines, Mismatch};
use self::examinee::{Examinee, Turn};
use self::trial::{Test, Trial};
use crate::error::Result;
use crate::machine::Machine;

/// A way to run a program on a test and to decide the verdict.
pub(crate) trait Grade: Send + Sync {
    /// `None` if `output` is right.
    fn check(&self, machine: &Machine, test: &Test, output: &[u8]) -> Result<Option<Mismatch>>;

    /// By default the program reads the whole input, and what it printed is checked afterwards.
    fn grade(&self, examinee: &Examinee<'_>, test: Test, turn: Turn<'_>) -> Result<Trial> {
        examinee.run(test, turn, |test, output| self.check(examinee.machine, test, output))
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
        Self::new(Lines { is_spacing_free: || Ok(false) })
    }
}

impl fmt::Debug for Grader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Grader")
    }
}
