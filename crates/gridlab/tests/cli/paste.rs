//! Boards that are pasted into a terminal.

use crate::support::{COOKIE, GRIDLAB, Outcome, Workspace, have, lines};

/// Pastes into a pseudo-terminal, and fails if the shell would get any of the paste afterwards.
const TERMINAL: &str = r#"
import os, select, subprocess, sys
keyboard, screen = os.openpty()
gridlab = subprocess.Popen(sys.argv[2:], stdin=screen)
os.write(keyboard, sys.argv[1].encode())
code = gridlab.wait(60)
os.write(keyboard, b"typed later\n")
select.select([screen], [], [], 60)
left = os.read(screen, 999)
if left != b"typed later\n":
    print("left for the shell:", left, file=sys.stderr)
    code = 99
sys.exit(code)
"#;

fn paste(arguments: &str, text: &str) -> Outcome {
    let workspace = Workspace::new();
    let mut python = workspace.command("python3");
    python.args(["-c", TERMINAL, text, GRIDLAB]).args(arguments.split(' '));
    python.output().unwrap().into()
}

#[test]
fn a_paste_is_answered_at_its_last_row_and_the_rest_never_reaches_the_shell() {
    if !have(&["python3"]) {
        return;
    }
    let rest = "echo the rest of the blog\nand half a line";
    let outcome = paste("solve cookie", &(lines(COOKIE) + rest));
    assert!(outcome.err.starts_with("Paste a cookie board") && outcome.err.contains("dropped"));
    assert_eq!(outcome.success(), lines("2 2/1 2 1 2 1"));
    paste("solve cookie", &(lines("5/_*___/**") + rest)).fails(1, "too short");

    let outcome = paste("validate cookie --lang ko", &lines(COOKIE));
    assert!(outcome.err.contains("붙여 넣으세요") && !outcome.err.contains("버렸습니다"));
    outcome.success();
}

#[test]
fn a_surplus_row_is_an_error_with_or_without_its_newline() {
    if !have(&["python3"]) {
        return;
    }
    for command in ["solve meteor", "explain meteor", "validate meteor"] {
        paste(command, &lines("4 3/X../.../.../#../###")).fails(1, "line 6");
        paste(command, lines("3 3/X../.../###/###").trim_end()).fails(1, "line 5");
    }
}

#[test]
fn another_problems_board_is_refused_without_waiting() {
    if !have(&["python3"]) {
        return;
    }
    paste("solve cookie", &lines("3/###/#../...")).fails(1, "chocolate");
    paste("solve cookie", &lines("3 3/X../.../###")).fails(1, "meteor");
}
