//! Makes routes of plain functions. Each takes a POST of JSON, and `?lang=` for its sentences.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use axum::Json;
use axum::body::Body;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, post};
use gridlab_core::{Language, Text};
use gridlab_judge::Machine;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tokio::sync::mpsc::{self, UnboundedSender};
use tokio_stream::wrappers::UnboundedReceiverStream;

use super::app::{App, locked};
use crate::errors::CommandError;

pub type Reply<T> = Result<T, CommandError>;

/// The server, and the reader's language.
pub struct Caller {
    pub app: Arc<App>,
    pub language: Language,
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let State(app) = State::<Arc<App>>::from_request_parts(parts, app).await?;
        let is_korean =
            parts.uri.query().unwrap_or_default().split('&').any(|pair| pair == "lang=ko");
        Ok(Self { app, language: if is_korean { Language::Korean } else { Language::English } })
    }
}

impl Caller {
    pub fn say(&self, text: &Text) -> String {
        text.get(self.language).into()
    }

    pub fn say_all<'a>(&self, texts: impl IntoIterator<Item = &'a Text>) -> Vec<String> {
        texts.into_iter().map(|text| self.say(text)).collect()
    }

    /// Does `work` on a thread of its own, since it may wait for a disk or a program.
    pub async fn respond<R: IntoResponse>(
        self,
        work: impl FnOnce(&Self) -> Reply<R> + Send + 'static,
    ) -> Response {
        let response = tokio::task::spawn_blocking(move || match work(&self) {
            Ok(reply) => reply.into_response(),
            Err(error) => {
                let error = json!({"error": self.say(&error.message())});
                (StatusCode::UNPROCESSABLE_ENTITY, Json(error)).into_response()
            }
        });
        response.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
    }
}

/// For work that is soon done.
pub fn call<A, R>(work: fn(&Caller, A) -> Reply<R>) -> MethodRouter<Arc<App>>
where
    A: DeserializeOwned + Send + 'static,
    R: Serialize + 'static,
{
    post(move |caller: Caller, Json(asked)| {
        caller.respond(move |caller| work(caller, asked).map(Json))
    })
}

/// For work that can be followed and cancelled. It answers with a line of JSON for each event: `job`,
/// any that the work sends, and then `done`, `error` or `cancelled`. It goes on if its reader leaves.
pub fn job<A, R>(work: fn(&Caller, &Job, A) -> Reply<R>) -> MethodRouter<Arc<App>>
where
    A: DeserializeOwned + Send + 'static,
    R: Serialize + 'static,
{
    post(move |caller: Caller, Json(asked)| async move {
        let (events, lines) = mpsc::unbounded_channel();
        let (id, cancel) = caller.app.jobs.start();
        let job =
            Job { machine: caller.app.machine.cancellable(Arc::clone(&cancel)), cancel, events };
        job.send("job", id);
        tokio::task::spawn_blocking(move || {
            match work(&caller, &job, asked) {
                Ok(reply) => job.send("done", reply),
                Err(_) if job.is_cancelled() => job.send("cancelled", true),
                Err(error) => job.send("error", caller.say(&error.message())),
            }
            locked(&caller.app.jobs.running).remove(&id);
        });
        (
            [(header::CONTENT_TYPE, "application/x-ndjson")],
            Body::from_stream(UnboundedReceiverStream::new(lines)),
        )
    })
}

pub struct Job {
    /// Its work ends when the job is cancelled.
    pub machine: Machine,
    pub cancel: Arc<AtomicBool>,
    events: UnboundedSender<Result<String, Infallible>>,
}

impl Job {
    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(SeqCst)
    }

    pub fn send(&self, kind: &str, event: impl Serialize) {
        // Its reader may have left.
        let _ = self.events.send(Ok(format!("{}\n", json!({kind: event}))));
    }

    /// `share` is from 0 to 1, where that is known.
    pub fn progress(&self, step: &str, share: Option<f64>) {
        self.send("progress", json!({"step": step, "share": share}));
    }
}

#[derive(Default)]
pub struct Jobs {
    started: AtomicU64,
    running: Mutex<HashMap<u64, Arc<AtomicBool>>>,
}

impl Jobs {
    fn start(&self) -> (u64, Arc<AtomicBool>) {
        let id = self.started.fetch_add(1, SeqCst) + 1;
        (id, Arc::clone(locked(&self.running).entry(id).or_default()))
    }

    pub fn cancel(&self, id: u64) {
        locked(&self.running).get(&id).inspect(|cancel| cancel.store(true, SeqCst));
    }

    pub fn cancel_all(&self) {
        locked(&self.running).values().for_each(|cancel| cancel.store(true, SeqCst));
    }
}
