//! Which cases to run, and what to do about a failure.

use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::grader::comparison::Comparison;
use crate::machine::Machine;
use crate::problem::{Case, LimitCases, Purpose, Task, Test, Validity, answer_beside};

/// What to do with a program. The default runs the suite, and shrinks its first failure.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The fixed cases.
    pub cases: Cases,
    /// Whether the whole suite is followed by cases at the limits.
    pub limit_cases: LimitCases,
    /// Random cases after those.
    pub stress: Option<Stress>,
    /// Goes on after a failure. The verdict is still that of the first.
    pub run_all: bool,
    /// Under `run_all`, stops all the same once this many cases have run out of time.
    pub max_timeouts: Option<usize>,
    /// At most how long to look for a smaller failing input; zero is not to look. A search that ends
    /// sooner, as most do, has the same result on any machine and with any number of jobs.
    pub shrink_time: Duration,
    /// While the problem's own programs are still being built, runs the examples once more than
    /// the suite does, for an early [`Update::Failed`](crate::Update::Failed).
    pub tries_examples_early: bool,
    /// In place of the problem's own graders. For an [`OwnProblem`](crate::OwnProblem), whose reference must
    /// be compared in the same way, use [`compare_by`](crate::OwnProblem::compare_by).
    pub comparison: Option<Comparison>,
    /// The name of a case to run before the others, such as the one that last failed.
    pub first_case: Option<String>,
    /// More inputs for the suite, which come after its examples.
    pub added: Vec<OwnInput>,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            cases: Cases::Suite,
            limit_cases: LimitCases::default(),
            stress: None,
            run_all: false,
            max_timeouts: None,
            shrink_time: Duration::from_secs(30),
            tries_examples_early: false,
            comparison: None,
            first_case: None,
            added: Vec::new(),
        }
    }
}

/// A choice of fixed cases.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Cases {
    /// The problem's whole suite.
    Suite,
    /// The examples of its statement.
    Examples,
    /// The cases of the suite, or at the limits, with these names.
    Named(Vec<String>),
    /// The caller's inputs. One that is not valid is an error.
    Own(Vec<OwnInput>),
}

/// An input of the caller's, as a person saved it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum OwnInput {
    /// A file. Where the problem has no reference, its answer is in a file beside it.
    File(PathBuf),
    /// A name, and the bytes.
    Bytes(String, Vec<u8>),
}

/// Random cases from `seed`, `seed + 1` and so on, for as long as `duration`.
#[derive(Clone, Copy, Debug)]
pub struct Stress {
    /// How long new cases are started.
    pub duration: Duration,
    /// The seed of the first.
    pub seed: u64,
}

impl Plan {
    /// The fixed cases, in the order in which they run.
    pub(crate) fn select<'a>(
        &self,
        machine: &Machine,
        task: &'a dyn Task,
    ) -> Result<Vec<Case<'a>>> {
        let mut cases = self.cases.select(machine, task, &self.added)?;
        let is_first = |case: &Case<'_>| Some(&case.name) == self.first_case.as_ref();
        if let Some(nth) = cases.iter().position(is_first) {
            cases[..=nth].rotate_right(1);
        } else if matches!(self.cases, Cases::Suite)
            && self.first_case.as_deref().is_some_and(is_at_limits)
        {
            cases.splice(..0, task.limit_cases(self.limit_cases)?.cases.into_iter().find(is_first));
        }
        Ok(cases)
    }
}

fn is_at_limits(name: &str) -> bool {
    name.starts_with("limit-")
}

impl Cases {
    fn select<'a>(
        &self,
        machine: &Machine,
        task: &'a dyn Task,
        added: &[OwnInput],
    ) -> Result<Vec<Case<'a>>> {
        let whole_suite = || {
            let mut suite = task.suite()?;
            let added =
                added.iter().map(|input| input.case(machine, task)).collect::<Result<Vec<_>>>()?;
            let examples = suite.iter().take_while(|case| case.is_example).count();
            suite.splice(examples..examples, added);
            Result::Ok(suite)
        };
        let cases = match self {
            Self::Suite => whole_suite()?,
            Self::Examples => {
                Some(task.examples()?).filter(|cases| !cases.is_empty()).ok_or(Error::NoExamples)?
            }
            Self::Named(names) => {
                let mut suite = whole_suite()?;
                let is_known = |name: &String| suite.iter().any(|case| case.name == *name);
                if names.iter().any(|name| is_at_limits(name) && !is_known(name)) {
                    suite.extend(task.limit_cases(LimitCases::Always)?.cases);
                }
                let is_missing = |name: &&String| suite.iter().all(|case| case.name != **name);
                if let Some(name) = names.iter().find(is_missing) {
                    let known = suite.into_iter().map(|case| case.name).collect();
                    return Err(Error::NoSuchCase(name.clone(), known));
                }
                suite.retain(|case| names.contains(&case.name));
                suite
            }
            Self::Own(inputs) => {
                inputs.iter().map(|input| input.case(machine, task)).collect::<Result<_>>()?
            }
        };
        if cases.is_empty() { Err(Error::NoAnswers) } else { Ok(cases) }
    }
}

impl OwnInput {
    /// No program has to be right on an invalid input, so that is refused before anything runs.
    fn case<'a>(&self, machine: &Machine, task: &'a dyn Task) -> Result<Case<'a>> {
        let (name, input) = match self {
            Self::File(path) => {
                let (name, file) = (path.to_string_lossy().into_owned(), File::open(path));
                let input = task.tidy(&name, &mut file.map_err(Error::reading(path))?)?;
                (name, input)
            }
            Self::Bytes(name, bytes) => (name.clone(), task.tidy(name, &mut &bytes[..])?),
        };
        if let Validity::Invalid(rejection) = task.validate(&input)? {
            return Err(Error::InvalidInput(name, rejection));
        }
        let input = machine.scratch.stash(input)?;
        let saved_answer = match self {
            Self::File(path) if !task.can_answer() => answer_beside(path)?,
            _ => None,
        };
        Ok(Case::new(name, Purpose::OwnInput, move || {
            let input = input.read()?;
            let answer = match &saved_answer {
                Some(answer) => answer.clone(),
                None if task.can_answer() => task.answer(&input)?,
                None => return Err(Error::NoAnswers),
            };
            Ok(Test { answer, input })
        }))
    }
}
