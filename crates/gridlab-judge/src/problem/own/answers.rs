//! Asks a problem's reference for an answer, and checks it against the answer files.

use std::sync::atomic::Ordering::SeqCst;

use super::grading::interaction;
use super::jury::Jury;
use crate::error::{Error, PartFault, Result};
use crate::grader::compare::{Mismatch, compared_lines};
use crate::grader::examinee::{Examinee, Turn};
use crate::machine::cache::Key;
use crate::machine::process::Exit;
use crate::parallel::try_map;
use crate::part::{Part, Wait, in_case};
use crate::problem::Test;
use crate::problem::contents::{FixedCase, Flags, Format};

/// How many of a package's smallest cases show whether its answer files are outputs.
const STUDIED_ANSWERS: usize = 24;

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

    pub fn answer(&self, reference: &Part, input: &[u8], wait: Wait) -> Result<Vec<u8>> {
        self.output(reference, input, &[], &self.contents.flags, wait)
    }

    /// It is remembered. Only an interactor is shown `answer` and `flags`, and the output is then what
    /// it has left for the checker.
    fn output(
        &self,
        reference: &Part,
        input: &[u8],
        answer: &[u8],
        flags: &Flags,
        wait: Wait,
    ) -> Result<Vec<u8>> {
        let (machine, call) = (&self.machine, self.call(input, &[], wait));
        let key = reference.add_to(machine, Key::default())?.with(input);
        let Some(interaction) = interaction(&self.contents, flags) else {
            return self.memo.get_or_make(&key, || {
                Ok(reference.run(machine, call, |exit| exit == Exit::Code(0))?.output)
            });
        };
        let key =
            interaction.interactor.add_to(machine, key)?.with(answer).with(flags.output.join(" "));
        self.memo.get_or_make(&key, || {
            let (executable, request) = reference.request(machine, call)?;
            let examinee = Examinee { machine, executable, limits: request.limits };
            let test = Test { input: input.into(), answer: answer.into() };
            let (trial, written) = interaction.converse(&examinee, test, Turn::SHARED)?;
            match trial.mismatch {
                Some(Mismatch::Checker(words)) => {
                    Err(reference.error(PartFault::Rejected, input, &words))
                }
                _ if trial.exit != Exit::Code(0) => {
                    Err(reference.failure(call, trial.exit, &trial.log))
                }
                _ => Ok(written),
            }
        })
    }

    /// A package's answer files may hold anything that its checker or interactor wants to know.
    pub fn are_answers_outputs(&self) -> Result<bool> {
        let contents = &self.contents;
        if contents.format != Format::Kattis || contents.judges().next().is_none() {
            return Ok(true);
        }
        let is_output = |case: &&FixedCase| -> Result<bool> {
            let Some(path) = &case.answer else { return Ok(true) };
            let test = Test { input: self.read_input(case)?, answer: self.read_answer(path)? };
            if contents.interactor.is_some() {
                return Ok(test.answer.trim_ascii().is_empty());
            }
            let assessed =
                self.strict_grader(&case.flags).0.assess(&self.machine, &test, &test.answer);
            // Points are measured against the answer, which the reference may fall short of.
            Error::unless_a_run_fails(
                assessed.map(|it| it.mismatch.is_none() && it.points.is_none()),
            )
        };
        let are_outputs = self.are_answers_outputs.get_or_make(|| {
            let mut cases: Vec<_> = contents.cases.iter().collect();
            cases.sort_by_key(|case| case.input_bytes());
            cases.truncate(STUDIED_ANSWERS);
            Ok(!try_map(self.jobs(), &cases, is_output)?.contains(&false))
        });
        are_outputs.copied()
    }

    /// An error if the reference disagrees with an answer file in more than spacing.
    pub fn check_reference(
        &self,
        reference: &Part,
        test: &Test,
        flags: &Flags,
    ) -> Result<Option<Mismatch>> {
        let output = self.output(reference, &test.input, &test.answer, flags, Wait::Long)?;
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
