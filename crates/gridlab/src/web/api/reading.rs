//! One problem as the page shows it: its statement, its cases, and the user's own parts.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use axum::extract::Query;
use axum::http::header::CONTENT_TYPE;
use axum::response::Response;
use gridlab_core::{clean, text};
use gridlab_judge::{Problem, Test};
use serde::Deserialize;
use serde_json::{Value, json};

use super::OfProblem;
use super::running::{MAX_SHOWN_BYTES, shown};
use super::searching::heading;
use crate::app::{self, Content, Options};
use crate::errors::CommandError;
use crate::files;
use crate::home::{File, Kind, Part, Parts};
use crate::problem::Named;
use crate::statement::Statement;
use crate::web::calls::{Caller, Reply};
use crate::web::statement;

/// A larger part can be removed on the page, and not edited.
const MAX_EDITED_BYTES: u64 = 1 << 20;
const MAX_FIGURE_BYTES: u64 = 16 << 20;
/// No SVG, which can hold a script.
const FIGURE_KINDS: [(&str, &str); 5] =
    [("png", "png"), ("jpg", "jpeg"), ("jpeg", "jpeg"), ("gif", "gif"), ("webp", "webp")];
const FIGURE_FOLDERS: [&str; 5] = [
    "",
    "statement",
    "problem_statement",
    "statement-sections/korean",
    "statement-sections/english",
];

/// One that cannot be opened still has its heading and its parts, so that it can be mended.
pub fn open(caller: &Caller, OfProblem { problem: key }: OfProblem) -> Reply<Value> {
    let (named, mut fields) =
        caller.app.with_listed(&key, |problem| (problem.named(), heading(caller, problem)))?;
    let parts = app::parts_of(&caller.machine, &named)?;
    let part = |(part, files): (Part, Vec<File>)| {
        let is_small = |file| {
            !fs::metadata(parts.path(file)).is_ok_and(|about| about.len() > MAX_EDITED_BYTES)
        };
        let content = files.iter().all(is_small).then(|| Content::read(&parts, part.kind, &files));
        json!({"kind": part.kind, "name": part.name, "content": content})
    };
    let kinds = [Kind::Settings, Kind::Sample, Kind::Statement, Kind::Reference];
    fields["takes"] =
        json!(Vec::from_iter(kinds.into_iter().filter(|&kind| app::takes(&named, &parts, kind))));
    fields["parts"] = parts.all().into_iter().map(part).collect();
    fields["changes"] = json!(parts.changes());
    fields["can_delete"] = caller.app.home.has_made(&key, named.path()).into();
    match read(caller, &named).and_then(|problem| contents(caller, &key, &problem, &parts)) {
        Ok(contents) => fields["contents"] = contents,
        Err(error) => fields["fault"] = caller.say(&error.message()).into(),
    }
    Ok(fields)
}

/// One that has nothing yet is no error here, and opens if it is given a blank statement.
fn read(caller: &Caller, named: &Named) -> Reply<Problem> {
    app::read(&caller.machine, named, &Options::default()).or_else(|error| {
        let mut blank = named.clone();
        blank.overlay.statement = Some(String::new());
        app::read(&caller.machine, &blank, &Options::default()).map_err(|_| error)
    })
}

fn contents(caller: &Caller, key: &str, problem: &Problem, parts: &Parts) -> Reply<Value> {
    let case = |(name, is_kept, test): (String, bool, Test)| {
        json!({
            "name": name,
            "is_kept": is_kept,
            "input": shown(&test.input),
            "output": shown(&test.answer),
            "bytes": test.input.len(),
            "is_cut": test.input.len().max(test.answer.len()) > MAX_SHOWN_BYTES,
        })
    };
    let markdown = problem.statement().map(|statement| caller.say(statement));
    Ok(json!({
        "seconds": problem.limits().cpu.as_secs_f64(),
        "memory_mib": problem.limits().memory_mib(),
        "statement": markdown.filter(|text| !text.is_empty()).map(|text| drawn(caller, key, without_head(&text))),
        "cases": Vec::from_iter(cases(problem, parts)?.into_iter().map(case)),
    }))
}

/// A pasted statement opens with its address and limits. The page shows the problem's own instead, which
/// may have been corrected.
fn without_head(markdown: &str) -> &str {
    let mut head = Statement::of_text(markdown).head;
    head.has_checker = false;
    markdown.strip_prefix(&head.markdown()).unwrap_or(markdown)
}

/// The samples, and then the cases that were kept. Each has its name, and whether it is of the latter.
fn cases(problem: &Problem, parts: &Parts) -> Reply<Vec<(String, bool, Test)>> {
    let samples = problem.examples()?.into_iter().map(|(name, test)| (name.into(), false, test));
    let kept =
        parts.all().into_iter().filter(|(part, _)| part.kind == Kind::Case).map(|(part, files)| {
            let [input, answer] = [0, 1]
                .map(|nth| clean::decoded(fs::read(parts.path(&files[nth])).unwrap_or_default()));
            (part.name, true, Test { input, answer })
        });
    Ok(samples.chain(kept).collect())
}

/// One that is too large for the page to send back.
pub fn case_named(caller: &Caller, key: &str, name: &str) -> Reply<Test> {
    let named = caller.app.problem(key)?;
    let all = cases(&read(caller, &named)?, &app::parts_of(&caller.machine, &named)?)?;
    let found = all.into_iter().find(|(own, ..)| own == name).map(|(.., test)| test);
    found.ok_or_else(|| {
        CommandError::Invalid(text!(
            "the problem no longer has that case",
            "그 케이스는 이제 이 문제에 없습니다"
        ))
    })
}

#[derive(Deserialize)]
pub struct Typed {
    /// Whose pictures it may show.
    #[serde(default)]
    problem: String,
    text: String,
}

pub fn preview(caller: &Caller, Typed { problem, text }: Typed) -> Reply<String> {
    Ok(drawn(caller, &problem, &text))
}

fn drawn(caller: &Caller, key: &str, markdown: &str) -> String {
    let key: String = ammonia::url::form_urlencoded::byte_serialize(key.as_bytes()).collect();
    statement::to_html(markdown, format!("/api/figure?problem={key}&name="), caller.language)
}

#[derive(Deserialize)]
pub struct Figure {
    problem: String,
    name: String,
}

/// A picture of a statement, from inside the problem's own folder.
pub async fn figure(caller: Caller, Query(Figure { problem, name }): Query<Figure>) -> Response {
    let read = move |caller: &Caller| {
        let folder =
            caller.app.problem(&problem)?.path().and_then(|path| fs::canonicalize(path).ok());
        let found = folder
            .iter()
            .flat_map(|folder| FIGURE_FOLDERS.map(|inner| (folder, inner)))
            // LaTeX lets the extension be left out.
            .flat_map(|(folder, inner)| ["", ".png", ".jpg"].map(|end| (folder, inner, end)))
            .find_map(|(folder, inner, end)| {
                // Windows would go to another computer to resolve `//host/a.png`.
                let wanted = Some(folder.join(inner).join(name.clone() + end))
                    .filter(|path| path.starts_with(folder))?;
                let path = fs::canonicalize(wanted)
                    .ok()
                    .filter(|path| path.starts_with(folder) && path.is_file())?;
                let extension = path.extension()?;
                let (_, kind) =
                    FIGURE_KINDS.iter().find(|(own, _)| extension.eq_ignore_ascii_case(own))?;
                Some((path, kind))
            });
        let (path, kind) = found
            .ok_or_else(|| CommandError::reading(Path::new(&name))(ErrorKind::NotFound.into()))?;
        Ok(([(CONTENT_TYPE, format!("image/{kind}"))], files::read_start(&path, MAX_FIGURE_BYTES)?))
    };
    caller.respond(read).await
}
