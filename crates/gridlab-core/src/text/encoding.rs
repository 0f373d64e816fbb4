//! Turns bytes into text.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Marks the end of a file on Windows.
pub(crate) const CTRL_Z: u8 = 0x1A;
/// The most bytes in a text, such as a name, that is too short to tell its encoding by.
const SHORT_TEXT: usize = 64;
/// The detector is slow, so it sees this many bytes from the first that is not ASCII.
const SAMPLE: usize = 16 << 10;

/// The text that `bytes` hold, without a byte order mark. UTF-8 is not copied.
///
/// With no mark, anything but UTF-8 is guessed at. Korean (CP949) wins where the bytes fit it,
/// unless they are over 64 and read better as another language.
///
/// ```
/// assert_eq!(gridlab_core::decode_text(b"\xBD\xC9\xC0\xE5"), "심장");
/// assert_eq!(gridlab_core::decode_text(b"caf\xE9"), "café");
/// ```
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding.decode(bytes).0;
    }
    str::from_utf8(bytes).map_or_else(|_| guess_encoding(bytes).decode(bytes).0, Cow::from)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    let guess_in = |country| detector.guess(Some(country), Utf8Detection::Deny);
    // The hint `kr` gives CP949, here `EUC_KR`, whenever it fits, which it does for `Größe` too.
    // It is also the answer when the detector likes nothing.
    let fits_korean = guess_in(b"kr") == EUC_KR && !EUC_KR.decode(bytes).2;
    if fits_korean && (bytes.len() <= SHORT_TEXT || has_everyday_korean(sample)) {
        return EUC_KR;
    }
    // Any Western hint keeps a lone `ï` from being read as a Baltic letter.
    let guess = guess_in(b"fr");
    // `°C` is also one East Asian character, but real text in those scripts has runs of high bytes.
    let has_run = sample.windows(2).any(|pair| pair.iter().all(|byte| !byte.is_ascii()));
    if guess.is_single_byte() || has_run { guess } else { WINDOWS_1252 }
}

/// Whether CP949 would give a symbol or a common syllable. Accented words give only Chinese
/// characters and rare syllables.
fn has_everyday_korean(bytes: &[u8]) -> bool {
    bytes.windows(2).any(|pair| matches!(pair, [0xA1..=0xC8, 0xA1..=0xFE]))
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
    use encoding_rs::{SHIFT_JIS, WINDOWS_1251};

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
    fn korean_wins_a_short_text_that_fits_two_encodings() {
        for word in ["경로", "새로", "두", "등", "출력", "김똠", "뷁", "金", "이.py", "dp가x"]
        {
            assert_survives(EUC_KR, word);
        }
        assert_eq!(decode_text(&WINDOWS_1252.encode("Größe").0), EUC_KR.decode(b"Gr\xF6\xDFe").0);
    }

    #[test]
    fn one_korean_word_makes_a_source_korean() {
        for comment in ["경로", "두", "%d행", "ㅋㅋ", "a → b", "가장 짧은 길을 찾는다"]
        {
            assert_survives(EUC_KR, &source_with(comment));
            assert_survives(EUC_KR, &("\n".repeat(2 * SAMPLE) + &source_with(comment)));
        }
        assert_survives(EUC_KR, &"가나 ".repeat(SAMPLE));
    }

    #[test]
    fn a_latin_1_source_is_not_read_as_korean_even_if_it_fits() {
        for comment in
            ["Größe des Feldes", "função de soma", "créé par Åsa", "20°C", "20°C for 5 µs", "it’s"]
        {
            assert!(!EUC_KR.decode(&WINDOWS_1252.encode(comment).0).2, "{comment}");
            assert_survives(WINDOWS_1252, &source_with(comment));
        }
        for comment in ["café", "naïve", "n×m", "“hello”", "José Muñoz"] {
            assert_survives(WINDOWS_1252, comment);
            assert_survives(WINDOWS_1252, &source_with(comment));
        }
    }

    #[test]
    fn other_languages_are_told_by_a_sentence() {
        assert_survives(WINDOWS_1251, &source_with("Ищем самый короткий путь между вершинами"));
        assert_survives(SHIFT_JIS, &source_with("頂点の間の最も短い道を探します。答えを出力する"));
    }
}
