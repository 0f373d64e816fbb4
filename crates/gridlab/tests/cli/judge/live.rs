//! What a person sees while judging goes on, and after Ctrl-C.

use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use crate::support::{GRIDLAB, Outcome, Workspace, have, let_children_be_interrupted, names_in};

/// Runs a command on a terminal. It makes the file `go` once the terminal shows the first argument,
/// and marks that moment in what it prints.
const WATCHER: &str = r#"import os, pty, sys
awaited, shown = sys.argv[1].encode(), b""
def read(terminal):
    global shown
    data = os.read(terminal, 4096)
    shown += data
    if awaited in shown and not os.path.exists("go"):
        open("go", "w")
        return data + b"<go>"
    return data
sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[2:], read)))"#;

/// Judges a program that prints 77 where the sample has 33. The reference prints `answer`, but
/// only once the terminal has shown the 77.
fn watch(terminal: &str, answer: &str) -> (Option<i32>, String, String) {
    let workspace = Workspace::new();
    workspace.write("p/sample_1.in", "1\n");
    workspace.write("p/sample_1.out", "33\n");
    let wait = format!("while not os.path.exists({:?}): time.sleep(0.01)", workspace.path("go"));
    workspace.write("p/correct.py", format!("import os, time\n{wait}\nprint({answer})"));
    let mut python = workspace.command("python3");
    python.args(["-c", WATCHER, "77 <", GRIDLAB]).env("TERM", terminal).env("NO_COLOR", "1");
    python.args("judge ./p --no-shrink -- actor say 77".split(' '));
    let outcome = Outcome::from(python.output().unwrap());
    let (before, after) = outcome.out.split_once("<go>").unwrap_or_else(|| panic!("{outcome:#?}"));
    (outcome.code, before.into(), after.into())
}

#[test]
fn a_terminal_shows_a_failed_sample_before_the_reference_has_answered() {
    if !have(&["python3"]) {
        return;
    }
    for terminal in ["xterm", "dumb"] {
        let (code, before, after) = watch(terminal, "33");
        assert!(before.contains("WA: Wrong answer") && before.contains("33 <"), "{before}");
        assert!(code == Some(1) && after.contains("To judge again"), "{after}");
    }
}

#[test]
fn a_reference_that_then_contradicts_the_sample_is_the_problems_fault() {
    if !have(&["python3"]) {
        return;
    }
    let (code, _, after) = watch("xterm", "77");
    assert!(code == Some(2) && after.contains("no verdict on your program"), "{after}");
}

/// Right on an input of under 100 bytes, and else wrong. Once it has twice been wrong on one that
/// is smaller than `large.in`, it waits for Ctrl-C.
const STALLS_WHILE_SHRINKING: &str = r#"cat > input
if [ -e wrong-twice ]; then touch stalled; sleep 600; fi
if [ "$(wc -c < input)" -lt 100 ]; then exec "$1" solve meteor input; fi
if cmp -s input large.in; then exit; fi
if cmp -s input last; then touch wrong-twice; fi
cp input last"#;

#[test]
fn ctrl_c_while_shrinking_reports_and_saves_the_smallest_failure_so_far() {
    let workspace = Workspace::new();
    let board = workspace.run("gen meteor --seed 1 --size 60").success();
    workspace.write("large.in", &board);
    workspace.write("script.sh", STALLS_WHILE_SHRINKING);
    let_children_be_interrupted();
    let options = "--input large.in --time-limit 600 --shrink-time 600";
    let mut judge =
        workspace.gridlab(&format!("judge meteor {options} -- sh script.sh '{GRIDLAB}'"));
    let judge = judge.stdout(Stdio::piped()).spawn().unwrap();
    let id = judge.id();
    let script = format!("until [ -e stalled ]; do sleep 0.05; done; kill -INT {id}");
    workspace.command("sh").args(["-c", &script]).output().unwrap();

    let output = judge.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(2));
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(report.starts_with("WA") && report.contains("Shrinking was interrupted"), "{report}");
    assert!(workspace.read("counterexample-meteor-1.txt").len() < board.len());
    workspace.run("validate meteor counterexample-meteor-1.txt").success();
    assert_eq!(names_in(&workspace.temporary()), [""; 0]);
}
