//! `add`, and what `GRIDLAB_HOME` holds.

use std::fs;

use super::{SPEC, case_names, right};
use crate::support::{COOKIE, Workspace, have, lines, names_in};

#[test]
fn what_was_added_outlasts_a_sync_and_hides_nothing() {
    if !have(&["git", "gcc"]) {
        return;
    }
    let workspace = Workspace::with_collection();
    workspace.write("seven.txt", "\u{feff}1\r\n7");
    workspace.refuses("add 1235 --input seven.txt", &["no reference"]);
    workspace.run("add 1235 --reference right.c").success();
    workspace.run("add 1235 --input seven.txt").success();
    workspace.run("spec 1235 --write").success();
    workspace.write("origin/README.md", "");
    workspace.commit("origin");
    workspace.run("sync").success();

    let added = workspace.home().join("added/boj/1235");
    assert_eq!(names_in(&added), ["added-1.in", "correct.c", "input.spec"]);
    assert!(workspace.run("add 1235").success().contains("added-1.in"));
    fs::remove_file(added.join("input.spec")).unwrap();
    let report = workspace.verdict("WA", "1235 wrong.c --no-save");
    assert_eq!(case_names(&report), ["sample_1", "added-1"]);
}

#[test]
fn an_invalid_input_a_wrong_answer_and_a_wrong_reference_are_refused() {
    if !have(&["git", "gcc"]) {
        return;
    }
    let workspace = Workspace::with_collection();
    workspace.write_all(&[
        ("ten", "1\n10\n"),
        ("nine", "1\n9\n"),
        ("eight", "8\n"),
        ("mute.c", "int main() {}"),
    ]);
    workspace.run("add 1234 --input ten").fails(1, "not a valid input");
    workspace.run("add 1234 --input nine --answer eight").fails(1, "differs");
    workspace.run("add 1235 --reference mute.c").fails(1, "WA");
    workspace.run("add cookie --input ten").fails(1, "ten");
    assert!(!workspace.home().join("added").exists());
}

#[test]
fn with_no_validator_an_input_that_the_reference_fails_on_is_refused() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write_all(&[
        ("p/sample_1.in", "4\n"),
        ("p/sample_1.out", "8\n"),
        ("p/correct.py", "print(2 * int(input()))"),
        ("word", "four\n"),
        ("empty", ""),
    ]);
    for case in ["word", "empty", "word --answer p/sample_1.out"] {
        workspace.run(&format!("add p --input {case}")).fails(1, "probably not a valid input");
    }
    assert!(!workspace.home().join("added").exists());
}

#[test]
fn a_built_in_problem_takes_cases_too() {
    let workspace = Workspace::new();
    workspace.write("mine.txt", lines(COOKIE));
    workspace.run("add cookie --input mine.txt").success();
    let report = workspace.verdict("WA", "cookie --all --no-shrink --no-save -- actor say 0");
    assert!(case_names(&report).iter().any(|name| name.contains("added-1")));
}

/// These files are what users have stored. Add to them, and change none.
#[test]
fn a_stored_home_opens_whole() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    for (name, text) in [
        ("collections/main/testcase/boj/1235/metadata.yaml", "title: Digit Sum"),
        ("problems/boj/1235/sample_1.in", "2\n1 2\n"),
        ("problems/boj/1235/sample_1.out", "3\n"),
        ("added/boj/1235/added-1.in", "1\n7\n"),
        ("added/boj/1235/correct.c", &right()),
        ("added/boj/1235/input.spec", SPEC),
        ("problems/mine/metadata.yaml", "title: Mine"),
        ("problems/mine/sample_1.in", "1\n1\n"),
        ("problems/mine/sample_1.out", "1\n"),
        ("added/problems/mine/added-1.in", "1\n2\n"),
        ("added/problems/mine/added-1.out", "2\n"),
    ] {
        workspace.write(workspace.home().join(name).to_str().unwrap(), text);
    }
    for (problem, is_at_limits) in [("1235", true), ("mine", false)] {
        let report = workspace.verdict("AC", &format!("{problem} right.c"));
        assert_eq!(case_names(&report)[..2], ["sample_1", "added-1"]);
        assert_eq!(report["limits_tested"], is_at_limits);
    }
}
