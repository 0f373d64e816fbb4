//! The options, the report for people, and the saved counterexample.

use super::{RIGHT_SH, assert_says};
use crate::support::{COOKIE, GRIDLAB, Workspace, have, lines};

#[test]
fn own_inputs_are_tidied_and_must_keep_the_guarantees() {
    let workspace = Workspace::with_cookie();
    workspace.write("pasted", format!("\u{FEFF}예제 입력\r\n{}", COOKIE.replace('/', " \r\n")));
    let report = workspace.expect_of_script(
        "AC",
        "--input pasted",
        &format!("cmp - c.in && {{ {RIGHT_SH}; }}"),
    );
    assert_eq!(report["cases"].as_array().unwrap().len(), 2);

    workspace.write("small", lines("4/_*__/***_/_*__/*_*_"));
    workspace.write("junk", "junk");
    workspace.run("judge cookie --input small -- true").fails(2, "out of bounds");
    workspace.run("judge cookie --input junk -- true").fails(2, "there is no board");
    workspace.run("judge cookie --input missing -- true").fails(2, "cannot read missing");
}

#[test]
fn judging_stops_at_the_first_failure_unless_all_are_asked_for() {
    let workspace = Workspace::new();
    let count = |words| workspace.judge(words)["cases"].as_array().unwrap().len();
    assert_eq!(count("chocolate -- true"), 1);
    assert_eq!(
        count("chocolate --all -- true"),
        gridlab_core::Problem::find("chocolate").unwrap().suite().len()
    );
}

#[test]
fn a_failure_under_stress_gives_a_seed_that_finds_it_at_once() {
    let workspace = Workspace::with_cookie();
    workspace.write(
        "odd.sh",
        format!("read n; test $n != 9 && {{ echo $n; cat; }} | '{GRIDLAB}' solve cookie"),
    );
    let stress = |seed: &str| {
        workspace.judge(&format!("cookie --input c.in --stress 60 --seed {seed} -- sh odd.sh"))
    };
    let first = stress("1");
    let again = stress(&first["seed"].to_string());
    assert_eq!((again["cases"].as_array().unwrap().len(), &again["seed"]), (2, &first["seed"]));

    let command = first["purpose"].as_str().unwrap().split_once("gridlab ").unwrap().1;
    assert!(workspace.run(command).success().starts_with("9\n"));
    let right =
        workspace.judge(&format!("cookie --input c.in --stress 0.2 -- '{GRIDLAB}' solve cookie"));
    assert!(right["verdict"] == "AC" && right["cases"].as_array().unwrap().len() > 1);
}

#[test]
fn the_sanitizers_catch_an_overrun_that_passes_without_them() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_cookie();
    let source = |index: usize| {
        format!(
            "#include <stdio.h>\n#include <stdlib.h>\nint main() {{ volatile int at = {index};\n\
             volatile char *cells = malloc(4); cells[at]; puts(\"2 2\\n1 2 1 2 1\"); }}"
        )
    };
    workspace.expect("AC", "", "a.c", source(4));
    workspace.expect("AC", "--sanitize", "a.c", source(3));
    assert_says(&workspace.expect("RE", "--sanitize", "a.c", source(4)), "main.c:4");
}

#[test]
fn a_counterexample_overwrites_nothing_and_is_not_saved_twice() {
    let workspace = Workspace::with_cookie();
    workspace.write("counterexample-cookie-1.txt", "mine");
    for _ in 0..2 {
        let report = workspace.expect_of_script("WA", "", "echo");
        assert!(
            report["counterexample"]["path"]
                .as_str()
                .unwrap()
                .ends_with("/counterexample-cookie-2.txt")
        );
    }
    assert_eq!(workspace.read("counterexample-cookie-1.txt"), "mine");
    assert_eq!(workspace.read("counterexample-cookie-2.txt"), lines(COOKIE));
}

#[test]
fn a_program_that_fails_only_sometimes_is_called_out() {
    let workspace = Workspace::with_cookie();
    workspace.write("once.sh", format!("if test -f ran; then {RIGHT_SH}; fi; touch ran"));
    assert_says(
        &workspace.judge("cookie --input c.in -- sh once.sh"),
        "A second run on this input ended otherwise",
    );
}

#[test]
fn the_report_marks_the_difference_and_its_command_fails_again() {
    let workspace = Workspace::with_cookie();
    workspace.write("it's wrong.sh", "echo 2 2; echo 1 3 1 2 1; printf '\\033[2J' >&2");
    let outcome = workspace.run(
        "judge cookie --input c.in --no-shrink --lang ko --time-limit 9 -- sh \"it's wrong.sh\"",
    );
    for part in [
        "WA: Wrong answer / 틀렸습니다\n",
        "Your output\n  2 2\n  1 3 1 2 1\n    ^\n",
        "\n2 a + b b !\n",
        "Standard error\n  \\u{1b}[2J\n",
    ] {
        assert!(outcome.out.contains(part), "no {part:?} in\n{}", outcome.out);
    }
    let rerun = outcome.out.lines().last().unwrap().strip_prefix("  gridlab ").unwrap();
    assert!(
        rerun.contains("--time-limit 9")
            && workspace.run(rerun).out.starts_with("WA: Wrong answer\n")
    );
}

#[test]
fn a_large_failure_is_cropped_and_a_slow_one_names_its_case() {
    let workspace = Workspace::new();
    workspace.write(
        "m.in",
        workspace.run("gen meteor --size 500 --family last-column-contact --seed 1").success(),
    );
    let script = format!("'{GRIDLAB}' solve meteor | sed '400s/.$/?/'");
    let report =
        workspace.run(&format!("judge meteor --input m.in --no-shrink -- sh -c \"{script}\"")).out;
    assert!(report.contains("line 400, column 500: ") && report.contains(" !\n"), "{report}");
    assert!(report.lines().count() < 150);

    let report = workspace.run("judge chocolate --time-limit 0.01 -- sleep 600").out;
    assert!(report.contains("solid-2 (2x2): the whole board"), "{report}");
}
