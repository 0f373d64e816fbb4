//! The `gridlab` program.

mod arguments;
mod cli;
mod commands;
mod diagnostic;
mod export;
mod failure;
mod files;
mod help;
mod input;
mod interruption;
mod judge;
mod language;
mod markdown;
mod message;
mod os;
mod table;
mod terminal;
mod usage;

use std::process::ExitCode;

fn main() -> ExitCode {
    if os::supervise_if_asked() {
        return ExitCode::SUCCESS;
    }
    cli::run(&std::env::args_os().collect::<Vec<_>>())
}
