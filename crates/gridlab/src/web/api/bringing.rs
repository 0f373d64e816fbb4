//! Makes a problem of what was typed or pasted, and gets a collection.

use gridlab_core::Text;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use crate::app::{self, Content, Edit, Settings};
use crate::errors::CommandError;
use crate::home::{Kind, Parts};
use crate::problem::{self, Brought, Listed, Named, address};
use crate::statement::Statement;
use crate::web::calls::{Caller, Reply};
use crate::web::jobs::Job;
use crate::wording::verbatim;

#[derive(Deserialize)]
pub struct Typed {
    #[serde(flatten)]
    problem: Brought,
    #[serde(default)]
    statement: String,
    /// Whether it is to be made though a problem has its title.
    #[serde(default)]
    is_another: bool,
}

/// Gives its key, and `known` if it was not made since it is here already.
pub fn create(caller: &Caller, Typed { problem, statement, is_another }: Typed) -> Reply<Value> {
    problem.check()?;
    let statement = Some(statement).filter(|text| !text.trim().is_empty());
    if let Some(known) = Known::find(caller, &problem, is_another)? {
        return Ok(known.offer(caller, &problem, statement));
    }
    let made = problem.keep(&caller.app.home)?;
    if let Some(text) = statement.filter(|_| made.boards().is_none()) {
        app::added_to(&caller.machine, &made)?.replace_statement(&text)?;
    }
    caller.app.fresh_catalog();
    Ok(json!({"key": made.key, "is_new": made.boards().is_none()}))
}

#[derive(Deserialize)]
pub struct Pasted {
    /// `None` makes a problem.
    problem: Option<String>,
    text: String,
    #[serde(default)]
    is_another: bool,
}

/// As `gridlab add --statement`, and with the reply of [`create`].
pub fn paste(caller: &Caller, Pasted { problem, text, is_another }: Pasted) -> Reply<Value> {
    let statement = Statement::of_bytes(text.as_bytes()).map_err(CommandError::Invalid)?;
    let brought = Brought::of(&statement, None);
    let is_made = problem.is_none() && !statement.head.is_interactive;
    let known = is_made.then(|| Known::find(caller, &brought, is_another)).transpose()?.flatten();
    let is_new = is_made && known.is_none();
    // One that lacks only its statement takes it with no question.
    if let Some(known) =
        known.filter(|own| !own.is_by_address || own.parts.added.statement().exists())
    {
        return Ok(known.offer(caller, &brought, Some(statement.markdown())));
    }
    let key =
        problem.map_or_else(|| app::make_problem(None, &statement).map(|made| made.key), Ok)?;
    caller.app.fresh_catalog();
    let problem = caller.app.problem(&key)?;
    let is_built_in = problem.boards().is_some();
    if !is_built_in {
        app::keep_statement(&caller.machine, problem, &statement)?;
    }
    Ok(json!({"key": key, "is_new": is_new && !is_built_in}))
}

/// A problem that a new one would repeat.
struct Known {
    named: Named,
    parts: Parts,
    is_by_address: bool,
}

impl Known {
    fn find(caller: &Caller, new: &Brought, is_another: bool) -> Reply<Option<Self>> {
        let (home, catalog) = (&caller.app.home, caller.app.fresh_catalog());
        let is_made = |own: &&Listed| home.has_made(&own.key, own.path.as_deref());
        let by_address = new.url().and_then(|url| match address::baekjoon_numbers(url).next() {
            Some(number) => catalog.keyed(&format!("boj/{number}")),
            None => catalog.at_address(url).into_iter().find(is_made),
        });
        let mut titled = catalog.titled(&new.title()).into_iter().filter(is_made);
        let by_title = titled.find(|own| !is_another && own.url().and(new.url()).is_none());
        let Some(named) = by_address.or(by_title).map(Listed::named) else { return Ok(None) };
        let parts = app::parts_of(&caller.machine, &named)?;
        Ok(Some(Self { named, parts, is_by_address: by_address.is_some() }))
    }

    /// With the edits that would make it the new one.
    fn offer(&self, caller: &Caller, new: &Brought, statement: Option<String>) -> Value {
        let mut edits = Vec::new();
        if self.parts.is_own {
            let old = Settings::of(&self.parts);
            let settings = Settings {
                title: new.title(),
                url: new.url().map_or(old.url, String::from),
                seconds: new.time_limit.map_or(old.seconds, |ms| (ms / 1000.0).to_string()),
                memory_mib: new.memory_limit.map_or(old.memory_mib, |mib| mib.to_string()),
                ..old
            };
            edits.push(Edit {
                kind: Kind::Settings,
                name: None,
                content: Some(Content::Settings(settings)),
            });
        }
        let samples = self.parts.all().into_iter().filter(|(part, _)| part.kind == Kind::Sample);
        let mut names = samples.map(|(part, _)| part.name);
        for sample in &new.tests {
            let content =
                Content::Case { input: sample.input.clone(), output: sample.output.clone() };
            edits.push(Edit { kind: Kind::Sample, name: names.next(), content: Some(content) });
        }
        let surplus = names.filter(|_| !new.tests.is_empty());
        edits.extend(surplus.map(|name| Edit {
            kind: Kind::Sample,
            name: Some(name),
            content: None,
        }));
        edits.extend(statement.map(|text| Edit {
            kind: Kind::Statement,
            name: None,
            content: Some(Content::Text { text }),
        }));
        json!({"key": self.named.key, "known": {
            "caption": caller.say(&self.named.caption()),
            "is_by_address": self.is_by_address,
            "is_own": self.parts.is_own,
            "edits": edits,
        }})
    }
}

/// As `gridlab sync` with no address. Gives a sentence on each collection.
pub fn sync(caller: &Caller, job: &Job, _: IgnoredAny) -> Reply<Vec<Text>> {
    let home = &caller.app.home;
    let one = |url: &String| {
        problem::sync(home, url, &|line| job.progress(verbatim(line), None), &job.cancel)
    };
    let results: Vec<_> = home.collection_urls().iter().map(one).collect();
    caller.app.fresh_catalog();
    results.into_iter().collect()
}
