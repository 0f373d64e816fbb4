//! Asks a problem's reference for an answer, and checks it against the answer files.

use std::sync::atomic::Ordering::SeqCst;

use super::jury::Jury;
use crate::error::{Error, PartFault, Result};
use crate::grader::compare::{Mismatch, compared_lines};
use crate::machine::cache::Key;
use crate::machine::process::Exit;
use crate::parallel::try_map;
use crate::part::{Part, Wait, in_case};
use crate::problem::Test;
use crate::problem::contents::Flags;

/// A reference that has got the examples right. A program from a blog may not.
#[derive(Clone, Copy)]
pub(super) struct CheckedReference<'a> {
    pub part: &'a Part,
    /// It lays an answer out otherwise than an example does, so either way is right.
    pub spaces_otherwise: bool,
}

impl Jury {
    /// The first that can be built.
    pub fn reference(&self) -> Result<Option<&Part>> {
        for reference in &self.contents.references {
            if reference.is_usable(&self.machine)? {
                return Ok(Some(reference));
            }
        }
        Ok(None)
    }

    pub fn checked_reference(&self) -> Result<CheckedReference<'_>> {
        let part = self.reference()?.ok_or(Error::NoAnswers)?;
        let spacing = self.reference_spaces_otherwise.get_or_make(|| {
            let mut all = [part].into_iter().chain(self.other_given_references());
            all.try_fold(false, |differs, part| Ok(self.check_on_examples(part)? || differs))
        });
        Ok(CheckedReference { part, spaces_otherwise: *spacing? })
    }

    /// Gives whether it differs from any in spacing.
    fn check_on_examples(&self, reference: &Part) -> Result<bool> {
        let cases = self.contents.cases.iter();
        let answered = cases.filter_map(|case| Some((case, case.answer.as_ref()?)));
        // With no examples, the smallest case stands in for them.
        let examples = answered.enumerate().filter(|(nth, (case, _))| case.is_example || *nth == 0);
        let examples: Vec<_> = examples.map(|(_, example)| example).collect();
        let mismatches = try_map(self.jobs(), &examples, |(case, answer)| {
            let test = Test { input: self.read_input(case)?, answer: self.read_answer(answer)? };
            self.check_reference(reference, &test, &case.flags).map_err(in_case(&case.name))
        })?;
        Ok(mismatches.iter().any(Option::is_some))
    }

    /// For an input that has no answer file.
    pub fn new_answer(&self, input: &[u8], wait: Wait) -> Result<Vec<u8>> {
        self.is_reference_used.store(true, SeqCst);
        self.answer(self.checked_reference()?.part, input, wait)
    }

    /// It is remembered.
    pub fn answer(&self, reference: &Part, input: &[u8], wait: Wait) -> Result<Vec<u8>> {
        let key = reference.add_to(&self.machine, Key::default())?.with(input);
        self.memo.get_or_make(&key, || {
            let call = self.call(input, &[], wait);
            Ok(reference.run(&self.machine, call, |exit| exit == Exit::Code(0))?.output)
        })
    }

    /// An error if the reference disagrees with an answer file in more than spacing.
    pub fn check_reference(
        &self,
        reference: &Part,
        test: &Test,
        flags: &Flags,
    ) -> Result<Option<Mismatch>> {
        let output = self.answer(reference, &test.input, Wait::Long)?;
        let (line, words) = match self.strict_grader(flags).0.check(&self.machine, test, &output)? {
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
