//! Edits a problem's spec, with its samples as the check.

use std::fs;
use std::path::Path;

use gridlab_core::{Text, clean, text};
use gridlab_judge::{SPEC_FILE, Spec, SpecOrigin};
use gridlab_spec::Size;
use serde::Deserialize;
use serde_json::{Value, json};

use super::OfProblem;
use super::running::MAX_SHOWN_BYTES;
use crate::app::{self, Options};
use crate::errors::{self, CommandError};
use crate::files;
use crate::problem::{Named, spec_advice};
use crate::web::calls::{Caller, Job, Reply};

fn own_problem(caller: &Caller, key: &str) -> Reply<Named> {
    let own = caller.app.problem(key)?;
    own.refuse_built_in()?;
    // Its spec may be among its additions.
    app::added_to(&caller.app.machine, &own).map(|_| own)
}

fn saved(own: &Named) -> Reply<Option<String>> {
    Ok(fs::read(own.spec_path()?).ok().map(|bytes| clean::text(&bytes)))
}

/// It may have to be learnt from the validator, which takes a while.
pub fn in_force(caller: &Caller, job: &Job, OfProblem { problem }: OfProblem) -> Reply<Value> {
    let own = own_problem(caller, &problem)?;
    if let Some(text) = saved(&own)? {
        return Ok(json!({"text": text, "saved": text, "advice": []}));
    }
    let found = app::open(&job.machine, &own, &Options::default())?.spec()?.cloned();
    let advice = spec_advice(found.as_ref().map_or(SpecOrigin::File, |found| found.origin));
    Ok(json!({
        "text": found.map(|found| found.spec.text_in(caller.language)).unwrap_or_default(),
        "saved": null,
        "advice": caller.say_all(advice.iter().flat_map(|(origin, step)| [origin, step])),
    }))
}

#[derive(Deserialize)]
pub struct Typed {
    problem: String,
    text: String,
    #[serde(default)]
    seed: u64,
    /// For a save: the file's text as the page last saw it.
    saved: Option<String>,
}

/// The spec, and how many samples it allows, which is all of them. The error is its first mistake.
fn checked(caller: &Caller, own: &Named, text: &str) -> Result<(Spec, usize), Text> {
    let spec = Spec::parse(text).map_err(|error| errors::in_spec(Path::new(SPEC_FILE), &error))?;
    // A problem whose saved spec is broken does not open, and this is the way to mend that.
    let Ok(problem) = app::read(&caller.app.machine, own, &Options::default()) else {
        return Ok((spec, 0));
    };
    let mut inputs = Vec::new();
    for (name, test) in problem.examples().unwrap_or_default() {
        let name = crate::wording::verbatim(name);
        spec.validate(&test.input).map_err(|violation| errors::violation(&name, &violation))?;
        inputs.push(test.input);
    }
    Ok((spec.with_samples(&inputs.iter().map(Vec::as_slice).collect::<Vec<_>>()), inputs.len()))
}

pub fn check(caller: &Caller, Typed { problem, text, seed, .. }: Typed) -> Reply<Value> {
    let (spec, samples) =
        checked(caller, &own_problem(caller, &problem)?, &text).map_err(CommandError::Invalid)?;
    let warnings: Vec<_> = spec
        .warnings()
        .iter()
        .map(|warning| errors::in_spec(Path::new(SPEC_FILE), warning))
        .collect();
    let input = spec.generate(seed, Size::Small);
    let input = input
        .as_deref()
        .map(|input| String::from_utf8_lossy(&input[..input.len().min(MAX_SHOWN_BYTES)]));
    Ok(json!({"samples": samples, "warnings": caller.say_all(&warnings), "input": input}))
}

pub fn save(caller: &Caller, Typed { problem, text, saved: seen, .. }: Typed) -> Reply<()> {
    let own = own_problem(caller, &problem)?;
    checked(caller, &own, &text).map_err(CommandError::Invalid)?;
    if saved(&own)?.is_some_and(|now| Some(&now) != seen.as_ref() && now != text) {
        return Err(CommandError::Invalid(text!(
            "the spec was changed elsewhere, so this was not saved; copy your text, and choose Start again",
            "다른 곳에서 입력 명세가 바뀌어서 저장하지 않았습니다. 쓰던 내용을 복사해 두고 '다시 불러오기'를 누르세요"
        )));
    }
    let path = own.spec_path()?;
    fs::create_dir_all(path.parent().unwrap_or(&path)).map_err(CommandError::writing(&path))?;
    files::replace(&path, text.as_bytes())
}
