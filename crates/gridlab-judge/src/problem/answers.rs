//! Asks a problem's reference for an answer, and checks it against the answer files.

use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use super::contents::{FixedCase, Flags, Format};
use super::{Problem, Test};
use crate::error::{Error, PartFault, Result};
use crate::grader::compare::{Mismatch, compared_lines};
use crate::grader::solution::{Solution, Turn};
use crate::machine::cache::Key;
use crate::machine::process::Exit;
use crate::parallel::try_map;
use crate::part::{Call, Part, Wait, in_case};

/// How many of a package's smallest cases show whether its answer files are outputs.
const STUDIED_ANSWERS: usize = 24;

impl Problem {
    /// The first that can be built.
    pub(super) fn reference(&self) -> Result<Option<&Part>> {
        for reference in &self.contents.references {
            if reference.is_usable(&self.machine)? {
                return Ok(Some(reference));
            }
        }
        Ok(None)
    }

    /// Whether it has a reference that can be used. One that fails to build for a reason that
    /// cannot be passed over counts, so that its error is met and not hidden.
    pub fn has_reference(&self) -> bool {
        self.contents.functions.reference.is_some() || !matches!(self.reference(), Ok(None))
    }

    /// Whether a new input can be given its answer.
    pub fn can_answer(&self) -> bool {
        self.has_reference() && !matches!(self.are_answers_outputs(), Ok(false))
    }

    /// Whether a program can be run with no answer, for a crash, its time and its memory. A stray
    /// input or two would make an AC of next to nothing.
    pub(crate) fn can_run_unanswered(&self) -> Result<bool> {
        Ok(!self.has_reference()
            && self.contents.interactor.is_none()
            && self.are_answers_outputs()?
            && (self.can_validate()? || self.has_generator()?))
    }

    /// The right output for a valid input.
    pub fn answer(&self, input: &[u8]) -> Result<Vec<u8>> {
        self.new_answer(input, Wait::Long)
    }

    /// Whether the reference's output for a valid input is right by an answer as a person saved it.
    pub fn agrees_with(&self, input: &[u8], answer: &[u8]) -> Result<bool> {
        let test = Test { input: input.into(), answer: self.tidy_answer(answer.into()) };
        self.accepts(&test, &self.answer(input)?, &self.contents.flags)
    }

    /// The reference, once it has got the examples right. A program from a blog may not.
    pub(super) fn checked_reference(&self) -> Result<&Part> {
        let part = self.reference()?.ok_or(Error::NoAnswers)?;
        self.reference_spaces_otherwise.get_or_make(|| {
            let mut all = [part].into_iter().chain(self.other_given_references());
            all.try_fold(false, |differs, part| Ok(self.check_on_examples(part)? || differs))
        })?;
        Ok(part)
    }

    /// Whether the reference lays an answer out otherwise than an example does, so that either
    /// way is right. Ask only about an output that differs in spacing alone.
    pub(crate) fn is_spacing_free(&self) -> Result<bool> {
        let is_by_lines =
            self.contents.comparison.is_none() && self.contents.format != Format::Kattis;
        match is_by_lines.then(|| self.checked_reference()).transpose() {
            // Without a sound reference, the answer files are all that there is to go by.
            Ok(None) | Err(Error::NoAnswers | Error::Part(_)) => Ok(false),
            checked => checked.map(|_| self.reference_spaces_otherwise.get() == Some(&true)),
        }
    }

    /// The CPU time that the reference takes on `input`, if it is a program.
    pub(crate) fn reference_time(&self, input: &[u8]) -> Result<Option<Duration>> {
        let call = self.call(input, &[], Wait::Long);
        let run = |reference: &Part| reference.run(&self.machine, call, |_| true);
        Ok(self.reference()?.map(run).transpose()?.map(|outcome| outcome.run.usage.cpu))
    }

    /// The share of its time limit as a submission that the reference takes on `input`.
    pub(crate) fn reference_share(&self, input: &[u8]) -> Result<Option<f64>> {
        let call = self.call(input, &[], Wait::AsSubmission);
        let limit = self.reference()?.map(|reference| reference.limits(&call).cpu);
        Ok(self.reference_time(input)?.zip(limit).map(|(cpu, limit)| cpu.div_duration_f64(limit)))
    }

    /// Gives whether it differs from any in spacing.
    pub(super) fn check_on_examples(&self, reference: &Part) -> Result<bool> {
        let answered = self.contents.cases.iter().filter(|case| case.answer.is_some());
        // With no examples, the smallest case stands in for them.
        let examples = answered.enumerate().filter(|(nth, case)| case.is_example || *nth == 0);
        let examples: Vec<_> = examples.map(|(_, example)| example).collect();
        let mismatches = try_map(self.jobs(), &examples, |case| {
            let answer = self.answer_of(case)?.unwrap_or_default();
            let test = Test { input: self.read_input(case)?, answer };
            self.check_reference(reference, &test, &case.flags).map_err(in_case(&case.name))
        })?;
        Ok(mismatches.iter().any(Option::is_some))
    }

    /// For an input that has no answer file.
    pub(super) fn new_answer(&self, input: &[u8], wait: Wait) -> Result<Vec<u8>> {
        if let Some(reference) = &self.contents.functions.reference {
            return reference(input).map_err(|why| Error::InvalidInput(String::new(), why));
        }
        self.is_reference_used.store(true, SeqCst);
        self.output(self.checked_reference()?, input, &[], &self.contents.flags, wait)
    }

    /// Whether a reference's `output` is right, spacing aside. A checker that fails says no.
    pub(super) fn accepts(&self, test: &Test, output: &[u8], flags: &Flags) -> Result<bool> {
        let mismatch = self.grader(flags).0.check(&self.machine, test, output);
        let accepts = mismatch.map(|found| matches!(found, None | Some(Mismatch::Spacing(_))));
        Error::unless_a_run_fails(accepts)
    }

    /// It is remembered. Only an interactor is shown `answer` and `flags`, and the output is then what
    /// it has left for the checker.
    pub(super) fn output(
        &self,
        reference: &Part,
        input: &[u8],
        answer: &[u8],
        flags: &Flags,
        wait: Wait,
    ) -> Result<Vec<u8>> {
        let (machine, call) = (&self.machine, self.call(input, &[], wait));
        let mut key = reference.add_to(machine, Key::default())?.with(input);
        if wait == Wait::AsSubmission {
            key.add(format!("{:?}", call.limits));
        }
        let Some(interaction) = self.interaction(flags) else {
            let run = |call: Call<'_>| reference.run(machine, call, |exit| exit == Exit::Code(0));
            let output = || Ok(self.unless_too_slow(reference, call, &key, run)?.output);
            return self.memo.get_or_make(&key, output);
        };
        let key =
            interaction.interactor.add_to(machine, key)?.with(answer).with(flags.output.join(" "));
        self.memo.get_or_make(&key, || {
            let (executable, request) = reference.request(machine, call)?;
            let solution = Solution { machine, executable, limits: request.limits };
            let test = Test { input: input.into(), answer: answer.into() };
            let (trial, written) = interaction.converse(&solution, test, Turn::SHARED)?;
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
    pub(crate) fn are_answers_outputs(&self) -> Result<bool> {
        let contents = &self.contents;
        if contents.format != Format::Kattis || contents.judges().next().is_none() {
            return Ok(true);
        }
        let is_output = |case: &&FixedCase| -> Result<bool> {
            let Some(answer) = self.answer_of(case)? else { return Ok(true) };
            let test = Test { input: self.read_input(case)?, answer };
            if contents.interactor.is_some() {
                return Ok(test.answer.trim_ascii().is_empty());
            }
            let assessed = self.grader(&case.flags).0.assess(&self.machine, &test, &test.answer);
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

    /// Holds the reference, if there is one, against an answer that a file gave.
    pub(super) fn check_answer_file(&self, test: &Test, flags: &Flags) -> Result<()> {
        if self.reference()?.is_none() {
            return Ok(());
        }
        let checked = self.check_reference(self.checked_reference()?, test, flags).map(drop);
        // A package's submission was accepted by another judge, and this case does not need it.
        if self.contents.format == Format::Kattis {
            Error::unless_a_run_fails(checked)
        } else {
            checked
        }
    }

    /// An error if the reference disagrees with an answer file in more than spacing.
    fn check_reference(
        &self,
        reference: &Part,
        test: &Test,
        flags: &Flags,
    ) -> Result<Option<Mismatch>> {
        let output = self.output(reference, &test.input, &test.answer, flags, Wait::Long)?;
        let (line, words) = match self.grader(flags).0.check(&self.machine, test, &output)? {
            _ if self.has_many_answers() => return Ok(None),
            Some(Mismatch::Content(position)) => (position.line, String::new()),
            Some(Mismatch::Checker(words)) => (1, words),
            harmless => return Ok(harmless),
        };
        let [expected, found] = [&test.answer, &output].map(|text| {
            let line = compared_lines(text).nth(line - 1).unwrap_or_default();
            String::from_utf8_lossy(&line[..line.len().min(200)]).into_owned()
        });
        let twin = self.answered_twins(&test.input).next();
        let file = twin.and_then(|case| Some(case.overlaid.as_ref()?.answer_file.clone()));
        Err(reference.error(PartFault::Disagrees { expected, found, file }, &test.input, &words))
    }
}
