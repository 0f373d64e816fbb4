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
    let mut root = Cli::command().disable_help_subcommand(true).mut_subcommands(|command| {
        // The problems would be listed again under every command.
        command.mut_args(|arg| {
            let is_problem = arg.get_id() == "problem";
            arg.hide_possible_values(is_problem)
        })
    });
    root.build();
    let (man, mut roff) = (Man::new(root.clone()), Vec::new());
    man.render_title(&mut roff)?;
    man.render_name_section(&mut roff)?;
    man.render_synopsis_section(&mut roff)?;
    man.render_description_section(&mut roff)?;
    let mut page = String::from_utf8_lossy(&roff).into_owned();

    for command in root.get_subcommands() {
        let (man, mut roff) = (Man::new(command.clone()), Vec::new());
        man.render_description_section(&mut roff)?;
        man.render_options_section(&mut roff)?;
        page += &format!(".SH {}\n", command.get_name().to_uppercase());
        page += &verbatim(command.clone().render_usage());
        for line in String::from_utf8_lossy(&roff).lines() {
            page += if line.starts_with(".SH") { ".PP" } else { line };
            page.push('\n');
        }
        page += &verbatim(command.get_after_help().cloned().unwrap_or_default());
    }
    Ok(page
        + ".SH EXAMPLES AND EXIT CODES\n"
        + &verbatim(root.get_after_help().cloned().unwrap_or_default()))
}

/// Help text, with its lines kept.
fn verbatim(text: clap::builder::StyledStr) -> String {
    format!(".PP\n.nf\n{}\n.fi\n", text.to_string().replace('-', "\\-"))
}
