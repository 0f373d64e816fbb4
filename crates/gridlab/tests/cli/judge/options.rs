//! The options, the report for people, and the saved counterexample.

use super::{RIGHT, assert_says};
use crate::support::{COOKIE, GRIDLAB, Workspace, lines};

#[test]
fn own_inputs_are_tidied_and_must_keep_the_guarantees() {
    let workspace = Workspace::with_cookie();
    workspace.write("pasted", format!("\u{FEFF}예제 입력\r\n{}", COOKIE.replace('/', " \r\n")));
    let report =
        workspace.expect_of_actor("AC", "--input pasted", &format!("need-input c.in {RIGHT}"));
    assert_eq!(report["cases"].as_array().unwrap().len(), 2);

    workspace.write("small", lines("4/_*__/***_/_*__/*_*_"));
    workspace.write("junk", "junk");
    workspace.run("judge cookie --input small -- actor").fails(2, "out of bounds");
    workspace.run("judge cookie --input junk -- actor").fails(2, "there is no board");
    workspace.run("judge cookie --input missing -- actor").fails(2, "cannot read missing");
}

#[test]
fn judging_stops_at_the_first_failure_unless_all_are_asked_for() {
    let workspace = Workspace::new();
    let count = |words| workspace.judge(words)["cases"].as_array().unwrap().len();
    assert_eq!(count("chocolate -- actor"), 1);
    assert_eq!(
        count("chocolate --all -- actor"),
        gridlab_core::Problem::find("chocolate").unwrap().suite().len()
    );
}

#[test]
fn shrinking_lasts_no_longer_than_is_asked_and_says_when_that_was_too_short() {
    let workspace = Workspace::new();
    workspace.write("c.in", workspace.run("gen cookie --size 9 --seed 1").success());
    for (seconds, header, out_of_time) in [("0.000001", "9\n", true), ("600", "5\n", false)] {
        let words = format!("cookie --input c.in --shrink-time {seconds} -- actor");
        let found = &workspace.judge(&words)["counterexample"];
        assert!(found["input"].as_str().unwrap().starts_with(header), "{found}");
        assert_eq!(found["out_of_time"], out_of_time);
    }
    workspace.run("judge cookie --no-shrink --shrink-time 1 -- actor").fails(2, "--no-shrink");
}

#[test]
fn a_failure_under_stress_gives_a_seed_that_finds_it_at_once() {
    let workspace = Workspace::with_cookie();
    let steps = format!("refuse-header 9 run '{GRIDLAB}' solve cookie");
    let stress = |seed: &str| {
        workspace.judge(&format!("cookie --input c.in --stress 60 --seed {seed} -- actor {steps}"))
    };
    let first = stress("1");
    let again = stress(&first["seed"].to_string());
    assert_eq!((again["cases"].as_array().unwrap().len(), &again["seed"]), (2, &first["seed"]));

    let command = first["purpose"].as_str().unwrap().split_once("gridlab ").unwrap().1;
    assert!(workspace.run(command).success().starts_with("9\n"));
    let right =
        workspace.judge(&format!("cookie --input c.in --stress 0.2 -- '{GRIDLAB}' solve cookie"));
    assert!(right["verdict"] == "AC" && right["cases"].as_array().unwrap().len() > 1);
    assert!(right["seed"].is_u64());
}

// MinGW has none.
#[cfg(unix)]
#[test]
fn the_sanitizers_catch_an_overrun_that_passes_without_them() {
    if !crate::support::have(&["gcc"]) {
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
    assert_says(&workspace.expect("RE", "--sanitize", "a.c", source(4)), "a.c:4");
}

#[test]
fn a_counterexample_overwrites_nothing_and_is_not_saved_twice() {
    let workspace = Workspace::with_cookie();
    workspace.write("counterexample-cookie-1.txt", "mine");
    for _ in 0..2 {
        let report = workspace.expect_of_actor("WA", "", "");
        let path = std::path::Path::new(report["counterexample"]["path"].as_str().unwrap());
        assert!(path.is_absolute() && path.ends_with("counterexample-cookie-2.txt"));
    }
    assert_eq!(workspace.read("counterexample-cookie-1.txt"), "mine");
    assert_eq!(workspace.read("counterexample-cookie-2.txt"), lines(COOKIE));
}

#[test]
fn a_program_that_fails_only_sometimes_is_called_out() {
    let workspace = Workspace::with_cookie();
    assert_says(
        &workspace.judge(&format!("cookie --input c.in -- actor fail-once ran {RIGHT}")),
        "A second run on this input ended otherwise",
    );
}

#[test]
fn cases_are_chosen_as_the_examples_by_name_or_from_a_folder() {
    let workspace = Workspace::with_cookie();
    let names = |arguments: &str| -> Vec<String> {
        let report = workspace.judge(&format!("cookie {arguments} -- '{GRIDLAB}' solve cookie"));
        assert_eq!(report["total"], report["cases"].as_array().unwrap().len());
        let cases = report["cases"].as_array().unwrap().iter();
        cases.map(|case| case["name"].as_str().unwrap().replace('\\', "/")).collect()
    };
    assert_eq!(names("--examples"), ["example-1", "example-2", "example-3"]);
    assert_eq!(names("--case equal-limbs --case example-1"), ["example-1", "equal-limbs"]);
    workspace
        .run("judge cookie --case equal-limb -- actor")
        .fails(2, "did you mean `equal-limbs`?");
    workspace.run("judge cookie --examples --input c.in -- actor").fails(2, "--examples");

    workspace.write("mine/a.in", workspace.run("gen cookie --size 9 --seed 1").success());
    for (name, text) in
        [("b.txt", &*lines(COOKIE)), ("a.out", "?"), ("output1.txt", "?"), (".x.in", "?")]
    {
        workspace.write(&format!("mine/{name}"), text);
    }
    assert_eq!(names("--input mine"), ["mine/b.txt", "mine/a.in"]);
    workspace.write("empty/notes.md", "");
    workspace.run("judge cookie --input empty -- actor").fails(2, "has no inputs");
}

#[test]
fn nothing_is_saved_under_no_save() {
    let workspace = Workspace::new();
    let report = workspace.judge("cookie --no-save -- actor");
    assert!(report["input_path"].is_null() && report["counterexample"]["path"].is_null());
    assert_eq!(crate::support::names_in(&workspace.path("")), [""; 0]);
}

#[test]
fn json_gives_the_language_the_limits_and_the_input_of_any_failure() {
    let workspace = Workspace::with_cookie();
    let report = workspace.expect_of_actor("TLE", "--runtime java --time-limit 0.05", "spin");
    assert_eq!((&report["language"], &report["total"]), (&"java".into(), &1.into()));
    assert_eq!(
        report["limits"],
        serde_json::json!({"cpu_ms": 50, "wall_ms": 1100, "memory_mib": 2064})
    );
    assert_eq!(
        std::fs::read_to_string(report["input_path"].as_str().unwrap()).unwrap(),
        lines(COOKIE)
    );
}

#[test]
fn json_is_english_and_gives_an_error_in_place_of_a_verdict() {
    let workspace = Workspace::with_cookie();
    let korean = workspace.judge("cookie --lang ko --input c.in -- actor say '2 2 1 2 1 2 1'");
    assert!(korean["hints"][0].is_string() && korean.to_string().is_ascii(), "{korean}");
    for (arguments, words) in [("missing.py", "cannot read missing.py"), ("--fast a.py", "--fast")]
    {
        let outcome = workspace.run(&format!("judge cookie --json --lang ko {arguments}"));
        let object: serde_json::Value = serde_json::from_str(&outcome.out).unwrap();
        assert!(
            object["error"].as_str().unwrap().contains(words) && object.get("verdict").is_none()
        );
        assert!(outcome.code == Some(2) && outcome.err.starts_with("오류"), "{outcome:#?}");
    }
}
