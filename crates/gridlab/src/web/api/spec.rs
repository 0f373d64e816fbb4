//! The spec in force, and what one that is being typed would allow.

use std::path::Path;

use gridlab_judge::{SPEC_FILE, SpecOrigin};
use gridlab_spec::Size;
use serde::Deserialize;
use serde_json::{Value, json};

use super::running::shown;
use super::{OfProblem, editing};
use crate::app::{self, Content, Edit, Options};
use crate::errors;
use crate::home::Kind;
use crate::problem::spec_advice;
use crate::web::calls::{Caller, Reply};
use crate::web::jobs::Job;

/// It may have to be learnt from the validator, which takes a while.
pub fn in_force(caller: &Caller, _: &Job, OfProblem { problem }: OfProblem) -> Reply<Value> {
    let named = caller.app.problem(&problem)?;
    named.refuse_built_in()?;
    let found = app::open(&caller.machine, &named, &Options::default())?.spec()?.cloned();
    let advice = spec_advice(found.as_ref().map_or(SpecOrigin::File, |found| found.origin));
    Ok(json!({
        "text": found.map(|found| found.spec.text_in(caller.language)).unwrap_or_default(),
        "advice": caller.say_all(advice.iter().flat_map(|(origin, step)| [origin, step])),
    }))
}

#[derive(Deserialize)]
pub struct Typed {
    problem: String,
    text: String,
    seed: u64,
}

pub fn check(caller: &Caller, Typed { problem, text, seed }: Typed) -> Reply<Value> {
    let edit = Edit { kind: Kind::Spec, name: None, content: Some(Content::Text { text }) };
    let (conflicts, seen) =
        app::try_edits(&caller.machine, &caller.app.problem(&problem)?, &[edit], |problem| {
            let (_, spec) = problem.spec_file()?;
            let examples = problem.examples().unwrap_or_default().into_iter();
            let inputs = Vec::from_iter(
                examples
                    .filter_map(|(name, test)| problem.valid_input(name, test.input, None).ok()),
            );
            Some((
                spec.with_samples(&Vec::from_iter(inputs.iter().map(Vec::as_slice))),
                inputs.len(),
            ))
        })?;
    let (spec, samples) = seen.flatten().unzip();
    let warnings = spec.iter().flat_map(|spec| spec.warnings());
    let warnings =
        Vec::from_iter(warnings.map(|warning| errors::in_spec(Path::new(SPEC_FILE), warning)));
    Ok(json!({
        "conflicts": editing::told(caller, &conflicts),
        "samples": samples.unwrap_or_default(),
        "warnings": caller.say_all(&warnings),
        "input": spec.and_then(|spec| spec.generate(seed, Size::Small)).as_deref().map(shown),
    }))
}
