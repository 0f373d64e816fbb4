//! The command that judges the same program on the input that it failed.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use gridlab_judge::{FailedCase, Purpose};

use super::inputs;
use crate::term::shell;

/// The words of the command, but for those that choose the input.
pub struct Rerun {
    pub problem: Option<OsString>,
    pub rest: Vec<OsString>,
}

impl Rerun {
    /// `saved` is the failing input's file, where the problem can answer that.
    pub fn command(&self, failed: Option<&FailedCase>, saved: Option<&Path>) -> String {
        let input: Vec<OsString> = match (saved, failed) {
            (Some(path), _) => vec!["--input".into(), path.into()],
            (None, Some(failed)) => choose(failed).into_iter().map(Into::into).collect(),
            (None, None) => Vec::new(),
        };
        let start = [own_name(), "judge".into()];
        shell::command_line(&[&start[..], self.problem.as_slice(), &input, &self.rest].concat())
    }
}

fn choose(failed: &FailedCase) -> Vec<String> {
    match failed.seed {
        _ if failed.purpose == Purpose::OwnInput && inputs::can_name(&failed.name) => {
            vec!["--input".into(), inputs::argument(&failed.name).into()]
        }
        Some(seed) => vec!["--stress".into(), "1".into(), "--seed".into(), seed.to_string()],
        None => vec!["--case".into(), failed.name.clone()],
    }
}

/// After `py -m gridlab` or `cargo run`, the bare name may start nothing. A report that is saved or
/// piped keeps that name, since it may be read on another computer.
fn own_name() -> OsString {
    const NAME: &str = "gridlab";
    let needs_path = io::stdout().is_terminal() && which::which(NAME).is_err();
    std::env::args_os().next().filter(|_| needs_path).unwrap_or_else(|| NAME.into())
}
