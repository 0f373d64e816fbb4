//! The less common parts of a Kattis package.

use std::io::Write;

use zip::write::SimpleFileOptions;

use super::{case_names, notes};
use crate::support::{Workspace, have, names_in};

const SUM: &str = "print(sum(map(int, input().split())))";

fn package(settings: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write_all(&[
        ("p/problem.yaml", settings),
        ("p/data/sample/1.in", "1 2\n"),
        ("p/data/sample/1.ans", "3\n"),
        ("sum.py", SUM),
    ]);
    workspace
}

#[test]
fn limits_come_from_domjudges_file_and_from_the_last_of_a_repeated_key() {
    let workspace = package("limits:\n  memory: 64\nlimits:\n  memory: 512\n  timelimit: 9\n");
    workspace.write("p/domjudge-problem.ini", "timelimit='5'\ncolor='#fff'\n");
    workspace.write("p/.timelimit", "7\n");
    let report = workspace.verdict("AC", "p -- actor say 3");
    assert_eq!([&report["limits"]["cpu_ms"], &report["limits"]["memory_mib"]], [5000, 512]);
    assert!(notes(&report).contains("did you mean `limits.time_limit`"), "{report:#}");
}

#[test]
fn a_time_limit_that_is_not_stated_is_enough_for_the_accepted_programs() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = package("limits:\n  time_multiplier: 3\n");
    workspace.write(
        "p/submissions/accepted/slow.c",
        "#include <stdio.h>\n#include <time.h>\n\
         int main(void) { while (clock() < CLOCKS_PER_SEC * 2.6) {} puts(\"3\"); }\n",
    );
    let slow = "p p/submissions/accepted/slow.c";
    let limit = workspace.verdict("AC", slow)["limits"]["cpu_ms"].as_u64().unwrap();
    assert!((6000..15_000).contains(&limit), "{limit}");
    workspace.verdict("TLE", &format!("{slow} --time-limit 0.3"));
    workspace.write("p/.timelimit", "0.3\n");
    workspace.verdict("TLE", slow);
}

#[test]
fn a_legacy_package_has_its_title_in_the_statement() {
    let workspace = package("");
    workspace.write("p/problem_statement/problem.en.tex", "\\problemname{Two Apples}\nAdd them.\n");
    let summary = gridlab_judge::Summary::read(&workspace.path("p")).unwrap();
    assert_eq!(summary.title.as_deref(), Some("Two Apples"));
}

#[test]
fn a_checker_or_data_that_the_package_does_not_use_is_named() {
    let workspace = package("");
    workspace.write_all(&[
        ("p/output_validators/v.py", ""),
        ("p/data/extra/1.in", ""),
        ("p/data/sample/2.IN", ""),
    ]);
    let notes = notes(&workspace.verdict("AC", "p -- actor say 3"));
    assert!(
        ["validation: custom", "p/data/extra", "2.IN"].iter().all(|part| notes.contains(part)),
        "{notes}"
    );
}

#[test]
fn a_link_that_stays_inside_is_followed_in_a_folder_a_zip_and_a_windows_checkout() {
    let workspace = package("");
    workspace.write_all(&[
        ("p/data/secret/a/1.in", "../../sample/1.in"),
        ("p/data/secret/a/1.ans", "../../sample/1.ans"),
    ]);
    assert_eq!(
        case_names(&workspace.verdict("AC", "p -- actor say 3")),
        ["sample/1", "secret/a/1"]
    );

    let mut zip = zip::ZipWriter::new(std::fs::File::create(workspace.path("p.zip")).unwrap());
    zip.add_symlink("data/secret/b", "../../extra", SimpleFileOptions::default()).unwrap();
    zip.add_symlink("extra/1.ans", "real", SimpleFileOptions::default()).unwrap();
    for (name, text) in [("problem.yaml", ""), ("extra/1.in", "2 2\n"), ("extra/real", "99\n")] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    assert_eq!(case_names(&workspace.verdict("AC", "p.zip -- actor say 99")), ["secret/b/1"]);

    #[cfg(unix)]
    {
        workspace.write_all(&[
            ("p/extra/1.in", "2 2\n"),
            ("p/extra/1.ans", "99\n"),
            ("outside/1.in", ""),
        ]);
        for (target, name) in [("../../extra", "b"), ("../../../outside", "c"), ("..", "loop")] {
            std::os::unix::fs::symlink(target, workspace.path(&format!("p/data/secret/{name}")))
                .unwrap();
        }
        let notes = notes(&workspace.verdict("WA", "p --no-save -- actor say 3"));
        assert!(notes.contains("secret/c") && notes.contains("secret/loop"), "{notes}");
    }
}

#[test]
fn a_python_2_part_is_left_out_unless_it_is_the_checker() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = package("");
    workspace.write_all(&[
        ("p/submissions/accepted/a.py", "#!/usr/bin/env python2\nprint(7 / 2)"),
        ("p/submissions/accepted/b.py", "print 3"),
        ("p/submissions/accepted/c.py", "print(len(raw_input()))"),
        ("p/submissions/accepted/d.py", SUM),
    ]);
    assert_eq!(notes(&workspace.verdict("AC", "p sum.py")).matches("Python 2").count(), 3);
    workspace.write("p/output_validator/v.py", "print 'ok'");
    workspace.refuses("judge p sum.py", &["checker", "Python 2"]);
}

#[test]
fn an_answer_that_is_a_hint_limits_no_output_and_is_never_made_up() {
    if !have(&["python3"]) {
        return;
    }
    // Print 1 to N in any order. The answer file holds N.
    let checker = "import sys\nn = int(open(sys.argv[2]).read().split()[0])\n\
        sys.exit(42 if sorted(map(int, sys.stdin.read().split())) == list(range(1, n + 1)) else 43)";
    let workspace = Workspace::new();
    workspace.write_all(&[
        ("p/problem.yaml", "validation: custom\nlimits: {output: 16}"),
        ("p/output_validators/v/v.py", checker),
        ("p/submissions/accepted/a.py", "print(*range(1, int(input()) + 1))"),
        ("p/input.spec", "N\n\n1 <= N <= 300000\n"),
        ("p/data/secret/1.in", "300000\n"),
        ("p/data/secret/1.ans", "300000\n"),
    ]);
    let report = workspace.verdict("AC", "p p/submissions/accepted/a.py --stress 1");
    assert_eq!(case_names(&report), ["secret/1"]);
    assert!(notes(&report).contains("no input is made up"));
}

#[test]
fn constants_reach_the_groups_and_the_packages_own_submissions_of_several_files() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = package("problem_format_version: 2025-09\nconstants: {slack: 0.5, three: 3.2}");
    workspace.write_all(&[
        ("p/data/sample/test_group.yaml", "output_validator_args: [float_tolerance, {{slack}}]"),
        ("p/submissions/accepted/two/run.c", "#include <stdio.h>\nstatic int n; double get(void);\nint main(void) { printf(\"%f\", get() + n); }"),
        ("p/submissions/accepted/two/get.c", "static int n; double get(void) { return {{three}} + n; }"),
    ]);
    workspace.verdict("AC", "p p/submissions/accepted/two");
}

#[test]
fn a_group_may_name_the_one_checker_to_ask() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = package("validation: custom");
    workspace.write_all(&[
        (
            "p/output_validators/lenient.py",
            "import sys\nsys.exit(42 if sys.argv[4:] == ['x'] else 1)",
        ),
        ("p/output_validators/strict.py", "raise SystemExit(43)"),
        ("p/data/sample/testdata.yaml", "output_validator_flags: {name: lenient, flags: x}"),
    ]);
    workspace.verdict("AC", "p sum.py");
}

#[test]
fn an_exported_python_checker_is_one_file_with_its_modules() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write_all(&[
        ("q/sample_1.in", "1\n"),
        ("q/sample_1.out", "2\n"),
        ("q/checker.py", "import sys, even\nsys.exit(not even.holds(open(sys.argv[2]).read()))"),
        ("q/even.py", "# 짝수 \"\\\ndef holds(text): return int(text) % 2 == 0"),
    ]);
    workspace.run("export q p").success();
    assert_eq!(names_in(&workspace.path("p/output_validators/checker_py")), ["checker.py"]);
    workspace.verdict("AC", "p -- actor say 4");
    workspace.verdict("WA", "p --no-save -- actor say 5");
}

#[test]
fn a_package_with_no_settings_keeps_its_output_validator() {
    if !have(&["python3"]) {
        return;
    }
    for folder in ["output_validators/v", "output_validator"] {
        let workspace = Workspace::new();
        workspace.write_all(&[
            ("p/data/secret/1.in", "\n"),
            ("p/data/secret/1.ans", "2\n"),
            (&format!("p/{folder}/v.py"), "exit(43 if int(input()) % 2 else 42)"),
        ]);
        workspace.verdict("AC", "p -- actor say 4");
        workspace.verdict("WA", "p --no-save -- actor say 3");
    }
}
