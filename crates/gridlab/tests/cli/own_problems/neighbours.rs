//! What lies beside a source or on a search path, and the caller's variables.

use super::report;
use crate::support::{Workspace, have};

fn three() -> Workspace {
    let workspace = Workspace::new();
    workspace.write_all(&[("p/1.in", "1 2\n"), ("p/1.out", "3\n")]);
    workspace
}

#[track_caller]
fn judge_with(workspace: &Workspace, variable: (&str, &str), source: &str, verdict: &str) {
    let mut command = workspace.gridlab(&format!("judge p {source} --json --no-save --no-shrink"));
    report(&command.env(variable.0, variable.1).output().unwrap().into(), verdict);
}

#[test]
fn headers_modules_and_classes_are_found_and_hide_no_standard_one() {
    if !have(&["gcc", "python3", "javac"]) {
        return;
    }
    let workspace = three();
    workspace.write_all(&[
        ("a/a.c", "#include \"stdio.h\"\n#include \"../lib/add.h\"\nint main(void) { printf(\"%d\", add(1, 2)); }"),
        ("a/stdio.h", "#error stray"),
        ("lib/add.h", "int add(int, int);"),
        ("lib/add.c", "#include \"add.h\"\nint add(int a, int b) { return a + b; }"),
        ("a/a.py", "import heapq, mine\nprint(heapq.nlargest(1, mine.NUMBERS)[0])"),
        ("a/heapq.py", "raise SystemExit(5)"),
        ("a/mine.py", "NUMBERS = [1, 3]"),
        ("a/Main.java", "import java.util.*; class Main { public static void main(String[] a) { System.out.print(new Stack<Integer>().push(3)); } }"),
        ("a/Stack.java", "class Stack<T> { int push(T t) { return 0; } }"),
        ("a/Uses.java", "class Uses { public static void main(String[] a) { System.out.print(Three.N); } }"),
        ("a/Three.java", "class Three { static int N = 3; }"),
    ]);
    for source in ["a.c", "a.py", "Main.java", "Uses.java"] {
        workspace.verdict("AC", &format!("p a/{source}"));
    }
    workspace.write("lib/add.c", "int add(int a, int b) { return a - b; }");
    workspace.verdict("WA", "p a/a.c --no-save");
}

#[test]
fn a_build_is_redone_when_a_header_on_cpath_changes() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = three();
    workspace.write(
        "a.c",
        "#include <stdio.h>\n#include <op.h>\nint main(void) { printf(\"%d\", 1 OP 2); }",
    );
    for (operator, verdict) in [('+', "AC"), ('-', "WA"), ('+', "AC")] {
        workspace.write("my headers/op.h", format!("#define OP {operator}\n"));
        judge_with(&workspace, ("CPATH", "my headers"), "a.c", verdict);
    }
}

#[test]
fn an_input_is_generated_again_when_a_module_on_pythonpath_changes() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = three();
    workspace.write_all(&[
        ("p/singlegen.py", "import sys, size\nprint(size.N)"),
        ("p/singlegen.py.out", "3\n"),
    ]);
    workspace.write("a.py", "print(sum(map(int, input().split())))");
    for (number, verdict) in [(3, "AC"), (4, "WA")] {
        workspace.write("lib/size.py", format!("N = {number}\n"));
        judge_with(&workspace, ("PYTHONPATH", "lib"), "a.py", verdict);
    }
}

#[test]
fn the_callers_settings_do_not_reach_a_program() {
    if !have(&["node", "python3"]) {
        return;
    }
    let workspace = three();
    workspace.write_all(&[("a.js", "console.log(3)"), ("a.py", "print(3)")]);
    judge_with(&workspace, ("FORCE_COLOR", "1"), "a.js", "AC");
    judge_with(&workspace, ("PYTHONIOENCODING", "utf-16"), "a.py", "AC");
}

#[test]
fn a_validator_is_built_to_take_unix_line_ends_on_any_system() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = three();
    workspace.write(
        "p/validator.c",
        "#ifndef FOR_LINUX\n#error testlib would want CRLF\n#endif\nint main(void) {}",
    );
    workspace.run("validate p p/1.in").success();
}
