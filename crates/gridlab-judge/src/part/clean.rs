//! Turns a case as a person saved it into what a program should read.

use crate::files::decode;

/// Marks the end of a file on Windows.
const CTRL_Z: u8 = 0x1A;
pub(crate) const NO_BREAK_SPACE: &str = "\u{A0}";

/// UTF-8 with no mark and only LF. Every space and every line is kept.
pub(crate) fn decoded(bytes: Vec<u8>) -> Vec<u8> {
    if bytes.is_ascii() && memchr::memchr(b'\r', &bytes).is_none() {
        return bytes;
    }
    decode(&bytes).into_bytes()
}

/// `decoded` text with no spaces at the ends of lines, no blank lines at the end, and a last LF.
pub(crate) fn trimmed(decoded: &[u8]) -> Vec<u8> {
    // Copying from a web page brings these.
    let with_plain_spaces = str::from_utf8(decoded)
        .ok()
        .filter(|text| text.contains(NO_BREAK_SPACE))
        .map(|text| text.replace(NO_BREAK_SPACE, " "));
    let text = with_plain_spaces.as_ref().map_or(decoded, String::as_bytes).trim_ascii_end();
    let text = text.strip_suffix(&[CTRL_Z]).unwrap_or(text).trim_ascii_end();
    let mut trimmed = Vec::with_capacity(text.len() + 1);
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        trimmed.extend(line.trim_ascii_end());
        trimmed.push(b'\n');
    }
    trimmed
}

#[test]
fn every_way_of_saving_gives_the_same_case() {
    let utf16 = "\u{FEFF}2\r\n\r\n a b\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        "2\n\n a b",
        "\u{FEFF}2 \r\n\t\r\n a b \r\n\r\n",
        "2\r\r a\u{A0}b\u{A0}\r",
        "2\n\n a b\n\x1A",
    ];
    for saved in texts.map(Vec::from).into_iter().chain([utf16]) {
        assert_eq!(trimmed(&decoded(saved)), b"2\n\n a b\n");
    }
    assert_eq!(trimmed(b" \n\n"), b"");
}

/// An input or an answer as a person saved it, as a program gets it from a problem's folder: in
/// UTF-8, with LF, and with no spaces or blank lines at the ends.
pub fn tidy_text(saved: Vec<u8>) -> Vec<u8> {
    trimmed(&decoded(saved))
}
