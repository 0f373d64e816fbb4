//! `gridlab completions`

use std::process::ExitCode;

use clap_complete::Shell;
use gridlab_core::Language;

use crate::cli::help::{bilingual, examples};
use crate::errors::CommandError;
use crate::term;

#[derive(clap::Args)]
#[command(
    about = bilingual!(
        "Print the script that makes a shell complete gridlab's commands",
        "셸 자동 완성 스크립트를 출력합니다"
    ),
    after_help = concat!(
        examples!(
            "source <(gridlab completions bash)",
            "gridlab completions powershell | Out-String | Invoke-Expression",
        ),
        bilingual!(
            "\n\nTo keep the completions, add that line to ~/.bashrc or $PROFILE.",
            "\n\n계속 쓰려면 위의 줄을 ~/.bashrc 또는 $PROFILE 파일에 넣으세요."
        ),
    ),
)]
pub struct Args {
    #[arg(value_name = bilingual!("SHELL", "셸"), help = bilingual!("The shell", "사용하는 셸"))]
    shell: Shell,
}

/// `parser` gives the whole command line, described in a language.
pub fn run(
    args: &Args,
    language: Language,
    parser: fn(Language) -> clap::Command,
) -> Result<ExitCode, CommandError> {
    // PowerShell decodes a pipe by the console's code page, in which only ASCII is safe.
    let language = if args.shell == Shell::PowerShell { Language::English } else { language };
    // Into memory first, since `generate` panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut parser(language), "gridlab", &mut script);
    term::print(&String::from_utf8_lossy(&script))?;
    Ok(ExitCode::SUCCESS)
}
