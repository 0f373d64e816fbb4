//! Programs that would hang a careless judge, or be blamed for its faults.

use std::fs::File;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::{RIGHT, assert_says};
use crate::support::{Workspace, names_in};

/// Starts a child that sleeps, and waits until it is up.
const LEAVE_CHILD: &str = "spawn 'lock alive create ready sleep' await ready";

/// Waits, for far longer than it should take, until `condition` holds.
#[track_caller]
pub fn eventually(condition: impl Fn() -> bool) {
    let pause = || std::thread::sleep(Duration::from_millis(10));
    assert!((0..3000).any(|_| condition() || (pause(), false).1));
}

/// Whether the child of `LEAVE_CHILD` is running.
pub fn is_alive(workspace: &Workspace) -> bool {
    File::open(workspace.path("alive")).unwrap().try_lock().is_err()
}

/// The arguments that judge a program that has a child and never ends.
pub fn for_ever() -> String {
    format!("judge cookie --time-limit 600 -- actor {LEAVE_CHILD} sleep")
}

/// Returns once the child is up.
pub fn start(workspace: &Workspace, judge: &mut Command) -> Child {
    let judge = judge.stdout(Stdio::null()).spawn().unwrap();
    eventually(|| workspace.path("ready").exists());
    assert!(is_alive(workspace) && names_in(&workspace.temporary()).len() == 1);
    judge
}

#[test]
fn a_sleeper_is_stopped_by_the_wall_limit() {
    let report = Workspace::with_cookie().expect_of_actor("TLE", "--time-limit 0.2", "sleep");
    assert_says(&report, "asleep");
}

#[test]
fn a_child_left_behind_is_killed_and_not_waited_for() {
    let workspace = Workspace::with_cookie();
    workspace.expect_of_actor("AC", "--time-limit 30", &format!("{LEAVE_CHILD} {RIGHT}"));
    eventually(|| !is_alive(&workspace));
}

#[cfg(target_os = "linux")]
#[test]
fn so_is_one_that_left_the_process_group() {
    let workspace = Workspace::with_cookie();
    let daemon = format!("setsid actor lock alive create ready sleep & actor await ready {RIGHT}");
    workspace.expect_of_script("AC", "--time-limit 30", &daemon);
    assert!(!is_alive(&workspace));
}

#[test]
fn a_child_counts_towards_the_limits() {
    let options = "--memory-limit 100 --time-limit 30";
    Workspace::with_cookie().expect_of_actor("MLE", options, "spawn 'hoard 400 sleep' sleep");
}

#[test]
fn a_flood_on_standard_error_never_counts_and_only_its_end_is_kept() {
    let workspace = Workspace::with_cookie();
    let flood = "warn-zeros 50000000";
    workspace.expect_of_actor("AC", "--time-limit 30", &format!("{flood} {RIGHT}"));
    let steps = format!("{flood} warn last%0A exit 1");
    let report = workspace.expect_of_actor("RE", "--time-limit 30", &steps);
    let kept = report["stderr"].as_str().unwrap();
    assert!(kept.ends_with("last\n") && kept.len() <= 8 << 10);
}

#[test]
fn a_large_board_neither_blocks_a_program_that_ignores_it_nor_is_charged_to_it() {
    let workspace = Workspace::new();
    workspace
        .write("m.in", workspace.run("gen meteor --size 3000 --family caves --seed 1").success());
    assert_eq!(workspace.judge("meteor --input m.in --no-shrink -- actor")["verdict"], "WA");
    workspace.write("m.ans", workspace.run("solve meteor m.in").success());
    // The judge holds the input and the answer, of 9 MB each.
    // Under Wine, any process takes over 8 MiB.
    let limit = if cfg!(windows) { 16 } else { 8 };
    let report =
        workspace.judge(&format!("meteor --input m.in --memory-limit {limit} -- actor copy m.ans"));
    assert_eq!(report["verdict"], "AC", "{}", report["message"]);
}

#[cfg(unix)]
#[test]
fn however_the_judge_is_stopped_nothing_is_left() {
    use std::os::unix::process::{CommandExt, ExitStatusExt};

    crate::support::let_children_be_interrupted();
    for (signal, number) in [("INT", 2), ("TERM", 15), ("KILL", 9)] {
        let workspace = Workspace::with_cookie();
        let mut judge = start(&workspace, workspace.gridlab(&for_ever()).process_group(0));
        // To the whole group, as a terminal sends it.
        let kill = format!("kill -s {signal} -- -{}", judge.id());
        assert!(workspace.command("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(judge.wait().unwrap().signal(), Some(number));
        assert!(signal == "KILL" || names_in(&workspace.temporary()).is_empty());
        eventually(|| !is_alive(&workspace) && names_in(&workspace.temporary()).is_empty());
    }
}
