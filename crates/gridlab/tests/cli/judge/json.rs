//! The flags of `judge`, and the type of each field of its JSON.

use serde_json::Value;

use crate::commands::{COOKIE_ANSWER, workspace};
use crate::support::{COOKIE, GRIDLAB, Workspace, have, lines};

const RIGHT: &str = "say '2 2' say '1 2 1 2 1'";

/// Checks the exit code, and the type of every field.
#[track_caller]
fn judge(workspace: &Workspace, verdict: &str, arguments: &str) -> Value {
    let outcome = workspace.run(&format!("judge --json {arguments}"));
    assert_eq!(outcome.code, Some(i32::from(verdict != "AC")), "{outcome:#?}");
    let report: Value = serde_json::from_str(&outcome.out).unwrap();
    assert_eq!(report["verdict"], verdict, "{report:#}");
    assert!(report["message"].is_string());
    assert!(report["hints"].as_array().unwrap().iter().all(Value::is_string));
    assert!(report.get("seed").is_some_and(|seed| seed.is_null() || seed.is_u64()));
    for case in report["cases"].as_array().unwrap() {
        assert!(["name", "verdict"].iter().all(|field| case[field].is_string()));
        assert!(["cpu_ms", "wall_ms", "peak_kib"].iter().all(|field| case[field].is_u64()));
    }
    for field in ["purpose", "stderr"] {
        let value = report.get(field).unwrap();
        assert!(if ["AC", "CE"].contains(&verdict) { value.is_null() } else { value.is_string() });
    }
    assert!(["file", "line", "slowest"].iter().all(|field| report.get(field).is_some()));
    assert!(report["warnings"].is_array());
    let counterexample = report.get("counterexample").unwrap();
    if ["WA", "PE", "RE"].contains(&verdict) {
        let fields = ["input", "expected", "actual", "path"];
        assert!(fields.iter().all(|field| counterexample[field].is_string()));
    } else {
        assert!(counterexample.is_null());
    }
    report
}

fn case_count(report: &Value) -> usize {
    report["cases"].as_array().unwrap().len()
}

#[test]
fn every_verdict_of_a_command_in_json_and_for_people() {
    let workspace = workspace();
    for (verdict, options, steps) in [
        ("AC", "--lang ko", RIGHT),
        ("PE", "", "say '2 2 1 2 1 2 1'"),
        ("WA", "--lang en", "say 0"),
        ("RE", "", "exit 3"),
        ("TLE", "--time-limit 0.01", "sleep"),
        ("MLE", "--memory-limit 1 --time-limit 60", "hoard 9 sleep"),
        ("OLE", "", "print-zeros 9999999999"),
    ] {
        let arguments = format!("cookie --input c.in --no-shrink {options} -- actor {steps}");
        assert_eq!(judge(&workspace, verdict, &arguments)["cases"][0]["verdict"], verdict);
        let outcome = workspace.run(&format!("judge {arguments}"));
        assert!(outcome.out.starts_with(verdict), "{outcome:#?}");
        assert_eq!(outcome.code, Some(i32::from(verdict != "AC")));
    }
}

#[test]
fn a_counterexample_is_saved_in_the_current_folder() {
    let workspace = workspace();
    let arguments = "cookie --input c.in --no-shrink -- actor say 0 warn oops%0A";
    let report = judge(&workspace, "WA", arguments);
    let found = &report["counterexample"];
    assert_eq!(found["input"], lines(COOKIE));
    assert_eq!([&found["expected"], &found["actual"]], [COOKIE_ANSWER, "0\n"]);
    assert_eq!(report["stderr"], "oops\n");
    assert_eq!(workspace.read("counterexample-cookie-1.txt"), lines(COOKIE));
    let path = std::path::Path::new(found["path"].as_str().unwrap());
    assert!(path.is_absolute() && path.is_file());
}

#[test]
fn the_flags_that_choose_cases() {
    let workspace = workspace();
    assert_eq!(case_count(&judge(&workspace, "WA", "chocolate -- actor")), 1);
    let all = judge(&workspace, "WA", "chocolate --all --no-shrink -- actor");
    assert!(all["cases"].as_array().unwrap().iter().any(|case| case["name"] == "example-1"));
    assert!(case_count(&all) > 50);
    let twice = format!("cookie --input c.in --input c.in -- '{GRIDLAB}' solve cookie");
    assert_eq!(case_count(&judge(&workspace, "AC", &twice)), 2);
    let stress = format!("cookie --input c.in --stress 60 --seed 7 -- actor {RIGHT}");
    assert_eq!(judge(&workspace, "WA", &stress)["seed"], 7);
}

#[test]
fn every_name_of_a_runtime() {
    let workspace = workspace();
    for name in "c cpp c++ rust python python3 pypy pypy3 java javascript node js JAVA".split(' ') {
        let arguments = format!("cookie --input c.in --runtime {name} -- actor {RIGHT}");
        judge(&workspace, "AC", &arguments);
    }
}

#[test]
fn a_source_by_its_extension_or_by_runtime() {
    if !have(&["python3", "gcc"]) {
        return;
    }
    let workspace = workspace();
    let python = format!("print({COOKIE_ANSWER:?})");
    let c = format!("#include <stdio.h>\nint main() {{ puts({COOKIE_ANSWER:?}); }}");
    for (verdict, options, name, source) in [
        ("AC", "", "a.py", &*python),
        ("AC", "--runtime python", "a.txt", &python),
        ("AC", if cfg!(unix) { "--sanitize" } else { "" }, "a.c", &c),
        ("CE", "", "b.py", "def"),
    ] {
        workspace.write(name, source);
        judge(&workspace, verdict, &format!("cookie --input c.in {options} {name}"));
    }
}

#[test]
fn what_cannot_be_judged_exits_2() {
    let workspace = workspace();
    for arguments in [
        "cookie",
        "comet -- actor",
        "cookie missing.py",
        "cookie junk",
        "cookie c.in -- actor",
        "cookie -- ./missing",
        "cookie --input junk -- actor",
        "cookie --runtime no-such-runtime -- actor",
        "cookie --time-limit 0 -- actor",
        "cookie --memory-limit 0 -- actor",
        "cookie --stress soon -- actor",
    ] {
        workspace.run(&format!("judge {arguments}")).fails(2, "\n");
    }
}
