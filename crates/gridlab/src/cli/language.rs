//! Chooses the reader's language.

use std::ffi::OsString;

use gridlab_core::Language;

/// The first that is set decides.
const VARIABLES: [&str; 4] = ["GRIDLAB_LANG", "LC_ALL", "LC_MESSAGES", "LANG"];

/// The language of the last `--lang`, and the other arguments.
///
/// This comes before the parser, whose help and errors are already in the language. A `--lang`
/// with a wrong value is left for the parser to refuse, and so is all that follows `--`.
pub fn take_option(mut arguments: &[OsString]) -> (Option<Language>, Vec<&OsString>) {
    let (mut language, mut others) = (None, Vec::new());
    while let [argument, rest @ ..] = arguments
        && argument != "--"
    {
        let (code, after_code) = match rest {
            [value, rest @ ..] if argument == "--lang" => (value.to_str(), rest),
            _ => (argument.to_str().and_then(|text| text.strip_prefix("--lang=")), rest),
        };
        if let Some(chosen) = code.and_then(of_code) {
            (language, arguments) = (Some(chosen), after_code);
        } else {
            others.push(argument);
            arguments = rest;
        }
    }
    others.extend(arguments);
    (language, others)
}

/// By `GRIDLAB_LANG`, or else by the locale.
pub fn from_environment() -> Language {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    // Windows and macOS keep a setting of their own, for where no variable is set.
    let locale = VARIABLES.into_iter().find_map(variable).or_else(sys_locale::get_locale);
    locale.and_then(|name| of_locale(&name)).unwrap_or(Language::English)
}

/// For a name such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
fn of_locale(name: &str) -> Option<Language> {
    of_code(&name.split(['_', '-', '.', '@']).next()?.to_ascii_lowercase())
}

fn of_code(code: &str) -> Option<Language> {
    match code {
        "en" => Some(Language::English),
        "ko" => Some(Language::Korean),
        _ => None,
    }
}
