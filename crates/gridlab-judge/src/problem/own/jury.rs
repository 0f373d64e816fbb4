//! Asks a problem's validators, reference and checker about one input.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::hash::BuildHasher;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use crate::error::{Error, PartFault, Rejection, Result};
use crate::grader::checker::Checker;
use crate::grader::compare::{Mismatch, compare, compared_lines};
use crate::grader::tolerance::Tolerance;
use crate::lazy::Lazy;
use crate::machine::Machine;
use crate::machine::process::Exit;
use crate::parallel::try_map;
use crate::part::clean::{decoded, trimmed};
use crate::part::{Call, Part, Wait, in_case, last_words};
use crate::problem::contents::{FixedCase, Flags, Format, Parts};
use crate::problem::task::{Test, Validity};

pub(super) struct Jury<'m> {
    pub machine: &'m Machine,
    pub parts: Parts,
    /// Made by holding the reference to the examples.
    trust: Lazy<Trust>,
    /// The cases that have flags of their own, by the hash of their input, since a test is no more
    /// than its bytes.
    own_flags: Mutex<HashMap<u64, Flags>>,
}

struct Trust {
    /// The reference lays an answer out otherwise than an example does, so either way is right.
    is_spacing_free: bool,
}

/// A validator that rejects an input, and its words.
pub(super) type Objection<'a> = (&'a Part, String);

impl<'m> Jury<'m> {
    pub fn new(machine: &'m Machine, parts: Parts) -> Self {
        Self { machine, parts, trust: Lazy::default(), own_flags: Mutex::default() }
    }

    pub fn jobs(&self) -> usize {
        self.machine.jobs(self.parts.limits)
    }

    pub fn call<'a>(&self, input: &'a [u8], arguments: &'a [OsString], wait: Wait) -> Call<'a> {
        Call { input, arguments, wait, limits: self.parts.limits }
    }

    /// Builds them side by side, and gives those that can be used.
    pub fn usable<'a>(&self, parts: impl IntoIterator<Item = &'a Part>) -> Result<Vec<&'a Part>> {
        let parts: Vec<&Part> = parts.into_iter().collect();
        let usable = |&part: &&'a Part| Ok(part.is_usable(self.machine)?.then_some(part));
        try_map(self.jobs(), &parts, usable).map(|parts| parts.into_iter().flatten().collect())
    }

    pub fn reference(&self) -> Result<Option<&Part>> {
        for reference in &self.parts.references {
            if reference.is_usable(self.machine)? {
                return Ok(Some(reference));
            }
        }
        Ok(None)
    }

    /// Comparing instead would fail right programs, so a checker is never left out.
    pub fn require_checkers(&self) -> Result<()> {
        self.parts.checkers.iter().try_for_each(|checker| checker.require(self.machine).map(drop))
    }

    pub fn validate(&self, input: &[u8], wait: Wait) -> Result<Validity> {
        if let Some((_, words)) = self.objection(input, wait)? {
            return Ok(Validity::Invalid(Rejection::Validator(words)));
        }
        Ok(if self.has_validator()? { Validity::Valid } else { Validity::Unchecked })
    }

    pub fn has_validator(&self) -> Result<bool> {
        Ok(!self.usable(&self.parts.validators)?.is_empty())
    }

    fn objection(&self, input: &[u8], wait: Wait) -> Result<Option<Objection<'_>>> {
        let valid = Exit::Code(if self.parts.format == Format::Kattis { 42 } else { 0 });
        let flags = self.flags(input);
        for validator in self.usable(&self.parts.validators)? {
            let arguments: Vec<_> = flags.for_validator(validator).map(OsString::from).collect();
            // A failed assertion is a usual way to reject.
            let has_ended = |exit| !matches!(exit, Exit::Killed(_));
            let outcome =
                validator.run(self.machine, self.call(input, &arguments, wait), has_ended)?;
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
        let Some(objection) = self.objection(&input, Wait::Long)? else { return Ok((input, None)) };
        let other = other(&input);
        if other != input && self.objection(&other, Wait::Long)?.is_none() {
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

    pub fn read_input(&self, case: &FixedCase) -> Result<Vec<u8>> {
        let Some(path) = &case.input else { return Ok(Vec::new()) };
        let input = fs::read(path).map_err(Error::reading(path))?;
        if self.parts.format == Format::Folder {
            return self.tidy(input).map_err(in_case(&case.name));
        }
        if case.flags != self.parts.flags {
            let mut known = self.own_flags.lock().unwrap_or_else(PoisonError::into_inner);
            let hash = known.hasher().hash_one(&input[..]);
            known.entry(hash).or_insert_with(|| case.flags.clone());
        }
        Ok(input)
    }

    pub fn read_answer(&self, path: &Path) -> Result<Vec<u8>> {
        let answer = fs::read(path).map_err(Error::reading(path))?;
        Ok(if self.parts.format == Format::Folder { trimmed(&decoded(answer)) } else { answer })
    }

    fn flags(&self, input: &[u8]) -> Flags {
        let known = self.own_flags.lock().unwrap_or_else(PoisonError::into_inner);
        let own = (!known.is_empty()).then(|| known.get(&known.hasher().hash_one(input)));
        own.flatten().unwrap_or(&self.parts.flags).clone()
    }

    /// For a case of the problem itself, which it is at fault for.
    pub fn require_valid(&self, input: &[u8]) -> Result<()> {
        match self.objection(input, Wait::Long)? {
            Some((validator, words)) => Err(validator.error(PartFault::RejectsCase, input, &words)),
            None => Ok(()),
        }
    }

    pub fn check(&self, test: &Test, output: &[u8]) -> Result<Option<Mismatch>> {
        let (flags, Parts { format, limits, .. }) = (self.flags(&test.input).output, &self.parts);
        for part in &self.parts.checkers {
            let (machine, format, limits) = (self.machine, *format, *limits);
            let checker = Checker { machine, part, format, flags: &flags, limits };
            if let Some(mismatch) = checker.check(test, output)? {
                return Ok(Some(mismatch));
            }
        }
        Ok(match format {
            _ if !self.parts.checkers.is_empty() => None,
            Format::Kattis => {
                let tolerance = Tolerance::from_flags(&flags).expect("the reader has checked them");
                tolerance.compare(&test.answer, output)
            }
            Format::Folder => compare(&test.answer, output).filter(|mismatch| {
                let is_spacing_free = self.trust.get().is_some_and(|trust| trust.is_spacing_free);
                !(is_spacing_free && matches!(mismatch, Mismatch::Spacing(_)))
            }),
        })
    }

    /// The reference, once it has got the examples right. A program from a blog may not.
    pub fn trusted_reference(&self) -> Result<&Part> {
        let reference = self.reference()?.ok_or(Error::NoAnswers)?;
        self.trust.get_or_make(|| {
            let answered =
                self.parts.cases.iter().filter_map(|case| Some((case, case.answer.as_ref()?)));
            // With no examples, the smallest case stands in for them.
            let examples =
                answered.enumerate().filter(|(nth, (case, _))| case.is_example || *nth == 0);
            let examples: Vec<_> = examples.map(|(_, example)| example).collect();
            let mismatches = try_map(self.jobs(), &examples, |(case, answer)| {
                let test =
                    Test { input: self.read_input(case)?, answer: self.read_answer(answer)? };
                self.hold_to(reference, &test).map_err(in_case(&case.name))
            })?;
            Ok(Trust { is_spacing_free: mismatches.iter().any(Option::is_some) })
        })?;
        Ok(reference)
    }

    pub fn answer(&self, reference: &Part, input: &[u8], wait: Wait) -> Result<Vec<u8>> {
        let call = self.call(input, &[], wait);
        Ok(reference.run(self.machine, call, |exit| exit == Exit::Code(0))?.output)
    }

    /// An error if the reference disagrees with an answer file in more than spacing.
    pub fn hold_to(&self, reference: &Part, test: &Test) -> Result<Option<Mismatch>> {
        let output = self.answer(reference, &test.input, Wait::Long)?;
        let (line, words) = match self.check(test, &output)? {
            Some(Mismatch::Content(position)) => (position.line, String::new()),
            Some(Mismatch::Checker(words)) => (1, words),
            harmless => return Ok(harmless),
        };
        let [expected, found] = [&test.answer, &output].map(|text| {
            let line = compared_lines(text).nth(line - 1).unwrap_or_default();
            String::from_utf8_lossy(&line[..line.len().min(200)]).into_owned()
        });
        Err(reference.error(PartFault::Disagrees { expected, found }, &test.input, &words))
    }
}
