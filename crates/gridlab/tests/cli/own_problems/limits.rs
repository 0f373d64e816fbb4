//! Cases at the limits: who gets them, and how a failure on one is shown.

use serde_json::Value;

use super::{at_the_limit, case_names, right};
use crate::support::{Workspace, have};

#[test]
fn a_program_that_is_wrong_only_at_the_limit_is_caught_unless_those_cases_are_left_out() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_spec();
    let right = workspace.verdict("AC", "sum right.c");
    assert!(right["limits_tested"] == true && right["notes"] == serde_json::json!([]), "{right:#}");
    let names = case_names(&right);
    let mut kinds = Vec::from_iter(names.iter().filter_map(|name| Some(name.split_once('-')?.0)));
    kinds.dedup();
    assert!(kinds.ends_with(&["spec", "tiny", "limit", "variant", "tiny"]), "{names:?}");

    let wrong = workspace.verdict("WA", "sum short.c --no-limit-cases --limit-cases");
    assert_eq!(wrong["description"], "N = 900; every A is 1");
    assert_eq!(wrong["counterexample"]["input"], format!("900\n{}\n", ["1"; 900].join(" ")));
    assert!(wrong["purpose"].as_str().unwrap().contains("input.spec"));

    let missed = workspace.verdict("AC", "sum short.c --limit-cases --no-limit-cases");
    assert!(
        missed["limits_tested"] == false
            && missed["notes"][0].as_str().unwrap().contains("--limit-cases")
    );

    for (language, words) in [("en", "N = 900"), ("ko", "입력 요약: N = 900")] {
        let report = workspace
            .run(&format!("judge sum short.c --no-save --no-shrink --lang {language}"))
            .out;
        assert!(report.contains(words) && report.lines().count() < 30, "{report}");
        let rerun = report.lines().last().unwrap().strip_prefix("  gridlab ").unwrap();
        assert!(rerun.contains("--case limit-"), "{rerun}");
        workspace.verdict("WA", &format!("{} --no-shrink", rerun.strip_prefix("judge ").unwrap()));
    }
}

#[test]
fn a_slow_program_is_shown_the_references_time_and_no_table_of_idle_runs() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_spec();
    workspace.write("slow.c", at_the_limit("for (volatile int spin = 1; spin;);"));
    // It never ends at the limit and does no work below it, so the usual time limit tells them apart.
    let report = workspace.run("judge sum slow.c").out;
    assert!(report.starts_with("TLE") && report.contains("the reference takes "), "{report}");
    assert!(!report.contains("on smaller inputs"), "{report}");
}

/// With a validator that names the ranges, and no written spec.
fn with_validator() -> Workspace {
    let workspace = Workspace::with_spec();
    workspace.remove("sum/input.spec");
    let validator = r#"#include <stdio.h>
#include <stdlib.h>
long long next(const char *name, long long most) {
  long long value;
  if (scanf("%lld", &value) != 1) exit(1);
  if (value >= 1 && value <= most) return value;
  printf("Integer parameter [name=%s] equals to %lld, violates the range [1, %lld]", name, value, most);
  exit(1);
}
int main(void) { for (int n = next("N", 900); n--;) next("A", 9); return scanf("%*s") != EOF; }
"#;
    workspace.write("sum/validator.c", validator);
    workspace
}

#[test]
fn bounds_that_were_learnt_serve_judge_at_once_and_a_class_or_an_export_when_asked() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = with_validator();
    let spec = workspace.run("spec sum");
    assert!(spec.out.contains("900") && spec.err.contains("validator"), "{spec:#?}");
    let report = workspace.run("judge sum short.c --no-shrink").out;
    assert!(report.starts_with("WA") && report.contains("validator"), "{report}");

    let grade = |options: &str| -> Value {
        serde_json::from_str(&workspace.run(&format!("grade sum short.c --json {options}")).out)
            .unwrap()
    };
    let [usual, asked] = ["", "--limit-cases"].map(grade);
    assert_eq!([&usual["results"][0]["verdict"], &asked["results"][0]["verdict"]], ["AC", "WA"]);
    assert!(usual["notes"][0].as_str().unwrap().contains("--limit-cases"), "{usual:#}");
    assert_eq!(usual["results"][0]["limits_tested"], false);

    let usual = workspace.run("export sum a --format numbered");
    assert_eq!((&*usual.out, &*usual.err), ("Wrote 4 files to a\n", ""));
    workspace.run("export sum b --format numbered --limit-cases").success();
    assert!(workspace.path("b/5.in").exists());
}

#[test]
fn a_package_gets_limit_cases_from_a_written_spec() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_spec();
    workspace.write_all(&[
        ("package/problem.yaml", "name: Sum\n"),
        ("package/data/secret/1.in", "1\n5\n"),
        ("package/data/secret/1.ans", "5\n"),
        ("package/submissions/accepted/a.c", &right()),
    ]);
    assert_eq!(workspace.verdict("AC", "package short.c")["limits_tested"], false);
    workspace.write("package/input.spec", super::SPEC);
    workspace.verdict("WA", "package short.c --no-shrink");
}
