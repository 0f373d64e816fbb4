//! Turns a file as a person saved it into what a program should read.

use std::borrow::Cow;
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
    let text = with_plain_spaces(decoded);
    let text = text.trim_ascii_end();
    let text = text.strip_suffix(&[CTRL_Z]).unwrap_or(text).trim_ascii_end();
    let mut trimmed = Vec::with_capacity(text.len() + 1);
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        trimmed.extend(line.trim_ascii_end());
        trimmed.push(b'\n');
    }
    trimmed
}

fn with_plain_spaces(decoded: &[u8]) -> Cow<'_, [u8]> {
    match str::from_utf8(decoded) {
        Ok(text) if text.contains(NO_BREAK_SPACE) => {
            text.replace(NO_BREAK_SPACE, " ").into_bytes().into()
        }
        _ => decoded.into(),
    }
}

/// [`decoded`] text with all of its spaces and blank lines, and a last LF.
pub fn untrimmed(decoded: &[u8]) -> Vec<u8> {
    let mut text = with_plain_spaces(decoded).into_owned();
    text.pop_if(|last| *last == CTRL_Z);
    if text.last().is_some_and(|&last| last != b'\n') {
        text.push(b'\n');
    }
    text
}

/// What a saved input may be meant as, each once and the likeliest first: [`tidied`],
/// [`untrimmed`] and [`trimmed`].
pub fn readings(saved: Vec<u8>) -> Vec<Vec<u8>> {
    let whole = untrimmed(&decoded(saved));
    let bare = trimmed(&whole);
    if bare == whole {
        return vec![bare];
    }
    let mut readings = vec![with_rows_whole(&whole)];
    for other in [whole, bare] {
        if !readings.contains(&other) {
            readings.push(other);
        }
    }
    readings
}

/// An input as [`trimmed`] has it, but for the spaces that make neighbouring rows equally long.
/// Those are cells of a grid.
pub fn tidied(saved: Vec<u8>) -> Vec<u8> {
    readings(saved).swap_remove(0)
}

fn with_rows_whole(whole: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(whole);
    let width = |line: &&str| line.chars().count();
    let filled = |line: &&str| width(&line.trim_ascii_end());
    let (lines, mut tidy) = (Vec::from_iter(text.lines()), String::new());
    for rows in lines.chunk_by(|one, next| width(one) == width(next)) {
        let is_grid = rows.iter().any(|row| filled(row) != filled(&rows[0]));
        for row in rows {
            tidy.extend([if is_grid { row } else { row.trim_ascii_end() }, "\n"]);
        }
    }
    untrimmed(tidy.trim_end_matches('\n').as_bytes())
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

#[test]
fn spaces_stay_only_in_the_rows_that_they_make_equally_long() {
    for (saved, meant) in [
        ("2 4  \r\n+   \r\n+ ++\r\n\r\n", "2 4\n+   \n+ ++\n"),
        ("가\u{A0}\n나다\n  ", "가 \n나다\n  \n"),
        ("1 2 \n3 4 \n", "1 2\n3 4\n"),
        ("3\n1 2 3 \n", "3\n1 2 3\n"),
    ] {
        assert_eq!(tidied(saved.into()), meant.as_bytes(), "{saved:?}");
    }
}
