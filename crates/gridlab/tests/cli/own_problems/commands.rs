//! The commands besides `judge`.

use super::GENERATOR;
use crate::support::{Workspace, have, names_in};

#[test]
fn each_command_uses_its_part() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_all_parts();
    assert_eq!(workspace.feed("solve sum", "\u{FEFF}2 \r\n4 5").success(), "9\n");
    workspace.feed("solve sum", "1\n0\n").fails(1, "not a digit");

    workspace.write("bad.txt", "1\n10\n");
    let outcome = workspace.feed("validate sum bad.txt - sum/sample_1.in", "1\n1\n");
    assert_eq!(outcome.out, "standard input: valid\nsum/sample_1.in: valid\n");
    assert!(outcome.code == Some(1) && outcome.err.contains("bad.txt is not a valid input"));

    assert_eq!(workspace.run("gen sum --seed 1").success(), "6\n2 3 4 5 6 7\n");
    assert_eq!(workspace.run("gen sum --seed 7000000001").success(), "6\n2 3 4 5 6 7\n");
    workspace.write("sum/generator_short.c", GENERATOR.replace("5 + seed % 10", "1"));
    assert_eq!(workspace.run("gen sum --list").success(), "generator.c\ngenerator_short.c\n");
    assert_eq!(workspace.run("gen sum --seed 2 --family generator_short").success(), "1\n3\n");
    workspace.refuses("gen sum --family long", &["no generator `long`", "generator_short.c"]);
    workspace.refuses("gen sum --size 3", &["--size is for the built-in problems"]);
}

#[test]
fn a_command_that_lacks_its_part_names_the_file_to_add() {
    let workspace = Workspace::with_samples();
    for (words, file) in [
        ("solve sum sum/sample_1.in", "gridlab add sum --reference"),
        ("gen sum", "generator.py"),
        ("validate sum sum/sample_1.in", "validator.py"),
        ("show sum", "statement.md"),
        ("show sum --solution", "solution.md"),
        ("explain sum sum/sample_1.in", "built-in"),
    ] {
        workspace.refuses(words, &[file]);
    }
    let outcome = workspace.run("export sum out");
    assert!(
        outcome.code == Some(0)
            && outcome.err.contains("add statement.md, validator.py, correct.py")
    );
}

#[test]
fn the_statement_is_the_nearest_to_the_readers_language() {
    let workspace = Workspace::new();
    let shown =
        || ["en", "ko"].map(|code| workspace.run(&format!("show p --lang {code}")).success());
    workspace.write("p/description.md", "described");
    assert_eq!(shown(), ["described\n"; 2]);
    workspace.write("p/statement.ko.md", "한국어");
    assert_eq!(shown(), ["한국어\n"; 2]);
    workspace.write("p/statement.md", "plain");
    assert_eq!(shown(), ["plain\n", "한국어\n"]);
}

#[test]
fn a_statement_stays_text_in_an_exported_package() {
    let workspace = Workspace::with_samples();
    let statement =
        "<script>x()</script>\n\n[a](javascript:x()) \\input{b}\n\n```\n\\end{verbatim}\n```\n";
    workspace.write("sum/statement.md", statement);
    workspace.run("export sum out").success();
    let (html, tex) = (
        workspace.read("out/problem.html"),
        workspace.read("out/problem_statement/problem.en.tex"),
    );
    assert!(
        html.contains("&lt;script&gt;")
            && !html.contains("<script")
            && !html.contains("javascript:")
    );
    assert!(tex.starts_with("\\problemname{sum}") && !tex.contains("\\input"));
    assert_eq!(tex.matches("\\end{verbatim}").count(), 1);
}

#[test]
fn an_export_that_meets_a_fault_writes_nothing() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_all_parts();
    workspace.write_all(&[("sum/last.in", "1\n1\n"), ("sum/last.out", "2\n")]);
    workspace.refuses("export sum out --format tests", &["disagrees", "Case: last"]);
    assert_eq!(names_in(&workspace.path("")), ["right.c", "sum", "wrong.c"]);

    workspace.remove("sum/last.out");
    workspace.run("export sum out --format numbered").success();
    assert_eq!([workspace.read("out/3.in"), workspace.read("out/3.out")], ["1\n1\n", "1\n"]);
}
