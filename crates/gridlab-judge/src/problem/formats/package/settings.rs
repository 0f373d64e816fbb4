//! The `problem.yaml` of a Kattis package, and what DOMjudge keeps beside it.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;

use super::values::{Variants, Word, Words};
use crate::error::{Defect, Result};
use crate::machine::process::{Limits, MIB};
use crate::problem::contents::{Contents, DEFAULT_TIME_LIMIT, Format};
use crate::problem::formats::root::Root;

pub(super) const DOMJUDGE_FILE: &str = "domjudge-problem.ini";
/// DOMjudge and problemtools keep a legacy package's time limit here, in seconds.
pub(super) const TIME_LIMIT_FILE: &str = ".timelimit";
const MAX_SECONDS: f64 = 86_400.0;
const MAX_TIME_MULTIPLIER: f64 = 10_000.0;
/// The format's "typical system defaults".
const DEFAULT_MEMORY_MIB: u32 = 2048;
const DEFAULT_OUTPUT_MIB: u32 = 8;
const DEFAULT_TIME_MULTIPLIER: f64 = 2.0;
const DEFAULT_LEGACY_TIME_MULTIPLIER: f64 = 5.0;

const KNOWN_SETTINGS: &str = "problem_format_version type name validation validator_flags constants \
    limits.time_limit limits.memory limits.output limits.code limits.time_multiplier \
    limits.time_multipliers limits.time_safety_margin limits.time_resolution limits.compilation_time \
    limits.compilation_memory limits.validation_time limits.validation_memory limits.validation_output \
    limits.validation_passes grading.objective grading.show_test_data_groups scoring.objective \
    scoring.show_test_data_groups uuid version author credits source source_url license rights_owner \
    embargo_until keywords languages allow_file_writing oj-lab-metadata";
const KNOWN_TO_DOMJUDGE: [&str; 10] = [
    "timelimit",
    "name",
    "probid",
    "short-name",
    "externalid",
    "color",
    "points",
    "allow_submit",
    "allow_judge",
    "lazy_eval_results",
];

#[derive(Default, Deserialize)]
pub(super) struct Settings {
    #[serde(skip)]
    pub file: String,
    problem_format_version: Option<String>,
    #[serde(rename = "type")]
    kind: Option<Words>,
    name: Option<Variants>,
    limits: Option<StatedLimits>,
    validation: Option<Validation>,
    pub validator_flags: Option<Words>,
    #[serde(alias = "scoring")]
    grading: Option<Grading>,
    constants: Option<BTreeMap<String, Variants>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Validation {
    Words(Words),
    /// In a draft of the newer format.
    Switches(BTreeMap<String, bool>),
}

#[derive(Deserialize)]
struct Grading {
    objective: Option<String>,
}

#[derive(Clone, Default, Deserialize)]
struct StatedLimits {
    time_limit: Option<f64>,
    time_multiplier: Option<Word>,
    time_multipliers: Option<BTreeMap<String, Word>>,
    memory: Option<u32>,
    output: Option<u32>,
}

impl Settings {
    pub fn read(root: &Root) -> Result<Self> {
        let file = root.yaml("problem")?.unwrap_or_else(|| "problem.yaml".into());
        let settings = Self {
            file: file.clone(),
            ..root.settings(&file, &root.text(&file)?.unwrap_or_default(), KNOWN_SETTINGS)?
        };
        let known = ["pass-fail", "scoring", "interactive", "default", "custom", "score"];
        if let Some(word) = settings.kinds().into_iter().find(|word| !known.contains(&&**word)) {
            return Err(root.error(&file, Defect::Unsupported(word)));
        }
        if !root.files("include", usize::MAX)?.is_empty() {
            return Err(root.error("include", Defect::Unsupported("include".into())));
        }
        Ok(settings)
    }

    /// The words of `type` and of `validation`.
    fn kinds(&self) -> Vec<String> {
        let validation = match &self.validation {
            Some(Validation::Words(words)) => words.split(),
            Some(Validation::Switches(all)) => {
                all.iter().filter(|(_, is_on)| **is_on).map(|(word, _)| word.clone()).collect()
            }
            None => Vec::new(),
        };
        self.kind.iter().flat_map(Words::split).chain(validation).collect()
    }

    pub fn is(&self, kind: &str) -> bool {
        self.kinds().iter().any(|own| own == kind)
    }

    pub fn is_legacy(&self) -> bool {
        self.problem_format_version.as_ref().is_none_or(|version| version.starts_with("legacy"))
    }

    pub fn wants_low_score(&self) -> bool {
        self.grading.as_ref().is_some_and(|grading| grading.objective.as_deref() == Some("min"))
    }

    /// With the title, the limits and the constants.
    pub fn contents(&self, root: &Root) -> Result<Contents> {
        let (stated, domjudge) =
            (self.limits.clone().unwrap_or_default(), domjudge_settings(root)?);
        let times = [
            (&*self.file, "time_limit", stated.time_limit.map(|seconds| seconds.to_string())),
            (DOMJUDGE_FILE, "timelimit", domjudge.get("timelimit").cloned()),
            (TIME_LIMIT_FILE, "time_limit", root.text(TIME_LIMIT_FILE)?),
        ];
        let time = times.into_iter().find_map(|(file, key, text)| {
            let text = text?;
            let seconds = text.trim().parse().ok().filter(|&s: &f64| s > 0.0 && s <= MAX_SECONDS);
            Some(
                seconds
                    .map(Duration::from_secs_f64)
                    .ok_or_else(|| root.bad_value(file, key, text.trim())),
            )
        });
        let time = time.transpose()?;
        let memory_mib = stated.memory.unwrap_or(DEFAULT_MEMORY_MIB);
        if memory_mib == 0 {
            return Err(root.bad_value(&self.file, "memory", 0));
        }
        Ok(Contents {
            title: self.title().or(domjudge.get("name").cloned()),
            is_time_assumed: time.is_none(),
            time_multiplier: time
                .is_none()
                .then(|| self.time_multiplier(root, &stated))
                .transpose()?,
            output_bytes: u64::from(stated.output.unwrap_or(DEFAULT_OUTPUT_MIB)) * MIB,
            constants: self.constants(),
            ..Contents::new(
                Format::Kattis,
                Limits::new(time.unwrap_or(DEFAULT_TIME_LIMIT), memory_mib.into()),
            )
        })
    }

    fn time_multiplier(&self, root: &Root, stated: &StatedLimits) -> Result<f64> {
        let newer = stated.time_multipliers.as_ref().and_then(|all| all.get("ac_to_time_limit"));
        let (key, word) = match (newer, &stated.time_multiplier) {
            (Some(word), _) => ("ac_to_time_limit", word),
            (None, Some(word)) => ("time_multiplier", word),
            (None, None) if self.is_legacy() => return Ok(DEFAULT_LEGACY_TIME_MULTIPLIER),
            (None, None) => return Ok(DEFAULT_TIME_MULTIPLIER),
        };
        let multiplier = word.to_string().parse().ok();
        multiplier
            .filter(|multiplier| (0.0..=MAX_TIME_MULTIPLIER).contains(multiplier))
            .ok_or_else(|| root.bad_value(&self.file, key, word))
    }

    fn title(&self) -> Option<String> {
        match self.name.as_ref()? {
            Variants::One(name) => Some(name),
            Variants::Many(names) => names.get("en").or(names.values().next()),
        }
        .map(Word::to_string)
    }

    fn constants(&self) -> Vec<(String, String)> {
        let mut all = Vec::new();
        for (name, constant) in self.constants.iter().flatten() {
            let variants: Vec<(&str, &Word)> = match constant {
                Variants::One(value) => vec![("value", value)],
                Variants::Many(all) => {
                    all.iter().map(|(variant, value)| (&**variant, value)).collect()
                }
            };
            for (variant, value) in variants {
                all.push((format!("{name}.{variant}"), value.to_string()));
                all.extend((variant == "value").then(|| (name.clone(), value.to_string())));
            }
        }
        all
    }
}

/// Lines such as `timelimit='5'`.
fn domjudge_settings(root: &Root) -> Result<BTreeMap<String, String>> {
    let (text, mut settings) = (root.text(DOMJUDGE_FILE)?.unwrap_or_default(), BTreeMap::new());
    for (key, value) in text.lines().filter_map(|line| line.split(';').next()?.split_once('=')) {
        let (key, value) = (key.trim(), value.trim().trim_matches(['\'', '"']));
        if !value.is_empty() && !key.starts_with('#') {
            if !KNOWN_TO_DOMJUDGE.contains(&key) {
                root.note_setting(DOMJUDGE_FILE, key, &KNOWN_TO_DOMJUDGE);
            }
            settings.insert(key.into(), value.into());
        }
    }
    Ok(settings)
}
