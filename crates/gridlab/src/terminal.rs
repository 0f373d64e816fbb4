//! Printing for people: styles, and escapes for control characters.

use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const STRONG: Style = Style::new().bold();

/// Standard output could not be written to.
#[derive(Debug)]
pub struct OutputError(pub io::Error);

/// Prints styled text to standard output, without the styles unless that is a terminal.
pub fn print(text: &str) -> Result<(), OutputError> {
    let mut out = anstream::stdout();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(OutputError)
}

/// Prints a line of progress or advice to standard error.
pub fn note(text: &str) {
    // Advice that cannot be shown is no reason to stop.
    let _ = writeln!(anstream::stderr(), "{text}");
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

/// `COLUMNS` if it is set, or else the width of the terminal, or else 80.
pub fn width() -> usize {
    let set = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || terminal_size::terminal_size_of(io::stdout()).map(|size| size.0.0.into());
    set.or_else(measured).filter(|&width| width > 0).unwrap_or(80)
}
