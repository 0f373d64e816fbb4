//! Turns bytes into text.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Marks the end of a file on Windows.
pub(crate) const CTRL_Z: u8 = 0x1A;

/// The text that `bytes` hold, without a byte order mark. UTF-8 is not copied.
///
/// A mark decides the encoding. With none, it is UTF-8 or else Korean (CP949) where the bytes fit.
///
/// ```
/// assert_eq!(gridlab_core::decode_text(b"\xBD\xC9\xC0\xE5"), "심장");
/// assert_eq!(gridlab_core::decode_text(b"caf\xE9"), "café");
/// ```
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}

/// A stream of UTF-16, as PowerShell's `>` writes it, as UTF-8. Broken characters become U+FFFD.
pub(crate) fn utf16_to_utf8(encoding: &'static Encoding, source: impl Read) -> impl Read {
    let source = WithoutOddCtrlZ { source: BufReader::new(source), is_odd: false, ended: false };
    DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_sniffing(false).build(source)
}

/// `copy` on Windows appends Ctrl-Z as one byte, which in UTF-16 is half a character.
struct WithoutOddCtrlZ<R> {
    source: BufReader<R>,
    is_odd: bool,
    ended: bool,
}

impl<R: Read> WithoutOddCtrlZ<R> {
    /// The decoder reads again after the end, and loses a broken last character if that fails.
    fn is_at_end(&mut self) -> io::Result<bool> {
        while !self.ended {
            match self.source.fill_buf() {
                Ok([]) => self.ended = true,
                Ok(_) => break,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.ended)
    }
}

impl<R: Read> Read for WithoutOddCtrlZ<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = if self.is_at_end()? { 0 } else { self.source.read(buffer)? };
        self.is_odd ^= length % 2 == 1;
        let drops_last =
            self.is_odd && buffer[..length].ends_with(&[CTRL_Z]) && self.is_at_end()?;
        Ok(length - usize::from(drops_last))
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, UTF_8};

    use super::*;

    fn assert_survives(encoding: &'static Encoding, text: &str) {
        let (bytes, _, is_lossy) = encoding.encode(text);
        assert!(!is_lossy, "{text}");
        assert_eq!(decode_text(&bytes), text);
    }

    fn source_with(comment: &str) -> String {
        let body = "    int a, b;\n    scanf(\"%d %d\", &a, &b);\n    printf(\"%d\", a + b);\n";
        format!("#include <stdio.h>\n\n// {comment}\nint main(void) {{\n{body}}}\n")
    }

    #[test]
    fn a_mark_names_the_encoding_and_is_dropped() {
        let marked = "\u{FEFF}// 심장똠";
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        for bytes in [Vec::from(marked), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(decode_text(&bytes), "// 심장똠");
        }
    }

    #[test]
    fn utf8_is_not_copied() {
        assert!(matches!(decode_text("1 심장\r\n".as_bytes()), Cow::Borrowed("1 심장\r\n")));
    }

    #[test]
    fn a_korean_name_is_read_rightly_however_short() {
        for word in ["경로", "새로", "두", "등", "출력", "김똠", "뷁", "金", "이.py", "dp가x"]
        {
            assert_survives(EUC_KR, word);
            assert_survives(UTF_8, word);
        }
    }

    #[test]
    fn one_korean_word_makes_a_source_korean() {
        for comment in ["경로", "두", "%d행", "ㅋㅋ", "a → b", "가장 짧은 길을 찾는다"]
        {
            assert_survives(EUC_KR, &source_with(comment));
            assert_survives(UTF_8, &source_with(comment));
        }
    }
}
