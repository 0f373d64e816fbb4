//! Scores, a teacher's settings, and what a student's page shows.

use serde_json::json;

use super::{RIGHT, WRONG, verdicts};
use crate::support::{Workspace, have};

#[test]
fn a_score_comes_from_the_groups_or_else_from_the_cases_passed() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write("a.py", WRONG);
    workspace.write("p/problem.yaml", "problem_format_version: 2025-09\ntype: scoring");
    for (group, points, input, answer) in [("large", 70, "20 3", "23"), ("small", 30, "1 2", "3")] {
        workspace.write(
            &format!("p/data/secret/{group}/test_group.yaml"),
            format!("max_score: {points}"),
        );
        workspace.write(&format!("p/data/secret/{group}/1.in"), input);
        workspace.write(&format!("p/data/secret/{group}/1.ans"), answer);
    }
    for (problem, score, max) in [("./sum", 1, 3), ("p", 30, 100)] {
        let result =
            &workspace.grade(1, &format!("{problem} a.py --out out --force"))["results"][0];
        assert_eq!(json!([result["score"], result["max_score"]]), json!([score, max]));
        let csv = workspace.read("out/results.csv");
        assert!(
            csv.contains(",error,score,max_score\r\n")
                && csv.ends_with(&format!(",{score},{max}\r\n")),
            "{csv}"
        );
    }
}

#[test]
fn a_teacher_may_keep_an_input_as_it_is_and_set_the_compilers_flags() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("p/1.in", "ab");
    workspace.write("p/1.out", "2\n");
    workspace.write("a.c", "#include <stdio.h>\nint main(void) { int n = 0, unused; while (getchar() != EOF) n++; printf(\"%d\", n); }");
    let report = workspace.grade(1, "p a.c");
    assert!(verdicts(&report) == ["a.c WA"] && report["notes"].to_string().contains("rawInput"));
    workspace.write("p/metadata.yaml", "rawInput: true");
    assert!(!workspace.grade(0, "p a.c")["notes"].to_string().contains("newline"));
    workspace.write("p/metadata.yaml", "rawInput: true\ncompilerFlags: {c: -Wall -Werror}");
    assert_eq!(verdicts(&workspace.grade(1, "p a.c")), ["a.c CE"]);
}

#[cfg(unix)]
#[test]
fn sanitizing_marks_the_line_of_a_bad_index() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write("a.c", "#include <stdio.h>\nint seen[9], a, b;\nint main(void) {\nscanf(\"%d%d\", &a, &b);\nseen[a] = 1;\nprintf(\"%d\", a + b); }");
    assert_eq!(
        workspace.grade(1, "./sum a.c --sanitize --shrink-time 1 --out out")["results"][0]["line"],
        5
    );
    assert!(workspace.read("out/students/1-a_c.html").contains("<li><mark>seen[a] = 1;</mark>"));
}

#[test]
fn a_page_has_every_case_and_no_secret_input_but_the_first_failure() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write("a.py", WRONG);
    workspace.grade(1, "./sum a.py --out plain");
    let page = workspace.read("plain/students/1-a_py.html");
    assert!(
        ["20 3", "thousands", "sample_1", "a % 10"].iter().all(|part| page.contains(part)),
        "{page}"
    );
    assert!(!page.contains("4000") && !page.contains("No validator"), "{page}");

    // This is what shrinking ends on, when it may.
    workspace.write("sum/correct.py", RIGHT);
    workspace.write("sum/input.spec", "A B\n\n0 <= A, B <= 5000\n");
    let smallest = || {
        workspace.grade(1, "./sum a.py --no-limit-cases")["results"][0]["counterexample"]["input"]
            .clone()
    };
    let secret = smallest();
    workspace.write("sum/z.in", format!("{}{}", secret.as_str().unwrap(), "\n".repeat(20)));
    assert_ne!(smallest(), secret);
}
