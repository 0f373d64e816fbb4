//! What the judge needs of a problem.

use std::io::Read;
use std::ops::{ControlFlow, Range};
use std::time::Duration;

use gridlab_core::{Picture, Text};

use super::bundle::Bundle;
use super::case::{Case, Purpose};
use super::coverage::{Gap, LimitCases, LimitSuite, NoLimits};
use super::input_spec::InputSpec;
use super::scoring::Scoring;
use crate::error::{Error, Rejection, Result};
use crate::grader::compare::{Mismatch, compare};
use crate::grader::trial::Test;
use crate::grader::{Grade, Grader};
use crate::machine::Machine;
use crate::machine::process::Limits;
use crate::toolchain::Runtime;

/// A problem, over bytes.
///
/// Only a name, limits and cases are required. Each further method that a problem can offer makes
/// judging better, and its default says what happens without it.
pub trait Task: Sync {
    /// A short name that is safe in a file's name.
    fn name(&self) -> &str;

    /// The limits for a C++ program.
    fn limits(&self) -> Limits;

    /// For a problem whose time limit follows from its right programs: the least that it can be, going
    /// by `test`. It is asked after a TLE, and a longer time then replaces the program's limit.
    fn time_allowed_on(&self, _test: &Test) -> Result<Option<Duration>> {
        Ok(None)
    }

    /// Every fixed case, from small to large.
    fn suite(&self) -> Result<Vec<Case<'_>>>;

    /// The cases that the statement prints.
    fn examples(&self) -> Result<Vec<Case<'_>>> {
        Ok(Vec::new())
    }

    /// The cases that follow the suite, at the limits of what an input may be.
    fn limit_cases(&self, _wanted: LimitCases) -> Result<LimitSuite<'_>> {
        Ok(LimitSuite::none(NoLimits::NoSpec))
    }

    /// What an input may be. Without it, the judge guesses from the inputs that it has.
    fn spec(&self) -> Result<Option<&InputSpec>> {
        Ok(None)
    }

    /// What the problem's own programs have so far turned out not to cover.
    fn gaps(&self) -> Vec<Gap> {
        Vec::new()
    }

    /// More flags for the compiler of a program in this language. It then gets one try.
    fn compiler_flags(&self, _runtime: &Runtime) -> Option<&str> {
        None
    }

    /// How the cases of the suite add up, for a scored problem.
    fn scoring(&self) -> Option<&Scoring> {
        None
    }

    /// For a case with no grader of its own, and for an input that is no case. Without one, the
    /// program reads the whole input and [`check`](Self::check) decides.
    fn grader(&self) -> Option<Grader> {
        None
    }

    /// `None` if `output` is right. By default, it must equal the answer line for line.
    fn check(&self, test: &Test, output: &[u8]) -> Result<Option<Mismatch>> {
        Ok(compare(&test.answer, output))
    }

    /// Reads an input as a person saved it, and gives it as a program should get it. `name` is for
    /// errors.
    fn tidy(&self, name: &str, source: &mut dyn Read) -> Result<Vec<u8>> {
        let mut input = Vec::new();
        source.read_to_end(&mut input).map_err(Error::reading(name.as_ref()))?;
        Ok(input)
    }

    /// Whether `input` keeps the promises of the statement.
    fn validate(&self, _input: &[u8]) -> Result<Validity> {
        Ok(Validity::Unchecked)
    }

    /// Whether [`answer`](Self::answer) works. Without it, nothing is shrunk.
    fn can_answer(&self) -> bool {
        false
    }

    /// The right output for a valid input.
    fn answer(&self, _input: &[u8]) -> Result<Vec<u8>> {
        Err(Error::NoAnswers)
    }

    /// Makes a test of an input that the judge made up, or gives `None` if it is not a fair one.
    fn try_input(&self, input: Vec<u8>) -> Result<Option<Test>> {
        if matches!(self.validate(&input)?, Validity::Invalid(_)) {
            return Ok(None);
        }
        Ok(Some(Test { answer: self.answer(&input)?, input }))
    }

    /// As [`try_input`](Self::try_input), but may leave checks to [`confirm`](Self::confirm). Most
    /// inputs that shrinking tries do not fail, and then need none.
    fn presume(&self, input: Vec<u8>) -> Result<Option<Test>> {
        self.try_input(input)
    }

    /// Whether a program may be blamed for failing a test that the judge made up.
    fn confirm(&self, _test: &Test) -> Result<bool> {
        Ok(true)
    }

    /// A random test that depends on `seed` alone, or `None` if this seed gives no fair one.
    fn random(&self, _seed: u64) -> Result<Option<(Purpose, Test)>> {
        Err(Error::NoAnswers)
    }

    /// As [`random`](Self::random), for the `nth` of a set that should hold every kind and size.
    fn fresh(&self, _nth: usize, seed: u64) -> Result<Option<(Purpose, Test)>> {
        self.random(seed)
    }

    /// Valid inputs of fewer than `max_bytes`, each different, roughly from small to large.
    /// Shrinking starts again from any that fails, and learns the layout of an input from them.
    fn small_inputs(&self, _max_bytes: usize) -> Result<Vec<Vec<u8>>> {
        Ok(Vec::new())
    }

    /// Calls `visit` with inputs that are like `input` but smaller, large steps first, until it
    /// breaks. By default it gives `false` at once, and the judge shrinks by the input's spec.
    fn smaller(&self, _input: &[u8], _visit: &mut dyn FnMut(Vec<u8>) -> ControlFlow<()>) -> bool {
        false
    }

    /// The lines of `input`, counted from 0, that each grid in it takes.
    fn grids(&self, input: &[u8]) -> Vec<Range<usize>> {
        gridlab_spec::grids(&[], input)
    }

    /// The statement in Markdown.
    fn statement(&self) -> Option<Text> {
        None
    }

    /// How the problem is solved, in Markdown.
    fn editorial(&self) -> Option<Text> {
        None
    }

    /// What an exported package holds besides the cases.
    fn bundle(&self) -> Result<Bundle> {
        Ok(Bundle::default())
    }

    /// The right answer as a picture, with the places marked where `output` is wrong.
    fn draw(&self, _input: &[u8], _output: Option<&[u8]>) -> Option<Picture> {
        None
    }
}

/// What a validator says of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Validity {
    /// It keeps every promise.
    Valid,
    /// It does not.
    Invalid(Rejection),
    /// There is no validator to ask.
    Unchecked,
}

/// Grades by [`Task::check`], for a problem that has no [`Grader`].
pub(crate) struct TaskCheck<'a>(pub &'a dyn Task);

impl Grade for TaskCheck<'_> {
    fn check(&self, _: &Machine, test: &Test, output: &[u8]) -> Result<Option<Mismatch>> {
        self.0.check(test, output)
    }
}
