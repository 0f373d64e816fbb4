//! What the history keeps, whatever happens to a server.

use std::fs;

use serde_json::{Value, json};

use super::{Server, send};
use crate::support::{Workspace, have, lines, wait_until};

fn python(problem: &Value, source: &str) -> Value {
    json!({"problem": problem, "runtime": "python", "source": source})
}

fn endless(problem: &Value, source: &str) -> Value {
    let mut attempt = python(problem, source);
    attempt["options"] = json!({"time_limit": "600"});
    attempt
}

fn sources(server: &Server) -> Vec<Value> {
    let entries = server.call("submissions", json!({}))["entries"].as_array().unwrap().clone();
    entries
        .iter()
        .map(|entry| {
            server.call("submission", json!({"submission": entry["id"]}))["source"].clone()
        })
        .collect()
}

#[test]
fn two_servers_lose_no_submission_and_no_draft() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    let key = Server::start(&workspace).create_sum();
    std::thread::scope(|scope| {
        for name in ["a", "b"] {
            let (workspace, key) = (&workspace, &key);
            scope.spawn(move || {
                let server = Server::start(workspace);
                for nth in 0..4 {
                    let judged =
                        server.call("judge", python(key, &format!("print(3) # {name}{nth}")));
                    assert_eq!(judged["done"]["verdict"], "AC", "{judged}");
                }
                server.call("save-draft", python(key, &format!("# draft {name}")));
            });
        }
    });
    let server = Server::start(&workspace);
    let mut all = sources(&server);
    all.push(server.call("draft", json!({"problem": key}))["source"].clone());
    assert_eq!(all.len(), 2 * 4 + 2);
    assert!(all.contains(&json!("# draft a")) && all.contains(&json!("# draft b")), "{all:?}");
    assert_eq!(
        server.call("search", json!({"only": "accepted"}))["problems"][0]["standing"],
        "passed"
    );
}

#[test]
fn a_kill_in_a_judgement_keeps_the_source_and_ends_the_program() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    let (mut server, lock) = (Server::start(&workspace), workspace.path("lock"));
    let source = format!(
        "import subprocess\nsubprocess.run(['actor', 'lock', {lock:?}, 'create', {lock:?} + 'ed', 'sleep'])"
    );
    server.ask("judge", endless(&server.create_sum(), &source));
    wait_until(|| workspace.path("locked").exists());
    let file = fs::File::open(&lock).unwrap();
    assert!(file.try_lock().is_err());
    server.process.child.kill().unwrap();
    wait_until(|| file.try_lock().is_ok());
    assert_eq!(sources(&Server::start(&workspace)), [source]);
}

#[test]
fn a_cancelled_judgement_has_no_verdict_and_the_next_has_one() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    let server = Server::start(&workspace);
    let key = server.create_sum();
    let job = server.ask("judge", endless(&key, "import time\ntime.sleep(600)"));
    wait_until(|| server.running()[0]["share"] == 0.0);
    server.call("cancel", job.clone());
    assert_eq!(server.ending(&job), json!({"cancelled": true}));
    server.call("judge", python(&key, "print(4)"));
    let entries = &server.call("submissions", json!({"problem": key}))["entries"];
    assert_eq!([&entries[0]["verdict"], &entries[1]["verdict"]], [&json!("WA"), &Value::Null]);
}

fn with_history(workspace: &Workspace, dump: &str) -> Server {
    fs::create_dir(workspace.home()).unwrap();
    let stored = rusqlite::Connection::open(workspace.home().join("history.sqlite")).unwrap();
    stored.execute_batch(dump).unwrap();
    Server::start(workspace)
}

#[test]
fn a_stored_submission_keeps_the_options_that_eased_it() {
    let workspace = Workspace::new();
    let stored = with_history(&workspace, include_str!("history-2.sql"))
        .call("submission", json!({"submission": 1}));
    let facts = [&stored["verdict"], &stored["standing"], &stored["options"]["tolerance"]];
    assert_eq!(facts, ["AC", "tried", "0.5"]);
}

#[test]
fn a_stored_history_opens_whole() {
    let workspace = Workspace::new();
    let server = with_history(&workspace, include_str!("history-1.sql"));
    assert_eq!(sources(&server), ["// old", "int main() {}", "print(0)"]);
    assert_eq!(server.call("submission", json!({"submission": 2}))["fault"], "no inputs");
    let findings =
        server.call("submission", json!({"submission": 1}))["report"]["findings"].to_string();
    for part in [
        "WA: Wrong answer",
        "1 <mark>2</mark> 1 1 1",
        "1 <mark>1</mark> 1 1 1",
        "<svg",
        "right arm",
    ] {
        assert!(findings.contains(part), "{part} in {findings}");
    }
    let url = server.url(&format!("/api/input?submission=1&token={}", server.token));
    let input = send("GET", &url, &[], "").into_body().read_to_string().unwrap();
    assert_eq!(input, lines("5/_____/_*___/****_/_*___/*_*__"));
    assert_eq!(server.call("draft", json!({"problem": "built-in/cookie"}))["source"], "# 초안");
    assert_eq!(server.call("start", json!({}))["preferences"]["theme"], "dark");
}

#[test]
fn a_damaged_history_is_named_and_left_alone() {
    let workspace = Workspace::new();
    let path = workspace.home().join("history.sqlite");
    workspace.write(path.to_str().unwrap(), "no database");
    workspace.run("serve --companion-port 0 --no-open").fails(2, "history.sqlite");
    assert_eq!(fs::read(path).unwrap(), b"no database");
}

#[test]
fn a_diff_and_a_warning_are_shown_and_kept() {
    if !have(&["python3", "gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    let server = Server::start(&workspace);
    let tests = json!([{"input": "1 2", "output": "3"}, {"input": "3 0", "output": "3"}, {"input": "0 3", "output": "3"}]);
    let key = server.call("create", json!({"name": "Sum", "tests": tests}))["key"].take();
    let reference = json!({"runtime": "python", "source": "print(sum(map(int, input().split())))"});
    server.add(&key, "reference", reference);
    let source =
        "#include <stdio.h>\n#include <stdlib.h>\nint main() { puts(\"3\"); system(\"exit\"); }";
    let attempt =
        json!({"problem": key, "runtime": "c", "source": source, "options": {"find": "WA"}});
    let judged = server.call("judge", attempt);
    assert_eq!(judged["done"]["verdict"], "DIFF", "{judged}");
    let stored =
        Server::start(&workspace).call("submission", json!({"submission": judged["done"]["id"]}));
    let findings = stored["report"].to_string();
    for part in ["DIFF: ", "the statement forbids this input", "Spec tab", "main.c:3", "system("] {
        assert!(findings.contains(part), "{part} in {findings}");
    }
}
