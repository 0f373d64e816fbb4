//! Asks a problem's written spec and its validators about an input.

use std::ffi::OsString;

use super::jury::Jury;
use crate::error::{Error, PartFault, Rejection, Result};
use crate::machine::cache::Key;
use crate::machine::process::Exit;
use crate::part::clean::{decoded, trimmed};
use crate::part::{Part, Wait, last_words};
use crate::problem::Validity;
use crate::problem::contents::{FixedCase, Flags, Format};

/// A validator that rejects an input, and its words.
pub(super) type Objection<'a> = (&'a Part, String);

impl Jury {
    pub fn validate(&self, input: &[u8], flags: &Flags, wait: Wait) -> Result<Validity> {
        if let Some(rejection) = self.violation(input) {
            return Ok(Validity::Invalid(rejection));
        }
        if let Some((_, words)) = self.objection(input, flags, wait)? {
            return Ok(Validity::Invalid(Rejection::Validator(words)));
        }
        let is_checked = self.contents.spec.is_some() || self.has_validator()?;
        Ok(if is_checked { Validity::Valid } else { Validity::Unchecked })
    }

    pub fn has_validator(&self) -> Result<bool> {
        Ok(!self.usable(&self.contents.validators)?.is_empty())
    }

    /// How `input` breaks the written spec.
    pub fn violation(&self, input: &[u8]) -> Option<Rejection> {
        let violation = self.contents.spec.as_ref()?.spec.validate(input).err()?;
        Some(Rejection::Spec(Box::new(violation)))
    }

    /// Adds all that decides what the validators say.
    pub fn with_validators(&self, key: Key, flags: &Flags) -> Result<Key> {
        let key = key.with(format!("{:?}", (self.contents.format, &flags.input)));
        let validators = self.usable(&self.contents.validators)?;
        validators.iter().try_fold(key, |key, validator| validator.add_to(&self.machine, key))
    }

    /// That an input is valid is remembered.
    pub fn objection(
        &self,
        input: &[u8],
        flags: &Flags,
        wait: Wait,
    ) -> Result<Option<Objection<'_>>> {
        if !self.has_validator()? {
            return Ok(None);
        }
        let key = self.with_validators(Key::default(), flags)?.with(input);
        if self.memo.get(&key).is_some() {
            return Ok(None);
        }
        let objection = self.ask_validators(input, flags, wait)?;
        if objection.is_none() {
            self.memo.put(&key, &[]);
        }
        Ok(objection)
    }

    pub fn ask_validators(
        &self,
        input: &[u8],
        flags: &Flags,
        wait: Wait,
    ) -> Result<Option<Objection<'_>>> {
        let valid = Exit::Code(if self.contents.format == Format::Kattis { 42 } else { 0 });
        for validator in self.usable(&self.contents.validators)? {
            let arguments: Vec<_> = flags.for_validator(validator).map(OsString::from).collect();
            // A failed assertion is a usual way to reject.
            let has_ended = |exit| !matches!(exit, Exit::Killed(_));
            let outcome =
                validator.run(&self.machine, self.call(input, &arguments, wait), has_ended)?;
            if outcome.run.exit != valid {
                let words = outcome.run.log + &String::from_utf8_lossy(&outcome.output);
                return Ok(Some((validator, last_words(&words))));
            }
        }
        Ok(None)
    }

    /// Gives `input`, or else what `other` makes of it if only that is valid. Spaces at the ends of
    /// lines are mostly an accident, but a few problems call for them.
    pub fn valid_form(
        &self,
        input: Vec<u8>,
        other: impl FnOnce(&[u8]) -> Vec<u8>,
    ) -> Result<(Vec<u8>, Option<Objection<'_>>)> {
        let objection_to = |input: &[u8]| self.objection(input, &self.contents.flags, Wait::Long);
        let Some(objection) = objection_to(&input)? else { return Ok((input, None)) };
        let other = other(&input);
        if other != input && objection_to(&other)?.is_none() {
            return Ok((other, None));
        }
        Ok((input, Some(objection)))
    }

    /// An input as a person saved it, made clean. The validator is asked only if that changes it.
    pub fn tidy(&self, saved: Vec<u8>) -> Result<Vec<u8>> {
        let mut saved = decoded(saved);
        if saved.last().is_some_and(|&last| last != b'\n') {
            saved.push(b'\n');
        }
        let clean = trimmed(&saved);
        if clean == saved { Ok(clean) } else { Ok(self.valid_form(clean, |_| saved)?.0) }
    }

    /// Before anything is made from the written spec, since an example shows its mistakes best.
    pub fn require_specified_examples(&self) -> Result<()> {
        let cases = self.contents.cases.iter().filter(|_| self.contents.spec.is_some());
        let mut examples = cases.filter(|case| case.is_example);
        examples.try_for_each(|case| self.require_specified(case, &self.read_input(case)?))
    }

    fn require_specified(&self, case: &FixedCase, input: &[u8]) -> Result<()> {
        let error = |rejection| Err(Error::InvalidInput(case.name.clone(), rejection));
        self.violation(input).map_or(Ok(()), error)
    }

    /// For a case of the problem itself, which it is at fault for.
    pub fn require_valid(&self, case: &FixedCase, input: &[u8]) -> Result<()> {
        self.require_specified(case, input)?;
        match self.objection(input, &case.flags, Wait::Long)? {
            Some((validator, words)) => Err(validator.error(PartFault::RejectsCase, input, &words)),
            None => Ok(()),
        }
    }
}
