//! What a folder has, told quickly enough to list thousands.

use std::fs;
use std::path::Path;

use gridlab_core::clean;
use serde::{Deserialize, Serialize};

use super::folder::{self, has_role, paired_files};
use super::root::Root;
use crate::files::read_start;
use crate::problem::SPEC_FILE;

const PACKAGE_FILES: [&str; 2] = ["problem.yaml", "problem.xml"];
const CASE_FOLDERS: [&str; 6] = ["test", "tests", "data", "in", "input", "samples"];
const MAX_SETTINGS_BYTES: u64 = 1 << 16;

/// What a problem has, by the names of its files. Nothing was built to find out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Summary {
    /// Its title, where its files give one.
    pub title: Option<String>,
    /// Its page on its judge.
    pub url: Option<String>,
    /// Whether any input comes with its answer.
    pub has_samples: bool,
    /// Whether it has a right program.
    pub has_reference: bool,
    /// Whether a spec or a validator gives the bounds of an input.
    pub has_bounds: bool,
    /// Whether it has settings or programs, as a folder of samples alone has not.
    pub has_parts: bool,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Heading {
    title: Option<String>,
    url: Option<String>,
    external_link: Option<String>,
}

impl Summary {
    /// `None` if the folder is no problem, though it may hold some. A fault in its files is left
    /// for whoever opens it.
    pub fn read(folder: &Path) -> Option<Self> {
        let (mut files, mut has_case_folder) = (Vec::new(), false);
        for entry in fs::read_dir(folder).ok()?.flatten() {
            let Ok(name) = entry.file_name().into_string() else { continue };
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                has_case_folder |= CASE_FOLDERS.contains(&&*name);
            } else if !name.starts_with('.') {
                files.push(name);
            }
        }
        let files: Vec<_> = files.iter().map(String::as_str).collect();
        let is_bare_package =
            || super::package::is_package(&Root::new(folder.into(), folder)).unwrap_or(false);
        if files.iter().any(|name| PACKAGE_FILES.contains(name))
            || has_case_folder && is_bare_package()
        {
            return Some(Self::of_package(folder));
        }
        let has = |role| files.iter().any(|name| has_role(name, role));
        let settings = files.iter().find(|name| ["metadata.yaml", "metadata.yml"].contains(name));
        let heading = settings.and_then(|name| heading(&folder.join(name))).unwrap_or_default();
        let (has_reference, has_bounds) =
            (has("correct"), has("validator") || files.contains(&SPEC_FILE));
        let has_parts = settings.is_some()
            || has_reference
            || has_bounds
            || has("checker")
            || has("interactor");
        let has_usual_pair = files.contains(&"sample_1.in") && files.contains(&"sample_1.out");
        let has_samples = has_usual_pair
            || !paired_files(&files).is_empty()
            || has_case_folder && has_answers(folder);
        (has_parts || has_samples).then_some(Self {
            title: heading.title,
            url: heading.url.or(heading.external_link),
            has_samples,
            has_reference,
            has_bounds,
            has_parts,
        })
    }

    fn of_package(folder: &Path) -> Self {
        let real = fs::canonicalize(folder).unwrap_or_else(|_| folder.into());
        let Ok(contents) = super::read(&Root::new(real, folder)) else {
            return Self { has_parts: true, ..Self::default() };
        };
        let has_samples = contents.answer_files().any(|answer| answer.is_some());
        Self {
            has_samples,
            has_reference: !contents.references.is_empty(),
            has_bounds: contents.spec.is_some(),
            has_parts: true,
            title: contents.title,
            url: contents.url,
        }
    }
}

fn heading(file: &Path) -> Option<Heading> {
    super::yaml::parse(&clean::text(&read_start(file, MAX_SETTINGS_BYTES).ok()?)).ok()?
}

fn has_answers(path: &Path) -> bool {
    let contents =
        fs::canonicalize(path).ok().and_then(|real| folder::read(&Root::new(real, path)).ok());
    contents.is_some_and(|contents| contents.answer_files().any(|answer| answer.is_some()))
}
