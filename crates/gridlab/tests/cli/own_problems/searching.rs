//! Cases that a generator seldom makes: tiny ones, and those of `--find`.

use super::{case_names, notes, reading, wrong_if};
use crate::support::{Workspace, have};

#[test]
fn tiny_cases_find_a_tie_that_the_generator_never_makes_and_are_the_same_each_time() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_all_parts();
    workspace.write("tie.c", wrong_if("n == 3 && a[0] == a[2] && a[0] != a[1]"));
    let judge = |jobs| workspace.verdict("WA", &format!("sum tie.c --no-shrink --jobs {jobs}"));
    let (first, second) = (judge(1), judge(3));
    let name = *case_names(&first).last().unwrap();
    assert!(name.starts_with("tiny-") && case_names(&first) == case_names(&second), "{first:#}");
    let again = workspace.verdict("WA", &format!("sum tie.c --no-shrink --case {name}"));
    assert_eq!(again["counterexample"]["input"], first["counterexample"]["input"]);
    workspace.run("grade sum tie.c").success();
}

#[test]
fn find_goes_on_past_a_wrong_answer_and_says_when_there_is_no_such_failure() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_spec();
    workspace.write("both.c", reading(r#"printf("%d\n", s + (n == 1)); return n == 900;"#));
    assert!(workspace.run("judge sum both.c --no-shrink").out.contains("--find"));
    let crash = workspace.verdict("RE", "sum both.c --find RE");
    assert!(crash["counterexample"]["input"].as_str().unwrap().starts_with("900\n"));
    let other = workspace.verdict("WA", "sum both.c --find mle --stress 0.1 --no-shrink");
    assert!(notes(&other).contains("No input was found that gives MLE"), "{other:#}");
    workspace.refuses("judge sum both.c --find AC", &["WA", "MLE"]);
}

#[test]
fn find_tle_tries_keys_that_collide_in_a_hash_table() {
    if !have(&["g++"]) {
        return;
    }
    let workspace = Workspace::new();
    let distinct = |set: &str| {
        format!(
            "#include <cstdio>\n#include <{set}>\nint main() {{\n  std::{set}<long long> seen; long long n, x;\n  \
             for (scanf(\"%lld\", &n); n--; seen.insert(x)) scanf(\"%lld\", &x);\n  printf(\"%zu\\n\", seen.size());\n}}\n"
        )
    };
    workspace.write_all(&[
        ("p/input.spec", "N\nA[N]\n\n1 <= N <= 200000\n1 <= A <= 10^18\n"),
        ("p/correct.cpp", &distinct("set")),
        ("hashed.cpp", &distinct("unordered_set")),
    ]);
    workspace.verdict("TLE", "p hashed.cpp --find TLE --time-limit 2 --no-shrink");
}

#[test]
fn the_limits_are_reached_under_a_rule_that_only_the_validator_knows() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    let pairs = |each: &str, last: &str| {
        format!(
            "#include <stdio.h>\nint main(void) {{\n  int n, a, b, s = 0; scanf(\"%d\", &n);\n  \
             for (int i = 0; i < n; i++) {{ scanf(\"%d %d\", &a, &b); {each} }}\n  {last}\n}}\n"
        )
    };
    workspace.write_all(&[
        ("p/input.spec", "N\nrepeat N:\n  a b\n\n1 <= N <= 9000\n1 <= a, b <= 1000\n"),
        ("p/validator.c", &pairs("if (a > 20 || b < 980) return 1;", "")),
        ("p/sample_1.in", "1\n1 1000\n"),
        ("p/sample_1.out", "1\n"),
        ("p/correct.c", &pairs("s += a;", r#"printf("%d\n", s);"#)),
        ("short.c", &pairs("s += a * (i < 8000);", r#"printf("%d\n", s);"#)),
    ]);
    let report = workspace.verdict("WA", "p short.c --no-shrink --no-save");
    let name = *case_names(&report).last().unwrap();
    assert!(name.starts_with("limit-largest-style-"), "{report:#}");
    workspace.verdict("WA", &format!("p short.c --no-shrink --no-save --case {name}"));
}

#[test]
fn find_tle_tries_an_order_that_the_reference_is_too_slow_on_as_well() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    let slow_on_organ_pipe = |seconds| {
        format!(
            "#include <stdio.h>\n#include <time.h>\nint a[3000], n, i;\nint main(void) {{\n  \
             for (scanf(\"%d\", &n); i < n; i++) scanf(\"%d\", a + i);\n  \
             for (i = 1; i < n && a[i - 1] <= a[i]; i++) {{}}\n  \
             while (i > 1000 && i < 2000 && clock() < {seconds} * CLOCKS_PER_SEC) {{}}\n  \
             printf(\"%d\\n\", n);\n}}\n"
        )
    };
    workspace.write_all(&[
        ("p/input.spec", "N\nA[N]\n\n1 <= N <= 3000\n1 <= A <= 10^9\n"),
        ("p/metadata.yaml", "timeLimitMs: 300"),
        ("p/correct.c", &slow_on_organ_pipe(0.5)),
        ("slow.c", &slow_on_organ_pipe(99.0)),
    ]);
    let report = workspace.verdict("TLE", "p slow.c --find TLE --no-shrink");
    assert!(case_names(&report).last().unwrap().starts_with("limit-"), "{report:#}");
}

#[test]
fn an_edit_of_a_sample_finds_a_fault_under_a_rule_that_random_inputs_never_keep() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    let is_invalid = "n < 5 || a[0] != a[n - 1] || a[1] != a[n - 2] || a[0] < 400 || a[0] > 600";
    workspace.write_all(&[
        ("p/input.spec", "N\nA[N]\n\n1 <= N <= 9\n1 <= A <= 10^6\n"),
        ("p/validator.c", &reading(&format!("return {is_invalid};"))),
        ("p/sample_1.in", "5\n500 70 30 70 500\n"),
        ("p/sample_1.out", "1170\n"),
        ("p/correct.c", &super::right()),
        ("odd.c", &wrong_if("s % 2")),
    ]);
    let report = workspace.verdict("WA", "p odd.c --no-shrink --no-save");
    let name = *case_names(&report).last().unwrap();
    assert!(name.starts_with("variant-"), "{report:#}");
    workspace.verdict("WA", &format!("p odd.c --no-shrink --no-save --case {name}"));
}
