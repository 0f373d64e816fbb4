//! Decides whether the spaces at the ends of a saved input's lines are meant.
//!
//! Mostly they are stray, and a program that splits at each space would fail on them. In a grid
//! they are cells, and one that reads whole rows would fail without them.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard};

use gridlab_core::{Verdict, clean};

use super::{Problem, Terms, Test};
use crate::error::{Error, Result};
use crate::grader::solution::{Solution, Turn};
use crate::grader::trial::Trial;
use crate::parallel::lock;
use crate::part::Wait;

/// A larger input was not copied by hand, and is not kept in memory to be tried again.
const MAX_RETRIED_BYTES: usize = 256 << 10;

/// For each input that was cleaned, what else it may have been meant as.
#[derive(Default)]
pub(super) struct OtherReadings(Mutex<HashMap<Vec<u8>, Vec<Vec<u8>>>>);

impl OtherReadings {
    fn all(&self) -> MutexGuard<'_, HashMap<Vec<u8>, Vec<Vec<u8>>>> {
        lock(&self.0)
    }
}

impl Problem {
    /// An input as a person saved it, as a program should get it. The validator and the reference
    /// are asked only if it can be read in more than one way.
    pub(crate) fn tidy(&self, saved: Vec<u8>, answer: Option<&[u8]>) -> Result<Vec<u8>> {
        if let Some(cleaner) = &self.contents.functions.cleaner {
            return cleaner(&saved).map_err(|why| Error::InvalidInput(String::new(), why));
        }
        if self.contents.signature.is_some() {
            return self.in_lines(clean::decoded(saved));
        }
        let mut readings = clean::readings(saved);
        let input = match readings.len() {
            1 => return Ok(readings.remove(0)),
            _ => readings.remove(self.best_reading(&readings, answer)?),
        };
        if input.len() <= MAX_RETRIED_BYTES {
            self.other_readings.all().insert(input.clone(), readings);
        }
        Ok(input)
    }

    /// The place of the first that is valid and that the reference gets right, or else of the first
    /// that is valid.
    fn best_reading(&self, readings: &[Vec<u8>], answer: Option<&[u8]>) -> Result<usize> {
        let mut first_valid = None;
        for (nth, input) in readings.iter().enumerate() {
            if self.is_valid(input)? {
                if self.suits_reference(input, answer)? {
                    return Ok(nth);
                }
                first_valid.get_or_insert(nth);
            }
        }
        Ok(first_valid.unwrap_or(0))
    }

    fn is_valid(&self, input: &[u8]) -> Result<bool> {
        Ok(self.spec_file().is_none_or(|(_, spec)| spec.validate(input).is_ok())
            && self.objection(input, &self.contents.flags, Wait::Long)?.is_none())
    }

    fn suits_reference(&self, input: &[u8], answer: Option<&[u8]>) -> Result<bool> {
        let Some(reference) = self.reference()? else { return Ok(true) };
        let (flags, test) = (
            &self.contents.flags,
            Test { input: input.into(), answer: answer.unwrap_or_default().into() },
        );
        let output = self.output(reference, input, &test.answer, flags, Wait::Long);
        Error::unless_a_run_fails(
            output.and_then(|output| Ok(answer.is_none() || self.accepts(&test, &output, flags)?)),
        )
    }

    /// One run on `test`. A program that fails it, and passes another valid reading of the same
    /// saved input, has shown that to be the one that was meant.
    pub(crate) fn grade(
        &self,
        solution: &Solution<'_>,
        test: Test,
        terms: &Terms,
        turn: Turn<'_>,
    ) -> Result<Trial> {
        let trial = terms.grader.0.grade(solution, test, turn)?;
        if trial.verdict() == Verdict::Accepted {
            return Ok(trial);
        }
        let others = self.other_readings.all().get(&trial.test.input).cloned();
        for input in others.into_iter().flatten() {
            if self.is_valid(&input)? {
                let test = Test { input, answer: trial.test.answer.clone() };
                let again = terms.grader.0.grade(solution, test, turn)?;
                if again.verdict() == Verdict::Accepted {
                    return Ok(again);
                }
            }
        }
        Ok(trial)
    }
}
