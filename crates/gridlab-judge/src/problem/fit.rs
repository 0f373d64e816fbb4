//! Holds a case that a person saved against what the problem itself says.

use std::path::{Path, PathBuf};

use gridlab_core::clean::tidied;

use super::contents::{FixedCase, Input, Overlaid};
use super::{Omission, Problem, Test};
use crate::error::{Error, PartFault, Result};
use crate::parallel::try_map;
use crate::part::{Part, Wait};

/// Whether a case can be one of this problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fit {
    /// The problem has the same answer for it.
    Confirmed,
    /// Nothing can say whether its answer is right.
    Unchecked,
    /// Something speaks against it.
    Contradicted(Misfit),
}

/// What speaks against a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// The validator or the spec rejects its input, or with neither, the reference fails on it.
    Input,
    /// The reference gives another answer.
    Reference {
        /// Whether the input is known to be valid, so that only the answer is in doubt.
        is_input_valid: bool,
    },
    /// The same input has another answer in this file, or in the problem's case of this name.
    Twin(PathBuf),
}

impl Problem {
    /// Asks the cases, and the problem's own spec, validator and reference. What the user added or
    /// gave of those three is no better evidence than the case.
    pub fn fit(&self, saved: &[u8], answer: Option<&[u8]>) -> Result<Fit> {
        self.fit_below(usize::MAX, saved, answer)
    }

    /// Leaves out each case of the overlay that is contradicted, and tells of it among the
    /// omissions. Where only the answer is wrong, the reference's takes its place.
    pub fn sift(&mut self) -> Result<()> {
        let misfits = try_map(self.jobs(), &self.contents.cases, |case| self.misfit_of(case))?;
        let (mut misfits, contents) = (misfits.into_iter(), &mut self.contents);
        contents.cases.retain_mut(|case| {
            let Some((file, misfit)) = misfits.next().flatten() else { return true };
            let stays = misfit == Misfit::Reference { is_input_valid: true };
            contents.unused.push(Omission::Misfit(case.name.clone(), file, misfit));
            (case.answer, case.is_example) = (None, false);
            stays
        });
        Ok(())
    }

    fn misfit_of(&self, case: &FixedCase) -> Result<Option<(PathBuf, Misfit)>> {
        let (Some(Overlaid { input_file, answer_file, rank }), Input::File { path, .. }) =
            (&case.overlaid, &case.input)
        else {
            return Ok(None);
        };
        let saved = std::fs::read(path).map_err(Error::reading(path))?;
        Ok(match self.fit_below(*rank, &saved, self.answer_of(case)?.as_deref())? {
            Fit::Contradicted(Misfit::Input) => Some((input_file.clone(), Misfit::Input)),
            Fit::Contradicted(misfit) => Some((answer_file.clone(), misfit)),
            Fit::Confirmed | Fit::Unchecked => None,
        })
    }

    /// Of the overlay's cases, only those below `rank` count.
    fn fit_below(&self, rank: usize, saved: &[u8], answer: Option<&[u8]>) -> Result<Fit> {
        let answer = answer.map(|answer| self.tidy_answer(answer.into()));
        let twin = self.answered_twins(saved).min_by_key(|case| rank_of(case));
        let twin = twin.filter(|case| rank_of(case) < Some(rank));
        let by_twin = || match twin.zip(answer.as_ref()) {
            Some((twin, answer)) if self.has_comparable_answers()? => self.fit_twin(twin, answer),
            _ => Ok(Fit::Unchecked),
        };
        let fit = match twin {
            Some(FixedCase { overlaid: None, .. }) => by_twin().map(|fit| match fit {
                // The two may differ in spaces that are meant.
                Fit::Contradicted(_)
                    if matches!(self.fit_parts(saved, answer.as_deref()), Ok(Fit::Confirmed)) =>
                {
                    Fit::Confirmed
                }
                fit => fit,
            }),
            _ => self.fit_parts(saved, answer.as_deref()).and_then(|fit| match fit {
                Fit::Unchecked => by_twin(),
                fit => Ok(fit),
            }),
        };
        match fit {
            // A part that is broken says nothing. Whoever needs it meets the error again.
            Err(Error::Part(_)) => Ok(Fit::Unchecked),
            fit => fit,
        }
    }

    /// The cases that have this input, however it was saved, and an answer file.
    pub(super) fn answered_twins(
        &self,
        saved: &[u8],
    ) -> impl Iterator<Item = &FixedCase> + use<'_> {
        let input = tidied(saved.into());
        self.contents
            .cases
            .iter()
            .filter(move |case| case.answer.is_some() && case.has_input(&input))
    }

    fn has_comparable_answers(&self) -> Result<bool> {
        Ok(self.contents.interactor.is_none() && self.are_answers_outputs()?)
    }

    fn fit_twin(&self, twin: &FixedCase, answer: &[u8]) -> Result<Fit> {
        let known = self.answer_of(twin)?.unwrap_or_default();
        if self.accepts(
            &Test { input: self.read_input(twin)?, answer: known },
            answer,
            &twin.flags,
        )? {
            return Ok(Fit::Confirmed);
        }
        let place =
            twin.overlaid.as_ref().map_or(twin.name.as_ref(), |overlaid| &*overlaid.answer_file);
        Ok(Fit::Contradicted(Misfit::Twin(place.into())))
    }

    fn fit_parts(&self, saved: &[u8], answer: Option<&[u8]>) -> Result<Fit> {
        let invalid = Ok(Fit::Contradicted(Misfit::Input));
        let input = match self.tidy(saved.into(), answer) {
            Err(Error::InvalidInput(..)) => return invalid,
            input => input?,
        };
        let flags = self.flags_for(&input);
        let spec = self.spec_file().filter(|(path, _)| self.is_own(path));
        if spec.is_some_and(|(_, spec)| spec.validate(&input).is_err())
            || self.objection(&input, flags, Wait::Long)?.is_some()
        {
            return invalid;
        }
        let is_input_valid = self.can_validate()?;
        let is_own = |part: &&Part| !self.are_references_given && self.is_own(&part.path);
        let output = match self.reference()?.filter(is_own) {
            _ if self.contents.functions.reference.is_some() => self.answer(&input),
            Some(reference) if self.has_comparable_answers()? => {
                self.output(reference, &input, &[], flags, Wait::Long)
            }
            _ => return Ok(Fit::Unchecked),
        };
        match (output, answer) {
            (Err(Error::Part(part)), _)
                if matches!(part.fault, PartFault::Run { .. }) && !is_input_valid =>
            {
                invalid
            }
            (output, None) => output.map(|_| Fit::Unchecked),
            (output, Some(answer)) => {
                Ok(match self.accepts(&Test { input, answer: output? }, answer, flags)? {
                    true => Fit::Confirmed,
                    false => Fit::Contradicted(Misfit::Reference { is_input_valid }),
                })
            }
        }
    }

    fn is_own(&self, path: &Path) -> bool {
        self.additions.as_ref().is_none_or(|folder| !path.starts_with(folder))
    }
}

/// `None`, which is lowest, for one that came with the problem.
fn rank_of(case: &FixedCase) -> Option<usize> {
    case.overlaid.as_ref().map(|overlaid| overlaid.rank)
}
