//! What is the user's own of one problem, as parts that can be changed one at a time.

use std::fs;
use std::path::{Path, PathBuf};

use gridlab_judge::{SPEC_FILE, cases_in};
use serde::{Deserialize, Serialize};

use super::Added;
use super::added::{CASE_PREFIX, REFERENCE_STEM, STATEMENT_FILE};
use crate::errors::CommandError;

pub const SETTINGS_FILE: &str = "metadata.yaml";
const SAMPLE_PREFIX: &str = "sample_";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Settings,
    Sample,
    /// One that was kept.
    Case,
    Reference,
    Statement,
    Spec,
}

/// A sample or a case has the name that reports give it, and any other part that of its file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub kind: Kind,
    pub name: String,
}

/// A file's name, in one of the two folders. It holds wherever they move.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum File {
    Problem(String),
    Added(String),
}

impl File {
    pub fn name(&self) -> &str {
        let (Self::Problem(name) | Self::Added(name)) = self;
        name
    }
}

/// Neither folder need exist.
pub struct Parts {
    /// The problem's own, or else the one for the samples that join a collection's problem.
    pub folder: PathBuf,
    /// Whether `folder` is the whole problem.
    pub is_own: bool,
    pub added: Added,
}

impl Parts {
    pub fn path(&self, file: &File) -> PathBuf {
        match file {
            File::Problem(name) => self.folder.join(name),
            File::Added(name) => self.added.folder().join(name),
        }
    }

    /// Each with its files, of which a case's answer is the second and need not exist.
    pub fn all(&self) -> Vec<(Part, Vec<File>)> {
        let single = [Kind::Settings, Kind::Statement, Kind::Spec].into_iter().filter_map(|kind| {
            let file = self.only_file(kind).filter(|file| self.path(file).is_file())?;
            Some((kind, vec![file]))
        });
        let samples = cases_in(&self.folder).into_iter();
        let samples = samples
            .map(|(input, answer)| (Kind::Sample, [input, answer].map(File::Problem).into()));
        let added =
            self.added.names().into_iter().filter_map(|name| match name.strip_suffix(".in") {
                Some(stem) => Some((Kind::Case, case_files(stem, File::Added))),
                None => name
                    .starts_with(REFERENCE_STEM)
                    .then(|| (Kind::Reference, vec![File::Added(name)])),
            });
        single
            .chain(samples)
            .chain(added)
            .map(|(kind, files)| (part_in(kind, &files), files))
            .collect()
    }

    /// `None` for a kind of which there may be several, or none.
    fn only_file(&self, kind: Kind) -> Option<File> {
        let has = |folder: &Path, name| folder.join(name).exists();
        let is_in_own = |name| self.is_own && !has(self.added.folder(), name);
        Some(match kind {
            Kind::Settings if self.is_own => File::Problem(SETTINGS_FILE.into()),
            Kind::Spec if is_in_own(SPEC_FILE) => File::Problem(SPEC_FILE.into()),
            Kind::Spec => File::Added(SPEC_FILE.into()),
            Kind::Statement if is_in_own(STATEMENT_FILE) && has(&self.folder, STATEMENT_FILE) => {
                File::Problem(STATEMENT_FILE.into())
            }
            Kind::Statement => File::Added(STATEMENT_FILE.into()),
            _ => return None,
        })
    }

    /// Those of a new part, with no extension for a reference. Its number follows those of `taken`
    /// and of all that was ever here, so that what is put back takes the place of nothing.
    pub fn new_files(&self, kind: Kind, taken: &[File]) -> Option<Vec<File>> {
        let next = |prefix: &str| {
            let past = self.changes().into_iter().flat_map(|change| change.files);
            let past = past.chain(taken.iter().cloned()).map(|file| file.name().to_owned());
            let entries = [&self.folder, self.added.folder()].map(fs::read_dir).into_iter();
            let present = entries.flatten().flatten().flatten();
            let present = present.filter_map(|entry| entry.file_name().into_string().ok());
            let number = |name: String| {
                let digits = name.strip_prefix(prefix)?.split('.').next()?.trim_start_matches('_');
                Some(digits.parse::<u32>().map_or(1, u64::from))
            };
            past.chain(present).filter_map(number).max().unwrap_or(0) + 1
        };
        Some(match kind {
            Kind::Sample => {
                case_files(&format!("{SAMPLE_PREFIX}{}", next(SAMPLE_PREFIX)), File::Problem)
            }
            Kind::Case => case_files(&format!("{CASE_PREFIX}{}", next(CASE_PREFIX)), File::Added),
            Kind::Reference => vec![File::Added(match next(REFERENCE_STEM) {
                1 => REFERENCE_STEM.into(),
                nth => format!("{REFERENCE_STEM}_{nth}"),
            })],
            _ => vec![self.only_file(kind)?],
        })
    }

    /// For trying a change. `place` is an empty folder.
    pub fn copied_to(&self, place: &Path) -> Result<Self, CommandError> {
        let copy = Self {
            folder: place.join("problem").join(self.folder.file_name().unwrap_or_default()),
            is_own: self.is_own,
            added: Added::in_folder(place.join("added")),
        };
        for (from, to) in
            [(&*self.folder, &*copy.folder), (self.added.folder(), copy.added.folder())]
        {
            let is_seen = |entry: &walkdir::DirEntry| {
                entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
            };
            for entry in walkdir::WalkDir::new(from)
                .follow_links(true)
                .into_iter()
                .filter_entry(is_seen)
                .flatten()
            {
                let target = to.join(entry.path().strip_prefix(from).expect("it was found there"));
                let copied = match entry.file_type().is_dir() {
                    true => fs::create_dir_all(&target),
                    false => fs::copy(entry.path(), &target).map(drop),
                };
                copied.map_err(CommandError::writing(&target))?;
            }
        }
        Ok(copy)
    }
}

pub fn part_in(kind: Kind, files: &[File]) -> Part {
    let name = files[0].name();
    Part { kind, name: name.strip_suffix(".in").unwrap_or(name).into() }
}

fn case_files(stem: &str, folder: fn(String) -> File) -> Vec<File> {
    ["in", "out"].map(|extension| folder(format!("{stem}.{extension}"))).into()
}
