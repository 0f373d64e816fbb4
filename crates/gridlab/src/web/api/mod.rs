//! What the page asks for. `page/types.d.ts` has the same shapes, and nothing else uses them.

mod bringing;
mod editing;
mod judging;
mod news;
mod reading;
mod running;
mod searching;
mod session;
mod spec;
mod submissions;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};
use gridlab_core::text;
use serde::Deserialize;

use super::app::App;
use super::calls::{Reply, call, job};
use crate::errors::CommandError;

const MAX_SOURCE_BYTES: usize = 1 << 20;
/// How many lines of a list are sent at a time.
const PAGE_LENGTH: usize = 50;

#[derive(Deserialize)]
struct OfProblem {
    /// Its key.
    problem: String,
}

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/start", call(session::start))
        .route("/api/prefer", call(session::prefer))
        .route("/api/decode", post(session::decode))
        .route("/api/news", call(news::news))
        .route("/api/job", call(news::job))
        .route("/api/cancel", call(news::cancel))
        .route("/api/search", call(searching::search))
        .route("/api/problem", call(reading::open))
        .route("/api/preview", call(reading::preview))
        .route("/api/figure", get(reading::figure))
        .route("/api/create", call(bringing::create))
        .route("/api/paste", call(bringing::paste))
        .route("/api/sync", job(bringing::sync))
        .route("/api/judge", job(judging::judge))
        .route("/api/run", job(running::run))
        .route("/api/trace", job(running::trace))
        .route("/api/draft", call(submissions::draft))
        .route("/api/save-draft", call(submissions::save_draft))
        .route("/api/submissions", call(submissions::list))
        .route("/api/submission", call(submissions::open))
        .route("/api/input", get(submissions::download_input))
        .route("/api/change", job(editing::change))
        .route("/api/conflicts", job(editing::conflicts))
        .route("/api/undo", call(editing::undo))
        .route("/api/delete", call(editing::delete))
        .route("/api/restore", call(editing::restore))
        .route("/api/spec", job(spec::in_force))
        .route("/api/check-spec", call(spec::check))
}

fn check_size(source_bytes: usize) -> Reply<()> {
    if source_bytes <= MAX_SOURCE_BYTES {
        return Ok(());
    }
    Err(CommandError::Invalid(text!(
        "a source on the page may be at most 1 MiB",
        "페이지에서는 소스를 1 MiB까지 쓸 수 있습니다"
    )))
}
