//! Reads a Kattis problem package, in the legacy format or in 2025-09.

mod constants;
mod data;
mod groups;
mod scores;
mod settings;
mod values;

use std::sync::Arc;

pub(in crate::problem) use constants::fill_constants;
use data::DataReader;
use gridlab_core::{Language, Text, Verdict};
use groups::GroupSettings;
use settings::Settings;

use super::leftovers::is_other_file;
use super::root::Root;
use super::sources;
use super::spelling::nearest;
use crate::error::{Defect, Result, Role};
use crate::part::Part;
use crate::problem::contents::{Contents, latex_block};
use crate::problem::scoring::{Group, Member, Rule};
use crate::problem::{Omission, Scoring};

/// The folders that bear on a verdict.
const FOLDERS: [&str; 8] = [
    "data",
    "submissions",
    "input_validators",
    "input_format_validators",
    "output_validators",
    "output_validator",
    "graders",
    "include",
];

const WRONG_SUBMISSIONS: [(&str, Option<Verdict>); 4] = [
    ("wrong_answer", Some(Verdict::WrongAnswer)),
    ("time_limit_exceeded", Some(Verdict::TimeLimitExceeded)),
    ("run_time_error", Some(Verdict::RuntimeError)),
    ("rejected", None),
];

/// Beside `data`, these mean nothing in a plain folder.
const MARKS: [&str; 7] = [
    settings::DOMJUDGE_FILE,
    settings::TIME_LIMIT_FILE,
    "output_validators",
    "output_validator",
    "input_validators",
    "input_format_validators",
    "submissions/accepted",
];

/// `problem.yaml` is often left out where it would be empty.
pub(super) fn is_package(root: &Root) -> Result<bool> {
    let has = |name: &&str| root.path(name).exists();
    Ok(root.yaml("problem")?.is_some() || data::JUDGED.iter().any(has) && MARKS.iter().any(has))
}

pub(super) fn read(root: &Root) -> Result<Contents> {
    let settings = Settings::read(root)?;
    let mut contents = settings.contents(root)?;
    let constants = contents.constants.clone();
    let program = |name: &str, role| -> Result<Part> {
        let mut part = sources::file_or_folder(root, name, role)?;
        part.source.iter_mut().for_each(|source| fill_constants(&constants, source));
        Ok(part)
    };
    let programs = |folders: &[&str], role| -> Result<Vec<Part>> {
        let names =
            folders.iter().map(|folder| root.entries(folder, 1)).collect::<Result<Vec<_>>>()?;
        names
            .concat()
            .iter()
            .filter(|name| !is_aside(name))
            .map(|name| program(name, role))
            .collect()
    };

    let role = if settings.is("interactive") { Role::Interactor } else { Role::Checker };
    let is_asked = settings.is("custom") || role == Role::Interactor;
    let mut judges = match root.path("output_validator").is_dir() {
        true => vec![program("output_validator", role)?],
        false => programs(&["output_validators"], role)?,
    };
    let is_declined = !is_asked && settings.is_legacy() && root.path(&settings.file).exists();
    if is_asked && judges.is_empty() {
        return Err(root.error(&settings.file, Defect::NoChecker));
    } else if is_declined && !root.path("output_validator").is_dir() {
        judges.drain(..).for_each(|part| root.note(Omission::UnaskedChecker(part.path)));
    }
    contents.checkers = judges.into_iter().map(Arc::new).collect();
    if role == Role::Interactor {
        contents.interactor = contents.checkers.drain(..).next();
    }

    let entries = root.entries("data", usize::MAX)?;
    let mut reader =
        DataReader { root, settings: &settings, contents: &mut contents, entries: &entries };
    let data = reader.group("data", &GroupSettings::default())?;
    if settings.is("scoring") {
        let groups = scores::groups(root, &settings, &data)?;
        let scorer = match needs_scorer(&groups) {
            true => Some(
                programs(&["graders"], Role::Scorer)?
                    .pop()
                    .ok_or_else(|| root.bad_value(&data.file, "grading", "custom"))?,
            ),
            false => None,
        };
        contents.scoring = Some(Scoring { root: groups, scorer });
    }
    for (folder, verdict) in WRONG_SUBMISSIONS {
        let parts = programs(&[&format!("submissions/{folder}")], Role::Reference)?;
        contents.rejected.extend(parts.into_iter().map(|part| (part, verdict)));
    }
    let mut references = programs(&["submissions/accepted"], Role::Reference)?;
    // Kattis runs Python under PyPy, so a script may be too slow or recurse too deep here.
    references
        .sort_by_key(|part| part.source.as_ref().is_some_and(|source| !source.runtime.is_compiled));
    note_strays(root)?;
    let filled =
        |text: Text| Text::from_fn(|language| constants::fill(&constants, text.get(language)));
    let statement = document(root, &["statement", "problem_statement"], "problem")?.map(filled);
    Ok(Contents {
        title: contents.title.take().or_else(|| problem_name(statement.as_ref()?)),
        // The last group is as a rule the least restricted.
        flags: contents.cases.last().map(|case| case.flags.clone()).unwrap_or_default(),
        references,
        validators: programs(&["input_validators", "input_format_validators"], Role::Validator)?,
        spec: root.spec()?,
        statement,
        editorial: document(root, &["solution"], "solution")?.map(filled),
        ..contents
    })
}

/// A legacy package has its title in the statement.
fn problem_name(statement: &Text) -> Option<String> {
    let (_, rest) = statement.get(Language::English).split_once("\\problemname{")?;
    let name = rest.split_once('}')?.0.trim();
    (!name.is_empty() && !name.contains(['\\', '{', '$'])).then(|| name.into())
}

fn needs_scorer(group: &Group) -> bool {
    let inner = |member: &Member| matches!(member, Member::Group(group) if needs_scorer(group));
    matches!(group.rule, Rule::Scorer(_)) || group.members.iter().any(inner)
}

/// A header, a note or a backup that lies among the programs.
fn is_aside(name: &str) -> bool {
    name.ends_with(".txt")
        || name.ends_with(".yaml")
        || is_other_file(name) && !name.ends_with(".sh")
}

/// What lies at the top and looks meant for judging: a misspelt folder, or the files of a plain one.
fn note_strays(root: &Root) -> Result<()> {
    for name in root.entries("", 1)?.iter().filter(|name| !FOLDERS.contains(&name.as_str())) {
        let is_plain = ["checker.", "check.", "validator.", "correct", "metadata."]
            .iter()
            .any(|start| name.to_lowercase().starts_with(start));
        match nearest(name, FOLDERS).filter(|_| root.path(name).is_dir()) {
            Some(meant) if !root.path(meant).exists() => {
                root.note(Omission::Misnamed(root.shown(name), meant.into()))
            }
            _ if is_plain || name.ends_with(".in") || name.starts_with("static_validator") => {
                root.note_unused(name)
            }
            _ => {}
        }
    }
    Ok(())
}

/// Markdown, or else LaTeX.
fn document(root: &Root, folders: &[&str], stem: &str) -> Result<Option<Text>> {
    for folder in folders {
        if let Some(markdown) = root.document(folder, stem, "md")? {
            return Ok(Some(markdown));
        }
        if let Some(tex) = root.document(folder, stem, "tex")? {
            return Ok(Some(Text::from_fn(|language| latex_block(tex.get(language)))));
        }
    }
    Ok(None)
}
