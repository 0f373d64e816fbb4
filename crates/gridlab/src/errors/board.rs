//! Draws an input error with its line and a pointer.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use gridlab_core::{InputError, Language, Text, text};
use textwrap::core::display_width;

use crate::term::{fit_beside_margin, fit_to_stderr};

/// For standard error. The text is styled; `anstream` strips that where it is not wanted.
pub fn render(name: &Text, error: &InputError, note: Option<&Text>, language: Language) -> String {
    let word = |text: Text| text.get(language).to_owned();
    let error = error.clone().in_language(language);
    let (line, column) = (error.line(), error.column());
    let (summary, expected, found) = (error.summary(), error.expected(), error.found());
    // The excerpt is cropped and escaped, so the place is stated and not worked out from it.
    let title = text!(
        "{name}, line {line}, column {column}: {summary}",
        "{name}, {line}번째 줄, {column}번째 글자: {summary}",
        name = name
    );
    let label = text!("expected {expected}, found {found}", "기대: {expected} / 실제: {found}");
    let (excerpt, marked) = error.excerpt();
    let footer = |level: Level<'static>, heading: Text, message: &str| {
        let margin = display_width(&format!("{line} = {}: ", heading.get(language)));
        level.with_name(word(heading)).message(fit_beside_margin(message, margin))
    };
    let report = Level::ERROR
        .with_name(word(text!("error", "오류")))
        .primary_title(word(title))
        .element(
            Snippet::source(format!("{excerpt}\n"))
                .line_start(line)
                .annotation(AnnotationKind::Primary.span(marked).label(word(label))),
        )
        .elements(error.hints().map(|hint| footer(Level::HELP, text!("help", "도움말"), hint)))
        .elements(note.map(|note| footer(Level::NOTE, text!("note", "참고"), note.get(language))));
    fit_to_stderr(&Renderer::styled().term_width(usize::MAX / 2).render(&[report]))
}
