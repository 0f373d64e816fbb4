//! The `problem.yaml` of a Kattis package.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;

use super::flags::Word;
use crate::error::{Defect, Result};
use crate::machine::process::Limits;
use crate::part::Part;
use crate::problem::contents::DEFAULT_TIME_LIMIT;
use crate::problem::formats::root::Root;

pub(in crate::problem) const SETTINGS: &str = "problem.yaml";
/// DOMjudge and problemtools keep a legacy package's time limit here, in seconds.
const TIME_LIMIT_FILE: &str = ".timelimit";
const MAX_SECONDS: f64 = 86_400.0;
/// The format's "typical system default".
const DEFAULT_MEMORY_MIB: u32 = 2048;

#[derive(Default, Deserialize)]
pub(in crate::problem) struct Settings {
    problem_format_version: Option<String>,
    #[serde(rename = "type")]
    kind: Option<OneOrMany<Vec<String>>>,
    name: Option<OneOrMany<BTreeMap<String, Word>>>,
    limits: Option<StatedLimits>,
    validation: Option<String>,
    pub validator_flags: Option<String>,
    constants: Option<BTreeMap<String, OneOrMany<BTreeMap<String, Word>>>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum OneOrMany<T> {
    One(Word),
    Many(T),
}

#[derive(Clone, Copy, Default, Deserialize)]
struct StatedLimits {
    time_limit: Option<f64>,
    memory: Option<u32>,
}

impl Settings {
    pub fn title(&self) -> Option<String> {
        match self.name.as_ref()? {
            OneOrMany::One(name) => Some(name),
            OneOrMany::Many(names) => names.get("en").or(names.values().next()),
        }
        .map(Word::to_string)
    }

    /// Whether a legacy package asks for its own output validators.
    pub fn is_custom(&self) -> bool {
        self.validation.as_ref().is_some_and(|words| words.starts_with("custom"))
    }

    pub fn is_legacy(&self) -> bool {
        self.problem_format_version.as_ref().is_none_or(|version| version.starts_with("legacy"))
    }

    pub fn refuse_other_kinds(&self, root: &Root) -> Result<()> {
        let kinds = match &self.kind {
            Some(OneOrMany::One(kind)) => kind.to_string(),
            Some(OneOrMany::Many(kinds)) => kinds.join(" "),
            None => String::new(),
        };
        let validation = self.validation.as_deref().unwrap_or_default();
        let mut words = kinds.split_whitespace().chain(validation.split_whitespace());
        if let Some(word) = words.find(|word| !matches!(*word, "pass-fail" | "default" | "custom"))
        {
            return Err(root.error(SETTINGS, Defect::Unsupported(word.into())));
        }
        if !root.files("include", usize::MAX)?.is_empty() {
            return Err(root.error("include", Defect::Unsupported("include".into())));
        }
        Ok(())
    }

    pub fn limits(&self, root: &Root) -> Result<Limits> {
        let stated = self.limits.unwrap_or_default();
        let (file, seconds) = match stated.time_limit {
            Some(seconds) => (SETTINGS, Some(seconds.to_string())),
            None => (TIME_LIMIT_FILE, root.text(TIME_LIMIT_FILE)?),
        };
        let time = seconds.map(|text| {
            let seconds = text.trim().parse().ok().filter(|&s: &f64| s > 0.0 && s <= MAX_SECONDS);
            seconds
                .map(Duration::from_secs_f64)
                .ok_or_else(|| root.bad_value(file, "time_limit", text.trim()))
        });
        match stated.memory.unwrap_or(DEFAULT_MEMORY_MIB) {
            0 => Err(root.bad_value(SETTINGS, "memory", 0)),
            mib => Ok(Limits::new(time.transpose()?.unwrap_or(DEFAULT_TIME_LIMIT), mib.into())),
        }
    }

    /// Replaces each `{{name}}` and `{{name.variant}}`.
    pub fn fill(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for (name, constant) in self.constants.iter().flatten() {
            let variants: Vec<(&str, &Word)> = match constant {
                OneOrMany::One(value) => vec![("value", value)],
                OneOrMany::Many(all) => {
                    all.iter().map(|(variant, value)| (&**variant, value)).collect()
                }
            };
            for (variant, value) in variants {
                text = text.replace(&format!("{{{{{name}.{variant}}}}}"), &value.to_string());
                if variant == "value" {
                    text = text.replace(&format!("{{{{{name}}}}}"), &value.to_string());
                }
            }
        }
        text
    }

    pub fn with_constants(&self, mut part: Part) -> Part {
        if let Some(source) = &mut part.source {
            source.text = self.fill(&source.text);
            for (_, bytes) in &mut source.companions {
                if let Ok(text) = str::from_utf8(bytes) {
                    *bytes = self.fill(text).into();
                }
            }
        }
        part
    }
}
