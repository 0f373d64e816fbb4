//! The command that judges the same program on the input that it failed.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use gridlab_judge::Purpose;

use super::args::Args;
use crate::report::Report;
use crate::term::shell;

pub fn command(args: &Args, report: &Report<'_>) -> String {
    let mut words: Vec<OsString> = vec![own_name(), "judge".into(), args.of.problem.word().into()];
    let mut option = |name: &str, value: Option<OsString>| {
        words.extend(value.into_iter().flat_map(|value| [name.into(), value]));
    };
    let text = |value: &dyn ToString| OsString::from(value.to_string());

    // A saved input is of use only where something can answer it.
    let saved = report.saved.input.as_ref().filter(|_| report.task.can_answer());
    match (saved, report.judgement.failed_case()) {
        (Some(path), _) => option("--input", Some(path.into())),
        (None, Some(failed)) if failed.purpose == Purpose::OwnInput => {
            option("--input", Some(text(&failed.name)))
        }
        (None, Some(failed)) if failed.seed.is_none() => option("--case", Some(text(&failed.name))),
        (None, Some(failed)) => {
            option("--stress", Some("1".into()));
            option("--seed", failed.seed.map(|seed| text(&seed)));
        }
        (None, None) => {}
    }
    option("--reference", args.run.reference.as_ref().map(Into::into));
    option("--runtime", args.run.runtime.map(|runtime| runtime.name().into()));
    option("--time-limit", args.run.time_limit.map(|limit| text(&limit.as_secs_f64())));
    option("--memory-limit", args.run.memory_limit.map(|limit| text(&limit)));
    let flags = [("--sanitize", args.sanitize), ("--no-save", args.no_save)];
    words.extend(flags.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag.into()));
    words.push(args.source.as_ref().map_or("--".into(), Into::into));
    words.extend(args.command.iter().cloned());
    shell::command_line(&words)
}

/// After `py -m gridlab` or `cargo run`, the bare name may start nothing. A report that is saved or
/// piped keeps that name, since it may be read on another computer.
fn own_name() -> OsString {
    const NAME: &str = "gridlab";
    let needs_path = io::stdout().is_terminal() && which::which(NAME).is_err();
    std::env::args_os().next().filter(|_| needs_path).unwrap_or_else(|| NAME.into())
}
