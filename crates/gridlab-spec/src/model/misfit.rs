//! How an input's text can fail to fit a format.

use gridlab_core::{Text, text};

use super::{FieldId, Format};

/// Why reading stopped. It becomes words only at the end, as options are tried on every line.
#[derive(Clone, Copy)]
pub(super) enum Misfit<'a> {
    Value(FieldId, &'a [u8]),
    Fixed(&'a str, &'a [u8]),
    LongLine(&'a [u8]),
    NoOption(&'a [u8]),
    Count(i128),
    Ended,
    Unended,
}

impl Misfit<'_> {
    pub fn cause(self, format: &Format) -> Text {
        match self {
            Misfit::Value(field, b"") => text!(
                "the line ends before {name}",
                "{name} 값이 나오기 전에 줄이 끝납니다",
                name = format.fields[field].name
            ),
            Misfit::Value(field, found) if format.fields[field].places() == 0 => text!(
                "{name} must be an integer within its bounds, but is `{found}`",
                "{name} 값은 범위 안의 정수여야 하는데 `{found}`입니다",
                name = format.fields[field].name,
                found = shown(found)
            ),
            Misfit::Value(field, found) => text!(
                "{name} must be a number with at most {places} decimal places, but is `{found}`",
                "{name} 값은 소수점 아래 {places}자리 이하의 수여야 하는데 `{found}`입니다",
                name = format.fields[field].name,
                places = format.fields[field].places(),
                found = shown(found)
            ),
            Misfit::Fixed(word, found) => text!(
                "`{found}` stands where `{word}` must",
                "`{word}` 자리에 다른 값(`{found}`)이 있습니다",
                word = shown(word.as_bytes()),
                found = shown(found)
            ),
            Misfit::LongLine(rest) => text!(
                "the line has more than the spec says: `{rest}`",
                "줄에 명세보다 많은 값이 있습니다: `{rest}`",
                rest = shown(rest)
            ),
            Misfit::NoOption(line) => text!(
                "`{line}` is none of the lines under `one of`",
                "`one of` 아래의 어느 줄과도 맞지 않습니다: `{line}`",
                line = shown(line)
            ),
            Misfit::Count(count) => text!(
                "a list or repeat cannot have {count} items here",
                "여기서 목록이나 반복의 개수는 {count}일 수 없습니다",
                count = count
            ),
            Misfit::Ended => text!("the input ends too early", "입력이 너무 일찍 끝납니다"),
            Misfit::Unended => text!(
                "the input goes on after the spec's last line",
                "명세의 마지막 줄 뒤에도 입력이 이어집니다"
            ),
        }
    }
}

/// The start of someone's text, safe to print.
pub(crate) fn shown(text: &[u8]) -> String {
    const MOST_CHARACTERS: usize = 40;
    let text = String::from_utf8_lossy(&text[..text.len().min(4 * MOST_CHARACTERS + 4)]);
    let mut characters = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let start: String = characters.by_ref().take(MOST_CHARACTERS).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
