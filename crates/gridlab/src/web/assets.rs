//! The page's files, which are built into the program.

use std::sync::Arc;

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::response::Html;
use axum::routing::get;

use super::app::App;

/// Empty in a build with Rust alone.
pub const CODEMIRROR: &str = include_str!(concat!(env!("OUT_DIR"), "/codemirror.js"));

const INDEX: &str = include_str!("../../page/index.html");
/// In `INDEX`.
const NO_TOKEN: &str = r#"name="token" content="""#;

/// A path, a media type and the content.
type Asset = (&'static str, &'static str, &'static str);

macro_rules! scripts {
    ($($name:literal),* $(,)?) => {
        &[$((concat!("/", $name), "text/javascript", include_str!(concat!("../../page/", $name)))),*]
    };
}

const SCRIPTS: &[Asset] = scripts![
    "api.js",
    "arrivals.js",
    "bringing.js",
    "dom.js",
    "draft.js",
    "editor.js",
    "focus.js",
    "jobs.js",
    "main.js",
    "news.js",
    "options.js",
    "panes/edit.js",
    "panes/findings.js",
    "panes/reference.js",
    "panes/result.js",
    "panes/run.js",
    "panes/spec.js",
    "panes/statement.js",
    "panes/trace.js",
    "parts/conflicts.js",
    "parts/fields.js",
    "parts/form.js",
    "parts/list.js",
    "paste.js",
    "problem-state.js",
    "statement.js",
    "tabs.js",
    "token.js",
    "typed.js",
    "variables.js",
    "views/deleted.js",
    "views/new-problem.js",
    "views/problem.js",
    "views/problems.js",
    "views/submissions.js",
    "views/workbench.js",
    "words.js",
    "work-bar.js"
];
const OTHERS: &[Asset] = &[
    ("/", "text/html", INDEX),
    ("/page.css", "text/css", include_str!("../../page/page.css")),
    ("/findings.css", "text/css", include_str!("../../templates/findings.css")),
    ("/codemirror.js", "text/javascript", CODEMIRROR),
];

pub fn has(path: &str) -> bool {
    OTHERS.iter().chain(SCRIPTS).any(|asset| asset.0 == path)
}

/// The page, for someone who has been let in.
pub fn page_with(token: &str) -> Html<String> {
    Html(INDEX.replace(NO_TOKEN, &format!(r#"name="token" content="{token}""#)))
}

pub fn routes() -> Router<Arc<App>> {
    OTHERS.iter().chain(SCRIPTS).fold(Router::new(), |routes, &(path, kind, content)| {
        routes.route(path, get(([(CONTENT_TYPE, format!("{kind}; charset=utf-8"))], content)))
    })
}
