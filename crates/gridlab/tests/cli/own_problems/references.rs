//! A reference may be wrong, may not build, or may be missing.

use super::{
    GENERATOR, SPEC, at_the_limit, case_names, notes, reading, right, validator, wrong_if,
};
use crate::support::{Workspace, have};

#[test]
fn a_second_reference_keeps_a_wrong_first_one_from_blaming_a_right_program() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_all_parts();
    workspace.write("sum/correct.c", wrong_if("n == 12"));
    workspace.verdict("WA", "sum right.c --no-shrink");
    workspace.write("sum/correct_2.c", right());
    let note = notes(&workspace.verdict("AC", "sum right.c"));
    assert!(note.contains("correct.c") && note.contains("correct_2.c"), "{note}");
    workspace.verdict("WA", "sum wrong.c --no-shrink");
    workspace.run("grade sum right.c").success();

    workspace.run("export sum tests --format tests").success();
    let names = crate::support::names_in(&workspace.path("tests"));
    let inputs = names.iter().filter(|name| name.ends_with(".in"));
    let lengths: Vec<_> = inputs.map(|name| workspace.read(&format!("tests/{name}"))).collect();
    let has_length = |n: &str| lengths.iter().any(|input| input.lines().next() == Some(n));
    assert!(has_length("11") && !has_length("12"));
}

#[test]
fn an_input_on_which_the_reference_overflows_blames_nobody() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    let wide = r#"long long t = 0; for (int i = 0; i < n; i++) t += a[i]; printf("%lld\n", t);"#;
    workspace.write_all(&[
        ("sum/correct.c", &right()),
        ("sum/large.in", "2\n2000000000 2000000000\n"),
        ("sum/seven.in", "1\n7\n"),
        ("wide.c", &reading(wide).replace(", s += a[i]", "")),
    ]);
    let report = workspace.verdict("AC", "sum wide.c");
    assert!(
        !case_names(&report).contains(&"large") && notes(&report).contains("correct.c"),
        "{report:#}"
    );
    workspace.run("grade sum wide.c").success();
    workspace.verdict("WA", "sum wrong.c --no-shrink");
}

#[test]
fn an_answer_that_rests_on_an_unset_variable_blames_nobody() {
    let mut gcc = std::process::Command::new("gcc");
    gcc.args(["-ftrivial-auto-var-init=zero", "-E", "-"]);
    if !have(&["gcc"]) || !gcc.output().unwrap().status.success() {
        return;
    }
    let workspace = Workspace::with_samples();
    // The second call finds what the first has left on the stack, in any build.
    let stale = "__attribute__((noinline, no_sanitize(\"address\"))) int stale(int sets) {\n  \
                 volatile int left[8];\n  if (sets) left[4] = 1;\n  return left[4];\n}\n";
    workspace.write_all(&[
        ("sum/correct.c", &[stale, &wrong_if("n == 1 && stale(1) && stale(0)")].concat()),
        ("sum/one.in", "1\n4\n"),
    ]);
    let note = notes(&workspace.verdict("AC", "sum right.c"));
    assert!(note.contains("(one)") && note.contains("unset variable"), "{note}");
}

#[test]
fn a_checker_that_rejects_the_references_answer_drops_that_input_unless_it_is_most() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    let checker = |failing: &str| {
        format!(
            "#include <stdio.h>\nint first(char *path) {{ int n; fscanf(fopen(path, \"r\"), \"%d\", &n); return n; }}\n\
             int main(int count, char **paths) {{\n  int n = first(paths[1]);\n  \
             return {failing} ? 3 : first(paths[2]) != first(paths[3]);\n}}\n"
        )
    };
    workspace.write_all(&[("sum/correct.c", &right()), ("sum/generator.c", GENERATOR)]);
    workspace.write("sum/checker.c", checker("n == 6"));
    assert!(notes(&workspace.verdict("AC", "sum right.c")).contains("checker"));
    workspace.verdict("WA", "sum wrong.c --no-shrink");
    for failing in ["n > 5", "n == 3"] {
        workspace.write("sum/checker.c", checker(failing));
        workspace.refuses("judge sum right.c", &["checker.c"]);
    }
}

#[test]
fn a_reference_or_a_generator_that_does_not_build_is_left_out_with_a_note() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_all_parts();
    workspace.write_all(&[("sum/correct.c", "nonsense"), ("sum/correct_2.c", &right())]);
    assert!(notes(&workspace.verdict("WA", "sum wrong.c --no-shrink")).contains("correct.c"));
    workspace.write("sum/generator.c", "nonsense");
    workspace.remove("sum/correct_2.c");
    assert!(notes(&workspace.verdict("AC", "sum right.c")).contains("generator.c"));
}

#[test]
fn with_no_reference_a_crash_is_still_found_and_an_ac_says_what_was_not_checked() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    workspace.write_all(&[
        ("sum/input.spec", SPEC),
        ("sum/generator.c", GENERATOR),
        ("sum/validator.c", &validator(0)),
        ("crash.c", &at_the_limit("return 1;")),
    ]);
    let crash = workspace.verdict("RE", "sum crash.c");
    assert!(crash["counterexample"]["input"].as_str().unwrap().starts_with("900\n"));
    let passed = workspace.verdict("AC", "sum wrong.c");
    assert!(notes(&passed).contains("Answers were not checked"), "{passed:#}");
    assert_eq!(passed["limits_tested"], false);
}

#[test]
fn a_reference_that_answers_otherwise_in_another_build_blames_nobody() {
    if !have(&["gcc"]) || cfg!(not(target_os = "linux")) {
        return;
    }
    let workspace = Workspace::with_all_parts();
    // This stands for an unset variable, whose value no test can choose.
    let unset = "#ifdef __SANITIZE_ADDRESS__\n#define UNSET 0\n#else\n#define UNSET 1\n#endif\n";
    workspace.write("sum/correct.c", unset.to_owned() + &wrong_if("n == 12 && UNSET"));
    assert!(notes(&workspace.verdict("AC", "sum right.c")).contains("unset variable"));
}

#[test]
fn a_made_up_input_that_the_reference_answers_with_its_infinity_blames_nobody() {
    if !have(&["gcc"]) {
        return;
    }
    // The statement promises two numbers or more, and the validator forgets it.
    let workspace = Workspace::with_all_parts();
    workspace.write("sum/correct.c", reading(r#"printf("%d\n", n > 1 ? s : 987654321);"#));
    assert!(notes(&workspace.verdict("AC", "sum right.c")).contains("987654321"));
    workspace.write(
        "sum/correct.c",
        reading(r#"printf(n > 1 ? "%.0f\n" : "%.1f\n", n > 1 ? s : 1e30);"#),
    );
    assert!(notes(&workspace.verdict("AC", "sum right.c")).contains("floating point"));
    workspace.write("sum/single.in", "1\n4\n");
    workspace.verdict("WA", "sum right.c --no-shrink");
}

#[test]
fn a_reference_that_passes_over_an_empty_word_blames_nobody() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    let (by_words, by_lines) = ("print(len(open(0).read().split()[0]))", "print(len(input()))");
    workspace.write_all(&[
        ("p/input.spec", "S\nK\n\nS is a{0,2}\n1 <= K <= 2\n"),
        ("p/sample_1.in", "aa\n1\n"),
        ("p/sample_1.out", "2\n"),
        ("p/correct.py", by_words),
        ("lines.py", by_lines),
        ("words.py", by_words),
    ]);
    assert!(notes(&workspace.verdict("AC", "p lines.py")).contains("an empty line"));
    workspace.write("p/correct.py", by_lines);
    workspace.verdict("WA", "p words.py");
}
