//! Programs that would hang a careless judge, or be blamed for its faults.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Stdio;
use std::time::Duration;

use super::{RIGHT_SH, assert_says};
use crate::support::{Workspace, have, names_in};

/// Waits, for far longer than it should take, until `condition` holds.
#[track_caller]
fn eventually(condition: impl Fn() -> bool) {
    let pause = || std::thread::sleep(Duration::from_millis(10));
    assert!((0..3000).any(|_| condition() || (pause(), false).1));
}

/// Whether the process whose number is in the file `pid` is running.
fn is_alive(workspace: &Workspace) -> bool {
    let state = workspace
        .command("ps")
        .args(["-o", "stat=", "-p", workspace.read("pid").trim()])
        .output()
        .unwrap();
    !matches!(state.stdout.trim_ascii(), [] | [b'Z', ..])
}

#[test]
fn a_sleeper_is_stopped_by_the_wall_limit() {
    assert_says(
        &Workspace::with_cookie().expect_of_script("TLE", "--time-limit 0.1", "sleep 600"),
        "asleep",
    );
}

#[test]
fn a_child_left_behind_is_killed_and_not_waited_for() {
    let workspace = Workspace::with_cookie();
    workspace.expect_of_script("AC", "", &format!("sleep 600 & echo $! > pid; {RIGHT_SH}"));
    eventually(|| !is_alive(&workspace));
}

#[cfg(target_os = "linux")]
#[test]
fn so_is_one_that_left_the_process_group() {
    let workspace = Workspace::with_cookie();
    let daemon =
        "setsid sh -c 'echo $$ > pid; exec sleep 600' & until test -s pid; do sleep 0.01; done";
    workspace.expect_of_script("AC", "--time-limit 30", &format!("{daemon}; {RIGHT_SH}"));
    assert!(!is_alive(&workspace));
}

#[test]
fn a_child_counts_towards_the_limits() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_cookie();
    let hoard = "python3 -c 'kept = b\"x\" * (400 << 20); import time; time.sleep(600)'; true";
    workspace.expect_of_script("MLE", "--memory-limit 100 --time-limit 30", hoard);
}

#[test]
fn a_flood_on_standard_error_never_counts_and_only_its_end_is_kept() {
    let workspace = Workspace::with_cookie();
    let flood = "head -c 50000000 /dev/zero >&2";
    workspace.expect_of_script("AC", "--time-limit 30", &format!("{flood}; {RIGHT_SH}"));
    let report = workspace.expect_of_script(
        "RE",
        "--time-limit 30",
        &format!("{flood}; echo last >&2; exit 1"),
    );
    let kept = report["stderr"].as_str().unwrap();
    assert!(kept.ends_with("last\n") && kept.len() <= 8 << 10);
}

#[test]
fn a_large_board_neither_blocks_a_program_that_ignores_it_nor_is_charged_to_it() {
    let workspace = Workspace::new();
    workspace
        .write("m.in", workspace.run("gen meteor --size 3000 --family caves --seed 1").success());
    assert_eq!(workspace.judge("meteor --input m.in --no-shrink -- true")["verdict"], "WA");
    workspace.write("m.ans", workspace.run("solve meteor m.in").success());
    assert_eq!(
        workspace.judge("meteor --input m.in --memory-limit 8 -- cat m.ans")["verdict"],
        "AC"
    );
}

#[test]
fn however_the_judge_is_stopped_nothing_is_left() {
    for (signal, number) in [("INT", 2), ("TERM", 15), ("KILL", 9)] {
        let workspace = Workspace::with_cookie();
        let mut judge = workspace
            .gridlab("judge cookie --time-limit 600 -- sh -c 'sleep 600 & echo $! > pid; wait'");
        let mut judge = judge.process_group(0).stdout(Stdio::null()).spawn().unwrap();
        eventually(|| std::fs::read(workspace.path("pid")).is_ok_and(|pid| pid.ends_with(b"\n")));
        assert!(is_alive(&workspace) && names_in(&workspace.temporary()).len() == 1);

        // To the whole group, as a terminal sends it.
        let kill = format!("kill -s {signal} -- -{}", judge.id());
        assert!(workspace.command("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(judge.wait().unwrap().signal(), Some(number));
        assert!(signal == "KILL" || names_in(&workspace.temporary()).is_empty());
        eventually(|| !is_alive(&workspace) && names_in(&workspace.temporary()).is_empty());
    }
}
