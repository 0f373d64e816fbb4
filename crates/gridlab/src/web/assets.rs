//! The page's files, which are built into the program.

use std::sync::Arc;

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

use super::app::App;

/// Empty in a build with Rust alone.
pub const CODEMIRROR: &str = include_str!(concat!(env!("OUT_DIR"), "/codemirror.js"));

macro_rules! scripts {
    ($($name:literal),* $(,)?) => {
        [$((concat!("/", $name), "text/javascript", include_str!(concat!("../../page/", $name)))),*]
    };
}

pub fn routes() -> Router<Arc<App>> {
    let others = [
        ("/", "text/html", include_str!("../../page/index.html")),
        ("/page.css", "text/css", include_str!("../../page/page.css")),
        ("/findings.css", "text/css", include_str!("../../templates/findings.css")),
        ("/codemirror.js", "text/javascript", CODEMIRROR),
    ];
    let scripts = scripts![
        "activity.js",
        "api.js",
        "arrivals.js",
        "dom.js",
        "draft.js",
        "editor.js",
        "main.js",
        "panes/reference.js",
        "panes/result.js",
        "panes/run.js",
        "panes/spec.js",
        "panes/statement.js",
        "tabs.js",
        "views/new-problem.js",
        "views/problem.js",
        "views/problems.js",
        "views/submissions.js",
        "views/workbench.js",
        "words.js"
    ];
    others.into_iter().chain(scripts).fold(Router::new(), |routes, (path, kind, content)| {
        routes.route(path, get(([(CONTENT_TYPE, format!("{kind}; charset=utf-8"))], content)))
    })
}
