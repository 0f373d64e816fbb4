//! Grades with a problem's checkers, in the way of testlib or of Kattis.

use std::ffi::OsString;
use std::path::MAIN_SEPARATOR_STR;
use std::sync::Arc;

use super::Grade;
use super::compare::Mismatch;
use super::trial::Test;
use crate::error::{Error, PartFault, Result};
use crate::files::read_start;
use crate::machine::Machine;
use crate::machine::process::{Exit, Limits, MIB};
use crate::part::clean::trimmed;
use crate::part::{Call, Part, Wait, last_words};

/// An output is right if every one of them accepts it.
pub(crate) struct Checkers {
    pub parts: Arc<[Part]>,
    pub protocol: Protocol,
    pub limits: Limits,
}

/// How a checker gets the files, and gives its verdict.
pub(crate) enum Protocol {
    Testlib,
    Kattis { flags: Vec<String> },
}

impl Grade for Checkers {
    fn check(&self, machine: &Machine, test: &Test, output: &[u8]) -> Result<Option<Mismatch>> {
        let (protocol, limits) = (&self.protocol, self.limits);
        let check = |part| Checker { machine, part, protocol, limits }.check(test, output);
        self.parts.iter().find_map(|part| check(part).transpose()).transpose()
    }
}

struct Checker<'a> {
    machine: &'a Machine,
    part: &'a Part,
    protocol: &'a Protocol,
    limits: Limits,
}

struct Rejected {
    words: String,
    /// An uncaught exception gives the same exit code as a rejection.
    has_thrown: bool,
}

impl Checker<'_> {
    fn check(&self, test: &Test, output: &[u8]) -> Result<Option<Mismatch>> {
        let Some(rejected) = self.run(test, output)? else { return Ok(None) };
        // A checker may well throw on a wrong output. One that does so on the answer is broken.
        if rejected.has_thrown
            && let Some(again) = self.run(test, &test.answer)?
        {
            let fault = PartFault::Run { exit: Exit::Code(1), time_limit: self.limits.cpu };
            return Err(self.part.error(fault, &test.input, &again.words));
        }
        Ok(Some(Mismatch::Checker(rejected.words)))
    }

    fn run(&self, test: &Test, output: &[u8]) -> Result<Option<Rejected>> {
        let scratch = &self.machine.scratch;
        let folder = scratch.folder()?;
        let file =
            |name, bytes: &[u8]| scratch.write(folder.path(), name, bytes).map(OsString::from);
        let input = file("input", &test.input)?;
        // A checker that follows testlib may read strictly: `readEoln` fails at a trailing space, and
        // `readEof` at the last newline.
        let clean_file = |name, bytes| file(name, trimmed(bytes).trim_ascii_end());
        let message = file("feedback/judgemessage.txt", &[])?;
        let (arguments, standard_input, accepts, rejects) = match self.protocol {
            Protocol::Testlib => {
                let (output, answer) =
                    (clean_file("output", output)?, clean_file("answer", &test.answer)?);
                (vec![input, output, answer, message.clone()], &[][..], 0, 1..=2)
            }
            Protocol::Kattis { flags } => {
                let answer = file("answer", &test.answer)?;
                let mut feedback = folder.path().join("feedback").into_os_string();
                feedback.push(MAIN_SEPARATOR_STR);
                let flags = flags.iter().map(OsString::from);
                ([input, answer, feedback].into_iter().chain(flags).collect(), output, 42, 43..=43)
            }
        };
        let call = Call {
            input: standard_input,
            arguments: &arguments,
            wait: Wait::Long,
            limits: self.limits,
        };
        let is_verdict =
            |exit| matches!(exit, Exit::Code(code) if code == accepts || rejects.contains(&code));
        let outcome = self.part.run(self.machine, call, is_verdict);
        let message = read_start(message.as_ref(), MIB).unwrap_or_default();
        let words = |others: &[&str]| {
            let message = String::from_utf8_lossy(&message);
            let mut places = [&*message].into_iter().chain(others.iter().copied());
            last_words(places.find(|words| !words.trim().is_empty()).unwrap_or_default())
        };
        match outcome {
            Ok(outcome) if outcome.run.exit == Exit::Code(accepts) => Ok(None),
            Ok(outcome) => Ok(Some(Rejected {
                words: words(&[&outcome.run.log, &String::from_utf8_lossy(&outcome.output)]),
                has_thrown: outcome.run.exit == Exit::Code(1) && outcome.diagnosis.cause.is_some(),
            })),
            Err(Error::Part(failed)) => {
                Err(self.part.error(failed.fault, &test.input, &words(&[&failed.words])))
            }
            Err(other) => Err(other),
        }
    }
}
