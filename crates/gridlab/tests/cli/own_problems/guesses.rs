//! A failure on an input that only a guess vouches for is a `DIFF`, and costs no mark.

use super::{SPEC, notes, reading, right, validator, wrong_if};
use crate::support::{Workspace, have};

const STRESS: &str = "--stress 3600 --seed 1";

fn with_reference() -> Workspace {
    let workspace = Workspace::with_samples();
    workspace.write("sum/correct.c", right());
    workspace
}

#[test]
fn a_difference_or_a_crash_on_a_guessed_input_is_a_diff_with_its_input() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = with_reference();
    let crash = r#"for (int i = 0; i < n; i++) if (a[i] == 7) return 1; printf("%d\n", s);"#;
    workspace.write("crash.c", reading(crash));
    for source in ["wrong.c", "crash.c"] {
        let report = workspace.verdict("DIFF", &format!("sum {source} {STRESS}"));
        let found = &report["counterexample"];
        assert!(found["input"].as_str().unwrap().contains('7'), "{report:#}");
        assert_eq!(found["checked"], false);
        workspace.verdict("AC", &format!("sum {source}"));
    }
    let outcome = workspace.run(&format!("judge sum wrong.c {STRESS}"));
    let words = outcome.out.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in ["DIFF: ", "or the statement forbids this input", "gridlab spec sum --write"] {
        assert!(words.contains(part), "{part} in {words}");
    }
}

#[test]
fn a_validator_or_a_spec_with_no_question_mark_settles_it() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = with_reference();
    let judge = |verdict| workspace.verdict(verdict, &format!("sum wrong.c --no-shrink {STRESS}"));
    for (spec, verdict) in [
        (SPEC.replace("900", "900?"), "DIFF"),
        (SPEC.to_owned() + "? # No two neighbours are equal.\n", "DIFF"),
        (SPEC.to_owned(), "WA"),
    ] {
        workspace.write("sum/input.spec", spec);
        judge(verdict);
    }
    workspace.remove("sum/input.spec");
    workspace.write("sum/validator.c", validator(0));
    judge("WA");
}

#[test]
fn a_saved_guess_is_still_a_guess() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = with_reference();
    workspace.run("spec sum --write").success();
    let report = workspace.verdict("AC", "sum wrong.c");
    assert!(
        report["limits_tested"] == false && notes(&report).contains("input.spec"),
        "{report:#}"
    );
    workspace.verdict("DIFF", &format!("sum wrong.c --no-shrink {STRESS}"));
    assert!(workspace.run("grade sum wrong.c").success().contains("AC"));
    workspace.run("export sum tests --format tests").success();
    assert_eq!(crate::support::names_in(&workspace.path("tests")).len(), 2 * 2);
}

#[test]
fn shrinking_a_real_failure_on_a_guess_keeps_its_verdict_and_its_first_input() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = with_reference();
    workspace.write("sum/long.in", "8\n1 2 3 4 5 6 7 8\n");
    let found = &workspace.verdict("WA", "sum wrong.c")["counterexample"];
    assert!(found["input"].as_str().unwrap().len() < 12 && found["checked"] == false, "{found}");
    let original = std::fs::read_to_string(found["original_path"].as_str().unwrap());
    assert_eq!(original.unwrap(), "8\n1 2 3 4 5 6 7 8\n");
}

#[test]
fn the_users_own_input_is_no_guess() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = with_reference();
    workspace.write_all(&[("mine", "1\n500\n"), ("large.c", &wrong_if("s > 400"))]);
    workspace.verdict("WA", "sum large.c --input mine");
}
