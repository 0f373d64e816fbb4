//! `gridlab serve`, without a browser. web/tests has the tests with one.

mod access;
mod companion;
mod history;

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};
use ureq::http::{Request, Response};
use ureq::{Agent, Body};

use crate::support::{Running, Workspace};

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

    /// Each line of the reply, as it comes.
    fn events(&self, route: &str, asked: Value) -> impl Iterator<Item = Value> + use<> {
        let url = self.url(&format!("/api/{route}?token={}", self.token));
        let reply =
            BufReader::new(send("POST", &url, &[], &asked.to_string()).into_body().into_reader());
        reply.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap())
    }

    /// The reply, or the last event of a job.
    fn call(&self, route: &str, asked: Value) -> Value {
        self.events(route, asked).last().unwrap()
    }

    /// Makes a problem whose one sample has the answer 3, and gives its key.
    fn create_sum(&self) -> Value {
        self.call("create", json!({"name": "Sum", "tests": [{"input": "1 2", "output": "3"}]}))
    }
}
