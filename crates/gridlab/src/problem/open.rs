//! Opens a problem for the length of some work, and then says what of it was left out.

use std::path::PathBuf;

use gridlab_core::{Language, Text, text};
use gridlab_judge::{BuiltIn, Comparison, Machine, OwnProblem, Program, Source, Task};

use super::discover::samples_in;
use super::named::{Named, Own};
use crate::errors::{self, CommandError};
use crate::home::Home;
use crate::os::Interruption;
use crate::{machine, term};

/// What the command line puts in place of a problem's own.
#[derive(Clone, Default)]
pub struct Overrides {
    pub references: Vec<PathBuf>,
    pub comparison: Option<Comparison>,
}

impl Overrides {
    /// Any other problem is given it when it is opened.
    pub fn comparison_for_plan(&self, problem: &Named) -> Option<Comparison> {
        self.comparison.filter(|_| matches!(problem, Named::BuiltIn(_)))
    }
}

#[derive(Clone, Copy)]
pub enum Opened<'a> {
    BuiltIn(&'a BuiltIn),
    Own(&'a OwnProblem<'a>),
}

impl<'a> Opened<'a> {
    pub fn task(self) -> &'a dyn Task {
        match self {
            Self::BuiltIn(problem) => problem,
            Self::Own(problem) => problem,
        }
    }

    /// `program` as this problem means it: one of a package's own may hold its constants.
    pub fn adapt(self, program: &Program) -> Program {
        let mut program = program.clone();
        if let Self::Own(problem) = self {
            problem.fill_constants(&mut program);
        }
        program
    }

    /// The likely mistakes in its written spec, and what of it has been left out so far.
    pub fn warnings(self) -> Vec<Text> {
        let Self::Own(problem) = self else { return Vec::new() };
        let in_spec = problem.spec_file().into_iter().flat_map(|(path, spec)| {
            spec.warnings().iter().map(move |warning| errors::in_spec(path, warning))
        });
        in_spec.chain(problem.omissions().iter().map(errors::omission)).collect()
    }
}

impl Named {
    /// For a command that has a machine of its own.
    pub fn open_on<T>(
        &self,
        machine: &Machine,
        overrides: &Overrides,
        language: Language,
        work: impl FnOnce(Opened<'_>) -> Result<T, CommandError>,
    ) -> Result<T, CommandError> {
        match self {
            Self::Own(own) => open(machine, own, overrides, language, |own| work(Opened::Own(own))),
            Self::BuiltIn(problem) => {
                if !overrides.references.is_empty() {
                    let note = text!(
                        "--reference changes nothing for a built-in problem",
                        "--reference 옵션은 내장 문제에서는 효과가 없습니다"
                    );
                    term::advise(&note, language);
                }
                work(Opened::BuiltIn(&BuiltIn(*problem)))
            }
        }
    }

    /// As [`open_on`](Self::open_on), and prints nothing.
    pub fn open_quietly<T>(
        &self,
        machine: &Machine,
        comparison: Option<Comparison>,
        work: impl FnOnce(Opened<'_>) -> Result<T, CommandError>,
    ) -> Result<T, CommandError> {
        match self {
            Self::BuiltIn(problem) => work(Opened::BuiltIn(&BuiltIn(*problem))),
            Self::Own(own) => {
                let mut problem = own.open(machine, Vec::new())?;
                comparison.map(|comparison| problem.compare_by(comparison));
                work(Opened::Own(&problem))
            }
        }
    }

    /// Starts a machine only for a problem that needs one.
    pub fn with_task<T>(
        &self,
        interruption: &Interruption,
        language: Language,
        work: impl FnOnce(&dyn Task) -> Result<T, CommandError>,
    ) -> Result<T, CommandError> {
        match self {
            Self::BuiltIn(problem) => work(&BuiltIn(*problem)),
            Self::Own(own) => with_own(own, interruption, language, |own| work(own)),
        }
    }
}

impl Own {
    /// With all that was added to it. `references` replace its own. It prints nothing.
    pub fn open<'m>(
        &self,
        machine: &'m Machine,
        references: Vec<Source>,
    ) -> Result<OwnProblem<'m>, CommandError> {
        let mut overlay = self.overlay.clone();
        overlay.references = references;
        if let Some(home) = Home::find() {
            overlay.folder = Some(home.added(&self.key).folder().into());
            // Competitive Companion's samples of a problem that a collection has too.
            let brought = home.problems().join(&self.key);
            overlay.samples.extend(samples_in(&brought).map_err(CommandError::Trouble)?);
        }
        Ok(OwnProblem::open_under(machine, self.path.as_deref(), overlay)?)
    }
}

/// On a machine with the default options.
pub fn with_own<T>(
    own: &Own,
    interruption: &Interruption,
    language: Language,
    work: impl FnOnce(&OwnProblem<'_>) -> Result<T, CommandError>,
) -> Result<T, CommandError> {
    open(&machine::start(None, interruption)?, own, &Overrides::default(), language, work)
}

fn open<T>(
    machine: &Machine,
    own: &Own,
    overrides: &Overrides,
    language: Language,
    work: impl FnOnce(&OwnProblem<'_>) -> Result<T, CommandError>,
) -> Result<T, CommandError> {
    let references = overrides.references.iter().map(|path| Source::read_program(path, None));
    if let Some(note) = &own.hiding {
        term::advise(note, language);
    }
    let mut problem = own.open(machine, references.collect::<Result<_, _>>()?)?;
    if overrides.comparison.is_some_and(|comparison| !problem.compare_by(comparison)) {
        let note = text!(
            "--tolerance and --exact change nothing here, since the problem's checker decides",
            "이 문제는 스페셜 저지가 판정하므로 --tolerance, --exact 옵션은 효과가 없습니다"
        );
        term::advise(&note, language);
    }
    let result = work(&problem);
    for warning in Opened::Own(&problem).warnings() {
        term::advise(&warning, language);
    }
    result
}
