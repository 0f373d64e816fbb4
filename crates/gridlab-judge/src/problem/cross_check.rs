//! Looks for a sign that the reference's answer to an input is wrong.

use std::collections::HashSet;

use super::contents::Flags;
use super::{Problem, Purpose, Test};
use crate::error::{DropReason, Error, Result};
use crate::grader::compare::tokens;
use crate::machine::cache::Key;
use crate::machine::process::Exit;
use crate::part::{Part, Wait};
use crate::toolchain::{Diagnosis, Outcome};

/// How much of an input a disagreement keeps.
const KEPT_BYTES: usize = 1000;
/// With no examples, a fault on each of this many of the smallest inputs is taken for harmless.
const SMALLEST_INPUTS: usize = 3;

/// No floating-point type tells larger numbers from their neighbours.
const MAX_PRECISE: f64 = 1e20;

/// What programs use for infinity, as the distance to a vertex that cannot be reached.
const INFINITIES: [i64; 9] = [
    987_654_321,
    1_000_000_000,
    1_000_000_007,
    2_000_000_000,
    0x3f3f_3f3f,
    i32::MAX as i64,
    1_000_000_000_000_000_000,
    0x3f3f_3f3f_3f3f_3f3f,
    i64::MAX,
];

/// A reference prints its infinity where an input breaks a promise that the validator forgot.
fn printed_infinity(Test { input, answer }: &Test) -> Option<DropReason> {
    let infinity = |word: &[u8]| {
        let number: i64 = str::from_utf8(word).ok()?.parse().ok()?;
        INFINITIES.contains(&number.saturating_abs()).then_some(number)
    };
    let given: HashSet<_> = tokens(input).filter_map(infinity).collect();
    tokens(answer)
        .filter_map(infinity)
        .find(|number| !given.contains(number))
        .map(DropReason::Infinity)
}

/// Its last digits are then chance, so a statement that asks for them has no such input.
fn has_imprecise_decimal(answer: &[u8]) -> bool {
    let decimals = tokens(answer).filter(|word| word.contains(&b'.'));
    let mut numbers = decimals.filter_map(|word| str::from_utf8(word).ok()?.parse::<f64>().ok());
    numbers.any(|number| number.abs() >= MAX_PRECISE)
}

impl Problem {
    /// The references that the caller gave after the first.
    pub(super) fn other_given_references(&self) -> &[Part] {
        if self.are_references_given { &self.contents.references[1..] } else { &[] }
    }

    /// Whether a cross-check would first have to compile something. This is true only once.
    pub(crate) fn is_first_cross_check(&self) -> bool {
        let sources = self.contents.references.iter().filter_map(|part| part.source.as_ref());
        let compiled: Vec<_> = sources.filter(|source| source.runtime.is_compiled).collect();
        let key = compiled.iter().fold(Key::default(), |key, source| key.with(&source.text));
        let key = key.with("cross-checked");
        let is_first = !compiled.is_empty() && self.memo.get(&key).is_none();
        is_first.then(|| self.memo.put(&key, &[])).is_some()
    }

    /// One that fails does not agree.
    pub(super) fn given_references_dispute(
        &self,
        test: &Test,
        flags: &Flags,
        wait: Wait,
    ) -> Result<Option<DropReason>> {
        for other in self.other_given_references() {
            if self.agrees(other, test, flags, wait)? != Some(true) {
                return self.disagreement(other, test).map(Some);
            }
        }
        Ok(None)
    }

    /// Looks at the answer, and then asks the checker, the problem's other references and the
    /// sanitizers. Each of those may need a build.
    pub(super) fn cross_check(
        &self,
        test: &Test,
        purpose: &Purpose,
        flags: &Flags,
    ) -> Result<Option<DropReason>> {
        let Some(reference) = self.reference()? else { return Ok(None) };
        // A written spec is the statement's own word.
        if purpose.is_synthetic() && self.spec_file().is_none() {
            let imprecise = || has_imprecise_decimal(&test.answer).then_some(DropReason::Imprecise);
            if let Some(reason) = printed_infinity(test).or_else(imprecise) {
                return Ok(Some(reason));
            }
        }
        if !purpose.is_given() && self.skips_empty_word(reference, test, flags)? {
            return Ok(Some(DropReason::SkippedLine(reference.name())));
        }
        if !self.accepts(test, &test.answer, flags)? {
            return Ok(Some(DropReason::Checker(
                self.contents.checkers.first().map(|checker| checker.name()).unwrap_or_default(),
            )));
        }
        let all = self.contents.references.iter().filter(|_| !self.are_references_given);
        for other in self.usable(all.filter(|part| !std::ptr::eq(*part, reference)))? {
            // One that fails may just be slower, and one that gets an example wrong has no say.
            if self.agrees(other, test, flags, Wait::AsSubmission)? == Some(false)
                && passes(self.check_on_examples(other))?.is_some()
            {
                return self.disagreement(other, test).map(Some);
            }
        }
        let key = reference.add_to(&self.machine, Key::default())?.with("sanitized");
        let comparison =
            format!("{:?}", (self.contents.comparison, self.contents.ignores_case, flags));
        let key = key.with(comparison).with(&test.input).with(&test.answer);
        if self.contents.interactor.is_some() || self.memo.get(&key).is_some() {
            return Ok(None);
        }
        let Some(outcome) = self.run_sanitized(reference, &test.input)? else { return Ok(None) };
        let fault = match outcome.run.exit {
            Exit::Code(0) if self.accepts(test, &outcome.output, flags)? => {
                self.memo.put(&key, &[]);
                return Ok(None);
            }
            // An unset variable has another value in this build.
            Exit::Code(0) => return Ok(Some(DropReason::Unsteady(reference.name()))),
            _ if outcome.diagnosis.undefined.is_some() => outcome.diagnosis,
            _ => return Ok(None),
        };
        let Diagnosis { cause, site, .. } = fault;
        let is_same = |known: &Diagnosis| (&known.cause, &known.site) == (&cause, &site);
        let is_harmless = self.harmless_faults(reference)?.iter().any(is_same);
        let line = site.map(|site| site.line);
        Ok((!is_harmless).then(|| DropReason::Undefined {
            reference: reference.name(),
            cause,
            line,
        }))
    }

    /// `cin >> s` passes over an empty line, and takes the next value for the word that it holds.
    fn skips_empty_word(&self, reference: &Part, test: &Test, flags: &Flags) -> Result<bool> {
        let lines = || test.input.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
        if lines().all(|line| line != b"\n")
            || !self.spec()?.is_some_and(|own| own.spec.has_empty_word(&test.input))
        {
            return Ok(false);
        }
        let mut input = Vec::from_iter(lines().filter(|line| *line != b"\n")).concat();
        input.push(b'\n');
        let without = Test { input, answer: test.answer.clone() };
        // Where empty lines mean nothing, the input is valid without them too.
        Ok(self.agrees(reference, &without, flags, Wait::Brief)? == Some(true)
            && self.require_valid(&without.input, flags).is_err())
    }

    /// `None` if it fails.
    fn agrees(&self, other: &Part, test: &Test, flags: &Flags, wait: Wait) -> Result<Option<bool>> {
        let output = passes(self.output(other, &test.input, &[], flags, wait))?;
        output.map(|output| self.accepts(test, &output, flags)).transpose()
    }

    fn disagreement(&self, other: &Part, test: &Test) -> Result<DropReason> {
        let references = [self.checked_reference()?.name(), other.name()];
        let input = test.input[..test.input.len().min(KEPT_BYTES)].into();
        Ok(DropReason::Disagreement { references, input })
    }

    /// `None` unless it is in C or C++.
    fn run_sanitized(&self, reference: &Part, input: &[u8]) -> Result<Option<Outcome>> {
        reference.run_sanitized(&self.machine, self.call(input, &[], Wait::Long))
    }

    fn undefined_behavior(&self, reference: &Part, input: &[u8]) -> Result<Option<Diagnosis>> {
        let outcome = self.run_sanitized(reference, input)?;
        let faulty = outcome.filter(|outcome| outcome.diagnosis.undefined.is_some());
        Ok(faulty.map(|outcome| outcome.diagnosis))
    }

    /// Those on the examples, which it answers rightly. To drop every input for one of these would
    /// pass any wrong program.
    fn harmless_faults(&self, reference: &Part) -> Result<&Vec<Diagnosis>> {
        self.harmless_faults.get_or_make(|| {
            let examples = self.contents.cases.iter().filter(|case| case.is_example);
            let mut inputs =
                examples.map(|case| self.read_input(case)).collect::<Result<Vec<_>>>()?;
            let has_examples = !inputs.is_empty();
            if !has_examples {
                inputs.extend(self.small_inputs(usize::MAX)?.into_iter().take(SMALLEST_INPUTS));
            }
            let faults = inputs.iter().map(|input| self.undefined_behavior(reference, input));
            let faults = faults.collect::<Result<Vec<_>>>()?;
            let is_habit = faults.len() == SMALLEST_INPUTS && faults.iter().all(Option::is_some);
            Ok(faults.into_iter().flatten().filter(|_| has_examples || is_habit).collect())
        })
    }
}

/// `None` if a part has failed.
fn passes<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Part(_)) => Ok(None),
        other => other.map(Some),
    }
}
