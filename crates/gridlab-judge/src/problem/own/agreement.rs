//! Asks a problem's other references about an answer, and keeps count of where they differ.

use std::sync::PoisonError;

use super::jury::Jury;
use crate::error::{Error, Result};
use crate::grader::compare::Mismatch;
use crate::part::{Part, Wait};
use crate::problem::Test;
use crate::problem::coverage::Gap;

const KEPT_BYTES: usize = 1000;

impl Jury {
    /// The references that the caller gave after the first.
    pub fn other_given_references(&self) -> &[Part] {
        if self.are_references_given { &self.contents.references[1..] } else { &[] }
    }

    /// One that fails does not agree.
    pub fn given_references_agree(&self, test: &Test, wait: Wait) -> Result<bool> {
        self.agree(self.other_given_references(), test, wait, false)
    }

    /// Asked only before a program is blamed, since each has to be built. One that fails is passed
    /// over, as it may just be slower.
    pub fn own_references_agree(&self, test: &Test) -> Result<bool> {
        let (all, first) = (&self.contents.references, self.checked_reference()?.part);
        let later = all.iter().position(|part| std::ptr::eq(part, first)).map_or(0, |nth| nth + 1);
        Ok(self.are_references_given
            || self.agree(&all[later..], test, Wait::AsSubmission, true)?)
    }

    fn agree(&self, others: &[Part], test: &Test, wait: Wait, on_failure: bool) -> Result<bool> {
        for other in others {
            let agrees = match self.answer(other, &test.input, wait) {
                Ok(output) => self.accepts(test, &output)?,
                Err(Error::Part(_)) => on_failure,
                Err(error) => return Err(error),
            };
            if !agrees {
                let (input, name) = (&test.input, other.name());
                let start = input[..input.len().min(KEPT_BYTES)].into();
                let mut known = self.disagreements.lock().unwrap_or_else(PoisonError::into_inner);
                known.insert((input.len(), crc32fast::hash(input), start, name));
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether a reference's `output` is right, spacing aside. A checker that fails says no.
    pub fn accepts(&self, test: &Test, output: &[u8]) -> Result<bool> {
        let mismatch =
            self.strict_grader(&self.contents.flags).0.check(&self.machine, test, output);
        let accepts = mismatch.map(|found| matches!(found, None | Some(Mismatch::Spacing(_))));
        Error::unless_a_run_fails(accepts)
    }

    pub fn disagreement(&self) -> Option<Gap> {
        let known = self.disagreements.lock().unwrap_or_else(PoisonError::into_inner);
        let (.., input, other) = known.first()?;
        let references = [self.reference().ok()??.name(), other.clone()];
        Some(Gap::ReferencesDisagree { references, input: input.clone(), count: known.len() })
    }
}
