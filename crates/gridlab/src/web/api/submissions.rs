//! Drafts, and looking back over what was judged.

use axum::extract::Query;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::Response;
use gridlab_core::text;
use gridlab_judge::Runtime;
use serde::Deserialize;
use serde_json::{Value, json};

use super::running::MAX_SHOWN_BYTES;
use super::{OfProblem, PAGE_LENGTH, check_size};
use crate::errors::CommandError;
use crate::home::history::{Code, Draft, Entry, Submission};
use crate::report::html::{CaseList, Findings};
use crate::report::model::Report;
use crate::web::calls::{Caller, Reply};

pub fn draft(caller: &Caller, OfProblem { problem }: OfProblem) -> Reply<Option<Draft>> {
    caller.app.history.draft(&problem)
}

#[derive(Deserialize)]
pub struct Edit {
    problem: String,
    #[serde(flatten)]
    code: Code,
    base: Option<i64>,
}

pub fn save_draft(caller: &Caller, Edit { problem, code, base }: Edit) -> Reply<Value> {
    check_size(code.source.len())?;
    let (revision, has_displaced) = caller.app.history.save_draft(&problem, &code, base)?;
    Ok(json!({"revision": revision, "has_displaced": has_displaced}))
}

#[derive(Deserialize)]
pub struct Range {
    problem: Option<String>,
    before: Option<i64>,
}

pub fn list(caller: &Caller, Range { problem, before }: Range) -> Reply<Value> {
    let entries = caller.app.history.entries(
        problem.as_deref(),
        before.unwrap_or(i64::MAX),
        PAGE_LENGTH + 1,
    )?;
    let catalog = caller.app.catalog();
    let line = |entry: &Entry| {
        let (mut line, listed) = (json!(entry), catalog.keyed(&entry.problem));
        line["name"] = json!(listed.map_or(&entry.problem, |problem| &problem.name));
        line["title"] = json!(listed.and_then(|problem| problem.title(caller.language)));
        line
    };
    Ok(json!({
        "entries": entries.iter().take(PAGE_LENGTH).map(line).collect::<Vec<_>>(),
        "has_more": entries.len() > PAGE_LENGTH,
    }))
}

#[derive(Deserialize)]
pub struct OfSubmission {
    submission: i64,
}

pub fn open(caller: &Caller, OfSubmission { submission }: OfSubmission) -> Reply<Value> {
    view(caller, submission)
}

pub fn view(caller: &Caller, id: i64) -> Reply<Value> {
    let Submission { entry, source, options, revision, outcome } = find(caller, id)?;
    let mut fields = json!(entry);
    fields["source"] = source.into();
    fields["options"] = options.into();
    fields["revision"] = revision.into();
    match outcome {
        Some(Ok(report)) => fields["report"] = drawn(caller, &report),
        Some(Err(error)) => fields["fault"] = caller.say(&error).into(),
        None => {}
    }
    Ok(fields)
}

fn drawn(caller: &Caller, report: &Report) -> Value {
    let data = report.failing_case.as_ref().map(|failed| &failed.data);
    let can_trace =
        report.runtime.as_deref().and_then(Runtime::named).is_some_and(Runtime::can_trace);
    let small = |text: &[u8]| {
        str::from_utf8(text).ok().filter(|text| text.len() <= MAX_SHOWN_BYTES).map(String::from)
    };
    json!({
        "findings": Findings::of(report, report.detail.clone(), caller.language).to_string(),
        "cases": CaseList { cases: &report.cases, points: &[], language: caller.language }.to_string(),
        "case_count": report.cases.len(),
        "gaps": caller.say_all(&report.gaps),
        "notes": caller.say_all(&report.notes),
        "blamed_line": report.blamed_line.as_ref().map(|line| line.number),
        "failure": data.map(|data| json!({
            "bytes": data.input.len(),
            "input": small(&data.input),
            "expected": small(&data.expected).filter(|_| data.has_answer),
            "is_interactive": data.conversation.is_some(),
            "is_traceable": data.is_traceable() && can_trace,
        })),
    })
}

pub async fn download_input(
    caller: Caller,
    Query(OfSubmission { submission }): Query<OfSubmission>,
) -> Response {
    let headers = [
        (CONTENT_TYPE, "text/plain; charset=utf-8".into()),
        (CONTENT_DISPOSITION, format!("attachment; filename=counterexample-{submission}.txt")),
    ];
    caller.respond(move |caller| Ok((headers, failing_case(caller, submission)?.0))).await
}

/// The input on which a submission failed, and its answer if that is known.
pub fn failing_case(caller: &Caller, id: i64) -> Reply<(Vec<u8>, Option<Vec<u8>>)> {
    let failed = find(caller, id)?.outcome.and_then(|outcome| outcome.ok()?.failing_case);
    let data = failed.map(|failed| failed.data).ok_or_else(|| {
        CommandError::Invalid(text!(
            "submission {id} failed on no input",
            "{id}번 제출에는 틀린 입력이 없습니다"
        ))
    })?;
    Ok((data.input, (data.has_answer && data.conversation.is_none()).then_some(data.expected)))
}

fn find(caller: &Caller, id: i64) -> Reply<Submission> {
    let missing =
        || CommandError::Invalid(text!("there is no submission {id}", "{id}번 제출이 없습니다"));
    caller.app.history.submission(id)?.ok_or_else(missing)
}
