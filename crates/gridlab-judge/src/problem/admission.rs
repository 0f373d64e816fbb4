//! What may blame a program. Every input goes through [`Problem::admit`] before a program runs on
//! it, and every failure through [`Problem::blame`] before it counts.

use gridlab_core::Verdict;

use super::contents::Flags;
use super::{InputSpec, Problem, Purpose, SpecOrigin, Test};
use crate::error::{DropReason, Error, PartFault, Result};
use crate::grader::Grader;
use crate::grader::trial::Trial;
use crate::part::Wait;

/// An input that asks to be a test.
pub(crate) struct Candidate {
    pub input: Vec<u8>,
    pub answer: Answer,
    pub purpose: Purpose,
    /// Those of its group, which choose its validators and its grader.
    pub flags: Flags,
}

pub(crate) enum Answer {
    /// From a file, which outranks any reference.
    Given(Vec<u8>),
    /// The reference has given it already.
    Known(Vec<u8>),
    Wanted,
    /// As `Wanted`, from a reference that may go over the limits.
    Awaited,
}

/// How much is asked about an input. Most are passed by the program, and then need little.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scrutiny {
    /// Only what a run needs.
    Answer,
    /// The validators too, and any references that the caller gave.
    Validity,
    /// All that could show that the answer is what is wrong. No program is blamed on less.
    CrossCheck,
}

/// All of an admitted test but its bytes.
#[derive(Clone, Debug)]
pub(crate) struct Terms {
    pub purpose: Purpose,
    pub flags: Flags,
    pub grader: Grader,
    /// Without one, only a crash, time and memory are judged.
    pub has_answer: bool,
    pub is_answer_given: bool,
    /// Whether the judge made the input from a guess alone, with nothing to validate it.
    pub(super) is_guessed: bool,
    /// Whether other answers are right too, and nothing can tell which.
    has_many_answers: bool,
    scrutiny: Scrutiny,
}

#[derive(Clone)]
pub(crate) struct Admitted {
    pub test: Test,
    pub terms: Terms,
}

pub(crate) type Admission = std::result::Result<Admitted, DropReason>;

/// What a failure counts as.
pub(crate) enum Blame {
    /// Its own verdict, or [`Verdict::Diff`].
    Verdict(Verdict),
    /// The input is large only in a number of tests that the statement may not allow.
    Warning,
    Dropped(DropReason),
}

impl Terms {
    /// For a run on no problem.
    pub fn unanswered() -> Self {
        Self {
            purpose: Purpose::Custom,
            flags: Flags::default(),
            grader: Grader::accepting_any(),
            has_answer: false,
            is_answer_given: false,
            is_guessed: false,
            has_many_answers: false,
            scrutiny: Scrutiny::Answer,
        }
    }

    /// The verdict that a failure on it would get.
    pub fn verdict(&self, trial: &Trial) -> Verdict {
        match trial.verdict() {
            Verdict::Accepted => Verdict::Accepted,
            _ if self.is_guessed => Verdict::Diff,
            Verdict::WrongAnswer | Verdict::PresentationError if self.has_many_answers => {
                Verdict::Diff
            }
            verdict => verdict,
        }
    }

    /// An input that the judge made of this test's, under the same rules.
    pub fn variant(&self, input: Vec<u8>) -> Candidate {
        let (answer, purpose) = (Answer::Wanted, Purpose::Random);
        Candidate { input, answer, purpose, flags: self.flags.clone() }
    }
}

impl Problem {
    /// Under the usual flags, and with no answer yet.
    pub(crate) fn candidate(&self, input: Vec<u8>, purpose: Purpose) -> Candidate {
        Candidate { input, answer: Answer::Wanted, purpose, flags: self.contents.flags.clone() }
    }

    /// Makes a test of an input, or drops it. It is an error if an input that someone gave is
    /// invalid, or if a part fails on one whose answer is given.
    pub(crate) fn admit(&self, candidate: Candidate, scrutiny: Scrutiny) -> Result<Admission> {
        let (is_given, is_answer_given) =
            (candidate.purpose.is_given(), matches!(candidate.answer, Answer::Given(_)));
        match self.scrutinize(candidate, scrutiny) {
            // An error that names a case is about another input, such as an example.
            Err(Error::InvalidInput(name, rejection)) if name.is_empty() && !is_given => {
                Ok(Err(DropReason::Invalid(rejection)))
            }
            Err(Error::Part(part))
                if matches!(part.fault, PartFault::Run { .. } | PartFault::Rejected)
                    && part.case.is_none()
                    && !is_answer_given =>
            {
                Ok(Err(DropReason::PartFailed(part)))
            }
            admission => admission,
        }
    }

    fn scrutinize(&self, candidate: Candidate, scrutiny: Scrutiny) -> Result<Admission> {
        let Candidate { input, answer, purpose, flags } = candidate;
        let (validator_wait, reference_wait) = match purpose {
            _ if matches!(answer, Answer::Awaited) => (Wait::Long, Wait::Long),
            // A program is held to the limits only where the reference keeps them.
            Purpose::Limit(_) => (Wait::Long, Wait::AsSubmission),
            _ if purpose.is_synthetic() => (Wait::Brief, Wait::Brief),
            _ => (Wait::Long, Wait::Long),
        };
        // Whatever is made up is held against the spec before it gets an answer.
        let is_specified = purpose.is_synthetic() && matches!(answer, Answer::Known(_));
        if !is_specified && (scrutiny >= Scrutiny::Validity || purpose.is_synthetic()) {
            self.require_specified(&input)?;
        }
        if scrutiny >= Scrutiny::Validity
            && let Some(objection) = self.objection(&input, &flags, validator_wait)?
        {
            return Err(objection.into_error(&input, matches!(purpose, Purpose::File(_))));
        }
        let is_guessed = purpose.is_synthetic() && !self.can_validate()?;

        let is_answer_given = matches!(answer, Answer::Given(_));
        let answer = match answer {
            Answer::Given(answer) | Answer::Known(answer) => Some(answer),
            _ if self.can_answer() => Some(self.new_answer(&input, reference_wait)?),
            _ if self.can_run_unanswered()? => None,
            _ => return Ok(Err(DropReason::Unanswered)),
        };
        let has_answer = answer.is_some();
        let test = Test { input, answer: answer.unwrap_or_default() };
        if scrutiny >= Scrutiny::Validity && is_answer_given {
            self.check_answer_file(&test, &flags)?;
        } else if scrutiny >= Scrutiny::Validity && has_answer {
            // With nothing to check it by, a silent reference is the one sign of an invalid input.
            if is_guessed && test.answer.trim_ascii().is_empty() {
                return Ok(Err(DropReason::Unmade));
            }
            let mut dispute = self.given_references_dispute(&test, &flags, validator_wait)?;
            if dispute.is_none() && scrutiny == Scrutiny::CrossCheck {
                dispute = self.cross_check(&test, &purpose, &flags)?;
            }
            if let Some(reason) = dispute {
                return Ok(Err(reason));
            }
        }
        let grader = if has_answer { self.grader(&flags) } else { Grader::accepting_any() };
        let has_many_answers = self.has_many_answers();
        let terms = Terms {
            purpose,
            flags,
            grader,
            has_answer,
            is_answer_given,
            is_guessed,
            has_many_answers,
            scrutiny,
        };
        Ok(Ok(Admitted { test, terms }))
    }

    /// Admits a test again, with all that must be asked before a program is blamed on it.
    pub(crate) fn confirmed(&self, admitted: Admitted) -> Result<Admission> {
        self.readmit(admitted, Scrutiny::CrossCheck)
    }

    pub(crate) fn readmit(&self, admitted: Admitted, scrutiny: Scrutiny) -> Result<Admission> {
        let Admitted { test, terms } = admitted;
        let enough = if terms.is_answer_given { Scrutiny::Validity } else { scrutiny };
        if terms.scrutiny >= enough {
            return Ok(Ok(Admitted { test, terms }));
        }
        let answer = match (terms.is_answer_given, terms.has_answer) {
            (true, _) => Answer::Given(test.answer),
            (false, true) => Answer::Known(test.answer),
            (false, false) => Answer::Wanted,
        };
        let Terms { purpose, flags, .. } = terms;
        self.admit(Candidate { input: test.input, answer, purpose, flags }, enough)
    }

    /// For a run that failed.
    pub(crate) fn blame(&self, trial: &Trial, terms: &Terms) -> Result<Blame> {
        let is_over_limit =
            matches!(trial.verdict(), Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded);
        let admitted = Admitted { test: trial.test.clone(), terms: terms.clone() };
        if let Err(reason) = self.confirmed(admitted)? {
            return Ok(Blame::Dropped(reason));
        }
        if self.has_unstated_many_tests(&trial.test.input, terms, is_over_limit)? {
            return Ok(Blame::Warning);
        }
        Ok(Blame::Verdict(terms.verdict(trial)))
    }

    /// Statements seldom bound the number of tests. Validators make a bound up, which counts where
    /// time or memory is in question, and a spec has none for tests that nothing counts.
    pub(crate) fn has_unstated_many_tests(
        &self,
        input: &[u8],
        terms: &Terms,
        is_about_cost: bool,
    ) -> Result<bool> {
        let is_limit_case = matches!(terms.purpose, Purpose::Limit(_));
        let may_be = is_about_cost && !terms.purpose.is_given() || is_limit_case;
        let spec = if may_be { self.spec()? } else { None };
        Ok(spec.is_some_and(|InputSpec { spec, origin, .. }| {
            let is_made_up = is_about_cost && *origin == SpecOrigin::Validator;
            (is_made_up || spec.has_uncounted_tests()) && spec.many_tests(input)
                || is_made_up && is_limit_case && spec.several_tests(input)
        }))
    }
}
