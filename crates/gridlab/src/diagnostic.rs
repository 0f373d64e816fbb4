//! Draws an input error with its line and a pointer.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use gridlab_core::{InputError, Language, Text, text};

/// The text is styled; `anstream` strips that where it is not wanted.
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
    let help_level = Level::HELP.with_name(word(text!("help", "도움말")));
    let note_level = Level::NOTE.with_name(word(text!("note", "참고")));
    let report = Level::ERROR
        .with_name(word(text!("error", "오류")))
        .primary_title(word(title))
        .element(
            Snippet::source(format!("{excerpt}\n"))
                .line_start(line)
                .annotation(AnnotationKind::Primary.span(marked).label(word(label))),
        )
        .elements(error.hints().iter().map(|hint| help_level.clone().message(hint)))
        .elements(note.map(|note| note_level.message(note.get(language))));
    Renderer::styled().term_width(usize::MAX / 2).render(&[report])
}
