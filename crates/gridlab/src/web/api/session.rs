//! What the page needs whichever problem is open.

use axum::Json;
use axum::body::Bytes;
use axum::extract::Query;
use axum::response::Response;
use gridlab_core::clean;
use gridlab_judge::Runtime;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use crate::web::app::locked;
use crate::web::assets::CODEMIRROR;
use crate::web::calls::{Caller, Reply};
use crate::wording::language_code;

pub fn start(Caller { app, .. }: &Caller, _: IgnoredAny) -> Reply<Value> {
    let mut preferences = app.history.preferences()?;
    preferences.entry("language".into()).or_insert_with(|| language_code(app.language).into());
    let installed = Runtime::all().iter().filter(|runtime| runtime.is_installed());
    Ok(json!({
        "preferences": preferences,
        "runtimes": installed.map(Runtime::name).collect::<Vec<_>>(),
        "has_codemirror": !CODEMIRROR.is_empty(),
        "companion": {"port": app.companion.port, "notice": app.companion.notice},
        "arrivals": locked(&app.companion.arrivals).len(),
    }))
}

#[derive(Deserialize)]
pub struct Preference {
    name: String,
    value: String,
}

pub fn prefer(caller: &Caller, Preference { name, value }: Preference) -> Reply<()> {
    caller.app.history.prefer(&name, &value)
}

#[derive(Deserialize)]
pub struct Since {
    /// How many the page knows of.
    seen: usize,
}

pub fn arrivals(caller: &Caller, Since { seen }: Since) -> Reply<Vec<Value>> {
    let arrivals = locked(&caller.app.companion.arrivals);
    let new = arrivals.iter().skip(seen).map(|arrival| {
        let remark = arrival.remark.as_ref().map(|remark| caller.say(remark));
        json!({"title": arrival.title, "key": arrival.key, "remark": remark})
    });
    Ok(new.collect())
}

#[derive(Deserialize)]
pub struct OfJob {
    job: u64,
}

pub fn cancel(caller: &Caller, OfJob { job }: OfJob) -> Reply<()> {
    caller.app.jobs.cancel(job);
    Ok(())
}

#[derive(Deserialize)]
pub struct OpenedFile {
    name: String,
}

/// Reads a file as the command line would, in any usual encoding.
pub async fn decode(caller: Caller, Query(file): Query<OpenedFile>, bytes: Bytes) -> Response {
    caller
        .respond(move |_| {
            super::check_size(bytes.len())?;
            let runtime = Runtime::of_file(file.name.as_ref()).map(Runtime::name);
            Ok(Json(json!({"source": clean::text(&bytes), "runtime": runtime})))
        })
        .await
}
