//! `gridlab serve`, without a browser. web/tests has the tests with one.

mod access;
mod companion;
mod editing;
mod history;

use std::process::Stdio;

use serde_json::{Value, json};
use ureq::http::{Request, Response};
use ureq::{Agent, Body};

use crate::support::{Running, Workspace, wait_until};

struct Server {
    process: Running,
    port: u16,
    token: String,
}

fn send(method: &str, url: &str, headers: &[(&str, &str)], body: &str) -> Response<Body> {
    let request =
        Request::builder().method(method).uri(url).header("content-type", "application/json");
    let request =
        headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
    let agent: Agent =
        Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
    let sent = if method == "GET" {
        agent.run(request.body(()).unwrap())
    } else {
        agent.run(request.body(body).unwrap())
    };
    sent.unwrap()
}

impl Server {
    fn start(workspace: &Workspace) -> Self {
        Self::with_companion_port(workspace, 0)
    }

    fn with_companion_port(workspace: &Workspace, port: u16) -> Self {
        let mut command =
            workspace.gridlab(&format!("serve --port 0 --companion-port {port} --no-open"));
        let process = Running::start(command.stderr(Stdio::null()));
        let address = process.line();
        let (port, token) =
            address.strip_prefix("http://127.0.0.1:").unwrap().split_once("/?token=").unwrap();
        Self { port: port.parse().unwrap(), token: token.into(), process }
    }

    fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }

    /// For a job, that is its number.
    fn ask(&self, route: &str, asked: Value) -> Value {
        let url = self.url(&format!("/api/{route}?token={}", self.token));
        serde_json::from_reader(
            send("POST", &url, &[], &asked.to_string()).into_body().into_reader(),
        )
        .unwrap()
    }

    /// The reply, or the ending of a job.
    fn call(&self, route: &str, asked: Value) -> Value {
        let reply = self.ask(route, asked);
        if reply.get("job").is_some() { self.ending(&reply) } else { reply }
    }

    fn ending(&self, job: &Value) -> Value {
        wait_until(|| self.ask("job", job.clone()).get("preview").is_none());
        self.ask("job", job.clone())
    }

    fn running(&self) -> Value {
        self.ask("news", json!({"seen": 0}))["jobs"].take()
    }

    /// Adds a part, and gives the conflicts.
    fn add(&self, problem: &Value, kind: &str, content: Value) -> Value {
        let edits = json!([{"kind": kind, "content": content}]);
        self.call("change", json!({"problem": problem, "edits": edits}))["done"].take()
    }

    /// Makes a problem whose one sample has the answer 3, and gives its key.
    fn create_sum(&self) -> Value {
        self.call("create", json!({"name": "Sum", "tests": [{"input": "1 2", "output": "3"}]}))["key"].take()
    }
}
