//! Help in the reader's language.
//!
//! clap keeps one string for each piece of help. [`bilingual!`] packs both languages into that
//! string, and [`localize`] unpacks the reader's before anything is parsed:
//!
//! ```ignore
//! #[derive(clap::Args)]
//! #[command(about = bilingual!("Greet", "인사합니다"), after_help = examples!("gridlab greet"))]
//! pub struct Args {
//!     #[arg(long, value_name = bilingual!("NAME", "이름"), help = bilingual!("Whom", "받을 사람"))]
//!     name: Option<String>,
//! }
//! ```
//!
//! As in a doc comment, what follows a blank line is shown by `--help` and not by `-h`.

use clap::{Arg, ArgAction, Command};
use gridlab_core::{Language, Text, text};

// Private-use characters, which `bilingual!` puts around its two halves.
const ENGLISH_START: char = '\u{E000}';
const KOREAN_START: char = '\u{E001}';
const KOREAN_END: char = '\u{E002}';

/// A string in English and in Korean. `concat!` joins it to others, and to text that both share.
macro_rules! bilingual {
    ($english:literal, $korean:literal $(,)?) => {
        concat!('\u{E000}', $english, '\u{E001}', $korean, '\u{E002}')
    };
}

/// Command lines under a heading, for `after_help`.
macro_rules! examples {
    ($($line:literal),+ $(,)?) => {
        concat!($crate::cli::help::bilingual!("Examples:", "예시:"), $("\n  ", $line),+)
    };
}

pub(crate) use {bilingual, examples};

pub const USAGE_HEADING: Text = Text::fixed("Usage:", "사용법:");

/// The command, built, with all its help in `language`.
pub fn localize(command: Command, language: Language) -> Command {
    let mut command = unpack_command(command, language);
    // This adds `--help`, `--version` and the `help` command.
    command.build();
    reword_command(command, language)
}

fn unpack(packed: impl ToString, language: Language) -> String {
    let mut is_shown = true;
    let keeps = |&c: &char| {
        match c {
            ENGLISH_START => is_shown = language != Language::Korean,
            KOREAN_START => is_shown = language == Language::Korean,
            KOREAN_END => is_shown = true,
            _ => return is_shown,
        }
        false
    };
    packed.to_string().chars().filter(keeps).collect()
}

/// The first paragraph, and the whole if there is more.
fn short_and_long(text: String) -> (String, Option<String>) {
    match text.split_once("\n\n") {
        Some((first, _)) => (first.to_owned(), Some(text)),
        None => (text, None),
    }
}

fn unpack_command(mut command: Command, language: Language) -> Command {
    if let Some(about) = command.get_about() {
        let (short, long) = short_and_long(unpack(about, language));
        command = command.about(short);
        if let Some(long) = long {
            command = command.long_about(long);
        }
    }
    if let Some(usage) = command.get_overridden_usage().cloned() {
        command = command.override_usage(unpack(usage, language));
    }
    if let Some(after) = command.get_after_help().cloned() {
        command = command.after_help(unpack(after, language));
    }
    command
        .subcommand_value_name(text!("COMMAND", "명령").get(language).to_owned())
        .mut_args(|arg| unpack_arg(arg, language))
        .mut_subcommands(|subcommand| unpack_command(subcommand, language))
}

fn unpack_arg(mut arg: Arg, language: Language) -> Arg {
    if let Some([name]) = arg.get_value_names() {
        let name = unpack(name, language);
        arg = arg.value_name(name);
    }
    let (short, long) =
        short_and_long(unpack(arg.get_help().cloned().unwrap_or_default(), language));
    match long {
        Some(long) => arg.help(short).long_help(long),
        None => arg.help(short),
    }
}

/// Replaces what clap writes by itself, which is always English.
fn reword_command(mut command: Command, language: Language) -> Command {
    let word = |text: Text| text.get(language).to_owned();
    if command.get_name() == "help" {
        command = command.about(word(text!(
            "Print this help, or that of a command",
            "이 도움말이나 명령별 도움말을 출력합니다"
        )));
    }
    let usage = command.render_usage().ansi().to_string();
    let (_heading, usage) = usage.split_once(' ').unwrap_or_default();
    let style = *command.get_styles().get_usage();
    command
        .override_usage(usage.replace("[OPTIONS]", &word(text!("[OPTIONS]", "[옵션]"))))
        .help_template(format!(
            "{{about-with-newline}}\n{style}{}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}",
            word(USAGE_HEADING)
        ))
        .subcommand_help_heading(word(text!("Commands", "명령")))
        .mut_args(|arg| reword_arg(arg, language))
        .mut_subcommands(|subcommand| reword_command(subcommand, language))
}

fn reword_arg(arg: Arg, language: Language) -> Arg {
    let word = |text: Text| text.get(language).to_owned();
    let arg = match arg.get_index() {
        // Under a heading that is not clap's own, they would be sorted by name.
        Some(index) => arg.help_heading(word(text!("Arguments", "인자"))).display_order(index),
        None => arg.help_heading(word(text!("Options", "옵션"))),
    };
    match arg.get_action() {
        ArgAction::Help if arg.get_long_help().is_some() => {
            arg.help(word(text!(
                "Print help (more with --help)",
                "도움말을 출력합니다 (자세히: --help)"
            )))
            .long_help(word(text!("Print help (less with -h)", "도움말을 출력합니다 (간단히: -h)")))
        }
        ArgAction::Help => arg.help(word(text!("Print help", "도움말을 출력합니다"))),
        ArgAction::Version => arg.help(word(text!("Print the version", "버전을 출력합니다"))),
        action if action.takes_values() => describe_values(arg, language),
        _ => arg,
    }
}

/// Adds the default and the possible values to the first paragraph of the help.
fn describe_values(mut arg: Arg, language: Language) -> Arg {
    let short = arg.get_help().map(ToString::to_string).unwrap_or_default();
    let mut described = short.clone();
    if let [default] = arg.get_default_values() {
        let default = default.display();
        described += text!(" [default: {default}]", " [기본값: {default}]").get(language);
    }
    let values = arg.get_possible_values();
    if !values.is_empty() {
        let names = values.iter().map(|value| value.get_name()).collect::<Vec<_>>().join(", ");
        described += text!(" [possible values: {names}]", " [가능한 값: {names}]").get(language);
    }
    if let Some(long) = arg.get_long_help().map(ToString::to_string) {
        arg = arg.long_help(long.replacen(&short, &described, 1));
    }
    arg.help(described).hide_default_value(true).hide_possible_values(true)
}
