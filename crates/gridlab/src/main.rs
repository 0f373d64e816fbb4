//! The `gridlab` program.

mod cli;
mod commands;
mod dispatch;
mod errors;
mod export;
mod files;
mod home;
mod input;
mod machine;
mod os;
mod problem;
mod report;
mod term;
mod web;
mod wording;

use std::process::ExitCode;

fn main() -> ExitCode {
    gridlab_judge::supervise_if_asked();
    dispatch::run(&std::env::args_os().collect::<Vec<_>>())
}
