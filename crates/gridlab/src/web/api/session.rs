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
    let installed = Runtime::all().iter().filter(|runtime| runtime.is_installed());
    Ok(json!({
        "preferences": app.history.preferences()?,
        "language": language_code(app.language),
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
