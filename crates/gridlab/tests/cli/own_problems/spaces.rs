//! Spaces at the ends of a sample's lines, which may be stray or may be cells.

use crate::support::{Workspace, have};

const COUNT: &str = "import sys\nprint(sys.stdin.read().count(' '))";
const SILENT: &str = "pass";

fn with_sample(input: &str, answer: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write_all(&[("p/sample_1.in", input), ("p/sample_1.out", answer)]);
    workspace.write_all(&[("count.py", COUNT), ("silent.py", SILENT)]);
    workspace
}

/// What a wrong program is shown to have got.
#[track_caller]
fn assert_given(workspace: &Workspace, input: &str) {
    let report = workspace.verdict("WA", "p silent.py --examples --no-save --no-shrink");
    assert_eq!(report["counterexample"]["input"], input);
}

#[test]
fn rows_a_validator_or_a_reference_show_that_they_are_meant() {
    if !have(&["python3"]) {
        return;
    }
    assert_given(&with_sample("2 \r\n+  \r\n+ +\r\n", "3"), "2\n+  \n+ +\n");
    for (part, text) in [("validator.py", "exit(len(input()) != 3)"), ("correct.py", COUNT)] {
        let workspace = with_sample("+  ", "2");
        assert_given(&workspace, "+\n");
        workspace.write(&format!("p/{part}"), text);
        assert_given(&workspace, "+  \n");
    }
}

#[test]
fn a_program_that_passes_the_sample_as_it_stands_is_right() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = with_sample("+ \n+ \n", "2");
    workspace.verdict("AC", "p count.py");
    assert!(workspace.run("grade p count.py --json").success().contains("\"AC\""));
    workspace.write("p/validator.py", "import sys\nexit(' ' in sys.stdin.read())");
    workspace.verdict("WA", "p count.py --examples --no-save");
}

#[test]
fn stray_ones_fail_no_program_though_they_even_out_two_lines() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = with_sample("10 2\n1 2 \n", "15");
    workspace.write("a.py", "print(sum(int(x) for _ in 'ab' for x in input().split(' ')))");
    workspace.verdict("AC", "p a.py");
}

#[test]
fn an_added_case_keeps_them() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = with_sample("+\n", "0");
    workspace.write_all(&[("in", "+   \r\n"), ("out", "3")]);
    workspace.write("p/correct.py", COUNT);
    workspace.run("add p --input in --answer out").success();
    assert_eq!(workspace.verdict("AC", "p count.py")["cases"][1]["name"], "added-1");
}
