//! Undoes what editors and web pages do to text, and keeps the lines' numbers.

use unicode_normalization::UnicodeNormalization;

pub(super) fn tidy_lines(text: &str) -> Vec<String> {
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\t', "    ");
    let text: String = text.chars().filter_map(tidy).nfc().collect();
    let line = |line: &str| match line.trim_start().starts_with("```") {
        true => "#".to_owned(),
        false => line.trim_end().to_owned(),
    };
    text.trim_end().lines().map(line).collect()
}

fn tidy(character: char) -> Option<char> {
    match character {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '−' | '‐'..='—' => Some('-'),
        _ if character.is_whitespace() => Some(' '),
        _ if character.is_control() => Some(char::REPLACEMENT_CHARACTER),
        _ => Some(character),
    }
}
