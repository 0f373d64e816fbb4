//! Makes routes of plain functions. Each takes a POST of JSON, and `?lang=` for its sentences.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, post};
use gridlab_core::{Language, Text};
use gridlab_judge::Machine;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::app::App;
use super::jobs::Job;
use crate::errors::CommandError;

pub type Reply<T> = Result<T, CommandError>;

/// The server, and the reader's language.
pub struct Caller {
    pub app: Arc<App>,
    pub language: Language,
    /// In a job, its work ends when that is cancelled.
    pub machine: Machine,
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let is_korean =
            parts.uri.query().unwrap_or_default().split('&').any(|pair| pair == "lang=ko");
        let language = if is_korean { Language::Korean } else { Language::English };
        Ok(Self {
            app: Arc::clone(app),
            language,
            machine: app.machine.cancellable(Arc::default()),
        })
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

/// For work that can be followed and cancelled. It answers at once with the `job`'s number.
pub fn job<A, R>(work: fn(&Caller, &Job, A) -> Reply<R>) -> MethodRouter<Arc<App>>
where
    A: DeserializeOwned + Send + 'static,
    R: Serialize + 'static,
{
    post(move |mut caller: Caller, uri: Uri, Json(asked): Json<Value>| async move {
        let problem = asked["problem"].as_str().map(String::from);
        let asked = match serde_json::from_value(asked) {
            Ok(asked) => asked,
            Err(fault) => return Err((StatusCode::UNPROCESSABLE_ENTITY, fault.to_string())),
        };
        let app = Arc::clone(&caller.app);
        let job = app.jobs.start(uri.path().trim_start_matches("/api/"), problem);
        caller.machine = caller.machine.cancellable(Arc::clone(&job.cancel));
        let (reply, own) = (Json(json!({"job": job.id})), Arc::clone(&job));
        let ending = tokio::task::spawn_blocking(move || match work(&caller, &own, asked) {
            Ok(reply) => json!({"done": reply}),
            Err(_) if own.is_cancelled() => json!({"cancelled": true}),
            Err(error) => json!({"error": caller.say(&error.message())}),
        });
        tokio::spawn(async move {
            app.jobs.end(
                &job,
                ending.await.unwrap_or_else(|panic| json!({"error": panic.to_string()})),
            );
        });
        Ok(reply)
    })
}
