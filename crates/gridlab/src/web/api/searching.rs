//! Finds problems.

use std::cmp::Reverse;

use serde::Deserialize;
use serde_json::{Value, json};

use super::PAGE_LENGTH;
use crate::files;
use crate::home::history::Standing;
use crate::problem::Listed;
use crate::web::calls::{Caller, Reply};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Search {
    words: String,
    only: Option<Filter>,
    skip: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Filter {
    Accepted,
    Unfinished,
}

/// With no words, what was last worked on comes first.
pub fn search(caller: &Caller, Search { words, only, skip }: Search) -> Reply<Value> {
    let (catalog, activity) = (caller.app.catalog(), caller.app.history.activity()?);
    let of = |problem: &Listed| activity.get(&problem.key).copied();
    let is_accepted =
        |problem| matches!(of(problem), Some((_, Some(Standing::Passed | Standing::Solved))));
    let mut found = catalog.search(&words);
    found.retain(|problem| match only {
        None => true,
        Some(Filter::Accepted) => is_accepted(problem),
        Some(Filter::Unfinished) => of(problem).is_some() && !is_accepted(problem),
    });
    if words.trim().is_empty() {
        let is_brought = |problem: &Listed| problem.key.starts_with("problems/");
        found.sort_by_cached_key(|problem| {
            Reverse((of(problem).map(|(time, _)| time), is_brought(problem)))
        });
    }
    let line = |problem: &&Listed| {
        let mut line = heading(caller, problem);
        line["standing"] = json!(of(problem).and_then(|(_, standing)| standing));
        line
    };
    Ok(json!({
        "problems": found.iter().skip(skip).take(PAGE_LENGTH).map(line).collect::<Vec<_>>(),
        "total": found.len(),
        "deleted": caller.app.home.deleted_problems(),
        "has_collection": !files::folders_in(&caller.app.home.collections()).is_empty(),
    }))
}

pub fn heading(caller: &Caller, problem: &Listed) -> Value {
    json!({
        "key": problem.key,
        "name": problem.name,
        "title": problem.title(caller.language),
        "group": problem.group(),
        "url": problem.url().filter(|url| url.starts_with("https://") || url.starts_with("http://")),
        "holdings": problem.holdings(Some(&caller.app.home)),
    })
}
