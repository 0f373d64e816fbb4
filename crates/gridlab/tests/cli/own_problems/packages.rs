//! Kattis packages, written by hand and exported.

use super::{case_names, right, validator};
use crate::support::{Workspace, have};

const ONE_CASE: [(&str, &str); 2] =
    [("p/data/sample/1.in", "1 \r\n"), ("p/data/sample/1.ans", "Yes 100\n")];

fn package(settings: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write_all(&ONE_CASE);
    workspace.write("p/problem.yaml", settings);
    workspace
}

#[test]
fn the_default_validator_follows_the_flags_of_the_package_the_group_and_the_case() {
    let workspace = package("name: A");
    workspace.verdict("AC", "p -- actor print ' yes%0A%0A100'");
    workspace.verdict("WA", "p -- actor say 'Yes 100.0'");

    workspace
        .write("p/problem.yaml", "validator_flags: case_sensitive float_absolute_tolerance 1e-1");
    workspace.verdict("AC", "p -- actor say 'Yes 100.05'");
    workspace.verdict("WA", "p -- actor say 'yes 100'");
    workspace.write("p/data/testdata.yaml", "output_validator_flags: space_change_sensitive");
    workspace.verdict("PE", "p -- actor say 'Yes  100.05'");

    let workspace =
        package("problem_format_version: 2025-09\nname: {en: A, ko: 가}\ntype: [pass-fail]");
    workspace.write_all(&[
        ("p/data/sample/test_group.yaml", "output_validator_args: [float_relative_tolerance, 0.5]"),
        ("p/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, '0.1']"),
        ("p/data/secret/a/1.in", "2\n"),
        ("p/data/secret/a/1.ans", "Yes 100\n"),
        ("p/data/secret/a/2.in", "3\n"),
        ("p/data/secret/a/2.ans", "Yes 100\n"),
        ("p/data/secret/a/2.yaml", "output_validator_args: []\ndescription: exact"),
        ("p/data/invalid_input/1.in", "no case"),
    ]);
    for (output, failed) in [("140", "secret/a/1"), ("105", "secret/a/2")] {
        let report = workspace.verdict("WA", &format!("p -- actor say 'Yes {output}'"));
        assert_eq!(case_names(&report).pop(), Some(failed));
    }
    assert_eq!(workspace.verdict("AC", "p -- actor say 'Yes 100'")["total"], 3);
    workspace.refuses("export p out", &["has flags for its validators"]);
}

#[test]
fn a_case_reaches_the_program_byte_for_byte_under_the_limits_of_the_package() {
    let workspace = package("limits: {memory: 100}");
    workspace.write_all(&[("p/data/sample/1.ans", "4\n"), ("p/.timelimit", "0.5\n")]);
    let limits = || workspace.verdict("AC", "p -- actor count-input")["limits"].clone();
    assert_eq!([&limits()["cpu_ms"], &limits()["memory_mib"]], [500, 100]);
    workspace.write("p/problem.yaml", "limits: {time_limit: 3}");
    assert_eq!([&limits()["cpu_ms"], &limits()["memory_mib"]], [3000, 2048]);
}

#[test]
fn other_kinds_of_package_and_wrong_settings_are_refused_by_name() {
    for (settings, part) in [
        ("validation: custom interactive", "no checker"),
        ("type: submit-answer", "`submit-answer`"),
        ("type: [pass-fail, multi-pass]", "`multi-pass`"),
        ("validation: custom", "no checker"),
        ("validator_flags: float_tolerance", "validator_flags cannot be `float_tolerance`"),
        ("limits: {time_limit: -1}", "time_limit cannot be `-1`"),
        ("limits: [", "p/problem.yaml, line"),
    ] {
        package(settings).refuses("judge p -- actor copy-input", &[part]);
    }
    let workspace = package("");
    workspace.remove("p/data/sample/1.in");
    workspace.refuses("judge p -- actor copy-input", &["1.ans is an answer with no input"]);
}

#[test]
fn the_programs_of_a_zipped_package_are_called_as_the_format_says() {
    if !have(&["gcc", "python3"]) {
        return;
    }
    let checker = "import sys\nfrom numbers_of import read\n\
                   assert read(open(sys.argv[1]))[0] > 0 and sys.argv[4:] == ['slack', '{{slack}}']\n\
                   if abs(read(sys.stdin)[0] - read(open(sys.argv[2]))[0]) <= int(sys.argv[5]):\n    \
                       sys.exit(42)\n\
                   open(sys.argv[3] + 'judgemessage.txt', 'w').write('too far off')\n\
                   sys.exit(43)";
    let workspace = Workspace::new();
    workspace.write_zip(
        "sum.zip",
        &[
            ("sum/problem.yaml", "problem_format_version: 2025-09\nconstants: {slack: 2}"),
            ("sum/statement/problem.en.md", "Add them up."),
            (
                "sum/data/test_group.yaml",
                "output_validator_args: [slack, '{{slack}}']\ninput_validator_args: {flagged: [x]}",
            ),
            ("sum/data/secret/1.in", "3\n1 2 3\n"),
            ("sum/data/secret/1.ans", "6\n"),
            ("sum/input_validators/digits.c", &validator(42)),
            ("sum/input_validators/flagged/check.c", "int code(int count) { return 40 + count; }"),
            (
                "sum/input_validators/flagged/run.c",
                "int code(int); int main(int n, char **_) { return code(n); }",
            ),
            ("sum/output_validator/__main__.py", checker),
            (
                "sum/output_validator/numbers_of.py",
                "def read(file): return list(map(int, file.read().split()))",
            ),
            ("sum/submissions/accepted/right.c", &right()),
            ("__MACOSX/sum/._problem.yaml", ""),
        ],
    );
    workspace.verdict("AC", "sum.zip -- actor say 8");
    let report = workspace.verdict("WA", "sum.zip --no-shrink -- actor say 9");
    assert!(report["message"].as_str().unwrap().contains("too far off"));
    assert_eq!(workspace.feed("solve sum.zip", "2\n4 4\n").success(), "8\n");
    workspace.feed("validate sum.zip", "1\n0\n").fails(1, "not a digit");
    assert_eq!(workspace.run("show sum.zip").success(), "Add them up.\n");
}

// The adapter that `export` adds to a part in C uses `fork`.
#[cfg(unix)]
#[test]
fn an_exported_folder_comes_back_with_its_validator_and_its_checker() {
    if !have(&["gcc", "python3"]) {
        return;
    }
    let in_c = "#include <stdio.h>\nint main(int n, char **paths) {\n  int a, b;\n  \
                fscanf(fopen(paths[2], \"r\"), \"%d\", &a), fscanf(fopen(paths[3], \"r\"), \"%d\", &b);\n  \
                fputs(\"another size\", fopen(paths[4], \"w\"));\n  return a * a != b * b;\n}";
    let in_python = "import sys\na, b = (abs(int(open(path).read())) for path in sys.argv[2:4])\n\
                     open(sys.argv[4], 'w').write('another size')\nsys.exit(a != b)";
    for (name, checker) in [("sum/checker.c", in_c), ("sum/checker.py", in_python)] {
        let workspace = Workspace::with_all_parts();
        workspace.remove("sum/generator.c");
        workspace.write_all(&[(name, checker), ("negated.c", &right().replace(", s);", ", -s);"))]);
        workspace.run("export sum sum.zip").success();
        assert_eq!(
            case_names(&workspace.verdict("AC", "sum.zip negated.c")),
            ["sample/1", "sample/2"]
        );
        let report = workspace.verdict("WA", "sum.zip --no-shrink -- actor say 6");
        assert!(report["message"].as_str().unwrap().contains("another size"));
        workspace.feed("validate sum.zip", "1\n1\n").success();
        workspace.feed("validate sum.zip", "1\n0\n").fails(1, "not a digit");
    }
}

#[cfg(unix)]
#[test]
fn an_exported_checker_that_reads_strictly_still_forgives_trailing_spaces() {
    if !have(&["gcc", "python3"]) {
        return;
    }
    let in_c = r#"#include <stdio.h>
#include <string.h>
int differs(char *path) {
    char text[99] = "";
    fread(text, 1, 98, fopen(path, "rb"));
    return strcmp(text, "1 2\n\n3") != 0;
}
int main(int n, char **paths) { return differs(paths[2]) || differs(paths[3]); }"#;
    let in_python =
        r"import sys; sys.exit(any(open(p, 'rb').read() != b'1 2\n\n3' for p in sys.argv[2:4]))";
    for checker in [("p/checker.c", in_c), ("p/checker.py", in_python)] {
        let workspace = Workspace::new();
        workspace.write_all(&[
            checker,
            ("p/sample.in", "1\n"),
            ("p/sample.out", "1 2\n\n3\n"),
            ("spaced.py", r"print('1 2  \n \n3 \n')"),
            ("joined.py", r"print('1 2\n3')"),
        ]);
        workspace.run("export p p.zip").success();
        workspace.verdict("AC", "p.zip spaced.py");
        workspace.verdict("WA", "p.zip --no-shrink joined.py");
    }
}

#[test]
fn an_exported_built_in_problem_comes_back_with_the_same_verdicts() {
    if !have(&["gcc", "g++", "python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.run("export cookie cookie.zip").success();
    let submissions = gridlab_core::Problem::find("cookie").unwrap().submissions();
    // One of each verdict.
    let mut seen = std::collections::HashSet::new();
    for submission in submissions.iter().filter(|submission| seen.insert(submission.verdict)) {
        workspace.write(submission.file_name, submission.source);
        let verdict = submission.verdict.code().replace("PE", "AC");
        workspace.verdict(&verdict, &format!("cookie.zip --no-shrink {}", submission.file_name));
    }
    assert!(seen.len() > 1);
}

#[test]
fn cases_with_the_same_input_each_keep_their_own_flags() {
    for (loose, strict) in [("sample", "secret"), ("secret", "sample")] {
        let workspace = package("name: A");
        workspace.write_all(&[
            ("p/data/secret/1.in", ONE_CASE[0].1),
            ("p/data/secret/1.ans", ONE_CASE[1].1),
            (&format!("p/data/{loose}/testdata.yaml"), "output_validator_flags: float_tolerance 1"),
        ]);
        let report = workspace.verdict("WA", "p -- actor say 'Yes 100.2'");
        assert_eq!(case_names(&report).pop(), Some(&*format!("{strict}/1")));
    }
}
