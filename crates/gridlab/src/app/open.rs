//! Opens a problem, and says what of it was left out.

use std::fs;
use std::path::Path;

use gridlab_core::{Text, clean};
use gridlab_judge::{Location, Machine, Overlay, Problem, Source};

use super::Options;
use super::ownership::{added_to, set_aside_note};
use crate::errors::{self, CommandError};
use crate::home::{Added, Home};
use crate::problem::{Named, samples_in};
use crate::statement::Statement;

/// What came of some work, and the notes that hold whether or not it failed.
pub struct Noted<T> {
    pub result: Result<T, CommandError>,
    pub notes: Vec<Text>,
}

/// With all that was added to it, and that it does not contradict. Its programs may be run.
pub fn open(machine: &Machine, named: &Named, options: &Options) -> Result<Problem, CommandError> {
    sifted(read(machine, named, options)?)
}

/// As [`open`], but nothing is run, and so nothing is left out.
pub fn read(machine: &Machine, named: &Named, options: &Options) -> Result<Problem, CommandError> {
    let references = options.references.iter().map(|path| Source::read_program(path, None));
    let overlay = Overlay {
        references: references.collect::<Result<_, _>>()?,
        comparison: options.comparison,
        ignores_case: options.ignores_case,
        ..named.overlay.clone()
    };
    read_under(machine, named, overlay)
}

/// `overlay` takes the place of the one that `named` has.
pub(super) fn open_under(
    machine: &Machine,
    named: &Named,
    overlay: Overlay,
) -> Result<Problem, CommandError> {
    sifted(read_under(machine, named, overlay)?)
}

fn sifted(mut problem: Problem) -> Result<Problem, CommandError> {
    problem.sift()?;
    Ok(problem)
}

fn read_under(machine: &Machine, named: &Named, overlay: Overlay) -> Result<Problem, CommandError> {
    let Some(home) = Home::find() else {
        return Ok(Problem::open(machine, &named.location, overlay)?);
    };
    let brought = home.problems().join(&named.key);
    read_with(machine, &named.location, overlay, &added_to(machine, named)?, &brought)
}

/// `brought` has Competitive Companion's samples of a problem that a collection has too.
pub(super) fn read_with(
    machine: &Machine,
    location: &Location,
    mut overlay: Overlay,
    added: &Added,
    brought: &Path,
) -> Result<Problem, CommandError> {
    overlay.folder = Some(added.folder().into());
    if let Ok(markdown) = fs::read(added.statement()) {
        overlay.statement = None;
        Statement::of_text(&clean::text(&markdown)).lay_on(&mut overlay, &added.statement());
    }
    overlay.samples.splice(..0, samples_in(brought).map_err(CommandError::Trouble)?);
    Ok(Problem::open(machine, location, overlay)?)
}

pub fn with_problem<T>(
    machine: &Machine,
    named: &Named,
    options: &Options,
    work: impl FnOnce(&Problem) -> Result<T, CommandError>,
) -> Noted<T> {
    let mut notes = Vec::from_iter(named.hiding.clone());
    let result = open(machine, named, options).and_then(|problem| {
        let result = work(&problem);
        notes.extend(notes_on(&problem));
        result
    });
    notes.extend(set_aside_note(named));
    Noted { result, notes }
}

/// The likely mistakes in its written spec, and what of it has been left out so far.
pub(super) fn notes_on(problem: &Problem) -> Vec<Text> {
    let in_spec = problem.spec_file().into_iter().flat_map(|(path, spec)| {
        spec.warnings().iter().map(move |warning| errors::in_spec(path, warning))
    });
    in_spec.chain(problem.omissions().iter().map(errors::omission)).collect()
}
