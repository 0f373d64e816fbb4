//! A problem whose solution is a function. Inside the judge, a call is the lines of its signature.

use gridlab_core::Language;

use super::{Problem, spec_source};
use crate::error::{Error, Rejection, Result};
use crate::judgement::{Failure, Judgement};
use crate::toolchain::program::Program;
use crate::toolchain::{Signature, Source, call_text};

/// What a problem takes as a solution.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Takes {
    /// Its judge would call nothing, so a function must not pass.
    Programs,
    /// Nothing says which. It takes whole programs, unless it is [shown](Self::show) a function.
    #[default]
    Either,
    /// Its cases are calls.
    Functions(Calls),
}

/// What a table of examples says of its function.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Calls {
    /// The names of the parameters.
    pub parameters: Vec<String>,
    /// Whether a result that is written as `12` may be the string `"12"`.
    pub may_return_digits: bool,
}

impl Takes {
    /// Lets a solution decide, where nothing else has.
    pub fn show(&mut self, solution: &Source) {
        if *self == Self::Either && solution.is_function() {
            *self = Self::Functions(Calls::default());
        }
    }
}

impl Problem {
    /// Takes its cases for calls, if it takes functions.
    pub(super) fn settle(&mut self, mut takes: Takes) -> Result<()> {
        let references = self.contents.references.iter().flat_map(|part| &part.source);
        references.for_each(|source| takes.show(source));
        if let Takes::Functions(calls) = &takes {
            let inputs = self.fixed_inputs(spec_source::MAX_STUDIED_BYTES)?;
            self.contents.signature = Signature::of(&inputs, calls.may_return_digits);
        }
        self.contents.takes = takes;
        let must_be_whole = !self.has_calls();
        for source in self.contents.references.iter_mut().flat_map(|part| &mut part.source) {
            source.signature.clone_from(&self.contents.signature);
            source.must_be_whole = must_be_whole;
        }
        Ok(())
    }

    /// Whether its cases are calls of a function.
    pub fn has_calls(&self) -> bool {
        matches!(self.contents.takes, Takes::Functions(_))
    }

    pub(crate) fn require_function(&self, program: &Program) -> Result<()> {
        let has_solution = program.source().is_some_and(|source| source.has_solution());
        if self.contents.signature.is_some() && !has_solution {
            Err(Error::NoFunction)
        } else {
            Ok(())
        }
    }

    /// An input as a spec reads it. One of another shape than the examples' stays as it was typed.
    pub(super) fn in_lines(&self, input: Vec<u8>) -> Result<Vec<u8>> {
        let Some(signature) = &self.contents.signature else { return Ok(input) };
        let no_call =
            || Error::InvalidInput(String::new(), Rejection::NoCall(Some(signature.len())));
        let arguments = signature.arguments(&input).ok_or_else(no_call)?;
        Ok(signature.lines(&arguments).unwrap_or_else(|| call_text(&arguments).into()))
    }

    pub(super) fn in_one_form(&self, answer: Vec<u8>) -> Vec<u8> {
        match &self.contents.signature {
            Some(signature) => signature.answer(answer),
            None => answer,
        }
    }

    /// An input as a person reads it: for a function, its call.
    pub(crate) fn shown_input(&self, input: &[u8]) -> Vec<u8> {
        let arguments = self.contents.signature.as_ref().and_then(|own| own.arguments(input));
        arguments.map_or_else(|| input.into(), |arguments| call_text(&arguments).into())
    }

    pub(crate) fn show_calls(&self, judgement: &mut Judgement) {
        if let Some(Failure::Case(failed)) = &mut judgement.failure
            && self.contents.signature.is_some()
        {
            failed.trial.test.input = self.shown_input(&failed.trial.test.input);
            failed.original_input =
                failed.original_input.as_deref().map(|own| self.shown_input(own));
        }
    }

    /// The statement, with sentences that give a function's parameters as if they were an input's values.
    pub(super) fn statement_of_input(&self) -> Option<String> {
        let mut statement = self.statement()?.get(Language::Korean).to_owned();
        let (Some(signature), Takes::Functions(calls)) =
            (&self.contents.signature, &self.contents.takes)
        else {
            return Some(statement);
        };
        for (name, is_list) in calls.parameters.iter().zip(signature.lists()) {
            let given =
                if is_list { format!("{name}의 개수와 {name}[i]") } else { name.clone() };
            statement += &format!("\n\n# 입력\n\n{given}는 주어진다.");
        }
        // No statement lays the arguments out, so this sentence keeps the spec a guess.
        Some(
            statement
                + "\n\n# 입력\n\nA list is its length and then its items, which may not be what a bound means.",
        )
    }
}
