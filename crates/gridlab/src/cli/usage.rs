//! Words the parser's errors. clap's own wording is only English, and prints what was typed
//! without escaping it.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use gridlab_core::{Text, text};

use super::help::USAGE_HEADING;
use crate::term::printable;
use crate::wording::{TextError, verbatim};

/// What is wrong, then what was perhaps meant, the usage and where to find help.
pub fn describe(error: &Error) -> Text {
    let usage = error.get(ContextKind::Usage).map(|usage| {
        let usage = usage.to_string();
        let (_heading, forms) = usage.split_once(' ').unwrap_or_default();
        text!("{heading} {forms}", "{heading} {forms}", heading = USAGE_HEADING)
    });
    let help = text!(
        "For more information, try `--help`.",
        "자세한 사용법은 `--help` 옵션으로 볼 수 있습니다."
    );
    let paragraphs = [Some(fault(error)), nearest(error), usage, Some(help)];
    Text::from_fn(|language| {
        paragraphs.iter().flatten().map(|text| text.get(language)).collect::<Vec<_>>().join("\n\n")
    })
}

/// One fact about the error, safe to print; empty if the parser did not record it.
fn context(error: &Error, kind: ContextKind) -> String {
    printable(&error.get(kind).map(ToString::to_string).unwrap_or_default())
}

fn fault(error: &Error) -> Text {
    let arg = context(error, ContextKind::InvalidArg);
    let value = context(error, ContextKind::InvalidValue);
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let name = context(error, ContextKind::InvalidSubcommand);
            text!("there is no command `{name}`", "없는 명령입니다: `{name}`")
        }
        ErrorKind::UnknownArgument => {
            text!("unexpected argument `{arg}`", "알 수 없는 인자입니다: `{arg}`")
        }
        ErrorKind::MissingRequiredArgument => {
            text!("a required argument is missing: {arg}", "필요한 인자가 빠졌습니다: {arg}")
        }
        ErrorKind::ArgumentConflict => match context(error, ContextKind::PriorArg) {
            other if other == arg => {
                text!("`{arg}` can be given only once", "한 번만 쓸 수 있는 옵션입니다: {arg}")
            }
            other => text!(
                "these cannot be used together: {arg}, {other}",
                "함께 쓸 수 없는 인자입니다: {arg}, {other}"
            ),
        },
        ErrorKind::TooManyValues => {
            text!(
                "unexpected value `{value}` for `{arg}`",
                "`{arg}`에 필요 없는 값입니다: `{value}`"
            )
        }
        ErrorKind::InvalidValue if value.is_empty() => text!(
            "`{arg}` needs a value{reason}",
            "`{arg}`에 값이 필요합니다{reason}",
            reason = reason(error)
        ),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => text!(
            "invalid value `{value}` for `{arg}`{reason}",
            "`{arg}`에 쓸 수 없는 값입니다: `{value}`{reason}",
            reason = reason(error)
        ),
        ErrorKind::InvalidUtf8 => {
            text!("an argument is not valid UTF-8", "올바른 UTF-8 문자열이 아닌 인자가 있습니다")
        }
        other => text!("{other}", "인자가 올바르지 않습니다 ({other})"),
    }
}

/// A further line that says which values would do; empty if that is not known.
fn reason(error: &Error) -> Text {
    let names = context(error, ContextKind::ValidValue);
    let reason = match error.source() {
        Some(source) => match source.downcast_ref() {
            Some(TextError(text)) => text.clone(),
            None => verbatim(&source.to_string()),
        },
        None if names.is_empty() => return Text::default(),
        None => text!("expected one of {names}", "{names} 중 하나를 적으세요"),
    };
    Text::from_fn(|language| {
        reason.get(language).lines().flat_map(|line| ["\n  ", line]).collect::<String>()
    })
}

fn nearest(error: &Error) -> Option<Text> {
    let kinds =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let name = match kinds.into_iter().find_map(|kind| error.get(kind))? {
        // The nearest is last.
        ContextValue::Strings(names) => names.last()?.clone(),
        name => name.to_string(),
    };
    Some(text!("Did you mean `{name}`?", "혹시 `{name}` 아닌가요?"))
}
