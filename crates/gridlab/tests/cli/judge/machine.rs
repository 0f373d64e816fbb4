//! The machine's trouble is never the program's.

#[cfg(target_os = "linux")]
use std::process::Command;

use super::RIGHT;
use crate::support::{GRIDLAB, Outcome, TEMPORARY, Workspace, have};

#[cfg(target_os = "linux")]
impl Workspace {
    /// gridlab, started by a shell after `setup`.
    fn after(&self, setup: &str, arguments: &str) -> Command {
        let mut command = self.command("sh");
        command.args(["-c", &format!("{setup} \"$0\" {arguments}"), GRIDLAB]);
        command
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_scratch_folder_is_no_verdict() {
    let can_mount =
        Command::new("unshare").args(["-rm", "true"]).status().is_ok_and(|s| s.success());
    // `have` says that the test was skipped.
    if !have(&["g++", "python3", if can_mount { "unshare" } else { "a mount namespace" }]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("m.in", workspace.run("gen meteor --size 1000 --seed 1").success());
    for submission in gridlab_core::Problem::find("meteor").unwrap().submissions() {
        workspace.write(submission.file_name, submission.source);
    }
    for (size, source) in
        [("1500k", "accepted.cpp"), ("1500k", "accepted.py"), ("12k", "accepted.cpp")]
    {
        let script = format!(
            "mount -t tmpfs -o size={size} none \"$TMPDIR\" && \"$0\" judge meteor --input m.in {source}"
        );
        let mut command = workspace.command("unshare");
        command
            .args(["-rm", "sh", "-c", &script, GRIDLAB])
            .env("GRIDLAB_CACHE", workspace.path(size));
        let outcome = Outcome::from(command.output().unwrap());
        outcome.fails(2, "temporary files");
        outcome.fails(2, "TMPDIR");
    }
}

#[test]
fn a_missing_temporary_folder_is_named_with_its_variable() {
    let workspace = Workspace::with_cookie();
    let mut judge = workspace.gridlab(&format!("judge cookie --input c.in -- actor {RIGHT}"));
    let outcome = Outcome::from(judge.env(TEMPORARY, workspace.path("nowhere")).output().unwrap());
    outcome.fails(2, "nowhere");
    outcome.fails(2, &format!("set {TEMPORARY} to"));
}

#[cfg(unix)]
#[test]
fn an_empty_tmpdir_is_unset() {
    let workspace = Workspace::with_cookie();
    workspace.write("a.sh", format!("ls -A | grep gridlab-; {}", super::RIGHT_SH));
    let mut judge = workspace.gridlab("judge cookie --input c.in -- sh a.sh");
    Outcome::from(judge.env("TMPDIR", "").output().unwrap()).success();
}

#[cfg(target_os = "linux")]
#[test]
fn a_stack_that_could_not_be_raised_is_named_and_no_index_blamed() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_cookie();
    workspace.write(
        "a.c",
        "#include <stdio.h>\nint f(int n) { volatile char pad[999]; pad[0] = 0; return n ? f(n - 1) + pad[0] : 0; }\n\
         int main() { puts(\"2 2\\n1 2 1 2 1\"); return f(100000); }",
    );
    let arguments = "judge cookie --json --input c.in --no-shrink --time-limit 30 a.c";
    assert_eq!(workspace.report_of(&mut workspace.after("", arguments))["verdict"], "AC");
    let report = workspace.report_of(&mut workspace.after("ulimit -s 65532;", arguments));
    super::assert_says(&report, "would not raise the stack above 64 MiB");
    assert_eq!(report["hints"].as_array().unwrap().len(), 1);
}

#[cfg(unix)]
#[test]
fn a_program_may_raise_its_own_stack_as_far_as_the_user_could() {
    let workspace = Workspace::with_cookie();
    let hard = Outcome::from(workspace.command("sh").args(["-c", "ulimit -Hs"]).output().unwrap())
        .success();
    workspace.expect_of_script(
        "AC",
        "",
        &format!("ulimit -Ss {} || exit; {}", hard.trim(), super::RIGHT_SH),
    );
}

#[test]
fn each_run_of_a_source_has_a_folder_of_its_own_and_any_number_of_jobs_gives_one_report() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    let accepted = gridlab_core::Problem::find("cookie").unwrap().submissions();
    let accepted = accepted.iter().find(|submission| submission.file_name == "accepted.c").unwrap();
    workspace.write(
        "a.c",
        format!(
            "#define main solve\n{}\n#undef main\nint main() {{\n\
             if (fopen(\"lock\", \"r\") || !fopen(\"lock\", \"w\")) return 3;\nsolve();\nif (ftell(stdin) > 120) puts(\"more\"); }}",
            accepted.source
        ),
    );
    let [one, five] = [1, 5].map(|jobs| {
        workspace.run(&format!("judge cookie --all --shrink-time 600 --jobs {jobs} a.c"))
    });
    assert!(one.out.starts_with("WA: "), "{one:#?}");
    assert_eq!((one.out, one.err), (five.out, five.err));
}

#[test]
fn a_command_shares_the_users_folder_and_so_runs_alone() {
    let workspace = Workspace::new();
    let report =
        workspace.judge(&format!("chocolate -- actor lock a run '{GRIDLAB}' solve chocolate"));
    assert_eq!(report["verdict"], "AC");
}
