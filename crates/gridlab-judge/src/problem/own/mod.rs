//! A problem of the user's own: a folder, or a package of Kattis or Polygon.
//!
//! The [`jury`] asks its programs about one input, [`generation`] runs its generators, and
//! [`suite`] makes cases with both. From its spec come [`limit_cases`] and [`made_up`] inputs.

mod agreement;
mod answers;
mod as_task;
mod bundling;
mod generation;
mod grading;
mod inputs;
mod jury;
mod limit_cases;
mod made_up;
mod spec_source;
mod suite;
mod timing;
mod validation;

use std::fmt;
use std::marker::PhantomData;
use std::path::Path;
use std::sync::Arc;

use generation::{Generated, Recipe};
use jury::Jury;
use made_up::Sampler;

use super::{InputSpec, Omission, Overlay, Task, Test, Validity, formats};
use crate::error::{Defect, Error, Result, Role};
use crate::grader::comparison::Comparison;
use crate::lazy::Lazy;
use crate::machine::Machine;
use crate::machine::scratch::TempFolder;
use crate::part::{Part, Wait};
use crate::toolchain::Source;
use crate::toolchain::program::{Form, Program};

/// A problem in a folder, or a package of Kattis or Polygon, as a [`Task`].
///
/// Using it runs the programs in it. Each is built when it is first needed, and nothing is written
/// into the problem's folder.
pub struct OwnProblem<'m> {
    name: String,
    folder: std::path::PathBuf,
    jury: Arc<Jury>,
    generated: Lazy<Generated>,
    spec: Lazy<Option<InputSpec>>,
    sampler: Sampler,
    /// Set when a suite was made without the cases that have no answer file.
    lacks_answers: Lazy<()>,
    _temporary: Vec<TempFolder>,
    _machine: PhantomData<&'m Machine>,
}

impl<'m> OwnProblem<'m> {
    /// Reads a folder, or a zip of one, and runs nothing. `reference` replaces the problem's own.
    pub fn open(machine: &'m Machine, path: &Path, reference: Option<Source>) -> Result<Self> {
        Self::open_with(machine, path, reference.into_iter().collect())
    }

    /// As [`open`](Self::open). An input with no answer file counts only where all of `references`
    /// agree on it.
    pub fn open_with(machine: &'m Machine, path: &Path, references: Vec<Source>) -> Result<Self> {
        Self::open_under(machine, Some(path), Overlay { references, ..Overlay::default() })
    }

    /// As [`open`](Self::open), with `overlay` laid over it. With no `path`, that is all there is.
    pub fn open_under(machine: &'m Machine, path: Option<&Path>, overlay: Overlay) -> Result<Self> {
        let formats::Opened { name, folder, mut contents, temporary } =
            formats::open(machine, path, &overlay)?;
        let references = overlay.references;
        let are_given = !references.is_empty();
        if are_given {
            let part =
                |source: Source| Part::new(Role::Reference, source.name().into(), Some(source));
            contents.references = references.into_iter().map(part).collect();
            contents.time_multiplier = None;
        }
        if contents.is_empty() {
            return Err(Error::Problem(path.unwrap_or(name.as_ref()).into(), Defect::Empty));
        }
        Ok(Self {
            jury: Arc::new(Jury::new(machine, &name, contents, are_given)),
            name,
            folder,
            generated: Lazy::default(),
            spec: Lazy::default(),
            sampler: Sampler::default(),
            lacks_answers: Lazy::default(),
            _temporary: temporary,
            _machine: PhantomData,
        })
    }

    /// The written spec and what the user calls its file, with no program built for it.
    pub fn spec_file(&self) -> Option<(&Path, &gridlab_spec::Spec)> {
        self.jury.contents.spec.as_ref().map(|written| (&*written.path, &written.spec))
    }

    /// Whether it has a reference that can be used, or that fails to build.
    pub fn has_reference(&self) -> bool {
        !matches!(self.jury.reference(), Ok(None))
    }

    /// Replaces the way in which outputs are compared. It gives `false`, and changes nothing, if a checker
    /// decides or the problem has been used.
    pub fn compare_by(&mut self, comparison: Comparison) -> bool {
        let jury = Arc::get_mut(&mut self.jury)
            .filter(|jury| jury.contents.checkers.is_empty() && jury.contents.interactor.is_none());
        jury.map(|jury| jury.contents.comparison = Some(comparison)).is_some()
    }

    /// The names of the cases whose files lack the last newline that a program is given.
    pub fn cases_given_a_newline(&self) -> Vec<&str> {
        let cases = self.jury.contents.cases.iter();
        cases.filter(|case| self.jury.gains_newline(case)).map(|case| &*case.name).collect()
    }

    /// Whether a program talks to an interactor.
    pub fn is_interactive(&self) -> bool {
        self.jury.contents.interactor.is_some()
    }

    /// The file of the reference in use, once it is built.
    pub fn reference_path(&self) -> Result<Option<&Path>> {
        Ok(self.jury.reference()?.map(|part| &*part.path))
    }

    /// An error if there is a reference and it answers otherwise.
    pub fn check_answer(&self, test: &Test) -> Result<()> {
        let Some(reference) = self.jury.reference()? else { return Ok(()) };
        self.jury.check_reference(reference, test, &self.jury.contents.flags).map(drop)
    }

    /// Its title, where its files give one.
    pub fn title(&self) -> Option<&str> {
        self.jury.contents.title.as_deref()
    }

    /// The address of its page on its judge, where its files give one.
    pub fn url(&self) -> Option<&str> {
        self.jury.contents.url.as_deref()
    }

    /// Puts a package's constants in one of its own example submissions. Any other source stays as it is.
    pub fn fill_constants(&self, program: &mut Program) {
        let Form::Source(source) = &mut program.form else { return };
        let path = std::fs::canonicalize(source.name()).unwrap_or_default();
        if path.starts_with(self.folder.join("submissions")) {
            formats::fill_constants(&self.jury.contents.constants, source);
        }
    }

    /// The file names of the generators that take a seed.
    pub fn generators(&self) -> Vec<String> {
        self.jury.contents.generators.iter().map(Part::name).collect()
    }

    /// The input for `seed`, from the one of [`generators`](Self::generators) that is named, or from
    /// any, or else from the written spec. It needs no reference, and is `None` where none of these
    /// can be used.
    pub fn generate(&self, seed: u64, generator: Option<&str>) -> Result<Option<Vec<u8>>> {
        let all = self.jury.contents.generators.iter();
        let chosen: Vec<_> =
            all.filter(|part| generator.is_none_or(|name| name == part.name())).collect();
        self.jury.usable(chosen.iter().copied().chain(&self.jury.contents.validators))?;
        match Recipe::seeded(&self.jury.usable(chosen)?, seed) {
            Some(recipe) => recipe.run(&self.jury).map(Some),
            None if generator.is_none() && self.spec_file().is_some() => self.specified(seed),
            None => Ok(None),
        }
    }

    /// A validator may ask more than the spec says, so a seed has several tries.
    fn specified(&self, seed: u64) -> Result<Option<Vec<u8>>> {
        self.jury.require_specified_examples()?;
        let Some(spec) = self.spec()? else { return Ok(None) };
        for input in
            made_up::seeds_after(seed).filter_map(|seed| made_up::input_of(&spec.spec, seed))
        {
            if self.jury.validate(&input, &self.jury.contents.flags, Wait::Long)? == Validity::Valid
            {
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    /// What has been left out so far.
    pub fn omissions(&self) -> Vec<Omission> {
        let contents = &self.jury.contents;
        let is_optional = |part: &&Part| contents.judges().all(|judge| !std::ptr::eq(judge, *part));
        let programs = contents.programs().filter(is_optional).filter_map(|part| {
            Some(Omission::Program(part.role, part.path.clone(), part.obstacle()?.clone()))
        });
        let cases = contents.answer_files().filter(Option::is_none).count();
        let generators = contents.generators.len();
        let is_unanswered = self.lacks_answers.get().is_some() && cases + generators > 0;
        let made_up = self.jury.are_answers_outputs.get() == Some(&false);
        (contents.unused.iter().cloned().chain(programs))
            .chain(is_unanswered.then_some(Omission::Unanswered { cases, generators }))
            .chain(made_up.then_some(Omission::MadeUpInputs))
            .collect()
    }

    fn generated(&self) -> Result<&Generated> {
        self.generated.get_or_make(|| Generated::make(&self.jury))
    }

    fn usable_generators(&self) -> Result<Vec<&Part>> {
        self.jury.usable(&self.jury.contents.generators)
    }
}

impl fmt::Debug for OwnProblem<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("OwnProblem").field(&self.name).finish()
    }
}
