//! A problem as any reader gives it. Nothing here has been built or run.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use gridlab_core::{Text, Verdict};

use gridlab_spec::Spec;

use crate::machine::process::Limits;
use crate::part::Part;
use crate::problem::Purpose;

pub(crate) const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);

pub(crate) struct Contents {
    pub format: Format,
    pub title: Option<String>,
    pub limits: Limits,
    /// The examples come first.
    pub cases: Vec<FixedCase>,
    /// The first that can be built is used.
    pub references: Vec<Part>,
    pub generators: Vec<Part>,
    /// Those that take no seed.
    pub single_generators: Vec<SingleGenerator>,
    pub validators: Vec<Part>,
    pub checkers: Arc<[Part]>,
    /// Programs that are known to be wrong, and perhaps how. They are only ever exported.
    pub rejected: Vec<(Part, Option<Verdict>)>,
    /// For an input that is not one of `cases`.
    pub flags: Flags,
    pub spec: Option<WrittenSpec>,
    pub statement: Option<Text>,
    pub editorial: Option<Text>,
}

/// It decides how programs are called, and how outputs are compared where there is no checker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Folder,
    Kattis,
}

pub(crate) struct FixedCase {
    pub name: String,
    pub purpose: Purpose,
    pub group: Option<String>,
    pub is_example: bool,
    /// `None` for the one case of a problem that has no input.
    pub input: Option<PathBuf>,
    pub input_bytes: u64,
    pub answer: Option<PathBuf>,
    pub flags: Flags,
}

pub(crate) struct WrittenSpec {
    /// What messages call its file.
    pub path: PathBuf,
    pub spec: Spec,
}

pub(crate) struct SingleGenerator {
    pub part: Part,
    pub answer: Option<PathBuf>,
}

/// The arguments that a package has for its validators on one case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Flags {
    /// Each list is for the validator of that name, or with `None` for all.
    pub input: Vec<(Option<String>, Vec<String>)>,
    pub output: Vec<String>,
}

impl Flags {
    pub fn for_validator(&self, validator: &Part) -> impl Iterator<Item = &String> {
        let names = [validator.name(), validator.stem()];
        let own = self
            .input
            .iter()
            .filter(move |(name, _)| name.as_ref().is_none_or(|name| names.contains(name)));
        own.flat_map(|(_, flags)| flags)
    }
}

impl Contents {
    pub fn is_empty(&self) -> bool {
        let has_text = self.statement.is_some() || self.spec.is_some();
        self.cases.is_empty() && self.programs().next().is_none() && !has_text
    }

    /// One for each fixed input.
    pub fn answer_files(&self) -> impl Iterator<Item = Option<&Path>> {
        let single = self.single_generators.iter().map(|single| &single.answer);
        self.cases.iter().map(|case| &case.answer).chain(single).map(Option::as_deref)
    }

    /// Every program that judging may run.
    pub fn programs(&self) -> impl Iterator<Item = &Part> {
        let single = self.single_generators.iter().map(|single| &single.part);
        let lists = [&self.references[..], &self.validators, &self.checkers, &self.generators];
        lists.into_iter().flatten().chain(single)
    }
}
