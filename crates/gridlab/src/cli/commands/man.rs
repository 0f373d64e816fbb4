//! `gridlab man`

use std::io;
use std::process::ExitCode;

use clap::Command;
use clap::builder::StyledStr;
use clap_mangen::Man;
use gridlab_core::{Language, Text, text};

use crate::cli::help::{bilingual, examples};
use crate::errors::CommandError;
use crate::term;

#[derive(clap::Args)]
#[command(
    about = bilingual!("Print the man page", "man 페이지를 출력합니다"),
    after_help = examples!("gridlab man > gridlab.1 && man ./gridlab.1"),
)]
pub struct Args {}

/// `root` is the whole command line, described in `language`.
pub fn run(language: Language, root: Command) -> Result<ExitCode, CommandError> {
    term::print_bytes(page(&root, language).map_err(CommandError::Output)?.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// One page with a section for each command, so that there is one file to install.
fn page(root: &Command, language: Language) -> io::Result<String> {
    let heading = |title: Text| format!(".SH {}\n", title.get(language));
    // The first line tells `man` and `groff -k` the encoding.
    let mut page = b".\\\" -*- coding: UTF-8 -*-\n".to_vec();
    Man::new(root.clone()).render_title(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();

    page += &heading(text!("NAME", "이름"));
    page += &section(root, Man::render_name_section)?;
    page += &heading(text!("SYNOPSIS", "사용법"));
    page += &verbatim(root.get_overridden_usage());
    page += &heading(text!("DESCRIPTION", "설명"));
    page += &section(root, Man::render_description_section)?;
    page += &section(root, Man::render_options_section)?;

    for command in root.get_subcommands().filter(|command| command.get_name() != "help") {
        // These are described once, above.
        let command = command.clone().mut_args(|arg| {
            let is_shared = arg.is_global_set() || arg.get_id() == "help";
            arg.hide(is_shared)
        });
        page += &format!(".SH {}\n", command.get_name().to_uppercase());
        page += &verbatim(command.get_overridden_usage());
        page += ".PP\n";
        page += &section(&command, Man::render_description_section)?;
        page += &section(&command, Man::render_options_section)?;
        page += &verbatim(command.get_after_help());
    }
    page += &heading(text!("EXAMPLES AND EXIT CODES", "예시와 종료 코드"));
    Ok(page + &verbatim(root.get_after_help()))
}

/// What `render` writes, without its headings, which are English.
fn section(
    command: &Command,
    render: fn(&Man, &mut dyn io::Write) -> io::Result<()>,
) -> io::Result<String> {
    let mut roff = Vec::new();
    render(&Man::new(command.clone()), &mut roff)?;
    let roff = String::from_utf8_lossy(&roff);
    Ok(roff.split_inclusive('\n').filter(|line| !line.starts_with(".SH")).collect())
}

/// Help text, with its lines kept.
fn verbatim(text: Option<&StyledStr>) -> String {
    let text = text.map(ToString::to_string).unwrap_or_default();
    format!(".PP\n.nf\n{}\n.fi\n", text.replace('-', "\\-"))
}
