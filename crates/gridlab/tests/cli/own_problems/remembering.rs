//! What a problem's programs have said is kept in the cache.

use super::{GENERATOR, case_names, reading, right, validator};
use crate::support::{Workspace, have};

/// `source`, which also adds `mark` to the file `starts` each time that it runs.
fn marking(workspace: &Workspace, mark: char, source: &str) -> String {
    let path = workspace.path("starts");
    format!(
        "#include <stdio.h>\n__attribute__((constructor)) static void mark(void) {{\n  \
         FILE *file = fopen({path:?}, \"a\"); fputc('{mark}', file); fclose(file);\n}}\n{source}"
    )
}

/// The marks since the last call, each once.
fn started(workspace: &Workspace) -> String {
    let mut marks = std::fs::read(workspace.path("starts")).unwrap();
    workspace.write("starts", "");
    marks.sort_unstable();
    marks.dedup();
    String::from_utf8(marks).unwrap()
}

#[test]
fn a_part_starts_again_only_after_a_change_in_what_it_depends_on() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_samples();
    let write = |name: &str, mark, source: &str| {
        workspace.write(&format!("sum/{name}.c"), marking(&workspace, mark, source));
    };
    write("generator", 'g', GENERATOR);
    write("correct", 'r', &right());
    write("validator", 'v', &validator(0));
    workspace.write("sum/input.spec", "N\nA[N]\n\n1 <= N <= 999\n1 <= A <= 9\n");
    // In the shared cache, another test's `sum` may overwrite what this one has remembered.
    let judge = |verdict| {
        let mut judge = workspace.gridlab("judge --json sum right.c --no-shrink");
        judge.env("GRIDLAB_CACHE", workspace.path("cache"));
        let report = super::report(&judge.output().unwrap().into(), verdict);
        assert_eq!(super::names_in(&workspace.temporary()), [""; 0]);
        report
    };
    let first = judge("AC");
    assert_eq!(first["limits_tested"], true);
    assert_eq!(started(&workspace), "grv");

    workspace.write("right.c", &(right() + "// edited\n"));
    assert_eq!(case_names(&judge("AC")), case_names(&first));
    assert_eq!(started(&workspace), "");

    // Too long to be one of the tiny cases, which are remembered already.
    workspace.write("sum/sample_3.in", "11\n8 1 8 2 8 3 8 4 8 5 8\n");
    judge("AC");
    assert_eq!(started(&workspace), "rv");

    // It now answers otherwise at the limits alone.
    write("correct", 'r', &reading(r#"printf("%d\n", s + (n == 999));"#));
    assert!(case_names(&judge("WA")).last().unwrap().starts_with("limit-"));
    assert_eq!(started(&workspace), "r");
}

#[cfg(unix)]
#[test]
fn a_part_that_was_killed_is_asked_again() {
    if !have(&["gcc"]) {
        return;
    }
    for (part, rest) in [("validator", "return 0;"), ("correct", r#"printf("%d\n", s);"#)] {
        let workspace = Workspace::with_spec();
        let trouble = workspace.path("trouble");
        let kill = format!(r#"if (n == 900 && fopen({trouble:?}, "r")) raise(SIGKILL); {rest}"#);
        workspace
            .write(&format!("sum/{part}.c"), format!("#include <signal.h>\n{}", reading(&kill)));
        workspace.write("trouble", "");
        assert_eq!(workspace.verdict("AC", "sum short.c")["limits_tested"], false, "{part}");
        workspace.remove("trouble");
        workspace.verdict("WA", "sum short.c --no-shrink");
    }
}

#[test]
fn limit_cases_follow_a_sample_that_is_added() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    let echo = |most_nines: u8| {
        format!(
            "#include <stdio.h>\nint main(void) {{ int x, nines = 0; while (scanf(\"%d\", &x) == 1) \
             if ((nines += x == 999) <= {most_nines}) printf(\"%d\\n\", x); }}"
        )
    };
    // A repeat with no count runs no more often than in the samples.
    workspace.write_all(&[
        ("p/input.spec", "repeat to end:\n    x\n\n1 <= x <= 999\n"),
        ("p/sample_1.in", "1\n2\n"),
        ("p/sample_1.out", "1\n2\n"),
        ("p/correct.c", &echo(255)),
        ("few.c", &echo(40)),
    ]);
    let greatest = "p few.c --no-shrink --case limit-largest-all-greatest";
    workspace.verdict("AC", greatest);
    let long = "1\n".repeat(50);
    workspace.write_all(&[("p/sample_2.in", &long), ("p/sample_2.out", &long)]);
    workspace.verdict("WA", greatest);
}
