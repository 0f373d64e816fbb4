//! Printing for people: styles, and escapes for control characters.

use std::io::{self, Write};
use std::path::Path;

use anstream::stream::{AsLockedWrite, RawStream};
use anstyle::{AnsiColor, Style};
use gridlab_core::{Language, Text, text};
use textwrap::{Options, WordSeparator, WordSplitter};

use crate::os;

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const STRONG: Style = Style::new().bold();

/// Standard output could not be written to.
#[derive(Debug)]
pub struct OutputError(pub io::Error);

/// Prints styled text to standard output, without the styles unless that is a terminal.
pub fn print(text: &str) -> Result<(), OutputError> {
    write(io::stdout(), os::pipe_encoder(&io::stdout()), text).map_err(OutputError)
}

/// Prints an input, an answer or the text of a file exactly as it is.
pub fn print_bytes(bytes: &[u8]) -> Result<(), OutputError> {
    let mut out = io::stdout();
    out.write_all(bytes).and_then(|()| out.flush()).map_err(OutputError)
}

/// Prints a line of progress or advice to standard error.
pub fn note(text: &str) {
    // Advice that cannot be shown is no reason to stop.
    let _ = write(io::stderr(), os::pipe_encoder(&io::stderr()), &format!("{text}\n"));
}

fn write(
    mut stream: impl RawStream + AsLockedWrite,
    encoder: Option<fn(&str) -> Vec<u8>>,
    text: &str,
) -> io::Result<()> {
    if let Some(encode) = encoder {
        stream.write_all(&encode(&anstream::adapter::strip_str(text).to_string()))?;
        return stream.flush();
    }
    let mut stream = anstream::AutoStream::auto(stream);
    stream.write_all(text.as_bytes())?;
    stream.flush()
}

/// Prints advice to standard error, marked as a note.
pub fn advise(advice: &Text, language: Language) {
    let line = text!("note: {advice}", "참고: {advice}", advice = advice);
    note(&fit_to_stderr(line.get(language)));
}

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

/// One line of someone else's text, with control and direction characters as escapes.
pub fn printable(text: &str) -> String {
    let needs_escape =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if needs_escape(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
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
