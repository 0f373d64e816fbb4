//! Reads a Kattis problem package, in the legacy format or in 2025-09.

use std::collections::BTreeMap;
use std::time::Duration;

use gridlab_core::{Text, Verdict};
use serde::Deserialize;

use super::package_flags::{self, Word};
use super::root::Root;
use super::sources;
use crate::error::{Defect, Result, Role};
use crate::process::Limits;
use crate::task::contract::Purpose;
use crate::task::own::part::Part;
use crate::task::own::parts::{DEFAULT_TIME_LIMIT, FixedCase, Format, Parts};
use crate::task::own::tolerance::Tolerance;

pub(super) const SETTINGS: &str = "problem.yaml";
/// DOMjudge and problemtools keep a legacy package's time limit here, in seconds.
const TIME_LIMIT_FILE: &str = ".timelimit";
const MAX_SECONDS: f64 = 86_400.0;
/// The format's "typical system default".
const DEFAULT_MEMORY_MIB: u32 = 2048;
const WRONG_SUBMISSIONS: [(&str, Option<Verdict>); 4] = [
    ("wrong_answer", Some(Verdict::WrongAnswer)),
    ("time_limit_exceeded", Some(Verdict::TimeLimitExceeded)),
    ("run_time_error", Some(Verdict::RuntimeError)),
    ("rejected", None),
];

#[derive(Default, Deserialize)]
struct Settings {
    problem_format_version: Option<String>,
    #[serde(rename = "type")]
    kind: Option<OneOrMany<Vec<String>>>,
    name: Option<OneOrMany<BTreeMap<String, Word>>>,
    limits: Option<StatedLimits>,
    validation: Option<String>,
    validator_flags: Option<String>,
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

pub(super) fn read(root: &Root) -> Result<Parts> {
    let settings: Settings = root.settings(SETTINGS)?;
    settings.refuse_other_kinds(root)?;
    let programs = |folders: &[&str], role| -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        for folder in folders {
            for name in root.entries(folder, 1)?.iter().filter(|name| !is_aside(name)) {
                parts.push(settings.with_constants(sources::file_or_folder(root, name, role)?));
            }
        }
        Ok(parts)
    };

    let is_custom = settings.validation.as_ref().is_some_and(|words| words.starts_with("custom"));
    let checkers = if root.path("output_validator").is_dir() {
        let part = sources::file_or_folder(root, "output_validator", Role::Checker)?;
        vec![settings.with_constants(part)]
    } else if is_custom || !settings.is_legacy() {
        programs(&["output_validators"], Role::Checker)?
    } else {
        Vec::new()
    };
    if is_custom && checkers.is_empty() {
        return Err(root.error(SETTINGS, Defect::NoChecker));
    }
    let mut rejected = Vec::new();
    for (folder, verdict) in WRONG_SUBMISSIONS {
        let parts = programs(&[&format!("submissions/{folder}")], Role::Reference)?;
        rejected.extend(parts.into_iter().map(|part| (part, verdict)));
    }
    let cases = cases(root, &settings, checkers.is_empty())?;
    Ok(Parts {
        format: Format::Kattis,
        title: settings.name.as_ref().and_then(|name| match name {
            OneOrMany::One(name) => Some(name.to_string()),
            OneOrMany::Many(names) => {
                names.get("en").or(names.values().next()).map(Word::to_string)
            }
        }),
        limits: settings.limits(root)?,
        // The last group is as a rule the least restricted.
        flags: cases.last().map(|case| case.flags.clone()).unwrap_or_default(),
        cases,
        references: programs(&["submissions/accepted"], Role::Reference)?,
        generators: Vec::new(),
        single_generators: Vec::new(),
        validators: programs(&["input_validators", "input_format_validators"], Role::Validator)?,
        checkers,
        rejected,
        statement: document(root, &["statement", "problem_statement"], "problem")?,
        editorial: document(root, &["solution"], "solution")?,
    })
}

/// A header or a note that lies among the programs.
fn is_aside(name: &str) -> bool {
    [".h", ".hpp", ".md", ".txt", ".yaml"].iter().any(|ending| name.ends_with(ending))
}

impl Settings {
    fn is_legacy(&self) -> bool {
        self.problem_format_version.as_ref().is_none_or(|version| version.starts_with("legacy"))
    }

    fn refuse_other_kinds(&self, root: &Root) -> Result<()> {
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

    fn limits(&self, root: &Root) -> Result<Limits> {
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
    fn fill(&self, text: &str) -> String {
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

    fn with_constants(&self, mut part: Part) -> Part {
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

fn cases(root: &Root, settings: &Settings, is_compared: bool) -> Result<Vec<FixedCase>> {
    let files =
        [root.files("data/sample", usize::MAX)?, root.files("data/secret", usize::MAX)?].concat();
    let mut cases = Vec::new();
    for name in &files {
        if let Some(input) = name.strip_suffix(".ans").map(|stem| format!("{stem}.in"))
            && !root.path(&input).exists()
        {
            return Err(root.error(name, Defect::AnswerWithoutInput(input)));
        }
        let Some(stem) = name.strip_suffix(".in") else { continue };
        if root.path(&format!("{stem}.files")).exists() {
            return Err(root.error(name, Defect::Unsupported(".files".into())));
        }
        let mut inherited = package_flags::of_case(root, stem)?;
        let flags = &mut inherited.flags;
        let common = settings.validator_flags.iter().flat_map(|flags| flags.split_whitespace());
        flags.output.splice(..0, common.map(String::from));
        let words = flags.input.iter_mut().flat_map(|(_, words)| words).chain(&mut flags.output);
        words.for_each(|word| *word = settings.fill(word));
        if is_compared && Tolerance::from_flags(&flags.output).is_none() {
            let (file, key) = match &inherited.output_origin {
                Some(file) => (&**file, "output_validator_args"),
                None => (SETTINGS, "validator_flags"),
            };
            return Err(root.bad_value(file, key, flags.output.join(" ")));
        }

        let description = root.text(&format!("{stem}.desc"))?.or(inherited.description);
        let description = description.as_ref().and_then(|text| text.trim().lines().next());
        let answer = format!("{stem}.ans");
        let answer = root.path(&answer).exists().then(|| root.case_file(&answer)).transpose()?;
        let (input, input_bytes) = root.case_file(name)?;
        cases.push(FixedCase {
            name: stem["data/".len()..].into(),
            purpose: match description {
                Some(line) => {
                    Purpose::Described(Text::from_fn(|_| line.replace(char::is_control, " ")))
                }
                None => Purpose::File(name.clone()),
            },
            is_example: stem.starts_with("data/sample/"),
            input: Some(input),
            input_bytes,
            answer: answer.map(|(path, _)| path),
            flags: inherited.flags,
        });
    }
    Ok(cases)
}

/// Markdown, or else LaTeX as a block of code.
fn document(root: &Root, folders: &[&str], stem: &str) -> Result<Option<Text>> {
    for folder in folders {
        if let Some(markdown) = root.document(folder, stem, "md")? {
            return Ok(Some(markdown));
        }
        if let Some(tex) = root.document(folder, stem, "tex")? {
            let block = |language| format!("````tex\n{}\n````\n", tex.get(language).trim_end());
            return Ok(Some(Text::from_fn(block)));
        }
    }
    Ok(None)
}
