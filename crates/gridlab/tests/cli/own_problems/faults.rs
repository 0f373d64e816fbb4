//! A problem's own fault is exit code 2 with its place and cause, and never a verdict.

use std::fs::File;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{reading, right};
use crate::support::{Workspace, have, names_in};

#[test]
fn a_folder_that_makes_no_sense_is_refused() {
    for (files, parts) in [
        (&[("p/notes.txt", "")][..], &["p holds no problem", "sample_1.in", "--statement"][..]),
        (&[("p/metadata.yaml", "title: a\n  b: [\n")], &["p/metadata.yaml, line 2"]),
        (
            &[("p/metadata.yaml", "title: a\ntimeLimitMs: 1s\n")],
            &["p/metadata.yaml, line 2, column 14: expected a whole number"],
        ),
        (&[("p/metadata.yaml", "memoryLimitMb: -1\n")], &["p/metadata.yaml, line 1"]),
        (&[("p/metadata.yaml", "isSpecialJudge: true\n")], &["no checker", "checker.cpp"]),
        (
            &[("p/1.in", ""), ("p/tests/2.out", "")],
            &["p/tests/2.out is an answer with no input; add 2.in"],
        ),
        (&[("p/output3.txt", "")], &["add input3.txt"]),
        (
            &[("p/1.in", ""), ("p/1.out", ""), ("p/checker.rb", "")],
            &["checker p/checker.rb cannot be used"],
        ),
        (&[("p", "a file")], &["not a problem"]),
    ] {
        let workspace = Workspace::new();
        workspace.write_all(files);
        let word = if files[0].0 == "p" { "./p" } else { "p" };
        workspace.refuses(&format!("judge {word} -- actor copy-input"), parts);
    }
}

#[test]
fn a_part_that_fails_is_named_with_its_input_and_its_last_words() {
    if !have(&["gcc"]) {
        return;
    }
    let main = |body: &str| format!("#include <stdio.h>\nint main(void) {{ {body} }}");
    let dies = r#"return fputs("oh \033no", stderr), 3;"#;
    let dies_on_most_lists = reading(&format!(r#"if (n >= 6) {dies} printf("%d\n", s);"#));
    for (name, source, parts) in [
        (
            "generator.c",
            main(dies),
            &["generator sum/generator.c failed with exit code 3", "Seed: 1", "oh \\u{1b}no"][..],
        ),
        (
            "generator.c",
            main(r#"puts("1\n0");"#),
            &["the validator rejects", "  1\n  0", "not a digit"],
        ),
        ("generator.c", main(r#"for (;;) printf("%9999d", 1);"#), &["wrote too much output"]),
        ("checker.c", main("oops"), &["sum/checker.c does not compile", "oops"]),
        (
            "correct.c",
            dies_on_most_lists,
            &["reference sum/correct.c failed", "Case: generator-1\n", "2 3 4 5 6 7"],
        ),
        (
            "correct.c",
            main(r#"puts("6");"#),
            &["disagrees", r#"expected "26", found "6""#, "Case: sample_2"],
        ),
        ("checker.c", main(dies), &["checker sum/checker.c failed with exit code 3", "1 2 3"]),
        (
            "extra.in",
            "1\n0\n".into(),
            &["validator sum/validator.c rejects", "Case: extra", "not a digit"],
        ),
    ] {
        let workspace = Workspace::with_all_parts();
        workspace.write(&format!("sum/{name}"), source);
        workspace.refuses("judge sum right.c", &[parts, &["no verdict on your program"]].concat());
        assert_eq!(names_in(&workspace.temporary()), [""; 0]);
    }
}

#[test]
fn a_part_that_hangs_is_stopped() {
    if !have(&["python3"]) {
        return;
    }
    std::thread::scope(|scope| {
        for part in ["correct", "validator", "checker"] {
            scope.spawn(move || {
                let workspace = Workspace::with_samples();
                workspace.write(&format!("sum/{part}.py"), "import time\ntime.sleep(9999)");
                let outcome = workspace.run("judge sum --jobs 2 -- actor say 6");
                outcome.fails(2, &format!("sum/{part}.py was still running after 20 s"));
            });
        }
        // A generator that hangs on one seed has still made the cases before it.
        let workspace = Workspace::with_samples();
        let generator = "import sys, time\nseed = int(sys.argv[1])\ntime.sleep(9999 * (seed == 5))\nprint(1)\nprint(seed)";
        workspace.write("sum/generator.py", generator);
        workspace.write("sum/correct.py", "input()\nprint(sum(map(int, input().split())))");
        let report = workspace.verdict("AC", "sum sum/correct.py --jobs 2");
        assert_eq!(super::case_names(&report).last(), Some(&"generator-4"), "{report:#}");
        assert!(super::notes(&report).contains("generator-5"), "{report:#}");
    });
}

#[test]
fn a_checker_that_throws_even_on_the_answer_is_broken() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    workspace.write("sum/checker.py", "prnt()");
    workspace.refuses("judge sum -- actor say 6", &["checker sum/checker.py failed", "NameError"]);
}

#[test]
fn a_wrong_reference_answers_nothing() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    workspace
        .write_all(&[("blog.c", &reading(r#"printf("%d\n", n * 2);"#)), ("mine.txt", "1\n1\n")]);
    workspace.refuses(
        "judge sum right.c --reference blog.c --input mine.txt",
        &["reference blog.c disagrees"],
    );
}

#[test]
fn a_reference_that_crashes_on_a_made_up_input_only_discards_it() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_all_parts();
    workspace.write("sum/correct.c", right().replace("printf", "if (n < 2) return 1; printf"));
    let report = workspace.verdict("WA", "sum wrong.c");
    assert!(report["counterexample"]["input"].as_str().unwrap().starts_with("2\n"), "{report:#}");
}

#[test]
fn an_archive_stays_in_its_folder() {
    let workspace = Workspace::new();
    let outside = workspace.path("escaped");
    for name in [
        "../../escaped",
        "a/../../../escaped",
        "..\\escaped",
        "C:escaped",
        outside.to_str().unwrap(),
    ] {
        workspace.write_zip("p.zip", &[("1.in", ""), (name, "")]);
        workspace.refuses("judge p.zip -- actor copy-input", &[name, "leads out of its folder"]);
    }
    let mut archive = ZipWriter::new(File::create(workspace.path("p.zip")).unwrap());
    archive.add_symlink("1.in", outside.to_str().unwrap(), SimpleFileOptions::default()).unwrap();
    archive.finish().unwrap();
    workspace.refuses("judge p.zip -- actor copy-input", &["1.in leads out"]);
    workspace.write("p.zip", "PK, and nothing more");
    workspace.refuses("judge p.zip -- actor copy-input", &["p.zip cannot be unpacked"]);
    assert_eq!(names_in(&workspace.path("")), ["p.zip"]);
    assert_eq!(names_in(&workspace.temporary()), [""; 0]);
}

#[test]
fn an_archive_that_says_it_is_too_large_is_not_unpacked() {
    let workspace = Workspace::new();
    workspace.write_zip("p.zip", &[("1.in", "1")]);
    let mut bytes = std::fs::read(workspace.path("p.zip")).unwrap();
    // The unpacked size in the entry's record of the central directory.
    let size = bytes.windows(4).position(|start| start == b"PK\x01\x02").unwrap() + 24;
    bytes[size..size + 4].copy_from_slice(&(3u32 << 30).to_le_bytes());
    workspace.write("p.zip", bytes);
    workspace.refuses("judge p.zip -- actor copy-input", &["more than the limit of 1024 MiB"]);
}

#[cfg(unix)]
#[test]
fn a_pipe_in_a_problem_is_passed_over_or_named_and_never_waited_for() {
    let with_pipes = |settings: Option<&str>, names: &str| {
        let workspace = Workspace::new();
        let data = settings.map_or("p", |_| "p/data/sample");
        workspace.write(&format!("{data}/1.in"), "1\n");
        workspace.write(&format!("{data}/1.ans"), "1\n");
        settings.inspect(|text| workspace.write("p/problem.yaml", text));
        for name in names.split(' ') {
            workspace.write(name, "");
            workspace.remove(name);
            assert!(workspace.command("mkfifo").arg(name).status().unwrap().success());
        }
        workspace
    };
    let strays = "p/2.in p/2.out p/a.out p/validator.py p/generator.c p/correct.c p/statement.md";
    with_pipes(None, strays).verdict("AC", "p -- actor copy-input");
    for (settings, name) in [
        (None, "p/metadata.yaml"),
        (None, "p/problem.yaml"),
        (Some(""), "p/data/sample/testdata.yaml"),
        (Some(""), "p/input_validators/validate.py"),
        (Some(""), "p/submissions/accepted/right.c"),
    ] {
        with_pipes(settings, name).refuses("judge p -- actor copy-input", &[name, "a pipe"]);
    }
}
