//! How wide the terminal is, and text that fits it.

use std::io;

use textwrap::{Options, WordSeparator, WordSplitter};

/// Breaks long lines at spaces if standard error is a terminal, which would break them anywhere.
pub fn fit_to_stderr(text: &str) -> String {
    fit_beside_margin(text, 0)
}

/// As [`fit_to_stderr`], for lines that will be indented by `margin` columns.
pub fn fit_beside_margin(text: &str, margin: usize) -> String {
    let Some((width, _)) = terminal_size::terminal_size_of(io::stderr()) else {
        return text.into();
    };
    let fit = |line: &str| {
        let content = line.trim_start_matches(' ');
        let indent = &line[..line.len() - content.len()];
        wrap(content, usize::from(width.0).saturating_sub(margin), indent, indent)
    };
    text.split('\n').map(fit).collect::<Vec<_>>().join("\n")
}

/// Fills lines of `width` columns, indents included. Korean, like English, breaks only at spaces.
pub fn wrap(text: &str, width: usize, first_indent: &str, later_indent: &str) -> String {
    let options = Options::new(width)
        .initial_indent(first_indent)
        .subsequent_indent(later_indent)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options)
}

/// `COLUMNS` if it is set, or else the width of the terminal that standard output goes to.
pub fn known_width() -> Option<usize> {
    let set = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || terminal_size::terminal_size_of(io::stdout()).map(|size| size.0.0.into());
    set.or_else(measured).filter(|&width| width > 0)
}

/// The [known width](known_width), or else 80.
pub fn width() -> usize {
    known_width().unwrap_or(80)
}
