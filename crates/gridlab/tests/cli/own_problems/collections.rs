//! `sync` and `list WORDS`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Workspace, have, names_in};

fn listed(workspace: &Workspace, words: &str) -> Vec<Value> {
    serde_json::from_str(&workspace.run(&format!("list --json {words}")).success()).unwrap()
}

fn names(workspace: &Workspace, words: &str) -> String {
    let all = listed(workspace, words);
    all.iter().map(|problem| problem["name"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_search_is_by_number_and_title_and_says_what_each_has() {
    if !have(&["git"]) {
        return;
    }
    let workspace = Workspace::with_collection();
    assert_eq!(names(&workspace, "합"), "koi/2024/1/elem/1 1234");
    assert_eq!(names(&workspace, "\u{1112}\u{1161}\u{11b8} 숫자"), "1234");
    assert_eq!(names(&workspace, "20125"), "cookie");
    let holdings =
        |problem: &Value| json!([problem["samples"], problem["reference"], problem["limit_cases"]]);
    let found: Vec<_> = listed(&workspace, "123").iter().map(holdings).collect();
    assert_eq!(found, [json!([true, true, true]), json!([true, false, false])]);
    workspace.verdict("AC", "'digit sum' -- actor say 6");
    workspace.verdict("AC", "koi/2024/1/elem/1 -- actor say 4");
}

#[test]
fn a_sync_updates_and_one_that_fails_changes_nothing() {
    if !have(&["git"]) {
        return;
    }
    let workspace = Workspace::with_collection();
    workspace.write("origin/testcase/boj/1235/metadata.yaml", "title: Renamed");
    workspace.commit("origin");
    assert!(workspace.run("sync").success().contains("runs its programs"));
    assert_eq!(names(&workspace, "renamed"), "1235");

    fs::rename(workspace.path("origin/testcase"), workspace.path("gone")).unwrap();
    workspace.commit("origin");
    workspace.refuses("sync", &["no problems"]);
    fs::rename(workspace.path("origin"), workspace.path("moved")).unwrap();
    workspace.refuses("sync", &["nothing was changed"]);
    assert_eq!(names(&workspace, "renamed"), "1235");
    assert_eq!(names_in(&workspace.home().join("collections")), [".lock", "origin"]);
}

#[test]
fn a_sync_keeps_a_clone_that_the_user_has_changed() {
    if !have(&["git"]) {
        return;
    }
    let workspace = Workspace::with_collection();
    fs::write(workspace.home().join("collections/origin/mine.txt"), "mine").unwrap();
    assert!(workspace.run("sync").success().contains("old copy is kept"));
    assert_eq!(fs::read(workspace.home().join("kept/origin/mine.txt")).unwrap(), b"mine");
}

#[cfg(unix)]
#[test]
fn an_interrupted_sync_leaves_the_collection_as_it_was() {
    use std::os::unix::fs::PermissionsExt;

    use crate::support::{Running, path_with, wait_until};

    if !have(&["git"]) {
        return;
    }
    let workspace = Workspace::with_collection();
    let git = which::which("git").unwrap();
    let slow_clone = "if [ $1 = clone ]; then touch cloned; exec sleep 600; fi";
    workspace.write("slow/git", format!("#!/bin/sh\n{git:?} \"$@\" || exit\n{slow_clone}\n"));
    fs::set_permissions(workspace.path("slow/git"), PermissionsExt::from_mode(0o755)).unwrap();
    workspace.write("origin/testcase/boj/1235/metadata.yaml", "title: Renamed");
    workspace.commit("origin");
    let mut sync =
        Running::start(workspace.gridlab("sync").env("PATH", path_with(&workspace.path("slow"))));
    wait_until(|| workspace.path("cloned").exists());
    workspace.command("kill").arg(sync.child.id().to_string()).status().unwrap();
    assert!(!sync.child.wait().unwrap().success());
    assert_eq!(names(&workspace, "digit"), "1235");
    assert_eq!(names_in(&workspace.home().join("collections")), [".lock", "origin"]);
}
