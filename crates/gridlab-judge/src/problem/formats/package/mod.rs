//! Reads a Kattis problem package, in the legacy format or in 2025-09.

mod flags;
mod settings;

use gridlab_core::{Text, Verdict};

pub(super) use self::settings::SETTINGS;
use self::settings::Settings;
use crate::error::{Defect, Result, Role};
use crate::grader::tolerance::Tolerance;
use crate::part::Part;
use crate::problem::Purpose;
use crate::problem::contents::{Contents, FixedCase, Format};
use crate::problem::formats::root::Root;
use crate::problem::formats::sources;

const WRONG_SUBMISSIONS: [(&str, Option<Verdict>); 4] = [
    ("wrong_answer", Some(Verdict::WrongAnswer)),
    ("time_limit_exceeded", Some(Verdict::TimeLimitExceeded)),
    ("run_time_error", Some(Verdict::RuntimeError)),
    ("rejected", None),
];

pub(in crate::problem) fn read(root: &Root) -> Result<Contents> {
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

    let is_custom = settings.is_custom();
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
    Ok(Contents {
        format: Format::Kattis,
        title: settings.title(),
        limits: settings.limits(root)?,
        // The last group is as a rule the least restricted.
        flags: cases.last().map(|case| case.flags.clone()).unwrap_or_default(),
        cases,
        references: programs(&["submissions/accepted"], Role::Reference)?,
        generators: Vec::new(),
        single_generators: Vec::new(),
        validators: programs(&["input_validators", "input_format_validators"], Role::Validator)?,
        checkers: checkers.into(),
        rejected,
        spec: root.spec()?,
        statement: document(root, &["statement", "problem_statement"], "problem")?,
        editorial: document(root, &["solution"], "solution")?,
    })
}

/// A header or a note that lies among the programs.
fn is_aside(name: &str) -> bool {
    [".h", ".hpp", ".md", ".txt", ".yaml"].iter().any(|ending| name.ends_with(ending))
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
        let mut inherited = flags::of_case(root, stem)?;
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
            group: stem["data/".len()..].rsplit_once('/').map(|(group, _)| group.into()),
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
