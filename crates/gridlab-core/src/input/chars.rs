//! The characters of a line, which may be in any encoding, and how to show them safely.

use std::fmt;

use crate::grid::Alphabet;
use crate::text::wording::verbatim;
use crate::{Text, text};

/// How far each full-width form, as a Korean keyboard can type it, lies from its ASCII character.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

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

    /// The ASCII character that this stands for, and how many of it.
    pub fn stands_for(self) -> Option<(u8, usize)> {
        match self {
            Self::Char(c) if c.is_ascii() => Some((c as u8, 1)),
            Self::Char(c @ '！'..='～') => Some(((u32::from(c) - FULL_WIDTH_OFFSET) as u8, 1)),
            // Editors turn three dots into this.
            Self::Char('…') => Some((b'.', 3)),
            _ => None,
        }
    }

    /// The symbol of the cells that this stands for, and how many they are.
    pub fn cells(self, alphabet: &Alphabet) -> Option<(u8, usize)> {
        let (ascii, count) = self.stands_for()?;
        Some((alphabet.symbol_for(ascii)?, count))
    }

    pub fn digit(self) -> Option<usize> {
        let (ascii, _) = self.stands_for()?;
        ascii.is_ascii_digit().then(|| usize::from(ascii - b'0'))
    }

    pub fn is_separator(self) -> bool {
        matches!(self.stands_for(), Some((b',' | b';', _)))
    }

    /// A byte that is not UTF-8 is taken for part of a letter in another encoding.
    pub fn is_alphanumeric(self) -> bool {
        match self {
            Self::Char(c) => c.is_alphanumeric(),
            Self::Byte(_) => true,
        }
    }

    /// `ascii` itself if this is ASCII, or else its full-width form.
    pub fn in_same_width(self, ascii: u8) -> Self {
        let offset = if self.ascii().is_some() { 0 } else { FULL_WIDTH_OFFSET };
        char::from_u32(u32::from(ascii) + offset).map_or(self, Self::Char)
    }

    pub fn push_to(self, bytes: &mut Vec<u8>) {
        match self {
            Self::Char(c) if c.is_ascii() => bytes.push(c as u8),
            Self::Char(c) => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
            Self::Byte(byte) => bytes.push(byte),
        }
    }

    /// For the "found" half of an error.
    pub fn describe(self) -> Text {
        match self {
            Self::Char(' ') => text!("a space", "공백"),
            Self::Char('\t') => text!("a tab", "탭"),
            Self::Char(c) => {
                let code = format!("U+{:04X}", u32::from(c));
                match (is_printable(c), c.is_ascii()) {
                    (false, _) => text!("the character {code}", "보이지 않는 문자 {code}"),
                    (true, true) => verbatim(format!("`{c}`")),
                    (true, false) => verbatim(format!("`{c}` ({code})")),
                }
            }
            Self::Byte(byte) => text!(
                "the byte 0x{byte:02X}, which is not UTF-8",
                "UTF-8 문자가 아닌 바이트 0x{byte:02X}"
            ),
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
pub(super) fn quote(text: &[u8]) -> Text {
    const SHOWN: usize = 24;
    let text = text.trim_ascii();
    let start: String = units(text).take(SHOWN).map(|unit| unit.to_string()).collect();
    let more = if units(text).nth(SHOWN).is_some() { "…" } else { "" };
    verbatim(format!("`{start}{more}`"))
}

/// The column of the first visible character.
pub(super) fn first_column(text: &[u8]) -> usize {
    units(text).take_while(|unit| unit.is_blank()).count() + 1
}
