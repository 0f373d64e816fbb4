//! Other people's text, made safe to print.

use std::path::Path;

/// One line of someone else's text, with control and direction characters as escapes.
pub fn printable(text: &str) -> String {
    let needs_escape =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if needs_escape(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// As [`printable`], but line ends and tabs stay.
pub fn printable_lines(text: &str) -> String {
    let line = |line: &str| line.split('\t').map(printable).collect::<Vec<_>>().join("\t");
    text.replace("\r\n", "\n").split('\n').map(line).collect::<Vec<_>>().join("\n")
}

pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
