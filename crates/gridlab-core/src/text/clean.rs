//! Turns a file as a person saved it into what a program should read.

use std::io::{self, BufRead, BufReader, Read};

use super::encoding::{CTRL_Z, decode_text};

/// Copying from a web page brings these.
pub const NO_BREAK_SPACE: &str = "\u{A0}";

/// The text of a file in any encoding, with no mark and only LF.
pub fn text(saved: &[u8]) -> String {
    decode_text(saved).replace("\r\n", "\n").replace('\r', "\n")
}

/// As [`text`], for a case. Every space and every line is kept.
pub fn decoded(saved: Vec<u8>) -> Vec<u8> {
    if saved.is_ascii() && memchr::memchr(b'\r', &saved).is_none() {
        return saved;
    }
    text(&saved).into_bytes()
}

/// [`decoded`] text with no spaces at the ends of lines, no blank lines at the end, and a last LF.
pub fn trimmed(decoded: &[u8]) -> Vec<u8> {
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

/// [`decoded`], and then [`trimmed`].
pub fn tidied(saved: Vec<u8>) -> Vec<u8> {
    trimmed(&decoded(saved))
}

/// For input that is passed on as it comes: UTF-8 with no mark and no carriage returns.
pub fn stream(source: impl Read) -> impl Read {
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    WithoutReturns(BufReader::new(decoder.utf8_passthru(true).strip_bom(true).build(source)))
}

struct WithoutReturns<R>(R);

impl<R: BufRead> Read for WithoutReturns<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.0.fill_buf()?.first() == Some(&b'\r') {
            self.0.consume(1);
        }
        let mut run = self.0.fill_buf()?.split(|&byte| byte == b'\r').next().unwrap_or_default();
        let count = run.read(buffer)?;
        self.0.consume(count);
        Ok(count)
    }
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
        assert_eq!(tidied(saved), b"2\n\n a b\n");
    }
    assert_eq!(trimmed(b" \n\n"), b"");
}
