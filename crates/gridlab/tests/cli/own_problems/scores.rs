//! Scored problems. The answer to each case is its input, and the program gets `bad` wrong.

use serde_json::{Value, json};

use super::{case_names, report};
use crate::support::{Workspace, have};

fn with_cases(settings: &str, cases: &[&str]) -> Workspace {
    let workspace = Workspace::new();
    workspace.write_all(&[
        ("p/problem.yaml", settings),
        ("a.py", "print(input().replace('bad', 'wrong'))"),
    ]);
    for case in cases {
        ["in", "ans"].iter().for_each(|suffix| {
            workspace.write(&format!("p/data/{case}.{suffix}"), format!("{case}\n"))
        });
    }
    workspace
}

fn scores(report: &Value) -> Value {
    let groups = report["groups"].as_array().unwrap().iter().map(|group| group["score"].clone());
    json!([report["score"], report["max_score"], groups.collect::<Vec<_>>()])
}

#[test]
fn legacy_groups_are_judged_past_a_failure_and_each_has_a_line() {
    if !have(&["python3"]) {
        return;
    }
    let cases = [
        "sample/1",
        "secret/a/1",
        "secret/a/2bad",
        "secret/a/3",
        "secret/b/1",
        "secret/c/1bad",
        "secret/c/2",
    ];
    let workspace = with_cases("type: scoring", &cases);
    workspace.write_all(&[
        ("p/data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample"),
        ("p/data/secret/a/testdata.yaml", "on_reject: break\naccept_score: 30\ngrader_flags: min"),
        ("p/data/secret/b/testdata.yaml", "accept_score: 50"),
        ("p/data/secret/c/testdata.yaml", "accept_score: 10"),
    ]);
    for jobs in [1, 3] {
        let report = workspace.verdict("WA", &format!("p a.py --no-save --jobs {jobs}"));
        assert_eq!(scores(&report), json!([60, 100, [1, 0, 50, 10]]));
        assert!(!case_names(&report).contains(&"secret/a/3"));
    }
    assert_eq!(workspace.verdict("AC", "p -- actor copy-input")["score"], 100);
    assert!(workspace.verdict("AC", "p a.py --examples").get("score").is_none());
    let text = workspace.run("judge p a.py --no-save").out;
    assert!(
        text.starts_with("WA: Wrong answer, 60/100 points")
            && text.contains("0/30    WA on secret/a/2bad"),
        "{text}"
    );

    workspace.write_all(&[
        ("p/data/testdata.yaml", "on_reject: continue\ngrading: custom\nrange: 0 7"),
        ("p/data/secret/testdata.yaml", "grading: default"),
        (
            "p/graders/g.py",
            "import sys\nprint('AC', min(7, sum(float(l.split()[1]) for l in sys.stdin)))",
        ),
    ]);
    assert_eq!(workspace.verdict("WA", "p a.py --no-save")["score"], 7);
}

#[test]
fn newer_groups_share_their_points_and_may_require_another() {
    if !have(&["python3"]) {
        return;
    }
    let cases =
        ["sample/1", "secret/a/bad", "secret/b/1", "secret/b/bad", "secret/c/1", "secret/d/1"];
    let workspace = with_cases("problem_format_version: 2025-09\ntype: scoring", &cases);
    workspace.write_all(&[
        ("p/data/secret/a/test_group.yaml", "max_score: 10"),
        ("p/data/secret/b/test_group.yaml", "max_score: 25\nscore_aggregation: sum"),
        ("p/data/secret/c/test_group.yaml", "max_score: 30\nrequire_pass: secret/a"),
        ("p/data/secret/d/test_group.yaml", "max_score: 35\nrequire_pass: [sample]"),
    ]);
    assert_eq!(
        scores(&workspace.verdict("WA", "p a.py --no-save")),
        json!([47.5, 100, [0, 0, 12.5, 0, 35]])
    );
    workspace.write("broken.py", "(");
    assert_eq!(workspace.verdict("CE", "p broken.py")["score"], 0);
}

#[test]
fn a_checkers_points_are_a_score_and_only_a_full_one_exits_0() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = with_cases("type: scoring\nvalidation: custom score", &["secret/1"]);
    workspace.write_all(&[
        ("p/data/testdata.yaml", "range: 0 8"),
        (
            "p/output_validators/v.py",
            "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write(input())\nsys.exit(42)",
        ),
        ("q/1.in", ""),
        ("q/1.out", "8\n"),
        (
            "q/checker.py",
            "import sys\nprint('points', open(sys.argv[2]).read(), file=sys.stderr)\nsys.exit(7)",
        ),
    ]);
    for (problem, score, max) in [("p", json!(2), 8), ("q", json!(0.25), 1)] {
        let outcome = workspace.run(&format!("judge {problem} --json -- actor say 2"));
        let partial: Value = serde_json::from_str(&outcome.out).unwrap();
        assert_eq!(
            (outcome.code, &partial["score"], &partial["max_score"]),
            (Some(1), &score, &json!(max))
        );
        report(&workspace.run(&format!("judge {problem} --json -- actor say 8")), "AC");
    }
    workspace.verdict("WA", "q --no-save -- actor say 0");
}

#[test]
fn testlibs_percentages_are_told_from_the_verdicts_of_the_same_exit_codes() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    // As testlib, it prints no verdict once it has a result file.
    let checker = r#"import sys
def registerTestlibCmd(): return open(sys.argv[2]).read(), open(sys.argv[4], 'w')
said, result = registerTestlibCmd()
outcome = 'outcome = "wrong-answer"' if said == 'no' else f'outcome = "partially-correct" pctype = "{said}"'
xml = f'<?xml version="1.0" encoding="windows-1251"?><result {outcome}>a &lt; b</result>'
result.write(xml if sys.argv[5:] == ['-appes'] else 'a < b')
sys.exit(1 if said == 'no' else int(said))"#;
    workspace.write_all(&[("p/1.in", ""), ("p/1.out", "100\n"), ("p/checker.py", checker)]);
    for percent in [1, 3, 7, 50, 100] {
        let outcome = workspace.run(&format!("judge p --json -- actor say {percent}"));
        let report: Value = serde_json::from_str(&outcome.out).unwrap();
        assert_eq!(report["score"].as_f64(), Some(f64::from(percent) / 100.0), "{report:#}");
        assert_eq!(outcome.code, Some((percent < 100).into()));
    }
    for said in ["0", "no"] {
        let report =
            workspace.verdict("WA", &format!("p --no-save -- actor say {said}")).to_string();
        assert!(report.contains("a < b") && !report.contains("outcome ="), "{report}");
    }
}

#[test]
fn a_plain_folders_cases_are_those_of_the_group_above() {
    if !have(&["python3"]) {
        return;
    }
    let settings = "problem_format_version: 2025-09\ntype: scoring";
    let cases =
        ["secret/a/x/1", "secret/b/1", "secret/b/x/1", "secret/b/x/y/1", "secret/b/x/y/bad"];
    let workspace = with_cases(settings, &cases);
    let judged = || scores(&workspace.verdict("WA", "p a.py --no-save"));
    assert_eq!(judged(), json!([80, 100, [80]]));
    workspace.write("p/data/secret/a/test_group.yaml", "max_score: 40");
    workspace.refuses("judge p a.py", &["b/test_group.yaml", "max_score"]);
    workspace.write("p/data/secret/b/test_group.yaml", "max_score: 60\nscore_aggregation: sum");
    assert_eq!(judged(), json!([85, 100, [40, 45]]));
}

#[test]
fn a_scored_group_with_no_case_is_the_problems_fault() {
    for (settings, file, points) in [
        ("problem_format_version: 2025-09\ntype: scoring", "test_group.yaml", "max_score: 50"),
        ("type: scoring", "testdata.yaml", "accept_score: 50"),
    ] {
        let workspace = with_cases(settings, &["secret/a/1"]);
        for group in ["a", "b"] {
            workspace.write(&format!("p/data/secret/{group}/{file}"), points);
        }
        workspace.write("p/data/secret/tools/gen.py", "");
        workspace.refuses("judge p -- actor copy-input", &["secret/b is scored and has no case"]);
        workspace.write_all(&[("p/data/secret/b/1.in", "1\n"), ("p/data/secret/b/1.ans", "1\n")]);
        assert_eq!(workspace.verdict("AC", "p -- actor copy-input")["score"], 100);
    }
}

#[test]
fn a_scored_input_with_no_answer_is_the_problems_fault_until_a_reference_answers_it() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = with_cases("type: scoring", &["secret/a/1", "secret/b/1"]);
    workspace.remove("p/data/secret/b/1.ans");
    for arguments in ["judge p a.py", "judge p -- actor say wrong", "grade p a.py"] {
        workspace.refuses(arguments, &["secret/b/1 is scored and has no answer"]);
    }
    let reference = "p/submissions/accepted/r.py";
    workspace.write(reference, "line = input()\nassert '/a/' in line\nprint(line)");
    workspace.refuses("judge p a.py", &["r.py", "secret/b/1"]);
    workspace.write(reference, "print(input())");
    assert_eq!(workspace.verdict("AC", "p a.py")["score"], 2);
}
