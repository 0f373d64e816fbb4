//! The user's own cases and references for a problem.

use gridlab_core::text;
use serde::Deserialize;
use serde_json::{Value, json};

use super::running::Case;
use super::{OfProblem, source_of};
use crate::app::{self, Addition};
use crate::home::Added;
use crate::home::history::Code;
use crate::web::calls::{Caller, Job, Reply};

fn added_to(caller: &Caller, key: &str) -> Reply<Added> {
    app::added_to(&caller.app.machine, &caller.app.problem(key)?)
}

pub fn list(caller: &Caller, OfProblem { problem }: OfProblem) -> Reply<Value> {
    let added = added_to(caller, &problem)?;
    let mut names = added.names();
    names.retain(|name| !name.ends_with(".out"));
    Ok(json!({"folder": added.folder().to_string_lossy(), "names": names}))
}

#[derive(Deserialize)]
pub struct NewCase {
    problem: String,
    case: Case,
}

pub fn add_case(
    caller: &Caller,
    job: &Job,
    NewCase { problem, case }: NewCase,
) -> Reply<Vec<String>> {
    let (input, answer) = case.read(caller)?;
    keep(
        caller,
        job,
        &problem,
        Addition { input: Some((text!("this", "입력"), input)), answer, reference: None },
    )
}

#[derive(Deserialize)]
pub struct NewReference {
    problem: String,
    #[serde(flatten)]
    code: Code,
}

pub fn add_reference(
    caller: &Caller,
    job: &Job,
    NewReference { problem, code }: NewReference,
) -> Reply<Vec<String>> {
    keep(
        caller,
        job,
        &problem,
        Addition { reference: Some(source_of(&code, "correct")?), ..Addition::default() },
    )
}

/// Gives the notes on it.
fn keep(caller: &Caller, job: &Job, key: &str, addition: Addition) -> Reply<Vec<String>> {
    Ok(caller.say_all(&addition.keep(&caller.app.problem(key)?, &job.machine)?.notes))
}

#[derive(Deserialize)]
pub struct Removal {
    problem: String,
    name: String,
}

pub fn remove(caller: &Caller, Removal { problem, name }: Removal) -> Reply<()> {
    added_to(caller, &problem)?.remove(&name)
}
