//! No program is blamed on an input that the judge made up, unless all the parts vouch for it.

use serde_json::Value;

use super::{GENERATOR, case_names, reading, right, wrong_if};
use crate::support::{Workspace, have};

const SPEC: &str = "N\nA[N]\n\n1 <= N <= 999\n1 <= A <= 9\n";

fn with_spec() -> Workspace {
    let workspace = Workspace::with_samples();
    workspace.write_all(&[("sum/input.spec", SPEC), ("sum/correct.c", &right())]);
    workspace
}

fn count(report: &Value, prefix: &str) -> usize {
    case_names(report).iter().filter(|name| name.starts_with(prefix)).count()
}

#[test]
fn a_limit_case_that_any_part_fails_on_is_dropped_and_is_no_error() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = with_spec();
    workspace.write("large.c", wrong_if("n > 900"));
    workspace.verdict("WA", "sum large.c --no-shrink");

    let checker = "#include <stdio.h>\nint main(int count, char **paths) {\n  int n; \
                   fscanf(fopen(paths[1], \"r\"), \"%d\", &n); return n > 900 ? 3 : 0;\n}\n";
    for (name, source) in [
        ("sum/validator.c", &*reading("return n > 900;")),
        ("sum/checker.c", checker),
        ("sum/correct.c", &reading(r#"printf("%d\n", s); return n > 900;"#)),
    ] {
        workspace.write(name, source);
        assert!(count(&workspace.verdict("AC", "sum large.c"), "limit-") > 0, "{name}");
        workspace.remove(name);
    }
}

#[test]
fn a_generated_input_that_breaks_the_written_spec_is_left_out() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = with_spec();
    workspace.write_all(&[
        ("sum/generator.c", GENERATOR),
        ("sum/input.spec", &SPEC.replace("999", "10")),
        ("long.c", &wrong_if("n > 10")),
    ]);
    // The generator has 9 inputs of each length from 5 to 14.
    assert_eq!(count(&workspace.verdict("AC", "sum long.c"), "generator-"), 6 * 9);
    // With no suite before it, stress meets each of those itself, and ends when none is new.
    let stress = "sum long.c --examples --no-shrink --stress 3600 --seed 1";
    assert_eq!(count(&workspace.verdict("AC", stress), "stress-"), 6 * 9);
    workspace.write("sum/input.spec", SPEC);
    workspace.verdict("WA", stress);
}

#[test]
fn stress_runs_each_possible_input_once_and_then_ends() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write_all(&[
        ("p/sample_1.in", "1\n1\n"),
        ("p/sample_1.out", "1\n"),
        ("p/input.spec", "N\nA[N]\n\n1 <= N <= 2\n1 <= A <= 2\n"),
        ("p/correct.c", &right()),
    ]);
    let report = workspace.verdict("AC", "p p/correct.c --examples --stress 3600 --seed 1");
    assert_eq!(count(&report, "stress-"), 2 + 2 * 2 - 1);
}

#[test]
fn inputs_with_a_rare_answer_are_favoured() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    // One input in seven has the answer 1.
    let rare = |yes: u8| {
        let read = r#"int n, m; scanf("%d%d", &n, &m);"#;
        format!(
            "#include <stdio.h>\nint main(void) {{ {read} printf(\"%d\", (n * 31 + m) % 7 == 3 ? {yes} : 0); }}"
        )
    };
    workspace.write_all(&[
        ("p/input.spec", "N M\n\n1 <= N, M <= 100000\n"),
        ("p/correct.c", &rare(1)),
        ("never.c", &rare(0)),
    ]);
    let report = workspace.verdict("WA", "p never.c --all --no-shrink");
    let is_drawn = |case: &&Value| case["name"].as_str().unwrap().starts_with("spec-");
    let cases: Vec<_> = report["cases"].as_array().unwrap().iter().filter(is_drawn).collect();
    let rare_answers = cases.iter().filter(|case| case["verdict"] == "WA").count();
    assert!(rare_answers * 4 > cases.len(), "{rare_answers} of {}", cases.len());
}
