//! `judge --watch`

use std::fs;

use serde_json::Value;

use super::{case_names, reading, right, wrong};
use crate::support::{Running, Workspace, have, wait_until};

fn next_report(watcher: &Running, verdict: &str) -> Value {
    let report: Value = serde_json::from_str(&watcher.line()).unwrap();
    assert_eq!(report["verdict"], verdict, "{report:#}");
    report
}

/// As vim and JetBrains' editors do.
fn save_by_replacing(workspace: &Workspace, source: &str) {
    workspace.write("a.c.tmp", source);
    fs::rename(workspace.path("a.c.tmp"), workspace.path("a.c")).unwrap();
}

#[test]
fn each_save_is_judged_from_the_case_that_last_failed() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    workspace.write_all(&[("sum/seven.in", "1\n7\n"), ("sum/seven.out", "7\n"), ("a.c", &wrong())]);
    let watcher = Running::start(&mut workspace.gridlab("judge sum a.c --watch --json --no-save"));
    assert_eq!(case_names(&next_report(&watcher, "WA")), ["sample_1", "sample_2", "seven"]);
    save_by_replacing(&workspace, "int main(");
    next_report(&watcher, "CE");
    workspace.write("a.c", right());
    assert_eq!(case_names(&next_report(&watcher, "AC")), ["seven", "sample_1", "sample_2"]);
}

#[test]
fn a_save_cancels_the_run_in_progress() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    let mark = workspace.path("started");
    workspace
        .write("a.c", reading(&format!(r#"fclose(fopen({mark:?}, "w")); for (;;) getchar();"#)));
    let watcher =
        Running::start(&mut workspace.gridlab("judge sum a.c --watch --json --time-limit 600"));
    wait_until(|| mark.exists());
    save_by_replacing(&workspace, &right());
    next_report(&watcher, "AC");
}

/// Windows does not let a current folder be removed.
#[cfg(unix)]
#[test]
fn the_sources_folder_may_be_made_again_even_if_it_is_the_current_one() {
    if !have(&["gcc"]) {
        return;
    }
    for (current, arguments) in [("", "sum w/a.c"), ("w", "../sum a.c")] {
        let workspace = Workspace::with_samples();
        workspace.write("w/a.c", right());
        let mut judge = workspace.gridlab(&format!("judge {arguments} --watch --json"));
        let watcher = Running::start(judge.current_dir(workspace.path(current)));
        next_report(&watcher, "AC");
        fs::remove_dir_all(workspace.path("w")).unwrap();
        assert!(watcher.line().contains("\"error\""));
        workspace.write("new/a.c", "int main(");
        fs::rename(workspace.path("new"), workspace.path("w")).unwrap();
        next_report(&watcher, "CE");
    }
}

#[test]
fn making_a_file_that_the_source_lacked_is_a_save() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    workspace.write("a.c", "#include \"all.h\"\n");
    let watcher = Running::start(&mut workspace.gridlab("judge sum a.c --watch --json"));
    next_report(&watcher, "CE");
    fs::rename(workspace.path("right.c"), workspace.path("all.h")).unwrap();
    next_report(&watcher, "AC");
}
