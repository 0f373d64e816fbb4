//! The shapes that a package's settings come in.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;

/// YAML reads an unquoted `1e-6` as a number.
#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub(super) enum Word {
    Text(String),
    Integer(i64),
    Real(f64),
    Truth(bool),
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Integer(number) => number.fmt(f),
            // As it was written, `2.0` is no integer to the program that gets it.
            Self::Real(number) => write!(f, "{number:?}"),
            Self::Truth(truth) => truth.fmt(f),
        }
    }
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub(super) enum Words {
    Line(Word),
    List(Vec<Word>),
}

impl Words {
    pub fn split(&self) -> Vec<String> {
        match self {
            Self::Line(line) => line.to_string().split_whitespace().map(String::from).collect(),
            Self::List(words) => words.iter().map(Word::to_string).collect(),
        }
    }
}

/// One value, or one for each language or variant.
#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Variants {
    One(Word),
    Many(BTreeMap<String, Word>),
}

/// For a package's validators.
#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub(super) enum Arguments {
    ForAll(Words),
    ForOne(Named),
    ByName(BTreeMap<String, Words>),
}

#[derive(Clone, Deserialize)]
pub(super) struct Named {
    name: String,
    flags: Option<Words>,
}

impl Arguments {
    /// Each list is for the validator of that name, or with `None` for all.
    pub fn lists(&self) -> Vec<(Option<String>, Vec<String>)> {
        match self {
            Self::ForAll(words) => vec![(None, words.split())],
            Self::ForOne(Named { name, flags }) => {
                vec![(Some(name.clone()), flags.iter().flat_map(Words::split).collect())]
            }
            Self::ByName(all) => {
                all.iter().map(|(name, words)| (Some(name.clone()), words.split())).collect()
            }
        }
    }
}
