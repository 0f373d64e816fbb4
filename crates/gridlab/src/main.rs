//! The `gridlab` program.

mod arguments;
mod cli;
mod commands;
mod diagnostic;
mod export;
mod failure;
mod files;
mod fresh;
mod help;
mod input;
mod interruption;
mod judge_error;
mod language;
mod markdown;
mod message;
mod os;
mod problem;
mod progress;
mod report;
mod run_options;
mod save;
mod shell;
mod spool;
mod table;
mod terminal;
mod usage;

use std::process::ExitCode;

fn main() -> ExitCode {
    gridlab_judge::supervise_if_asked();
    cli::run(&std::env::args_os().collect::<Vec<_>>())
}
