//! The port of Competitive Companion.

use std::fs;

use serde_json::{Value, json};

use super::{Server, send};
use crate::support::{Workspace, have, names_in};

const EXTENSION: (&str, &str) = ("origin", "chrome-extension://abc");

impl Server {
    fn bring(&self, path: &str, header: (&str, &str), body: &Value) -> u16 {
        let port = &self.call("start", json!({}))["companion"]["port"];
        send("POST", &format!("http://127.0.0.1:{port}{path}"), &[header], &body.to_string())
            .status()
            .into()
    }
}

fn problem(name: &str, url: &str, input: &str, output: &str) -> Value {
    json!({
        "name": name, "group": "A contest", "url": url, "timeLimit": 1500, "memoryLimit": 64,
        "tests": [{"input": input, "output": output}],
        "input": {"type": "stdin"}, "output": {"type": "stdout"}, "batch": {"id": "a", "size": 1},
    })
}

fn judged(workspace: &Workspace, words: &str) -> Value {
    serde_json::from_str(&workspace.run(&format!("judge --json {words}")).success()).unwrap()
}

#[test]
fn the_command_line_judges_what_it_brings() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    let server = Server::start(&workspace);
    for (name, url) in
        [("A. Sum", "https://example.com/a"), ("합", "https://www.acmicpc.net/problem/1000")]
    {
        assert_eq!(server.bring("/", EXTENSION, &problem(name, url, "1 2\r\n", "3")), 200);
    }
    for word in ["'A. Sum'", "a-sum", "1000", "합"] {
        let report = judged(&workspace, &format!("{word} -- actor say 3"));
        assert_eq!([&report["limits"]["cpu_ms"], &report["limits"]["memory_mib"]], [1500, 64]);
    }
    workspace.write("mine.py", "# https://example.com/a\nprint(3)");
    assert_eq!(judged(&workspace, "mine.py")["problem"], "a-sum");
}

#[test]
fn it_overwrites_nothing_and_a_name_is_never_a_path() {
    let workspace = Workspace::new();
    let (server, problems) = (Server::start(&workspace), workspace.home().join("problems"));
    server.bring("/", EXTENSION, &problem("../../Sum", "https://example.com/a", "1", "1"));
    fs::write(problems.join("sum/sample_1.out"), "mended\n").unwrap();
    for (name, url, input) in [
        ("../../Sum", "https://example.com/a", "1"),
        ("../../Sum", "https://example.com/a", "2"),
        ("C:\\sum\n", "javascript:a()", "1"),
        ("Sum", "https://example.com/b", "1"),
        ("cookie", "", "1"),
        ("..", "", "1"),
    ] {
        assert_eq!(server.bring("/", EXTENSION, &problem(name, url, input, "9")), 200);
    }
    assert_eq!(names_in(&problems), ["c-sum", "cookie-2", "problem", "sum", "sum-2"]);
    assert_eq!(fs::read_to_string(problems.join("sum/sample_1.out")).unwrap(), "mended\n");
    assert_eq!(names_in(&problems.join("sum")).len(), 1 + 2 * 2);
    assert!(server.call("problem", json!({"problem": "problems/c-sum"}))["url"].is_null());
}

#[test]
fn it_takes_nothing_from_a_web_page_and_nothing_but_samples() {
    let workspace = Workspace::new();
    let server = Server::start(&workspace);
    let mut body = problem("Sum", "https://example.com/a", "1 2", "3");
    for header in
        [("origin", "https://example.com"), ("origin", "null"), ("host", "example.com:10043")]
    {
        assert_eq!(server.bring("/", header, &body), 403);
    }
    assert_eq!(server.bring("/api/judge", EXTENSION, &body), 404);
    assert_eq!(server.bring("/", EXTENSION, &json!({"name": 1})), 422);
    body["interactive"] = true.into();
    assert_eq!(server.bring("/", EXTENSION, &body), 422);
    assert!(
        server.call("news", json!({"seen": 0}))["arrivals"][0]["remark"]
            .as_str()
            .unwrap()
            .contains("interactive")
    );
    assert!(!workspace.home().join("problems").exists());
}

#[test]
fn a_sample_is_stored_as_it_came_with_its_files_under_either_address() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    let (server, problems) = (Server::start(&workspace), workspace.home().join("problems"));
    let (grid, stored) = ("+  \n+ +\n", problems.join("a-yard/sample_1.in"));
    for (name, path) in [("A. Yard", "contest/4/problem/A"), ("A. Двор", "problemset/problem/4/A")]
    {
        let mut body = problem(name, &format!("https://codeforces.com/{path}"), grid, "3\n");
        body["input"] = json!({"type": "file", "fileName": "yard.in"});
        assert_eq!(server.bring("/", EXTENSION, &body), 200);
        assert_eq!(names_in(&problems), ["a-yard"]);
        assert_eq!(fs::read_to_string(&stored).unwrap(), grid);
        workspace.write("a.py", "print(open('yard.in').read().count(' '))");
        judged(&workspace, "a-yard a.py");
        // Sending it again mends one that has lost its spaces.
        fs::write(&stored, "+\n+ +\n").unwrap();
    }
    let mut body = problem("B", "https://example.com/b", "1", "1");
    body["output"] = json!({"type": "file", "fileName": "../b"});
    assert_eq!(server.bring("/", EXTENSION, &body), 422);
}

#[test]
fn opening_a_problem_runs_none_of_its_programs() {
    if !have(&["python3"]) {
        return;
    }
    let (workspace, key) = (Workspace::new(), "boj/1234");
    let trace = format!("open({:?}, 'w')", workspace.path("ran"));
    for (name, text) in [
        ("collections/main/testcase/boj/1234/sample_1.in", "1 2 \n"),
        ("collections/main/testcase/boj/1234/sample_1.out", "3\n"),
        ("collections/main/testcase/boj/1234/validator.py", &trace),
        ("collections/main/testcase/boj/1234/correct.py", &trace),
        ("problems/boj/1234/sample_1.in", "2 2\n"),
        ("problems/boj/1234/sample_1.out", "4\n"),
    ] {
        workspace.write(workspace.home().join(name).to_str().unwrap(), text);
    }
    let opened = Server::start(&workspace).call("problem", json!({"problem": key}));
    assert_eq!(opened["contents"]["cases"][0]["input"], "1 2\n", "{opened:#}");
    assert!(!workspace.path("ran").exists());
    workspace.run("judge 1234 --examples -- actor say 3");
    assert!(workspace.path("ran").exists());
}
