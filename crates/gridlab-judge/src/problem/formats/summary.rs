//! What a folder has, told quickly enough to list thousands.

use std::fs;
use std::path::Path;

use gridlab_core::clean;
use serde::{Deserialize, Serialize};

use super::folder::{self, cases_in, has_role};
use super::root::Root;
use crate::files::read_start;
use crate::problem::SPEC_FILE;

/// A folder with one of these is a Kattis or a Polygon package.
pub const PACKAGE_FILES: [&str; 2] = ["problem.yaml", "problem.xml"];
const CASE_FOLDERS: [&str; 6] = ["test", "tests", "data", "in", "input", "samples"];
const MAX_SETTINGS_BYTES: u64 = 1 << 16;

/// What a problem has, by the names of its files. Nothing was built to find out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Summary {
    /// Its title, where its files give one.
    pub title: Option<String>,
    /// Its page on its judge.
    pub url: Option<String>,
    /// The contest or the set that it is from.
    pub group: Option<String>,
    /// Whether any input comes with its answer.
    pub has_samples: bool,
    /// Whether it has a right program.
    pub has_reference: bool,
    /// Whether a spec or a validator gives the bounds of an input.
    pub has_bounds: bool,
    /// Whether it has a checker or an interactor.
    pub has_checker: bool,
    /// Whether it has a spec.
    pub has_spec: bool,
    /// Whether it has a file of settings, or is a package.
    pub has_settings: bool,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Heading {
    title: Option<String>,
    url: Option<String>,
    external_link: Option<String>,
    group: Option<String>,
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
        let (has_reference, has_spec) = (has("correct"), files.contains(&SPEC_FILE));
        let (has_bounds, has_checker) =
            (has("validator") || has_spec, has("checker") || has("interactor"));
        let has_settings = settings.is_some();
        let has_parts = has_settings || has_reference || has_bounds || has_checker;
        let has_usual_pair = files.contains(&"sample_1.in") && files.contains(&"sample_1.out");
        let has_samples = has_usual_pair
            || !cases_in(folder).is_empty()
            || has_case_folder && has_answers(folder);
        (has_parts || has_samples).then_some(Self {
            title: heading.title,
            url: heading.url.or(heading.external_link),
            group: heading.group,
            has_samples,
            has_reference,
            has_bounds,
            has_checker,
            has_spec,
            has_settings,
        })
    }

    fn of_package(folder: &Path) -> Self {
        let real = fs::canonicalize(folder).unwrap_or_else(|_| folder.into());
        let Ok(contents) = super::read(&Root::new(real, folder)) else {
            return Self { has_settings: true, ..Self::default() };
        };
        let has_samples = contents.answer_files().any(|answer| answer.is_some());
        let has_checker = contents.judges().next().is_some();
        Self {
            has_samples,
            has_reference: !contents.references.is_empty(),
            has_bounds: contents.spec.is_some(),
            has_checker,
            has_spec: contents.spec.is_some(),
            has_settings: true,
            title: contents.title,
            url: contents.url,
            group: None,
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
