//! Files as people save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, WINDOWS_1252};

/// The first `max_bytes` of a file, or all of a shorter one.
pub(crate) fn read_start(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(max_bytes) as usize);
    file.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text of a file in UTF-8, in UTF-16 with a mark, or in CP949, with no mark and only LF.
pub(crate) fn decode(bytes: &[u8]) -> String {
    to_utf8(bytes).replace("\r\n", "\n").replace('\r', "\n")
}

fn to_utf8(bytes: &[u8]) -> String {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned();
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    // `EUC_KR` is CP949. What is not that either is taken byte by byte, which spares the ASCII.
    let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
    korean.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0).into_owned()
}

#[test]
fn every_encoding_gives_the_same_text() {
    let utf16: Vec<u8> = "\u{FEFF}// 심장똠".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cp949 = b"// \xBD\xC9\xC0\xE5\x8C\x63";
    for bytes in ["// 심장똠".as_bytes(), "\u{FEFF}// 심장똠".as_bytes(), &utf16, cp949] {
        assert_eq!(decode(bytes), "// 심장똠");
    }
    assert_eq!(decode(b"// caf\xE9\n"), "// café\n");
    assert_eq!(decode(b"a\rb\r\nc\n"), "a\nb\nc\n");
}
