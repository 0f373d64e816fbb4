//! `gridlab man`

use std::io;
use std::process::ExitCode;

use clap::CommandFactory;
use clap_mangen::Man;

use crate::cli::Cli;
use crate::failure::Failure;
use crate::terminal;

pub fn run() -> Result<ExitCode, Failure> {
    terminal::print(&page().map_err(Failure::Output)?)?;
    Ok(ExitCode::SUCCESS)
}

/// One page with a section for each command, so that there is one file to install.
fn page() -> io::Result<String> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let (man, mut roff) = (Man::new(root.clone()), Vec::new());
    man.render_title(&mut roff)?;
    man.render_name_section(&mut roff)?;
    man.render_synopsis_section(&mut roff)?;
    man.render_description_section(&mut roff)?;
    let mut page = String::from_utf8_lossy(&roff).into_owned();

    for command in root.get_subcommands() {
        let (man, mut roff) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut roff)?;
        man.render_description_section(&mut roff)?;
        man.render_options_section(&mut roff)?;
        page += &format!(".SH {}\n", command.get_name().to_uppercase());
        for line in String::from_utf8_lossy(&roff).lines() {
            page += if line.starts_with(".SH") { ".PP" } else { line };
            page.push('\n');
        }
        page += &verbatim(command);
    }
    Ok(page + ".SH NOTES\n" + &verbatim(&root))
}

/// The examples at the end of a command's help, with their lines kept.
fn verbatim(command: &clap::Command) -> String {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    format!(".PP\n.nf\n{}\n.fi\n", text.replace('-', "\\-"))
}
