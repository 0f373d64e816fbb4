//! Adds, edits and removes the user's parts of a problem. A change is first tried on a copy, and is not
//! made if it would set two parts against each other.

mod conflicts;
mod content;
mod settings;

use std::fs;
use std::path::Path;

use gridlab_core::{clean, text};
use gridlab_judge::{Location, Machine, Overlay, PACKAGE_FILES, Problem, Source, Summary};
use serde::{Deserialize, Serialize};

pub use self::conflicts::Conflict;
pub(super) use self::conflicts::{Scope, conflicts};
pub use self::content::Content;
pub use self::settings::Settings;
use super::open::read_with;
use super::ownership::added_to;
use crate::errors::CommandError;
use crate::home::{Action, File, Home, Kind, Part, Parts, Write, part_in};
use crate::problem::Named;

#[derive(Serialize, Deserialize)]
pub struct Edit {
    pub kind: Kind,
    /// `None` for a new part, or for the only one of its kind.
    pub name: Option<String>,
    /// `None` removes it.
    pub content: Option<Content>,
}

pub fn parts_of(machine: &Machine, named: &Named) -> Result<Parts, CommandError> {
    let is_package = |folder: &Path| PACKAGE_FILES.iter().any(|name| folder.join(name).exists());
    let own = named.path().filter(|path| named.is_editable() && path.is_dir() && !is_package(path));
    let folder = own.map_or(Home::require()?.problems().join(&named.key), Into::into);
    Ok(Parts { folder, is_own: own.is_some(), added: added_to(machine, named)? })
}

/// Whether a part of this kind can be added to it.
pub fn takes(named: &Named, parts: &Parts, kind: Kind) -> bool {
    match kind {
        Kind::Case => true,
        Kind::Settings => parts.is_own,
        Kind::Sample => parts.is_own || named.key.starts_with("boj/"),
        Kind::Reference | Kind::Statement | Kind::Spec => named.boards().is_none(),
    }
}

/// Makes all of `edits`, or else gives what speaks against them.
pub fn edit(
    machine: &Machine,
    named: &Named,
    edits: &[Edit],
) -> Result<Vec<Conflict>, CommandError> {
    let parts = parts_of(machine, named)?;
    let planned = Planned::of(named, &parts, edits)?;
    let mut found = planned.on_copy(machine, named, &parts, Scope::Answers, |_| ())?.0;
    // One that its samples had before need not keep its words from being corrected.
    if !found.is_empty() && edits.iter().all(|edit| edit.kind == Kind::Statement) {
        let before = standing_conflicts(machine, named)?;
        found.retain(|conflict| before.iter().all(|old| old.why != conflict.why));
    }
    if found.is_empty() {
        machine.check_cancelled()?;
        parts.change(planned.actions, &planned.writes)?;
        added_to(machine, named)?;
    }
    Ok(found)
}

/// What would speak against `edits` before any answer is looked at, and what `look` sees of the problem
/// with them. Nothing is changed.
pub fn try_edits<T>(
    machine: &Machine,
    named: &Named,
    edits: &[Edit],
    look: impl FnOnce(&Problem) -> T,
) -> Result<(Vec<Conflict>, Option<T>), CommandError> {
    let parts = parts_of(machine, named)?;
    Planned::of(named, &parts, edits)?.on_copy(machine, named, &parts, Scope::Inputs, look)
}

/// Those that the problem has as it is.
pub fn standing_conflicts(machine: &Machine, named: &Named) -> Result<Vec<Conflict>, CommandError> {
    let parts = parts_of(machine, named)?;
    match read_with(machine, &named.location, named.overlay.clone(), &parts.added, &parts.folder) {
        Ok(mut problem) => {
            conflicts(&mut problem, &parts, reference_in_use(named, &parts), Scope::Answers)
        }
        Err(_) => Ok(Vec::new()),
    }
}

pub fn undo(machine: &Machine, named: &Named, change: u32) -> Result<(), CommandError> {
    parts_of(machine, named)?.undo(change)?;
    added_to(machine, named).map(drop)
}

/// The newest that was added, unless the problem has its own.
fn reference_in_use(named: &Named, parts: &Parts) -> Option<Part> {
    let own = named.path().and_then(Summary::read);
    let added =
        parts.all().into_iter().map(|(part, _)| part).rfind(|part| part.kind == Kind::Reference);
    added.filter(|_| !own.is_some_and(|own| own.has_reference))
}

#[derive(Default)]
struct Planned {
    actions: Vec<(Action, Part)>,
    writes: Vec<Write>,
    /// One that is added or edited.
    reference: Option<(Part, Source)>,
}

impl Planned {
    fn of(named: &Named, parts: &Parts, edits: &[Edit]) -> Result<Self, CommandError> {
        let (all, mut planned) = (parts.all(), Self::default());
        for edit @ Edit { kind, name, content } in edits {
            let known = all
                .iter()
                .find(|(part, files)| part.kind == *kind && edit.is_of(parts, part, files));
            let Some(content) = content else {
                // What was written last goes first, so that no case is ever half there.
                let removal = known
                    .into_iter()
                    .flat_map(|(_, files)| files.iter().map(|file| (file.clone(), None)));
                planned.writes.extend(in_order(*kind, removal.collect()).into_iter().rev());
                planned.actions.extend(known.map(|(part, _)| (Action::Removed, part.clone())));
                continue;
            };
            let taken: Vec<_> = planned.writes.iter().map(|(file, _)| file.clone()).collect();
            let new = || {
                parts
                    .new_files(*kind, &taken)
                    .filter(|_| name.is_none() && takes(named, parts, *kind))
            };
            let files = known.map(|(_, files)| files.clone()).or_else(new).ok_or_else(|| {
                CommandError::Invalid(text!(
                    "the problem has no such part now; it may have been removed in another tab",
                    "지금은 이 문제에 그런 항목이 없습니다. 다른 탭에서 지웠을 수 있습니다"
                ))
            })?;
            let (writes, source) = content.writes(*kind, parts, &files)?;
            let part = part_in(*kind, &[writes[0].0.clone()]);
            planned.reference = source.map(|source| (part.clone(), source)).or(planned.reference);
            planned
                .actions
                .push((if known.is_some() { Action::Edited } else { Action::Added }, part));
            planned.writes.extend(in_order(*kind, writes));
        }
        Ok(planned)
    }

    /// Gives the conflicts in which a part that is written has a hand.
    fn on_copy<T>(
        &self,
        machine: &Machine,
        named: &Named,
        parts: &Parts,
        scope: Scope,
        look: impl FnOnce(&Problem) -> T,
    ) -> Result<(Vec<Conflict>, Option<T>), CommandError> {
        let is_written = |(action, part): &&(Action, Part)| {
            !matches!(action, Action::Removed) && part.kind != Kind::Settings
        };
        let written: Vec<_> =
            self.actions.iter().filter(is_written).map(|(_, part)| part).collect();
        if written.is_empty() {
            return Ok((Vec::new(), None));
        }
        let scratch = machine.temporary_folder();
        let place = tempfile::tempdir_in(scratch).map_err(CommandError::writing(scratch))?;
        let copy = parts.copied_to(place.path())?;
        copy.write(&self.writes)?;
        let location =
            if copy.is_own { Location::Files(copy.folder.clone()) } else { named.location.clone() };
        let (reference, source) = self.reference.clone().unzip();
        let overlay = Overlay { references: Vec::from_iter(source), ..named.overlay.clone() };
        // It may be broken in another way, which takes more than one change to mend.
        let Ok(mut problem) = read_with(machine, &location, overlay, &copy.added, &copy.folder)
        else {
            return Ok((Vec::new(), None));
        };
        let reference = reference.or_else(|| reference_in_use(named, &copy));
        let mut found = conflicts(&mut problem, &copy, reference, scope)?;
        found.retain(|conflict| conflict.parties.iter().any(|part| written.contains(&part)));
        for conflict in &mut found {
            conflict.parties.retain(|part| !written.contains(&part));
        }
        Ok((found, Some(look(&problem))))
    }
}

impl Edit {
    /// To keep an input again is to correct its answer, and to keep a reference again adds nothing.
    fn is_of(&self, parts: &Parts, part: &Part, files: &[File]) -> bool {
        match (&self.name, self.kind, &self.content) {
            (Some(name), ..) => *name == part.name,
            (None, Kind::Case, Some(Content::Case { input, .. })) => {
                fs::read(parts.path(&files[0]))
                    .is_ok_and(|own| clean::tidied(own) == clean::tidied(input.clone().into()))
            }
            (None, Kind::Reference, Some(Content::Reference(code))) => {
                fs::read(parts.path(&files[0])).is_ok_and(|own| own == code.source.as_bytes())
            }
            (None, kind, _) => matches!(kind, Kind::Settings | Kind::Statement | Kind::Spec),
        }
    }
}

/// A problem's folder may have an input with no answer, and its additions an answer with no input.
fn in_order(kind: Kind, mut writes: Vec<Write>) -> Vec<Write> {
    if kind == Kind::Case {
        writes.reverse();
    }
    writes
}
