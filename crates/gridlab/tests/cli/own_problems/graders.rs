//! An input keeps its group's grader, and a program its problem's flags, wherever they are run.

use crate::support::{Workspace, have};

#[test]
fn a_shrunk_input_and_its_rerun_keep_the_tolerance_of_the_case_that_failed() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write_all(&[
        ("p/problem.yaml", "name: Inverse\n"),
        ("p/submissions/accepted/a.py", "print(1 / int(input()))\n"),
        ("p/data/secret/a/1.in", "4\n"),
        ("p/data/secret/a/1.ans", "0.25\n"),
        ("p/data/secret/a/testdata.yaml", "output_validator_flags: float_tolerance 0.1\n"),
        ("p/data/secret/b/1.in", "30\n"),
        ("p/data/secret/b/1.ans", "0.033333333\n"),
        ("p/data/secret/b/testdata.yaml", "output_validator_flags: float_tolerance 0.000001\n"),
        ("rough.py", "print(round(1 / int(input()), 2))\n"),
    ]);
    let report = workspace.run("judge p rough.py").out;
    let rerun = report.lines().find_map(|line| line.split_once("gridlab judge ")).unwrap().1;
    let again = workspace.verdict("WA", rerun);
    assert!(again["counterexample"]["input"].as_str().unwrap().len() < "30\n".len(), "{again:#}");
    workspace.verdict("WA", "p rough.py --input p/data/secret/b/1.in");
    workspace.refuses("judge p rough.py --input p/data/secret/b/1.in --like c", &["secret/b/1"]);
}

#[test]
fn run_builds_with_the_flags_of_the_sources_problem() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    workspace.write_all(&[
        ("sum/metadata.yaml", "compilerFlags:\n  c: -DSHOWN=3\n"),
        ("sum/a.c", "#include <stdio.h>\nint main(void) { printf(\"%d\\n\", SHOWN); }\n"),
    ]);
    assert_eq!(workspace.run("run sum/a.c").success().trim_end(), "3");
}
