//! Printing for people: styles, and text that cannot steer a terminal.

use std::io::Write;
use std::path::Path;

use anstyle::{AnsiColor, Style};

use crate::failure::Failure;

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const STRONG: Style = Style::new().bold();

/// Prints styled text to standard output, without the styles unless that is a terminal.
pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = anstream::stdout();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Failure::Output)
}

/// Prints a line of progress or advice to standard error.
pub fn note(text: &str) {
    // Advice that cannot be shown is no reason to stop.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// One line of someone else's text, with control and direction characters as escapes.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if steers(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// `COLUMNS` if it is set, or else the width of the terminal, or else 80.
pub fn width() -> usize {
    let set = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured =
        || terminal_size::terminal_size_of(std::io::stdout()).map(|size| size.0.0.into());
    set.or_else(measured).filter(|&width| width > 0).unwrap_or(80)
}

/// Such as "1 case" or "2 cases".
pub fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
