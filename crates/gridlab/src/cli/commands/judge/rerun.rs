//! The command that judges the same program on the input that it failed.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use super::inputs;
use crate::app::Replay;
use crate::term::shell;

/// The words of the command, but for those that choose the input.
pub struct Rerun {
    pub problem: Option<OsString>,
    /// Those that chose the cases, for a failure that only the same search finds.
    pub search: Vec<OsString>,
    pub rest: Vec<OsString>,
}

impl Rerun {
    pub fn command(&self, replay: &Replay) -> String {
        let words = |words: &[&str]| words.iter().map(OsString::from).collect();
        let like = |like: &Option<String>| {
            like.iter().flat_map(|name| ["--like".into(), name.into()]).collect()
        };
        let input: Vec<OsString> = match replay {
            Replay::Everything => self.search.clone(),
            Replay::Case(name) => words(&["--case", name]),
            Replay::Seed(seed) => words(&["--stress", "1", "--seed", &seed.to_string()]),
            Replay::Custom(name, case) => {
                [words(&["--input", inputs::argument(name)]), like(case)].concat()
            }
            Replay::Saved(path, case) => [vec!["--input".into(), path.into()], like(case)].concat(),
        };
        let start = [own_name(), "judge".into()];
        shell::command_line(&[&start[..], self.problem.as_slice(), &input, &self.rest].concat())
    }
}

/// After `py -m gridlab` or `cargo run`, the bare name may start nothing. A report that is saved or
/// piped keeps that name, since it may be read on another computer.
fn own_name() -> OsString {
    const NAME: &str = "gridlab";
    let needs_path = io::stdout().is_terminal() && which::which(NAME).is_err();
    std::env::args_os().next().filter(|_| needs_path).unwrap_or_else(|| NAME.into())
}
