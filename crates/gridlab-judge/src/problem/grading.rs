//! Picks the grader that a problem's format, checkers and flags call for.

use std::sync::Arc;

use super::contents::{Contents, Flags, Format};
use super::{Problem, Terms, Test};
use crate::error::{Error, PartFault, Result};
use crate::grader::Grader;
use crate::grader::checker::Checkers;
use crate::grader::compare::{Lines, Mismatch};
use crate::grader::interaction::Interaction;
use crate::grader::protocol::Protocol;
use crate::grader::tolerance::Tolerance;
use crate::grader::trial::Trial;
use crate::machine::process::Exit;
use crate::part::Part;

/// Testlib's `_fail`.
const REFUSES_ANSWER: Exit = Exit::Code(3);

impl Problem {
    pub(super) fn grader(&self, flags: &Flags) -> Grader {
        let contents = &self.contents;
        if let Some(interaction) = self.interaction(flags) {
            return Grader::new(interaction);
        }
        if !contents.checkers.is_empty() {
            return Grader::new(checkers(contents, flags));
        }
        let grader = match (contents.comparison, contents.format) {
            (Some(comparison), _) => comparison.grader(),
            (None, Format::Kattis) => Grader::new(
                Tolerance::from_flags(&flags.output).expect("the reader has checked them"),
            ),
            (None, Format::Folder | Format::Polygon) => {
                Grader::new(Lines { breaks_are_spaces: contents.breaks_are_spaces })
            }
        };
        if contents.ignores_case { grader.ignoring_case() } else { grader }
    }

    /// What the checker says against the output on a test with no answer, when it is shown that
    /// output as the answer too. It accepts any right one so.
    pub(crate) fn checker_objection(&self, trial: &Trial, terms: &Terms) -> Result<Option<String>> {
        if terms.has_answer || terms.is_guessed || self.contents.checkers.is_empty() {
            return Ok(None);
        }
        let test = Test { input: trial.test.input.clone(), answer: trial.output.clone() };
        match self.grader(&terms.flags).0.check(&self.machine, &test, &trial.output) {
            Ok(Some(Mismatch::Checker(words))) => Ok(Some(words)),
            Err(Error::Part(failed)) => {
                let is_refusal =
                    matches!(failed.fault, PartFault::Run { exit: REFUSES_ANSWER, .. });
                Ok(is_refusal.then_some(failed.words))
            }
            other => other.map(|_| None),
        }
    }

    pub(super) fn interaction(&self, flags: &Flags) -> Option<Interaction> {
        Some(Interaction {
            interactor: self.contents.interactor.clone()?,
            checkers: checkers(&self.contents, flags),
            has_reference: !self.contents.references.is_empty(),
        })
    }
}

fn checkers(contents: &Contents, flags: &Flags) -> Checkers {
    let is_chosen =
        |part: &&Arc<Part>| flags.checker.as_ref().is_none_or(|name| part.is_named(name));
    Checkers {
        parts: contents.checkers.iter().filter(is_chosen).cloned().collect(),
        protocol: match contents.format {
            Format::Kattis => Protocol::Kattis {
                flags: flags.output.clone(),
                is_scored: contents.scoring.is_some(),
            },
            Format::Folder | Format::Polygon => Protocol::Testlib(contents.point_scale),
        },
        limits: contents.limits,
        output_bytes: contents.output_bytes,
    }
}
