//! What is graded, and what comes of it.

use super::{RIGHT, WRONG, shipped, verdicts, zip_of};
use crate::support::{Workspace, have, names_in};

#[test]
fn every_source_gets_a_row_and_one_that_cannot_be_judged_stops_nothing() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    for (name, text) in [
        ("class/김/week 1/main.py", RIGHT),
        ("class/이/main.py", WRONG),
        ("class/박.py", "print("),
        ("class/최.swift", ""),
        ("class/broken.zip", "no archive"),
        ("class/report.pdf", ""),
        ("class/이/notes.txt", ""),
        ("class/.git/hook.py", ""),
    ] {
        workspace.write(name, text);
    }
    let report = workspace.grade(1, "./sum class class/박.py");
    assert_eq!(
        verdicts(&report),
        [
            "class/broken.zip error",
            "class/김/week 1/main.py AC",
            "class/박.py CE",
            "class/이/main.py WA",
            "class/최.swift error"
        ]
    );
    let wrong = &report["results"][3];
    assert_eq!(
        (wrong["cases"].as_array().unwrap().len(), &wrong["counterexample"]["expected"]),
        (3, &"23\n".into())
    );

    let table = workspace.run("grade ./sum class").out;
    assert!(table.lines().any(|line| line.contains("week 1") && line.contains(" 3/3 ")), "{table}");
    let row = table.lines().find(|line| line.contains("WA")).unwrap();
    assert!(row.contains(" 1/3 ") && row.contains(" MiB ") && row.contains("tens"), "{table}");
    assert!(
        table.contains("Swift") && table.ends_with("Passed over 2 files with no source.\n"),
        "{table}"
    );
    assert_eq!(names_in(&workspace.path("")), ["class", "sum"]);

    workspace.grade(0, "./sum class/김");
    assert!(workspace.grade(2, "./sum class/최.swift")["error"].is_string());
    workspace.run("grade ./sum class/report.pdf").fails(2, "no source");
    workspace.run("grade ./sum class missing").fails(2, "cannot read missing");
}

#[test]
fn an_archives_names_may_be_in_cp949_or_decomposed_and_it_may_hold_others() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    let mut archive = zip_of(&[
        ("@@@@\\a.py", RIGHT.as_bytes()),
        ("\u{110B}\u{1175}.py", WRONG.as_bytes()),
        ("__MACOSX/._a.py", b"\0"),
        ("../up.py", RIGHT.as_bytes()),
        ("own.zip", &zip_of(&[("b.py", RIGHT.as_bytes())])),
    ]);
    while let Some(at) = archive.windows(4).position(|name| name == b"@@@@") {
        archive[at..at + 4].copy_from_slice(b"\xB1\xE8\x8C\x63");
    }
    workspace.write("c.zip", archive);
    assert_eq!(
        verdicts(&workspace.grade(1, "./sum c.zip")),
        ["c.zip/../up.py AC", "c.zip/own.zip/b.py AC", "c.zip/김똠/a.py AC", "c.zip/이.py WA"]
    );
    assert_eq!(names_in(&workspace.path("")), ["c.zip", "sum"]);
}

#[test]
fn a_runtime_applies_to_its_own_language_alone() {
    if !have(&["pypy3", "gcc"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write("class/a.py", format!("import __pypy__\n{RIGHT}"));
    workspace.write("class/b.c", "#include <stdio.h>\nint a, b; int main() { scanf(\"%d%d\", &a, &b); printf(\"%d\", a + b); }");
    workspace.grade(0, "./sum class --runtime pypy");
}

#[test]
fn a_fault_of_the_problem_is_no_ones_verdict() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write("a.py", RIGHT);
    workspace.write("sum/correct.py", WRONG);
    let report = workspace.grade(2, "./sum a.py");
    assert!(
        report["error"].as_str().unwrap().contains("correct.py") && report.get("results").is_none()
    );
}

#[test]
fn fresh_cases_catch_a_program_that_knows_the_suite_and_come_again_with_their_seed() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write("a.py", "print({'1 2': 3, '20 3': 23, '4000 5': 4005}.get(input()))");
    workspace.grade(0, "./sum a.py");
    workspace.write("sum/correct.py", RIGHT);
    workspace.run("grade ./sum a.py --fresh 5").fails(2, "generator");

    workspace.write("b.cpp", shipped("chocolate", "accepted.cpp"));
    let first = workspace.grade(0, "chocolate b.cpp --fresh 9");
    let cases = first["results"][0]["cases"].as_array().unwrap();
    assert_eq!(cases.last().unwrap()["name"], "fresh-9");

    let inputs = |folder: &str, seed: &serde_json::Value| {
        let outcome = workspace
            .run(&format!("export chocolate {folder} --format numbered --fresh 9 --seed {seed}"));
        assert!(outcome.success().contains(&format!("--seed {seed}")));
        (1..=cases.len())
            .map(|number| workspace.read(&format!("{folder}/{number}.in")))
            .collect::<Vec<_>>()
    };
    let exported = inputs("one", &first["seed"]);
    assert!(exported == inputs("two", &first["seed"]) && exported != inputs("other", &0.into()));

    let known =
        format!("import sys\nassert sys.stdin.read() not in {:?}", &exported[cases.len() - 9..]);
    workspace.write("c.py", known);
    let again = workspace.grade(1, &format!("chocolate c.py --fresh 9 --seed {}", first["seed"]));
    let crashes = again["results"][0]["cases"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|case| case["verdict"] == "RE");
    assert_eq!(crashes.count(), 9);
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_results_so_far() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write("class/a.py", RIGHT);
    workspace.write("class/b.py", "open('started', 'w')\nimport time\ntime.sleep(600)");
    crate::support::let_children_be_interrupted();
    let mut grade =
        workspace.gridlab("grade ./sum class --jobs 1 --time-limit 600 --json --out out");
    let grade = grade.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let script = format!(
        "until find \"$TMPDIR\" -name started | grep -q .; do sleep 0.05; done; kill -INT {}",
        grade.id()
    );
    workspace.command("sh").args(["-c", &script]).output().unwrap();

    let output = grade.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(2));
    assert_eq!(
        verdicts(&serde_json::from_slice(&output.stdout).unwrap()),
        ["class/a.py AC", "class/b.py error"]
    );
    assert!(workspace.read("out/results.csv").contains("class/a.py,AC,3,3,"));
    assert_eq!(names_in(&workspace.temporary()), [""; 0]);
}

#[test]
fn neither_a_program_nor_its_compiler_gets_the_teachers_variables() {
    if !have(&["python3", "rustc"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write("class/a.py", "import os\nprint(os.environ)");
    let at_build = r#"fn main() { println!("{:?}", option_env!("COURSE_NOTE")) }"#;
    workspace.write("class/b.rs", at_build);
    let output = |arguments| {
        let secrets = ["COURSE_NOTE", "KEY_PATH", "LC_TOKEN"].map(|name| (name, "marzipan"));
        String::from_utf8(workspace.gridlab(arguments).envs(secrets).output().unwrap().stdout)
            .unwrap()
    };
    // This also leaves a build with the secret in the cache.
    assert!(output("judge ./sum class/b.rs --no-save").contains("marzipan"));
    let graded = output("grade ./sum class --json");
    assert!(
        graded.contains("'PATH'") && graded.contains("None") && !graded.contains("marzipan"),
        "{graded}"
    );
}
