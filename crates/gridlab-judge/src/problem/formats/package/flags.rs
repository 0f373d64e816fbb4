//! The arguments that a Kattis package has for its validators, which a case inherits from its groups.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::error::{Defect, Result};
use crate::problem::contents::Flags;
use crate::problem::formats::root::Root;

/// A group's settings in the legacy format, and in 2025-09.
const GROUP_SETTINGS: [&str; 2] = ["testdata.yaml", "test_group.yaml"];

#[derive(Default, Deserialize)]
struct Settings {
    #[serde(alias = "input_validator_flags")]
    input_validator_args: Option<Arguments>,
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Option<Arguments>,
    /// For the submission.
    #[serde(default)]
    args: Vec<Word>,
    description: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Arguments {
    ForAll(Words),
    ForOne { name: String, flags: Words },
    ByName(BTreeMap<String, Words>),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Words {
    Line(Word),
    List(Vec<Word>),
}

/// YAML reads an unquoted `1e-6` as a number.
#[derive(Deserialize)]
#[serde(untagged)]
pub(in crate::problem) enum Word {
    Text(String),
    Integer(i64),
    Real(f64),
}

impl std::fmt::Display for Word {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Integer(number) => number.fmt(f),
            Self::Real(number) => number.fmt(f),
        }
    }
}

impl Words {
    fn split(&self) -> Vec<String> {
        match self {
            Self::Line(line) => line.to_string().split_whitespace().map(String::from).collect(),
            Self::List(words) => words.iter().map(Word::to_string).collect(),
        }
    }
}

impl Arguments {
    fn lists(self) -> Vec<(Option<String>, Vec<String>)> {
        match self {
            Self::ForAll(words) => vec![(None, words.split())],
            Self::ForOne { name, flags } => vec![(Some(name), flags.split())],
            Self::ByName(all) => {
                all.into_iter().map(|(name, words)| (Some(name), words.split())).collect()
            }
        }
    }
}

/// What a case's own settings and those of its groups say.
#[derive(Default)]
pub(in crate::problem) struct Inherited {
    pub flags: Flags,
    /// The file that the output flags are from.
    pub output_origin: Option<String>,
    pub description: Option<String>,
}

/// `stem` is the name of the case's input without `.in`.
pub(in crate::problem) fn of_case(root: &Root, stem: &str) -> Result<Inherited> {
    let groups = stem.match_indices('/').map(|(end, _)| &stem[..=end]);
    let files = groups.flat_map(|group| GROUP_SETTINGS.map(|name| format!("{group}{name}")));
    let mut inherited = Inherited::default();
    for file in files.chain([format!("{stem}.yaml")]).filter(|file| root.path(file).exists()) {
        let settings: Settings = root.settings(&file)?;
        if !settings.args.is_empty() {
            return Err(root.error(&file, Defect::Unsupported("args".into())));
        }
        if let Some(arguments) = settings.input_validator_args {
            inherited.flags.input = arguments.lists();
        }
        if let Some(arguments) = settings.output_validator_args {
            inherited.flags.output =
                arguments.lists().into_iter().flat_map(|(_, words)| words).collect();
            inherited.output_origin = Some(file);
        }
        inherited.description = settings.description;
    }
    Ok(inherited)
}
