//! What the page stores of a change or a deletion, and what the command line makes of it.

use std::fs;

use serde_json::json;

use super::Server;
use crate::support::{Workspace, have};

#[test]
fn a_stored_change_and_a_stored_deleted_problem_are_put_back() {
    let workspace = Workspace::new();
    let change = r#"{"version": 1, "number": 1, "time": 1798567000,
        "actions": [["removed", {"kind": "case", "name": "added-1"}]],
        "files": [{"added": "added-1.in"}, {"added": "added-1.out"}]}"#;
    for (name, text) in [
        ("key", "problems/sum"),
        ("problem/metadata.yaml", "title: Sum\nexact: true"),
        ("added/.changes/1/change.json", change),
        ("added/.changes/1/0", "1 2"),
        ("added/.changes/1/1", "3"),
    ] {
        workspace.write(workspace.home().join("deleted/sum").join(name).to_str().unwrap(), text);
    }
    let server = Server::start(&workspace);
    let key = server.call("restore", json!({"name": "sum"}));
    // It takes no name that an undo may need.
    server.add(&key, "case", json!({"input": "0 3", "output": "3"}));
    server.call("undo", json!({"problem": key, "change": 1}));
    assert!(workspace.run("judge sum -- actor say 3").success().starts_with("AC"));
    let added = workspace.home().join("added/problems/sum");
    assert_eq!(
        ["added-1.in", "added-2.in"].map(|name| fs::read_to_string(added.join(name)).unwrap()),
        ["1 2", "0 3"]
    );

    let settings =
        json!({"title": "007", "url": "", "seconds": "1.5", "memory_mib": "", "tolerance": ""});
    server.add(&key, "settings", settings);
    let yaml = fs::read_to_string(workspace.home().join("problems/sum/metadata.yaml")).unwrap();
    assert!(yaml.contains("exact: true") && yaml.contains("timeLimitMs: 1500"), "{yaml}");
    assert_eq!(server.call("problem", json!({"problem": key}))["title"], "007");
}

#[test]
fn add_refuses_a_reference_that_does_not_compile_or_that_a_kept_case_speaks_against() {
    if !have(&["python3", "gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    let server = Server::start(&workspace);
    server.add(&server.create_sum(), "case", json!({"input": "2 2", "output": "5"}));
    workspace.write("typo.c", "int main() { oops }");
    workspace.run("add sum --reference typo.c").fails(1, "oops");
    workspace.write("right.py", "print(sum(map(int, input().split())))");
    workspace.run("add sum --reference right.py").fails(1, "added-1");
}
