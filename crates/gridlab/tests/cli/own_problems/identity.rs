//! Which problem a source is for, where a name alone may mislead.

use super::{case_names, notes};
use crate::support::{Workspace, have};

const PLUS: &str = "print(sum(map(int, input().split())))";
const MINUS: &str = "a, b = map(int, input().split())\nprint(a - b)";
/// It leaves a trace, and refuses every input.
const STRAY: &str = "import os\nopen(os.environ['GRIDLAB_HOME'] + ' ran', 'w')\nexit(1)";

/// Problems 2024 and 2025 subtract, and only the first has a reference.
fn with_collection() -> Workspace {
    let workspace = Workspace::new();
    for (name, text) in [
        ("2024/sample_1.in", "5 3\n"),
        ("2024/sample_1.out", "2\n"),
        ("2024/correct.py", MINUS),
        ("2025/sample_1.in", "5 3\n"),
        ("2025/sample_1.out", "2\n"),
    ] {
        let path = workspace.home().join("collections/main/testcase/boj").join(name);
        workspace.write(path.to_str().unwrap(), text);
    }
    workspace
}

#[test]
fn cases_that_contradict_the_numbered_problem_are_another() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = with_collection();
    for (stem, input, answer) in
        [("2024/a", "1 2", "3"), ("luogu/P2024", "1 2", "3"), ("luogu/P2025", "5 3", "8")]
    {
        let [source, input_file, answer_file] =
            [".py", "_1.in", "_1.out"].map(|end| format!("{stem}{end}"));
        workspace.write_all(&[(&source, PLUS), (&input_file, input), (&answer_file, answer)]);
        let report = workspace.verdict("AC", &source);
        assert!(case_names(&report).len() == 1 && notes(&report).contains("not taken for 202"));
    }
    workspace.write_all(&[("in", "2 2"), ("out", "4")]);
    workspace.run("add 2024/a.py --input in --answer out").success();
    assert!(!workspace.home().join("added/boj").exists());
    assert_eq!(case_names(&workspace.verdict("AC", "2024/a.py")), ["a_1", "added-1"]);
}

#[test]
fn cases_that_say_nothing_leave_it_to_the_first_sample() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = with_collection();
    workspace.write_all(&[("2025.py", MINUS), ("2025_1.in", "7 0"), ("2025_1.out", "7")]);
    assert_eq!(case_names(&workspace.verdict("AC", "2025.py")).len(), 2);
    workspace.write("2025.py", PLUS);
    workspace.refuses("judge 2025.py", &["cannot tell", "gridlab judge 2025 2025.py", "address"]);
    workspace.write("2025.py", format!("# https://example.com/2025\n{PLUS}"));
    assert_eq!(case_names(&workspace.verdict("AC", "2025.py")), ["2025_1"]);
    workspace.write("2025.py", "print(0)");
    assert_eq!(case_names(&workspace.verdict("WA", "2025.py --no-save")), ["2025_1"]);
}

#[test]
fn a_bare_number_is_doubted_first_if_the_first_sample_fails() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = with_collection();
    for (source, is_doubted) in [("P2025.py", true), ("boj2025.py", false)] {
        workspace.write(source, PLUS);
        let text = workspace.run(&format!("judge {source} --no-save")).out;
        assert_eq!(text.lines().nth(1).unwrap().contains("another problem"), is_doubted, "{text}");
    }
}

#[test]
fn a_stray_program_does_not_make_a_folder_a_problem() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write_all(&[("a.py", PLUS), ("a_1.in", "1 2"), ("a_1.out", "3")]);
    workspace.write("validator.py", STRAY);
    workspace.verdict("AC", "a.py");
    workspace.write_all(&[("b_1.in", "1 2"), ("b_1.out", "9")]);
    for name in ["checker.py", "correct.py", "interactor.py"] {
        workspace.write(name, STRAY);
        assert!(notes(&workspace.verdict("AC", "a.py")).contains("not taken for a problem"));
    }
    assert!(!workspace.home().with_file_name("home 홈 ran").exists());

    workspace.write_all(&[("p/a.py", "print(4)"), ("p/1.in", "1 2"), ("p/1.out", "3")]);
    workspace.write("p/checker.py", "exit(0)");
    workspace.verdict("AC", "p/a.py");
}

#[test]
fn a_compiled_program_is_no_answer() {
    let workspace = Workspace::new();
    workspace.write_all(&[("a.py", PLUS), ("a.in", "1 2"), ("a.out", "\x7FELF\x02\x01\x01\0\0")]);
    workspace.refuses("judge a.py", &["cannot tell"]);
}

#[test]
fn a_named_problem_takes_the_cases_of_the_source_that_fit_it() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = with_collection();
    workspace.write_all(&[("a.py", "print(2)"), ("a_1.in", "9 1"), ("a_1.out", "8")]);
    for problem in ["2024", "2025"] {
        let report = workspace.verdict("WA", &format!("{problem} a.py --no-save --no-shrink"));
        assert_eq!(report["counterexample"]["input"], "9 1\n");
    }
    for (input, answer, fault) in
        [("words", "8", "a_1.in"), ("9 1", "10", "a_1.out"), ("5 3", "8", "a_1.out")]
    {
        workspace.write_all(&[("a_1.in", input), ("a_1.out", answer)]);
        assert!(notes(&workspace.verdict("AC", "2024 a.py")).contains(fault));
    }
}

#[test]
fn a_folder_comes_before_a_part_of_a_built_in_title() {
    let workspace = Workspace::new();
    assert!(workspace.run("show 측정").success().contains("Cookie"));
    workspace.write_all(&[("측정/1.in", "1 2"), ("측정/1.out", "3")]);
    workspace.verdict("AC", "측정 -- actor say 3");
    workspace.refuses("solve 측정 측정/1.in", &["no reference"]);
}
