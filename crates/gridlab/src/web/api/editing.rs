//! Changes, deletes and puts back what is the user's own.

use gridlab_core::{clean, text};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{OfProblem, submissions};
use crate::app::{self, Conflict, Content, Edit};
use crate::errors::CommandError;
use crate::home::Kind;
use crate::web::calls::{Caller, Reply};
use crate::web::jobs::Job;

#[derive(Deserialize)]
pub struct Change {
    problem: String,
    #[serde(default)]
    edits: Vec<Edit>,
    /// A submission, whose failing input is to be kept as a case.
    submission: Option<i64>,
}

/// Gives the conflicts, which are none if the change was made.
pub fn change(
    caller: &Caller,
    _: &Job,
    Change { problem, mut edits, submission }: Change,
) -> Reply<Value> {
    if let Some(submission) = submission {
        let (input, answer) = submissions::failing_case(caller, submission)?;
        let [input, output] = [input, answer.unwrap_or_default()].map(|own| clean::text(&own));
        edits.push(Edit {
            kind: Kind::Case,
            name: None,
            content: Some(Content::Case { input, output }),
        });
    }
    let conflicts = app::edit(&caller.machine, &caller.app.problem(&problem)?, &edits)?;
    caller.app.fresh_catalog();
    Ok(told(caller, &conflicts))
}

pub fn conflicts(caller: &Caller, _: &Job, OfProblem { problem }: OfProblem) -> Reply<Value> {
    Ok(told(caller, &app::standing_conflicts(&caller.machine, &caller.app.problem(&problem)?)?))
}

pub fn told(caller: &Caller, conflicts: &[Conflict]) -> Value {
    conflicts
        .iter()
        .map(|own| json!({"why": caller.say(&own.why), "parties": own.parties}))
        .collect()
}

#[derive(Deserialize)]
pub struct OfChange {
    problem: String,
    change: u32,
}

pub fn undo(caller: &Caller, OfChange { problem, change }: OfChange) -> Reply<()> {
    app::undo(&caller.machine, &caller.app.problem(&problem)?, change)?;
    caller.app.fresh_catalog();
    Ok(())
}

/// Gives the name under which it can be put back.
pub fn delete(caller: &Caller, OfProblem { problem: key }: OfProblem) -> Reply<String> {
    let (app, named) = (&caller.app, caller.app.problem(&key)?);
    if !app.home.has_made(&key, named.path()) {
        return Err(CommandError::Invalid(text!(
            "only a problem that you made or sent can be deleted here",
            "직접 만들거나 가져온 문제만 여기서 삭제할 수 있습니다"
        )));
    }
    app.jobs.cancel(|job| job.problem.as_ref() == Some(&key));
    app::added_to(&caller.machine, &named)?;
    let name = app.home.delete_problem(&key)?;
    app.fresh_catalog();
    Ok(name)
}

#[derive(Deserialize)]
pub struct OfDeleted {
    name: String,
}

/// Gives its key.
pub fn restore(caller: &Caller, OfDeleted { name }: OfDeleted) -> Reply<String> {
    let key = caller.app.home.restore_problem(&name)?;
    caller.app.fresh_catalog();
    Ok(key)
}
