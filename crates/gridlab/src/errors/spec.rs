//! A mistake in a written spec, and an input that breaks one.

use std::path::Path;

use gridlab_core::{Text, text};
use gridlab_judge::{SPEC_FILE, SpecError, Violation};
use textwrap::core::display_width;

use super::problem::quote;
use crate::term::{printable, printable_lines, printable_path};

/// How much of a long line is shown before the mistake, and from it on.
const CONTEXT_CHARS: usize = 30;
const SHOWN_CHARS: usize = 70;

/// Its place and its cause, the line with a pointer, and the likely fix.
pub fn in_spec(path: &Path, error: &SpecError) -> Text {
    text!(
        "{path}, line {line}: {cause}\n{pointed}\n{fix}",
        "{path}, {line}번째 줄: {cause}\n{pointed}\n{fix}",
        path = printable_path(path),
        line = error.line,
        cause = escaped(&error.cause),
        pointed = pointed(error),
        fix = escaped(&error.fix),
    )
}

/// Shows both lines, since either may be the wrong one.
pub fn violation(input: &Text, violation: &Violation) -> Text {
    text!(
        "{input} is not a valid input: {cause}\n\
         Line {input_line} of the input:\n{input_text}\nLine {spec_line} of {SPEC_FILE}:\n{spec_text}",
        "{input}: 올바른 입력이 아닙니다. {cause}\n\
         입력의 {input_line}번째 줄:\n{input_text}\n{SPEC_FILE}의 {spec_line}번째 줄:\n{spec_text}",
        input = input,
        cause = escaped(&violation.cause),
        input_line = violation.input_line,
        input_text = quoted_line(&violation.input_text),
        spec_line = violation.spec_line,
        spec_text = quoted_line(&violation.spec_text),
    )
}

fn quoted_line(line: &str) -> Text {
    if line.trim().is_empty() { text!("  (nothing)", "  (없음)") } else { quote(line.trim()) }
}

/// A message may quote the user's words.
fn escaped(message: &Text) -> Text {
    Text::from_fn(|language| printable_lines(message.get(language)))
}

fn pointed(error: &SpecError) -> String {
    let (before, rest) =
        error.source.split_at_checked(error.span.start).unwrap_or(("", &error.source));
    let before = match before.char_indices().nth_back(CONTEXT_CHARS) {
        Some((start, _)) => format!("…{}", printable(&before[start..])),
        None => printable(before.trim_start()),
    };
    let shown: String = rest.chars().take(SHOWN_CHARS).collect();
    let marked = display_width(&printable(shown.get(..error.span.len()).unwrap_or(&shown)));
    format!(
        "  {before}{}{}\n  {}{}",
        printable(&shown),
        if shown.len() < rest.len() { "…" } else { "" },
        " ".repeat(display_width(&before)),
        "^".repeat(marked.max(1)),
    )
}
