//! Problems whose programs read and write files.

use serde_json::json;

use super::notes;
use crate::support::{Workspace, have};

const BY_FILES: &str =
    "print(sum(map(int, open('hay.in').read().split())), file=open('hay.out', 'w'))";
const BY_STREAMS: &str = "print(sum(map(int, input().split())))";

fn hay() -> Workspace {
    let workspace = Workspace::new();
    workspace.write_all(&[
        ("p/metadata.yaml", "inputFile: hay.in\noutputFile: hay.out"),
        ("p/sample_1.in", "1 2"),
        ("p/sample_1.out", "3"),
        ("p/a.py", BY_FILES),
    ]);
    workspace
}

#[test]
fn declared_files_take_the_place_of_the_streams() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = hay();
    workspace.write("p/2.in", "5 6");
    for reference in [BY_FILES, BY_STREAMS] {
        workspace.write("p/correct.py", reference);
        workspace.verdict("AC", "p p/a.py");
    }
    assert!(workspace.run("grade p p/a.py --json").success().contains("\"AC\""));
    assert_eq!(workspace.run("run p/a.py p/2.in").success(), "11\n");
    workspace.write("b.py", "print(3)");
    let text = workspace.run("judge p b.py --no-save --no-shrink").out;
    assert!(
        text.starts_with("WA") && text.contains("hay.in") && text.contains("hay.out"),
        "{text}"
    );
    workspace.refuses("judge p -- actor say 3", &["hay.in", "Give the source"]);
    workspace.write("p/metadata.yaml", "outputFile: ../hay.out");
    workspace.refuses("judge p b.py", &["outputFile cannot be"]);
}

#[cfg(unix)]
#[test]
fn a_link_is_no_output() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = hay();
    let answer = workspace.path("p/sample_1.out");
    workspace.write("b.py", format!("import os\nos.symlink({answer:?}, 'hay.out')"));
    workspace.verdict("WA", "p b.py --no-save --no-shrink");
}

#[test]
fn cph_declares_files_and_its_checker_is_named_as_unused() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    let saved = json!({
        "tests": [{"input": "1 2\n", "output": "3\n"}], "customCheckerPath": "my_checker.py",
        "input": {"type": "file", "fileName": "hay.in"},
        "output": {"type": "file", "fileName": "hay.out"},
    });
    workspace.write_all(&[("a.py", BY_FILES), (".cph/.a.py_0f.prob", &saved.to_string())]);
    assert!(notes(&workspace.verdict("AC", "a.py")).contains("my_checker.py is not used"));
}

#[test]
fn input_txt_may_be_read_only_where_a_sample_has_that_name() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    let reopening = format!("import sys\nsys.stdin = open('input.txt')\n{BY_STREAMS}");
    workspace.write_all(&[("w/input.txt", "1 2"), ("w/output.txt", "3"), ("w/a.py", &reopening)]);
    workspace.write_all(&[("w/in2.txt", "4 5"), ("w/out2.txt", "9"), ("w/b.py", BY_STREAMS)]);
    for words in ["w/a.py", "w/b.py", "w w/a.py"] {
        assert_eq!(workspace.verdict("AC", words)["cases"].as_array().unwrap().len(), 2);
    }
    workspace.remove("w/output.txt");
    workspace.verdict("RE", "w/a.py --no-save --no-shrink");
}
