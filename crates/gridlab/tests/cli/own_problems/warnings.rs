//! What passes here and may fail on a judge is a warning beside the verdict.

use serde_json::{Value, json};

use super::{case_names, reading, validator};
use crate::support::{Workspace, have};

#[track_caller]
fn only_warning(report: &Value) -> (&Value, &str) {
    let [warning] = &report["warnings"].as_array().unwrap()[..] else { panic!("{report:#}") };
    (&warning["line"], warning["message"].as_str().unwrap())
}

#[test]
fn a_right_program_has_no_warning_and_its_slowest_case_is_named() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_spec();
    let report = workspace.verdict("AC", "sum right.c");
    assert_eq!(report["warnings"], json!([]));
    let cases = report["cases"].as_array().unwrap();
    let slowest = cases.iter().find(|case| case["name"] == report["slowest"]).unwrap();
    assert!(cases.iter().all(|case| case["cpu_ms"].as_u64() <= slowest["cpu_ms"].as_u64()));
}

/// MinGW has no runtime that would name a line.
#[cfg(unix)]
#[test]
fn undefined_behaviour_with_a_right_output_is_a_warning_with_its_line() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_spec();
    for (fault, words) in [
        ("static volatile int b[900]; (void)b[n];", "outside an array"),
        ("volatile int large = 2147483000; large += n;", "overflows"),
    ] {
        workspace.write("lucky.c", super::at_the_limit(fault));
        let report = workspace.verdict("AC", "sum lucky.c");
        let (line, message) = only_warning(&report);
        assert!(line == 6 && message.contains(words) && message.contains("limit-"), "{report:#}");
        assert_eq!(report["warnings"][0]["file"], "lucky.c");
    }
    assert!(workspace.run("judge sum lucky.c").success().contains("lucky.c:6"));
    workspace.verdict("RE", "sum lucky.c --sanitize --no-shrink");
    workspace.refuses("judge sum --sanitize -- actor", &["--sanitize"]);
}

#[test]
fn a_shell_command_is_warned_of_on_any_verdict() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    for (verdict, answer) in [("AC", "s"), ("WA", "0")] {
        let source = reading(&format!(r#"printf("%d\n", {answer}); system("exit");"#));
        workspace.write("pause.c", format!("#include <stdlib.h>\n{source}"));
        let report = workspace.verdict(verdict, "sum pause.c");
        let (line, message) = only_warning(&report);
        assert!(line == 7 && message.contains("system("), "{report:#}");
    }
}

#[test]
fn a_number_of_tests_that_only_a_validator_allows_gives_a_warning_and_no_tle() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    let each_test = |first: &str| {
        format!(
            "#include <stdio.h>\nint main(void) {{\n  int t, n, x; scanf(\"%d\", &t); {first}\n  \
             while (t--) {{ int s = 0; for (scanf(\"%d\", &n); n--; s += x) scanf(\"%d\", &x); printf(\"%d\\n\", s); }}\n}}\n"
        )
    };
    let validator = "#include <stdio.h>\n#include <stdlib.h>\n\
        long get(long most) { long v; if (scanf(\"%ld\", &v) != 1 || v < 1 || v > most) exit(1); return v; }\n\
        int main(void) { long x; for (long t = get(100000); t--;) for (long n = get(100); n--;) get(100);\n\
        return scanf(\"%ld\", &x) != EOF; }\n";
    workspace.write_all(&[
        ("p/sample_1.in", "2\n1\n5\n2\n1 2\n"),
        ("p/sample_1.out", "5\n3\n"),
        ("p/sample_2.in", "1\n3\n4 5 6\n"),
        ("p/sample_2.out", "15\n"),
        ("p/correct.c", &each_test("")),
        ("p/validator.c", validator),
        ("slow.c", &each_test("for (volatile int spin = t > 50000; spin;) {}")),
    ]);
    let report = workspace.verdict("AC", "p slow.c --time-limit 1");
    assert!(only_warning(&report).1.contains("many test cases"));
    assert!(case_names(&report).iter().any(|name| name.starts_with("limit-")));

    let stated = "T\nrepeat T:\n  N\n  A[N]\n\n1 <= T <= 100000\n1 <= N <= 100\n1 <= A <= 100\n";
    workspace.write("p/input.spec", stated);
    workspace.verdict("TLE", "p slow.c --time-limit 1 --no-shrink");
}

#[test]
fn find_tle_warns_of_very_many_tests_that_nothing_counts() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    let echo = |each: &str| {
        format!(
            "#include <stdio.h>\nint main(void) {{\n  \
             for (int n, t = 0; scanf(\"%d\", &n), n; t++) {{ {each} printf(\"%d\\n\", n); }}\n}}\n"
        )
    };
    workspace.write_all(&[
        ("p/input.spec", "repeat until 0:\n  n\n\n1 <= n <= 9\n"),
        ("p/correct.c", &echo("")),
        ("short.c", &echo("if (t == 500) return 1;")),
    ]);
    let report = workspace.verdict("AC", "p short.c --find TLE --stress 0.1");
    assert!(only_warning(&report).1.contains("RE on limit-1000-tests"), "{report:#}");
}

#[test]
fn a_rare_tie_in_rounding_is_a_warning_and_a_habit_of_cutting_digits_is_not() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    let printing = |hundredths: &str| {
        format!(
            "#include <stdio.h>\nint main(void) {{\n  int n; scanf(\"%d\", &n); n = {hundredths};\n  \
             printf(\"%d.%02d\\n\", n / 100, n % 100);\n}}\n"
        )
    };
    // The input is in thousandths, and ends in 5 once in ten.
    workspace.write_all(&[
        ("p/generator.c", "#include <stdio.h>\nint main(int _, char **seed) { puts(seed[1]); }"),
        ("p/correct.c", &printing("(n + 5) / 10")),
        ("down.c", &printing("(n + 4) / 10")),
        ("cut.c", &printing("n / 10")),
    ]);
    let report = workspace.verdict("AC", "p down.c");
    assert!(only_warning(&report).1.starts_with("On generator-5, a decimal"), "{report:#}");
    workspace.verdict("WA", "p cut.c --no-shrink --no-save");
    assert!(workspace.feed("judge p down.c --input -", "5\n").out.starts_with("WA"));
}

#[test]
fn a_case_that_takes_most_of_the_time_limit_is_warned_of() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    // It spins by its own clock, which the load of the machine does not change.
    let spin = r#"while (s == 6 && clock() < 1.3 * CLOCKS_PER_SEC) {} printf("%d\n", s);"#;
    workspace.write("near.c", format!("#include <time.h>\n{}", reading(spin)));
    let report = workspace.verdict("AC", "sum near.c --time-limit 2");
    assert!(only_warning(&report).1.contains("over half of the time limit"), "{report:#}");
}

#[test]
fn a_call_to_the_system_for_each_of_many_lines_is_warned_of_though_it_is_quick_here() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("p/sample_1.in", "1\n".repeat(200_000));
    workspace.write("p/sample_1.out", "200000\n");
    let sum = "print(sum(int(input()) for _ in range(200000)))";
    workspace.write("slow.py", format!("\n{sum}"));
    let report = workspace.verdict("AC", "p slow.py --time-limit 8");
    let (line, message) = only_warning(&report);
    assert!(line == 2 && message.contains("200000 lines one at a time"), "{report:#}");
    assert_eq!(workspace.verdict("AC", "p slow.py --time-limit 30")["warnings"], json!([]));
    workspace.write("quick.py", format!("import sys; input = sys.stdin.readline\n{sum}"));
    assert_eq!(workspace.verdict("AC", "p quick.py --time-limit 8")["warnings"], json!([]));
}

#[test]
fn a_short_limit_that_only_a_language_s_extra_time_keeps_is_warned_of() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write_all(&[
        ("p/sample_1.in", "1\n"),
        ("p/sample_1.out", "1\n"),
        ("p/metadata.yaml", "timeLimitMs: 100"),
        ("a.py", "import time\nwhile time.process_time() < 0.2: pass\nprint(1)"),
    ]);
    assert!(only_warning(&workspace.verdict("AC", "p a.py")).1.contains("--time-limit 0.1,"));
    assert_eq!(workspace.verdict("AC", "p a.py --time-limit 9")["warnings"], json!([]));
}

#[test]
fn global_arrays_over_the_memory_limit_are_warned_of_though_they_are_not_touched() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    let arrays = "char one[30 << 20];\nchar other[40 << 20];\nchar last[9];\n";
    let right = reading(r#"one[n] = other[n] = last[n] = s; printf("%d\n", one[n]);"#);
    workspace.write("roomy.c", format!("{arrays}{right}"));
    let report = workspace.verdict("AC", "sum roomy.c --memory-limit 64");
    let (line, message) = only_warning(&report);
    assert!(line == 2 && message.contains("70 MiB"), "{report:#}");
    assert_eq!(workspace.verdict("AC", "sum roomy.c --memory-limit 80")["warnings"], json!([]));
}

/// MinGW's traps do not say what the fault was.
#[cfg(unix)]
#[test]
fn a_difference_from_a_reference_that_strays_outside_an_array_is_shown() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    let straying =
        r#"static volatile int seen[9]; (void)seen[a[0] == 7 ? 9 : 0]; printf("%d\n", s);"#;
    workspace.write_all(&[("sum/correct.c", &reading(straying)), ("sum/seven.in", "2\n7 1\n")]);
    let report = workspace.verdict("AC", "sum wrong.c");
    let shown = r#"On the input "2\n7 1" it prints "7", and the reference "8"."#;
    assert!(only_warning(&report).1.starts_with(shown), "{report:#}");
    assert_eq!(workspace.verdict("AC", "sum right.c")["warnings"], json!([]));
}

#[test]
fn with_no_reference_the_checker_is_still_asked() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    // As testlib's do, it reads the answer first, and exits 3 where that is wrong.
    let checker = "#include <stdio.h>\nint main(int _, char **files) {\n  int n, x, s = 0;\n  \
        FILE *in = fopen(files[1], \"r\");\n  \
        for (fscanf(in, \"%d\", &n); n--; s += x) fscanf(in, \"%d\", &x);\n  \
        for (int nth = 3; nth > 1; nth--)\n    \
        if (fscanf(fopen(files[nth], \"r\"), \"%d\", &x) != 1 || x != s)\n      \
        return fputs(\"not the sum\", stderr), nth == 3 ? 3 : 1;\n}\n";
    workspace.write_all(&[("sum/checker.c", checker), ("sum/generator.c", super::GENERATOR)]);
    let report = workspace.verdict("AC", "sum wrong.c");
    assert!(only_warning(&report).1.contains(r#"its output: "not the sum""#), "{report:#}");
    assert_eq!(workspace.verdict("AC", "sum right.c")["warnings"], json!([]));
}

/// `clock` is not the CPU's on Windows.
#[cfg(unix)]
#[test]
fn a_timeout_where_the_reference_nearly_has_one_is_a_warning() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    // By the CPU's clock, on the longest list alone.
    let taking = |seconds: f64| {
        let wait = format!("while (n == 900 && clock() < {seconds} * CLOCKS_PER_SEC);");
        format!("#include <time.h>\n{}", reading(&format!(r#"{wait} printf("%d\n", s);"#)))
    };
    workspace.write_all(&[
        ("sum/metadata.yaml", "timeLimitMs: 400"),
        ("sum/validator.c", &validator(0).replacen("for", "if (n > 900) return 1; for", 1)),
        ("sum/correct.c", &taking(0.32)),
        ("close.c", &taking(0.5)),
        ("slow.c", &taking(9.0)),
    ]);
    let judged = |verdict, source| {
        workspace.verdict(
            verdict,
            &format!("sum {source} --case limit-largest-all-greatest --case sample_1"),
        )
    };
    assert!(only_warning(&judged("AC", "close.c")).1.contains("The reference too"));
    judged("TLE", "slow.c");
    workspace.write("sum/correct.c", taking(0.0));
    judged("TLE", "close.c");
}
