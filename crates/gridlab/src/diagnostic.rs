//! Draws an input error with its line and a pointer.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use gridlab_core::InputError;

/// The text is styled; `anstream` strips that where it is not wanted.
pub fn render(name: &str, error: &InputError, note: Option<&str>) -> String {
    let (line, column) = (error.line(), error.column());
    let (excerpt, marked) = error.excerpt();
    let label = format!("expected {}, found {}", error.expected(), error.found());
    // The excerpt is cropped and escaped, so the place is stated and not worked out from it.
    let report = Level::ERROR
        .primary_title(format!("{name}, line {line}, column {column}: {}", error.summary()))
        .element(
            Snippet::source(format!("{excerpt}\n"))
                .line_start(line)
                .annotation(AnnotationKind::Primary.span(marked).label(label)),
        )
        .elements(error.hints().iter().map(|hint| Level::HELP.message(hint)))
        .elements(note.map(|note| Level::NOTE.message(note)));
    Renderer::styled().term_width(usize::MAX / 2).render(&[report])
}
