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
