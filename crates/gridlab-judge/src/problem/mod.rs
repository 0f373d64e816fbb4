//! One problem, whose every part is optional.
//!
//! A reader in [`formats`], or [`built_in`], gives its [`contents`]. [`admission`] decides what
//! may blame a program, by asking the parts through [`validation`], [`answers`] and [`cross_check`].

mod admission;
mod answers;
mod built_in;
mod bundle;
mod bundling;
mod calls;
pub(crate) mod contents;
mod coverage;
mod cross_check;
mod fingerprints;
mod fit;
mod formats;
pub(crate) mod functions;
mod generation;
mod grading;
mod input_spec;
mod inputs;
mod omission;
mod overlay;
mod parts;
mod purpose;
mod readings;
mod scoring;
mod spec_source;
mod timing;
mod validation;

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

pub(crate) use admission::{Admission, Admitted, Answer, Blame, Candidate, Scrutiny, Terms};
pub use bundle::{Bundle, BundledFile, Credit};
pub use calls::{Calls, Takes};
pub use contents::LATEX_FENCE;
use contents::{Contents, Format};
pub use coverage::{Gap, NoLimits};
pub use fingerprints::Fingerprints;
pub use fit::{Fit, Misfit};
pub use formats::{PACKAGE_FILES, Summary, cases_in};
pub(crate) use formats::{answer_beside, read_case};
use generation::Generated;
pub(crate) use generation::{random_input, seeds_after};
use gridlab_core::{Picture, Text};
use gridlab_spec::{Graph, Spec};
pub use input_spec::{InputSpec, SPEC_FILE, SpecOrigin};
pub use omission::Omission;
pub use overlay::{Overlay, Sample};
pub use purpose::Purpose;
use readings::OtherReadings;
pub use scoring::{GroupScore, Score};
pub(crate) use scoring::{Mark, Marks, Scoring, rounded};

use crate::error::{Defect, Error, Result, Role};
use crate::grader::comparison::Comparison;
pub(crate) use crate::grader::trial::Test;
use crate::lazy::Lazy;
use crate::machine::Machine;
use crate::machine::cache::{Key, Memo};
use crate::machine::process::Limits;
use crate::machine::scratch::TempFolder;
use crate::part::Part;
use crate::toolchain::program::{Form, Program};
use crate::toolchain::{Diagnosis, Executable, Runtime, Source};

/// Where a problem is.
#[derive(Clone, Debug)]
pub enum Location {
    /// In `gridlab-core`.
    BuiltIn(gridlab_core::Problem),
    /// In a folder or a zip, as plain files or as a package of Kattis or Polygon.
    Files(PathBuf),
    /// Nowhere: its [`Overlay`] is all that there is.
    Overlay,
}

/// A problem, on the machine that builds and runs its programs.
///
/// Each of those is built when it is first needed, and nothing is written into the problem's folder.
pub struct Problem {
    name: String,
    folder: PathBuf,
    /// That of the overlay.
    additions: Option<PathBuf>,
    pub(crate) machine: Machine,
    pub(crate) contents: Contents,
    /// What its programs have said, in this run and in earlier ones.
    pub(crate) memo: Memo,
    /// Whether the references are the caller's, who means all of them to be asked.
    are_references_given: bool,
    /// Whether a reference has answered an input that has no answer file.
    is_reference_used: AtomicBool,
    /// Whether a reference spaces an answer otherwise than an example does, once they have got the
    /// examples right.
    reference_spaces_otherwise: Lazy<bool>,
    /// Whether the output of a reference can stand in for an answer file.
    are_answers_outputs: Lazy<bool>,
    /// What the sanitizers find in the reference where its answer is right all the same.
    harmless_faults: Lazy<Vec<Diagnosis>>,
    /// Those whose time decides a limit that is not stated.
    timed_programs: Lazy<Vec<Executable>>,
    other_readings: OtherReadings,
    generated: Lazy<Generated>,
    pub(crate) spec: Lazy<Option<InputSpec>>,
    /// What its statement and its fixed inputs say, where it has no validator and no written spec.
    stated_spec: Lazy<Option<Spec>>,
    _temporary: Vec<TempFolder>,
}

impl Problem {
    /// Reads the problem, lays `overlay` over it, and runs nothing.
    pub fn open(machine: &Machine, location: &Location, overlay: Overlay) -> Result<Self> {
        let mut opened = formats::open(machine, location, &overlay)?;
        let contents = &mut opened.contents;
        let given =
            |role, source: Source| Part::new(role, source.name().into(), Some(source)).required();
        if let Some(source) = overlay.generator {
            (contents.generators, contents.functions.generator) =
                (vec![given(Role::Generator, source)], None);
        }
        if let Some(source) = overlay.validator {
            contents.validators = vec![given(Role::Validator, source)];
        }
        if let Some(source) = overlay.checker {
            contents.checkers = vec![given(Role::Checker, source).into()];
        }
        if contents.functions.reference.is_none() {
            let given = overlay.statement.map(|markdown| Text::from_fn(|_| markdown.clone()));
            contents.statement = given.or(contents.statement.take());
        }
        if contents.judges().next().is_none() && contents.format == Format::Folder {
            contents.comparison =
                contents.comparison.or(overlay.tolerance.map(Comparison::Tolerance));
            contents.has_many_answers =
                overlay.has_many_answers && overlay.comparison.or(contents.comparison).is_none();
        }
        if overlay.comparison.is_some() || overlay.ignores_case {
            match contents.checkers.is_empty() && contents.interactor.is_none() {
                true => contents.comparison = overlay.comparison.or(contents.comparison),
                false => contents.unused.push(Omission::Comparison),
            }
        }
        contents.ignores_case |= overlay.ignores_case;
        contents.breaks_are_spaces |= overlay.breaks_are_spaces;
        contents.has_no_extra_time = overlay.has_no_extra_time;
        let mut are_references_given = !overlay.references.is_empty();
        if are_references_given && contents.functions.reference.is_some() {
            contents.unused.push(Omission::References);
            are_references_given = false;
        } else if are_references_given {
            let part = |source| given(Role::Reference, source);
            contents.references = overlay.references.into_iter().map(part).collect();
            contents.time_multiplier = None;
        }
        // One that was found elsewhere may well use the standard streams.
        for source in contents.references.iter_mut().flat_map(|part| &mut part.source) {
            source.case_files = contents.case_files.clone().into_optional();
        }
        if contents.is_empty() {
            let path =
                if let Location::Files(path) = location { path } else { Path::new(&opened.name) };
            return Err(Error::Problem(path.into(), Defect::Empty));
        }
        let (folder, _temporary) = (opened.folder, opened.temporary);
        let mut problem = Self::new(machine, opened.name, opened.contents);
        problem.settle(overlay.takes)?;
        Ok(Self { folder, additions: overlay.folder, are_references_given, _temporary, ..problem })
    }

    pub(crate) fn new(machine: &Machine, name: String, contents: Contents) -> Self {
        let list_key =
            Key::default().with(concat!("memo of ", env!("CARGO_PKG_VERSION"))).with(&name);
        Self {
            name,
            folder: PathBuf::new(),
            additions: None,
            machine: machine.handle(),
            contents,
            memo: Memo::new(machine.cache.clone(), list_key),
            are_references_given: false,
            is_reference_used: AtomicBool::new(false),
            reference_spaces_otherwise: Lazy::default(),
            are_answers_outputs: Lazy::default(),
            harmless_faults: Lazy::default(),
            timed_programs: Lazy::default(),
            other_readings: OtherReadings::default(),
            generated: Lazy::default(),
            spec: Lazy::default(),
            stated_spec: Lazy::default(),
            _temporary: Vec::new(),
        }
    }

    /// A short name that is safe in a file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its own, and that of its overlay. Neither need exist.
    pub(crate) fn folders(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.folder].into_iter().chain(&self.additions)
    }

    /// The limits for a C++ program.
    pub fn limits(&self) -> Limits {
        self.contents.limits
    }

    /// The statement in Markdown.
    pub fn statement(&self) -> Option<&Text> {
        self.contents.statement.as_ref()
    }

    /// How the problem is solved, in Markdown.
    pub fn editorial(&self) -> Option<&Text> {
        self.contents.editorial.as_ref()
    }

    /// Whether an output that differs from the answer may be right all the same.
    pub fn has_many_answers(&self) -> bool {
        self.contents.has_many_answers
    }

    /// Whether its cases add up to a score by groups.
    pub fn is_scored(&self) -> bool {
        self.contents.scoring.is_some()
    }

    /// Whether it came with its setter's own tests.
    pub(crate) fn is_package(&self) -> bool {
        self.contents.format != Format::Folder
    }

    /// Its own flags for the compiler of a program in this language.
    pub fn compiler_flags(&self, runtime: &Runtime) -> Option<&str> {
        let mut all = self.contents.compiler_flags.iter();
        all.find(|(language, _)| *language == runtime.name()).map(|(_, flags)| &**flags)
    }

    /// `program` as this problem builds and runs it: with its flags for the compiler, its case files
    /// and its rule on time, and in one of a package's own example submissions, with its constants.
    pub fn adapt(&self, program: &Program) -> Program {
        let mut program = program.clone();
        if self.contents.has_no_extra_time && !program.sanitize {
            program.time_limit.get_or_insert(self.limits().cpu);
        }
        if let Form::Source(source) = &mut program.form {
            source.flags = self.compiler_flags(source.runtime).map(String::from);
            source.case_files = self.contents.case_files.clone();
            source.signature.clone_from(&self.contents.signature);
            source.must_be_whole = !self.has_calls();
            let path = std::fs::canonicalize(source.name()).unwrap_or_default();
            if path.starts_with(self.folder.join("submissions")) {
                formats::fill_constants(&self.contents.constants, source);
            }
        }
        program
    }

    /// A command runs in the caller's folder, where no file may be written.
    pub(crate) fn require_source_for_files(&self, program: &Program) -> Result<()> {
        let files = &self.contents.case_files;
        if files.are_required && program.source().is_none() {
            return Err(Error::CommandWithFiles(files.names().map(String::from).collect()));
        }
        Ok(())
    }

    /// The lines of `input`, counted from 0, that each grid in it takes.
    pub fn grids(&self, input: &[u8]) -> Vec<Range<usize>> {
        if let Some(grids) = &self.contents.functions.grids {
            return grids(input);
        }
        let others = self.fixed_inputs(spec_source::MAX_STUDIED_BYTES).unwrap_or_default();
        gridlab_spec::grids(&others.iter().map(Vec::as_slice).collect::<Vec<_>>(), input)
    }

    /// The graphs that the spec in force finds in a small input.
    pub fn graphs(&self, input: &[u8]) -> Vec<Graph> {
        let spec = self.spec.get().and_then(Option::as_ref).map(|own| &own.spec);
        let spec = spec.or(self.spec_file().map(|(_, written)| written));
        let spec = spec.or_else(|| self.stated_spec().ok()?);
        spec.map(|spec| spec.graphs_in(input)).unwrap_or_default()
    }

    /// The right answer as a picture, with the places marked where `output` is wrong.
    pub fn draw(&self, input: &[u8], output: Option<&[u8]>) -> Option<Picture> {
        self.contents.functions.painter.as_ref()?(input, output)
    }

    /// What an exported package holds besides the cases.
    pub fn bundle(&self) -> Result<Bundle> {
        let own = self.contents.functions.bundler.as_ref();
        own.map_or_else(|| bundling::bundle(&self.contents), |bundler| Ok(bundler()))
    }

    /// What its own programs have so far turned out not to cover.
    pub fn gaps(&self) -> Vec<Gap> {
        let constant = self.generated.get().into_iter().flat_map(|all| &all.constant_generators);
        let is_unused = self.are_references_given && !self.is_reference_used.load(SeqCst);
        let unused = is_unused.then_some(Gap::UnusedReference);
        constant.cloned().map(Gap::ConstantGenerator).chain(unused).collect()
    }

    /// What has been left out so far.
    pub fn omissions(&self) -> Vec<Omission> {
        let contents = &self.contents;
        let is_optional = |part: &&Part| contents.judges().all(|judge| !std::ptr::eq(judge, *part));
        let programs = contents.programs().filter(is_optional).filter_map(|part| {
            Some(Omission::Program(part.role, part.path.clone(), part.obstacle()?.clone()))
        });
        let are_notes = self.are_answers_outputs.get() == Some(&false);
        let new_inputs = are_notes.then_some(Omission::NewInputs);
        contents.unused.iter().cloned().chain(programs).chain(new_inputs).collect()
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Problem").field(&self.name).finish()
    }
}
