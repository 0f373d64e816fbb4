//! A problem of the user's own: a folder, or a Kattis package.
//!
//! The [`jury`] asks its programs about one input, [`generation`] runs its generators, and
//! [`suite`] makes cases with both. Where there is no generator, [`variation`] makes inputs up.

mod answers;
mod bundling;
mod generation;
mod grading;
mod jury;
mod suite;
mod validation;
mod variation;

use std::collections::HashSet;
use std::fmt;
use std::io::Read;
use std::marker::PhantomData;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::formats;
use crate::lazy::Lazy;
use crate::part::{self, Part, Wait};
use generation::{Generated, Recipe};
use gridlab_core::Text;
use gridlab_spec::Layout;
use jury::Jury;
use tempfile::TempDir;
use variation::{MAX_STUDIED_BYTES, Variation, fixed_inputs};

use super::bundle::Bundle;
use super::{Case, Purpose, Task, Test, Validity};
use crate::error::{Defect, Error, Obstacle, Result, Role};
use crate::grader::Grader;
use crate::grader::compare::Mismatch;
use crate::machine::Machine;
use crate::machine::process::Limits;
use crate::toolchain::Source;

/// A problem in a folder, or a Kattis package, as a [`Task`].
///
/// Using it runs the programs in it. Each is built when it is first needed, and nothing is written
/// into the problem's folder.
pub struct OwnProblem<'m> {
    name: String,
    jury: Arc<Jury>,
    generated: Lazy<Generated>,
    variation: Variation,
    /// Set when a suite was made without the cases that have no answer file.
    lacks_answers: Lazy<()>,
    _unpacked: Option<TempDir>,
    _machine: PhantomData<&'m Machine>,
}

/// Something of a problem's that went unused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Omission {
    /// A program that cannot be built on this machine.
    Program(Role, PathBuf, Obstacle),
    /// For want of a reference: the inputs that have no answer file, and those of the generators.
    Unanswered {
        /// How many of the former there are.
        cases: usize,
        /// How many generators there are.
        generators: usize,
    },
}

impl<'m> OwnProblem<'m> {
    /// Reads a folder, or a zip of one, and runs nothing. `reference` replaces the problem's own.
    pub fn open(machine: &'m Machine, path: &Path, reference: Option<Source>) -> Result<Self> {
        let formats::Opened { name, mut contents, unpacked } = formats::open(machine, path)?;
        if let Some(source) = reference {
            let path = source.name().into();
            contents.references = vec![Part::new(Role::Reference, path, Some(source))];
        }
        if contents.cases.is_empty()
            && contents.programs().next().is_none()
            && contents.statement.is_none()
        {
            return Err(Error::Problem(path.into(), Defect::Empty));
        }
        let (generated, variation, lacks_answers) = Default::default();
        let jury = Arc::new(Jury::new(machine, contents));
        Ok(Self {
            name,
            jury,
            generated,
            variation,
            lacks_answers,
            _unpacked: unpacked,
            _machine: PhantomData,
        })
    }

    /// The file names of the generators that take a seed.
    pub fn generators(&self) -> Vec<String> {
        self.jury.contents.generators.iter().map(Part::name).collect()
    }

    /// The input for `seed`, which is that of [`random`](Task::random) unless `generator` names
    /// one of [`generators`](Self::generators). It needs no reference, and is `None` where no
    /// generator can be used.
    pub fn generate(&self, seed: u64, generator: Option<&str>) -> Result<Option<Vec<u8>>> {
        let all = self.jury.contents.generators.iter();
        let chosen: Vec<_> =
            all.filter(|part| generator.is_none_or(|name| name == part.name())).collect();
        self.jury.usable(chosen.iter().copied().chain(&self.jury.contents.validators))?;
        Recipe::seeded(&self.jury.usable(chosen)?, seed)
            .map(|recipe| recipe.run(&self.jury))
            .transpose()
    }

    /// What has been left out so far.
    pub fn omissions(&self) -> Vec<Omission> {
        let contents = &self.jury.contents;
        let programs =
            contents.programs().filter(|part| part.role != Role::Checker).filter_map(|part| {
                Some(Omission::Program(part.role, part.path.clone(), part.obstacle()?.clone()))
            });
        let cases = contents.answer_files().filter(Option::is_none).count();
        let generators = contents.generators.len();
        let is_unanswered = self.lacks_answers.get().is_some() && cases + generators > 0;
        programs
            .chain(is_unanswered.then_some(Omission::Unanswered { cases, generators }))
            .collect()
    }

    fn generated(&self) -> Result<&Generated> {
        self.generated.get_or_make(|| Generated::make(&self.jury))
    }
}

impl Task for OwnProblem<'_> {
    fn name(&self) -> &str {
        &self.name
    }

    fn limits(&self) -> Limits {
        self.jury.contents.limits
    }

    fn suite(&self) -> Result<Vec<Case<'_>>> {
        let (jury, contents) = (&self.jury, &self.jury.contents);
        // Before anything is built for it.
        if contents.references.is_empty() && contents.answer_files().all(|file| file.is_none()) {
            return Err(Error::NoAnswers);
        }
        let generators = contents.programs().filter(|part| part.role == Role::Generator);
        let generators = generators.filter(|_| !contents.references.is_empty());
        let judges =
            contents.checkers.iter().chain(&contents.validators).chain(contents.references.first());
        jury.usable(judges.chain(generators))?;
        jury.require_checkers()?;

        let can_answer = jury.reference()?.is_some();
        if can_answer {
            jury.checked_reference()?;
        } else {
            self.lacks_answers.get_or_make(|| Ok(()))?;
        }
        let fixed = contents.cases.iter().filter(|case| can_answer || case.answer.is_some());
        let generated = self.generated()?.inputs.iter().map(|input| suite::generated(jury, input));
        let cases: Vec<_> = fixed.map(|case| suite::fixed(jury, case)).chain(generated).collect();
        match cases.is_empty() {
            true if can_answer => Err(Error::NoInputs),
            true => Err(Error::NoAnswers),
            false => Ok(cases),
        }
    }

    fn examples(&self) -> Result<Vec<Case<'_>>> {
        self.jury.require_checkers()?;
        let examples = self.jury.contents.cases.iter().filter(|case| case.is_example);
        let usable = examples.filter(|case| case.answer.is_some() || self.can_answer());
        Ok(usable.map(|case| suite::example(&self.jury, case)).collect())
    }

    fn grader(&self) -> Option<Grader> {
        Some(self.jury.grader(&self.jury.contents.flags))
    }

    /// A test does not say which case it is, so it counts as the last one with its input.
    fn check(&self, test: &Test, output: &[u8]) -> Result<Option<Mismatch>> {
        self.jury.grader(self.jury.flags_for(&test.input)).0.check(&self.jury.machine, test, output)
    }

    fn tidy(&self, name: &str, source: &mut dyn Read) -> Result<Vec<u8>> {
        self.jury.tidy(formats::read_case(name.as_ref(), source)?)
    }

    fn validate(&self, input: &[u8]) -> Result<Validity> {
        self.jury.validate(input, self.jury.flags_for(input), Wait::Long)
    }

    /// A reference that fails to build counts, so that its error is met and not hidden.
    fn can_answer(&self) -> bool {
        !matches!(self.jury.reference(), Ok(None))
    }

    fn answer(&self, input: &[u8]) -> Result<Vec<u8>> {
        self.jury.answer(self.jury.checked_reference()?.part, input, Wait::Long)
    }

    fn try_input(&self, input: Vec<u8>) -> Result<Option<Test>> {
        variation::fair_test(&self.jury, input)
    }

    fn random(&self, seed: u64) -> Result<Option<(Purpose, Test)>> {
        let reference = self.jury.checked_reference()?.part;
        let Some(recipe) = Recipe::seeded(&self.jury.usable(&self.jury.contents.generators)?, seed)
        else {
            let test = self
                .variation
                .vary(&self.jury, seed)?
                .map_or(Ok(None), |input| self.try_input(input))?;
            return Ok(test.map(|test| (Purpose::Varied, test)));
        };
        let input = recipe.run(&self.jury)?;
        let answer = self.jury.answer(reference, &input, Wait::Long);
        let answer = answer.map_err(part::in_case(&format!("stress-{seed}")))?;
        Ok(Some((recipe.purpose(), Test { input, answer })))
    }

    fn small_inputs(&self, max_bytes: usize) -> Result<Vec<Vec<u8>>> {
        let max_bytes = (max_bytes as u64).saturating_sub(1).min(MAX_STUDIED_BYTES);
        let mut inputs = fixed_inputs(&self.jury, max_bytes)?;
        let generated = self.generated()?.inputs.iter().filter(|input| input.bytes <= max_bytes);
        inputs.extend(generated.map(|input| input.read()).collect::<Result<Vec<_>>>()?);
        if self.jury.usable(&self.jury.contents.generators)?.is_empty() {
            inputs.extend(
                self.variation
                    .inputs(&self.jury)?
                    .iter()
                    .filter(|input| input.len() as u64 <= max_bytes)
                    .cloned(),
            );
        }
        inputs.sort_by_key(Vec::len);
        let mut seen = HashSet::new();
        inputs.retain(|input| seen.insert(input.clone()));
        Ok(inputs)
    }

    fn grids(&self, input: &[u8]) -> Vec<Range<usize>> {
        let others = fixed_inputs(&self.jury, MAX_STUDIED_BYTES).unwrap_or_default();
        let inputs: Vec<&[u8]> = others.iter().map(Vec::as_slice).chain([input]).collect();
        Layout::infer(&inputs).grids(input)
    }

    fn statement(&self) -> Option<Text> {
        self.jury.contents.statement.clone()
    }

    fn editorial(&self) -> Option<Text> {
        self.jury.contents.editorial.clone()
    }

    fn bundle(&self) -> Result<Bundle> {
        bundling::bundle(&self.jury.contents)
    }
}

impl fmt::Debug for OwnProblem<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("OwnProblem").field(&self.name).finish()
    }
}
