mod cache;
mod compilers;
mod crashes;
mod flags;
mod habits;
mod hints;
mod json;
mod languages;
mod like_linux;
mod lines;
#[cfg(unix)]
mod live;
mod machine;
mod options;
mod report;
#[cfg(unix)]
mod shortcuts;
mod started_ahead;
mod submissions;
mod toolchain;
mod traps;
mod verdicts;
#[cfg(windows)]
mod windows;

use std::process::Command;

use serde_json::Value;

use crate::support::{COOKIE, Outcome, Workspace, lines, names_in};

/// Prints the answer to `COOKIE`.
const RIGHT: &str = "say '2 2' say '1 2 1 2 1'";
#[cfg(unix)]
const RIGHT_SH: &str = "echo 2 2; echo 1 2 1 2 1";

impl Workspace {
    /// With `COOKIE` in `c.in`.
    fn with_cookie() -> Self {
        let workspace = Self::new();
        workspace.write("c.in", lines(COOKIE));
        workspace
    }

    /// Checks what holds of every judgement: one JSON object, the exit code, and no scratch left.
    #[track_caller]
    fn report_of(&self, command: &mut Command) -> Value {
        let outcome = Outcome::from(command.output().unwrap());
        let report: Value =
            serde_json::from_str(&outcome.out).unwrap_or_else(|_| panic!("{outcome:#?}"));
        assert_eq!(outcome.code, Some(i32::from(report["verdict"] != "AC")));
        let has_board = ["WA", "PE", "RE"].iter().any(|&code| report["verdict"] == code);
        assert_eq!(report["counterexample"].is_object(), has_board);
        assert_eq!(names_in(&self.temporary()), [""; 0]);
        report
    }

    #[track_caller]
    fn judge(&self, words: &str) -> Value {
        self.report_of(&mut self.gridlab(&format!("judge --json {words}")))
    }

    /// Judges a source on `COOKIE` alone, and asserts the verdict.
    #[track_caller]
    fn expect(&self, verdict: &str, options: &str, name: &str, source: impl AsRef<[u8]>) -> Value {
        self.write(name, source);
        let report = self.judge(&format!("cookie --input c.in --no-shrink {options} '{name}'"));
        assert_eq!(report["verdict"], verdict, "{name}: {report:#}");
        report
    }

    /// As `expect`, for the steps of the actor.
    #[track_caller]
    fn expect_of_actor(&self, verdict: &str, options: &str, steps: &str) -> Value {
        let report =
            self.judge(&format!("cookie --input c.in --no-shrink {options} -- actor {steps}"));
        assert_eq!(report["verdict"], verdict, "{steps}: {report:#}");
        report
    }

    /// As `expect`, for a shell script run as a command.
    #[cfg(unix)]
    #[track_caller]
    fn expect_of_script(&self, verdict: &str, options: &str, script: &str) -> Value {
        self.expect(verdict, &format!("{options} -- sh"), "script.sh", script)
    }
}

#[track_caller]
fn assert_says(report: &Value, words: &str) {
    assert!(report["message"].as_str().unwrap().contains(words), "no {words:?} in {report:#}");
}
