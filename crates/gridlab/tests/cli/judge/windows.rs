//! What only Windows has.

use std::os::windows::process::CommandExt;

use super::traps::{eventually, for_ever, is_alive, start};
use super::{RIGHT, assert_says};
use crate::support::{GRIDLAB, Outcome, PYTHON, Workspace, have, names_in};

/// The process gets a console of its own, which is hidden.
const CREATE_NO_WINDOW: u32 = 0x800_0000;

/// Runs a command, presses Ctrl-C once a file matches the pattern, and prints the exit code.
const PRESS_CTRL_C: &str = "
import ctypes, glob, signal, subprocess, sys, time
kernel = ctypes.windll.kernel32
kernel.SetConsoleCtrlHandler(None, False)
signal.signal(signal.SIGINT, lambda *_: None)
child = subprocess.Popen(sys.argv[2:], stdout=subprocess.DEVNULL)
while child.poll() is None and not glob.glob(sys.argv[1]):
    time.sleep(0.01)
assert kernel.GenerateConsoleCtrlEvent(signal.CTRL_C_EVENT, 0)
print(hex(child.wait(60)))
";

#[track_caller]
fn interrupt(workspace: &Workspace, arguments: &str, pattern: &str) {
    let mut python = workspace.command(PYTHON);
    python
        .args(["-c", PRESS_CTRL_C, pattern, GRIDLAB])
        .args(shell_words::split(arguments).unwrap());
    let output = python.creation_flags(CREATE_NO_WINDOW).output().unwrap();
    assert_eq!(Outcome::from(output).success().trim(), "0xc000013a");
    assert_eq!(names_in(&workspace.temporary()), [""; 0]);
}

#[test]
fn an_interrupted_judge_leaves_nothing() {
    if have(&["python3"]) {
        let workspace = Workspace::with_cookie();
        interrupt(&workspace, &for_ever(), "ready");
        eventually(|| !is_alive(&workspace));
    }
}

#[test]
fn an_interrupted_export_leaves_nothing() {
    if have(&["python3"]) {
        let workspace = Workspace::new();
        interrupt(&workspace, "export meteor m.zip", ".gridlab-*");
        assert_eq!(names_in(&workspace.path("")), [""; 0]);
    }
}

#[test]
fn a_killed_judge_takes_its_programs_along_and_the_next_removes_its_folder() {
    let workspace = Workspace::with_cookie();
    let mut judge = start(&workspace, &mut workspace.gridlab(&for_ever()));
    judge.kill().unwrap();
    judge.wait().unwrap();
    eventually(|| !is_alive(&workspace));
    assert_eq!(names_in(&workspace.temporary()).len(), 1);
    workspace.expect_of_actor("AC", "", RIGHT);
}

#[test]
fn a_command_may_be_a_batch_file_or_leave_out_its_extension() {
    let workspace = Workspace::with_cookie();
    workspace.write("내 폴더/my run.cmd", "@echo 2 2\r\n@echo 1 2 1 2 1\r\n");
    workspace.install_actor_as("내 폴더/풀이");
    for command in
        ["'내 폴더/my run.cmd'", r"'.\내 폴더\my run'", &format!("'내 폴더/풀이' {RIGHT}")]
    {
        let report = workspace.judge(&format!("cookie --input c.in --time-limit 30 -- {command}"));
        assert_eq!(report["verdict"], "AC", "{report:#}");
    }
}

#[test]
fn wildcards_in_a_list_of_paths_are_expanded_and_brackets_are_not() {
    let workspace = Workspace::with_cookie();
    for name in ["[1반]/a.in", "[1반]/B.IN", "[1반]/c.txt", "[1반]/._a.in", "1/d.in"] {
        workspace.write(name, workspace.read("c.in"));
    }
    let valid = workspace.run("validate cookie [1반]/*.in ?.in").success();
    assert_eq!(valid, "[1반]\\B.IN: valid\n[1반]\\a.in: valid\nc.in: valid\n");
    workspace.run("validate cookie *.none").fails(2, "*.none");

    let report = workspace.judge("cookie --no-shrink --all --input */*.in -- actor say *");
    assert_eq!(report["total"], 3);
    assert_eq!(report["counterexample"]["actual"], "*\n");

    workspace.run("grade cookie [1반]/*").fails(2, "3 other files were passed over");
}

#[test]
fn the_stores_stub_is_passed_over_for_python_or_py() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_cookie();
    workspace.write("a.py", "print('2 2\\n1 2 1 2 1')");
    // Like the stub, the actor fails whatever it is asked to run.
    workspace.install_actor_as("Microsoft/WindowsApps/python");
    workspace.install_actor_as("Microsoft/WindowsApps/python3");
    let python = which::which(PYTHON).unwrap();
    workspace.write("launcher/py.cmd", format!("@\"{}\" %*\r\n", python.display()));
    let judge = |folder| {
        let path = std::env::join_paths([workspace.path("Microsoft/WindowsApps"), folder]).unwrap();
        let mut judge = workspace.gridlab("judge cookie --input c.in a.py");
        Outcome::from(judge.env("PATH", path).output().unwrap())
    };
    judge(python.parent().unwrap().into()).success();
    judge(workspace.path("launcher")).success();
    judge(workspace.path("")).fails(2, "install Python 3");
}

#[test]
fn a_stack_that_ends_before_the_memory_limit_is_named() {
    if have(&["gcc"]) {
        let endless = "int f(volatile int n) { f(n + 1); return n; }\nint main() { return f(0); }";
        let options = "--time-limit 30 --memory-limit 1024";
        assert_says(
            &Workspace::with_cookie().expect("RE", options, "a.c", endless),
            "stack overflow",
        );
    }
}

#[test]
fn a_pipe_under_a_korean_console_gets_cp949_and_files_and_json_do_not() {
    let workspace = Workspace::new();
    let printed = |code_page: u32, arguments: &str| {
        let line = format!("/c chcp {code_page} >nul & \"{GRIDLAB}\" --lang ko {arguments}");
        let mut cmd = workspace.command("cmd");
        cmd.raw_arg(line).env_remove("MSYSTEM").creation_flags(CREATE_NO_WINDOW);
        cmd.output().unwrap().stdout
    };
    let table = workspace.run("--lang ko list").success();
    assert_eq!(printed(949, "list"), *encoding_rs::EUC_KR.encode(&table).0);
    assert_eq!(printed(65001, "list"), table.as_bytes());
    printed(949, "list >saved");
    assert_eq!(workspace.read("saved"), table);
    assert!(printed(949, "list --json").is_ascii());
}
