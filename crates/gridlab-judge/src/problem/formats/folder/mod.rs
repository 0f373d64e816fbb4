//! Reads a problem in the layout of the collection testcase-ac, where a file's name is its role.

mod case_files;

pub(crate) use case_files::answer_beside;
use std::collections::HashMap;
use std::time::Duration;

use gridlab_core::text;
use serde::Deserialize;

use crate::error::{Defect, Result, Role};
use crate::machine::process::Limits;
use crate::part::Part;
use crate::problem::Purpose;
use crate::problem::contents::{
    Contents, DEFAULT_TIME_LIMIT, FixedCase, Flags, Format, SingleGenerator,
};
use crate::problem::formats::root::Root;
use crate::problem::formats::sources;

const SETTINGS: &str = "metadata.yaml";
const DEFAULT_MEMORY_MIB: u32 = 256;
/// What lies beside a source under its name. Any other file is a program, if in no known language.
const NOT_SOURCES: [&str; 17] = [
    "ans", "bak", "class", "d", "exe", "h", "hpp", "ilk", "in", "jar", "md", "o", "obj", "out",
    "pdb", "pyc", "txt",
];

/// Other keys, such as `authors`, are of no use here.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Settings {
    title: Option<String>,
    time_limit_ms: Option<u32>,
    memory_limit_mb: Option<u32>,
    codes: Option<HashMap<String, String>>,
    output_only: Option<bool>,
    is_special_judge: Option<bool>,
}

pub(in crate::problem) fn read(root: &Root) -> Result<Contents> {
    let settings: Settings = root.settings(SETTINGS)?;
    let files = root.files("", 1)?;
    let programs = |word: &str, role: Role| -> Result<Vec<Part>> {
        let takes_suffix = !matches!(role, Role::Validator | Role::Checker);
        let own = files.iter().filter(|name| has_role(name, word, takes_suffix));
        own.map(|name| sources::file(root, name, role, settings.tag(name))).collect()
    };

    let checkers = programs("checker", Role::Checker)?;
    if settings.is_special_judge == Some(true) && checkers.is_empty() {
        return Err(root.error(SETTINGS, Defect::NoChecker));
    }
    let single = programs("singlegen", Role::Generator)?;
    let claimed: Vec<_> = single.iter().map(|part| part.name() + ".out").collect();
    let single_generators = single.into_iter().zip(&claimed).map(|(part, name)| {
        let answer = files.contains(name).then(|| root.case_file(name)).transpose()?;
        Ok(SingleGenerator { part, answer: answer.map(|(path, _)| path) })
    });
    let mut cases = case_files::cases(root, &claimed)?;
    if settings.output_only == Some(true) && cases.is_empty() {
        cases.push(case_without_input());
    }
    let rejected = programs("rejected", Role::Reference)?.into_iter();
    Ok(Contents {
        format: Format::Folder,
        limits: settings.limits(),
        cases,
        references: programs("correct", Role::Reference)?,
        generators: programs("generator", Role::Generator)?,
        single_generators: single_generators.collect::<Result<_>>()?,
        validators: programs("validator", Role::Validator)?,
        checkers: checkers.into(),
        rejected: rejected.map(|part| (part, None)).collect(),
        flags: Flags::default(),
        spec: root.spec()?,
        statement: match root.document("", "statement", "md")? {
            None => root.document("", "description", "md")?,
            statement => statement,
        },
        editorial: root.document("", "solution", "md")?,
        title: settings.title,
    })
}

impl Settings {
    fn limits(&self) -> Limits {
        let time =
            self.time_limit_ms.filter(|&ms| ms > 0).map(|ms| Duration::from_millis(ms.into()));
        let memory_mib = self.memory_limit_mb.filter(|&mib| mib > 0).unwrap_or(DEFAULT_MEMORY_MIB);
        Limits::new(time.unwrap_or(DEFAULT_TIME_LIMIT), memory_mib.into())
    }

    /// The language of a source, where its extension does not say all.
    fn tag(&self, name: &str) -> Option<&str> {
        let chosen = self.codes.as_ref().and_then(|codes| codes.get(name));
        chosen.map(String::as_str).or(name.ends_with(".cpp").then_some("cpp23"))
    }
}

fn has_role(name: &str, word: &str, takes_suffix: bool) -> bool {
    let Some((stem, extension)) = name.rsplit_once('.') else { return false };
    let is_named = |suffix: &str| suffix.is_empty() || takes_suffix && suffix.starts_with('_');
    stem.strip_prefix(word).is_some_and(is_named)
        && extension.chars().all(|c| c.is_ascii_alphanumeric() || c == '+')
        && !NOT_SOURCES.contains(&extension)
}

fn case_without_input() -> FixedCase {
    FixedCase {
        name: "no-input".into(),
        purpose: Purpose::Described(text!("the problem has no input", "입력이 없는 문제")),
        group: None,
        is_example: false,
        input: None,
        input_bytes: 0,
        answer: None,
        flags: Flags::default(),
    }
}
