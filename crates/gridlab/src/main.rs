//! The `gridlab` program.

mod cli;
mod commands;
mod diagnostic;
mod export;
mod failure;
mod files;
mod input;
mod judge;
mod markdown;
mod os;
mod terminal;

use std::process::ExitCode;

fn main() -> ExitCode {
    if os::supervise_if_asked() {
        return ExitCode::SUCCESS;
    }
    cli::parse().run().unwrap_or_else(failure::Failure::report)
}
