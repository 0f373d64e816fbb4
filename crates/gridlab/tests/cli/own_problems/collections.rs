//! `sync` and `list WORDS`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Outcome, Workspace, have, names_in};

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

/// With these settings as the user's own for git.
fn sync_under(workspace: &Workspace, settings: &str) -> String {
    workspace.write("gitconfig", settings);
    let mut sync = workspace.gridlab("sync origin");
    sync.env("GIT_CONFIG_GLOBAL", workspace.path("gitconfig"));
    Outcome::from(sync.output().unwrap()).success()
}

fn git(workspace: &Workspace, folder: &Path, words: &str) -> String {
    let mut git = workspace.command("git");
    git.current_dir(folder)
        .args("-c user.name=a -c user.email=a@b -c commit.gpgsign=false".split(' '));
    Outcome::from(git.args(words.split(' ')).output().unwrap()).success()
}

#[test]
fn a_sync_keeps_the_users_files_and_no_others_whatever_git_is_told_to_overlook() {
    if !have(&["git"]) {
        return;
    }
    let workspace = Workspace::with_collection();
    let [clone, kept] =
        ["collections/origin", "kept/origin"].map(|name| workspace.home().join(name));
    let problem = "testcase/boj/1235";
    git(&workspace, &clone, &format!("update-index --assume-unchanged {problem}/sample_1.in"));
    fs::write(clone.join(".git/info/exclude"), "*.py").unwrap();
    let mine = ["sample_1.in", "sample_1.out", "내 풀이.py"];
    mine.iter().for_each(|name| fs::write(clone.join(problem).join(name), "mine").unwrap());

    assert!(sync_under(&workspace, "[status]\nshowUntrackedFiles = no").contains("is kept in"));
    assert_eq!(names_in(&kept), ["testcase"]);
    assert_eq!(names_in(&kept.join(problem)), mine);
    workspace.verdict("AC", "1235 -- actor say 6");
}

#[test]
fn a_sync_keeps_the_whole_clone_for_what_only_git_holds() {
    if !have(&["git"]) {
        return;
    }
    let workspace = Workspace::with_collection();
    let clone = workspace.home().join("collections/origin");
    for (kept, then) in
        [("origin", "status"), ("origin-2", "commit -m mine"), ("origin-3", "stash")]
    {
        fs::write(clone.join("mine.txt"), "mine").unwrap();
        git(&workspace, &clone, "add mine.txt");
        git(&workspace, &clone, then);
        workspace.run("sync origin").success();
        assert!(workspace.home().join("kept").join(kept).join(".git").is_dir(), "{then}");
    }
}

#[test]
fn litter_is_no_change_and_a_deleted_file_comes_back() {
    if !have(&["git"]) {
        return;
    }
    let workspace = Workspace::with_collection();
    let problem = workspace.home().join("collections/origin/testcase/boj/1235");
    fs::write(problem.join(".DS_Store"), "").unwrap();
    assert!(workspace.run("sync origin").success().contains("already up to date"));
    fs::remove_file(problem.join("sample_1.out")).unwrap();
    workspace.run("sync origin").success();
    assert!(problem.join("sample_1.out").exists() && !workspace.home().join("kept").exists());
}

#[cfg(unix)]
#[test]
fn links_work_where_git_checks_them_out_as_text() {
    if !have(&["git"]) {
        return;
    }
    let workspace = Workspace::with_collection();
    workspace.write("origin/testcase/boj/1236/sample_1.in", "3\n1 2 3\n");
    for (link, target) in [
        ("koi/2024/1/elem/2", "3"),
        ("koi/2024/1/elem/3", "../../../../boj/1236/"),
        ("boj/1236/sample_1.out", "../1235/sample_1.out"),
        ("circle", "."),
        ("outside", "../.."),
        ("dangling", "nothing"),
    ] {
        std::os::unix::fs::symlink(target, workspace.path("origin/testcase").join(link)).unwrap();
    }
    workspace.commit("origin");
    let as_on_windows = "[core]\nsymlinks = false";
    sync_under(&workspace, as_on_windows);
    workspace.verdict("AC", "koi/2024/1/elem/2 -- actor say 6");
    assert!(workspace.home().join("collections/origin/testcase/outside").is_file());

    assert!(sync_under(&workspace, as_on_windows).contains("already up to date"));
    workspace.write("origin/new", "");
    workspace.commit("origin");
    assert!(!sync_under(&workspace, as_on_windows).contains("is kept in"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_kill_at_any_step_leaves_a_whole_collection_and_loses_no_file() {
    if !have(&["git", "strace"]) {
        return;
    }
    crate::support::kill_at_each_rename(
        "sync origin",
        || {
            let workspace = Workspace::with_collection();
            fs::write(workspace.home().join("collections/origin/mine.txt"), "mine").unwrap();
            workspace
        },
        |workspace| {
            assert_eq!(names(workspace, "digit"), "1235");
            workspace.run("sync origin").success();
            let kept = workspace.home().join("kept");
            let files: Vec<_> =
                names_in(&kept).iter().flat_map(|name| names_in(&kept.join(name))).collect();
            assert_eq!(files, ["mine.txt"]);
            let all = walkdir::WalkDir::new(workspace.home()).into_iter().flatten();
            assert_eq!(all.filter(|entry| entry.file_name() == ".git").count(), 1);
        },
    );
}

#[test]
fn a_collection_that_a_killed_sync_had_set_aside_comes_back() {
    if !have(&["git"]) {
        return;
    }
    let workspace = Workspace::with_collection();
    let collections = workspace.home().join("collections");
    fs::create_dir(collections.join(".replaced")).unwrap();
    fs::rename(collections.join("origin"), collections.join(".replaced/origin")).unwrap();
    assert!(workspace.run("sync").success().contains("already up to date"));
    assert_eq!(names_in(&collections), [".lock", "origin"]);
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
