//! `gridlab completions`

use std::process::ExitCode;

use clap::CommandFactory;

use crate::cli::Cli;
use crate::failure::Failure;
use crate::terminal;

/// Print the script that makes a shell complete gridlab's commands
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  source <(gridlab completions bash)\n  \
    gridlab completions powershell >> $PROFILE")]
pub struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    // Into memory first, since `generate` panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "gridlab", &mut script);
    terminal::print(&String::from_utf8_lossy(&script))?;
    Ok(ExitCode::SUCCESS)
}
