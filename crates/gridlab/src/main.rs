//! The `gridlab` program.

mod cli;
mod commands;
mod diagnostic;
mod failure;
mod input;
mod os;
mod terminal;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::parse().run().unwrap_or_else(failure::Failure::report)
}
