//! The port of Competitive Companion. It has no token, so all that it can do is to bring samples.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::body::Bytes;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use gridlab_core::{Text, text};
use serde::Deserialize;

use super::access::values;
use super::app::{App, locked};
use super::calls::{Caller, Reply};
use crate::errors::CommandError;
use crate::problem::Brought;

const EXTENSIONS: [&str; 2] = ["chrome-extension://", "moz-extension://"];

pub struct Companion {
    /// `None` if it was taken.
    pub port: Option<u16>,
    pub notice: Text,
    /// Since the server started.
    pub arrivals: Mutex<Vec<Arrival>>,
}

pub struct Arrival {
    pub title: String,
    /// `None` if it was not kept.
    pub key: Option<String>,
    pub group: Option<String>,
    /// Or else it is one of a contest's, which come one after another.
    pub is_alone: bool,
    pub remark: Option<Text>,
}

#[derive(Deserialize)]
struct Post {
    #[serde(flatten)]
    problem: Brought,
    interactive: Option<bool>,
    batch: Option<Batch>,
}

#[derive(Deserialize)]
struct Batch {
    size: Option<usize>,
}

pub fn bind(wanted: u16) -> (Vec<TcpListener>, Companion) {
    let (listeners, port) = on_both_loopbacks(wanted).ok().unzip();
    let notice = match port {
        Some(port) => text!(
            "Competitive Companion can send problems to port {port}.",
            "Competitive Companion이 {port}번 포트로 문제를 보낼 수 있습니다."
        ),
        None => text!(
            "Port {wanted} is taken, so Competitive Companion cannot send problems here. Close the program that has it and start again, or give --companion-port.",
            "{wanted}번 포트를 다른 프로그램이 쓰고 있어서 Competitive Companion의 문제를 받을 수 없습니다. 그 프로그램을 끄고 다시 시작하거나 --companion-port 옵션을 쓰세요."
        ),
    };
    (listeners.unwrap_or_default(), Companion { port, notice, arrivals: Mutex::default() })
}

/// It sends to `localhost`, which may be either. A computer need not have IPv6.
fn on_both_loopbacks(port: u16) -> io::Result<(Vec<TcpListener>, u16)> {
    let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    let port = first.local_addr()?.port();
    match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
        Err(cause) if cause.kind() == ErrorKind::AddrInUse => Err(cause),
        second => Ok(([first].into_iter().chain(second).collect(), port)),
    }
}

pub fn routes() -> Router<Arc<App>> {
    let route = post(|caller: Caller, body: Bytes| {
        caller.respond(move |caller| receive(&caller.app, &body))
    });
    Router::new().route("/", route).layer(middleware::from_fn(guard))
}

/// A browser names the origin of every POST, so one with none is from a program on this computer.
async fn guard(request: Request, next: Next) -> Response {
    let is_extension = |origin: &&str| EXTENSIONS.iter().any(|start| origin.starts_with(start));
    let is_local = |host: &&str| {
        let name = host.rsplit_once(':').map_or(*host, |(name, _)| name);
        ["localhost", "127.0.0.1", "[::1]"].contains(&name)
    };
    let is_allowed = values(request.headers(), header::ORIGIN).iter().all(is_extension)
        && values(request.headers(), header::HOST).iter().all(is_local);
    if is_allowed { next.run(request).await } else { StatusCode::FORBIDDEN.into_response() }
}

fn receive(app: &App, body: &[u8]) -> Reply<()> {
    let post: Post = serde_json::from_slice(body).map_err(|error| {
        CommandError::Invalid(text!(
            "this is not a problem as Competitive Companion sends it (line {line}, column {column})",
            "Competitive Companion이 보내는 문제의 형식이 아닙니다({line}번째 줄, {column}번째 칸)",
            line = error.line(),
            column = error.column(),
        ))
    })?;
    let kept = match post.interactive {
        Some(true) => Err(CommandError::Invalid(text!(
            "it is interactive, and its samples alone cannot judge a program",
            "인터랙티브 문제는 예제만으로 채점할 수 없습니다"
        ))),
        _ => post.problem.keep(&app.home).map(|kept| kept.key),
    };
    let on_files = post.problem.streams.has_pattern().then_some(Text::fixed(
        "its judge gives the input in a file of no fixed name, so here a program reads standard input",
        "원래 채점 사이트는 이름이 정해지지 않은 파일로 입력을 주므로, 여기서는 표준 입력에서 읽어야 합니다",
    ));
    let remark = kept.as_ref().map_or_else(|error| Some(error.message()), |_| on_files);
    app.fresh_catalog();
    let arrival = Arrival {
        title: post.problem.title(),
        key: kept.as_ref().ok().cloned(),
        group: post.problem.group(),
        is_alone: post.batch.and_then(|batch| batch.size).is_none_or(|size| size <= 1),
        remark,
    };
    locked(&app.companion.arrivals).push(arrival);
    kept.map(drop)
}
