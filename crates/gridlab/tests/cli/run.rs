//! `gridlab run`.

use std::io::Write;
use std::process::Stdio;

use crate::support::{Running, Workspace, have};

#[test]
fn a_file_is_tidied_and_the_figures_go_to_standard_error() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write(
        "a.py",
        "import sys\nprint(list(sys.stdin.buffer.read()))\nprint('aside', file=sys.stderr)",
    );
    workspace.write("in.txt", "\u{feff}1\r\n2");
    for outcome in
        [workspace.run("run a.py in.txt"), workspace.feed("run a.py", workspace.read("in.txt"))]
    {
        assert!(
            outcome.err.starts_with("aside\nTime ") && outcome.err.contains("MiB"),
            "{outcome:#?}"
        );
        assert_eq!(outcome.success().trim_end(), "[49, 10, 50, 10]");
    }
}

#[test]
fn a_pipe_can_be_a_dialogue() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("a.py", "for _ in range(2): print(int(input()) * 2, flush=True)");
    let mut run =
        Running::start(workspace.gridlab("run a.py").stdin(Stdio::piped()).stderr(Stdio::null()));
    let mut input = run.child.stdin.take().unwrap();
    for (said, heard) in [("1\r\n", "2"), ("21\n", "42")] {
        input.write_all(said.as_bytes()).unwrap();
        assert_eq!(run.line(), heard);
    }
    assert!(run.child.wait().unwrap().success());
}

#[test]
fn a_crash_gets_the_judges_help() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("a.py", "def f(n): return f(n + 1)\nf(0)");
    let outcome = workspace.run("run a.py");
    ["RE: Runtime error (RecursionError)", "a.py:1:", "Hint:"]
        .iter()
        .for_each(|part| outcome.fails(1, part));
    workspace.write("a.py", "print(");
    workspace.run("run a.py").fails(1, "CE");
    workspace.run("run a.py nothing.txt").fails(2, "nothing.txt");
}
