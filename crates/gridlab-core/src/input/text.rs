//! The characters of a line, which may be in any encoding, and how to show them safely.

use std::fmt;

use crate::grid::Alphabet;

/// One column of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    Char(char),
    /// A byte that is not part of any UTF-8 character.
    Byte(u8),
}

/// Decodes no further than it is asked to, since most callers want only the first unit.
pub(super) fn units(mut text: &[u8]) -> impl Iterator<Item = Unit> {
    std::iter::from_fn(move || {
        let &first = text.first()?;
        let decoded = if first.is_ascii() {
            Some(char::from(first))
        } else {
            text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next()
        };
        text = &text[decoded.map_or(1, char::len_utf8)..];
        Some(decoded.map_or(Unit::Byte(first), Unit::Char))
    })
}

pub(super) fn visible(text: &[u8]) -> impl Iterator<Item = Unit> {
    units(text).filter(|unit| !unit.is_blank())
}

impl Unit {
    pub fn is_blank(self) -> bool {
        match self {
            Self::Char(' ' | '\t' | '\u{A0}' | '\u{202F}' | '\u{205F}' | '\u{3000}') => true,
            // Typographic spaces, then the zero-width ones.
            Self::Char('\u{2000}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}') => true,
            // The no-break space of a file that Windows saved as "ANSI".
            Self::Byte(byte) => byte == 0xA0,
            Self::Char(_) => false,
        }
    }

    pub fn ascii(self) -> Option<u8> {
        match self {
            Self::Char(c) if c.is_ascii() => Some(c as u8),
            _ => None,
        }
    }

    pub fn symbol(self, alphabet: &Alphabet) -> Option<u8> {
        alphabet.symbol_for(self.ascii()?)
    }

    /// For the "found" half of an error.
    pub fn describe(self) -> String {
        match self {
            Self::Char(' ') => "a space".into(),
            Self::Char('\t') => "a tab".into(),
            Self::Char(c) if !is_printable(c) => format!("the character U+{:04X}", u32::from(c)),
            Self::Char(c) if c.is_ascii() => format!("`{c}`"),
            Self::Char(c) => format!("`{c}` (U+{:04X})", u32::from(c)),
            Self::Byte(byte) => format!("the byte 0x{byte:02X}, which is not UTF-8"),
        }
    }
}

/// False for whatever is invisible, combines with its neighbour or could steer a terminal.
fn is_printable(c: char) -> bool {
    matches!(c, ' '..='~') || c.escape_debug().len() == 1
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(c) if is_printable(c) => write!(f, "{c}"),
            Self::Char(c) => write!(f, "{}", c.escape_debug()),
            Self::Byte(byte) => write!(f, "\\x{byte:02X}"),
        }
    }
}

/// The start of a line in backticks, for the "found" half of an error.
pub(super) fn quote(text: &[u8]) -> String {
    const SHOWN: usize = 24;
    let text = text.trim_ascii();
    let start: String = units(text).take(SHOWN).map(|unit| unit.to_string()).collect();
    let more = if units(text).nth(SHOWN).is_some() { "…" } else { "" };
    format!("`{start}{more}`")
}

/// Whether more than half of the visible characters are cells.
pub(super) fn is_row(text: &[u8], alphabet: &Alphabet) -> bool {
    let balance = |unit: Unit| if unit.symbol(alphabet).is_some() { 1 } else { -1 };
    visible(text).map(balance).sum::<isize>() > 0
}

/// A Markdown code fence, with what follows it on its line, such as the name of a language.
pub(super) fn fence(text: &[u8]) -> Option<Vec<Unit>> {
    let mark = visible(text).next().filter(|unit| matches!(unit, Unit::Char('`' | '~')))?;
    let marks = visible(text).take_while(|&unit| unit == mark).count();
    (marks >= 3).then(|| visible(text).skip(marks).collect())
}

/// The column of the first visible character.
pub(super) fn first_column(text: &[u8]) -> usize {
    units(text).take_while(|unit| unit.is_blank()).count() + 1
}
