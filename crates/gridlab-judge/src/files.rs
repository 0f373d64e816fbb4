//! Files as people save them.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use gridlab_core::decode_text;

/// Refuses a pipe or a device, on which opening or reading could wait for ever.
pub(crate) fn open_regular(path: &Path) -> io::Result<File> {
    let about = path.metadata()?;
    if !about.is_file() && !about.is_dir() {
        return Err(io::Error::new(ErrorKind::NotSeekable, "it is a pipe or a device, not a file"));
    }
    File::open(path)
}

/// The first `max_bytes` of a regular file, or all of a shorter one.
pub(crate) fn read_start(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    read_at_most(&open_regular(path)?, max_bytes)
}

pub(crate) fn read_at_most(file: &File, max_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(max_bytes) as usize);
    file.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text of a file in any encoding, with no mark and only LF.
pub(crate) fn decode(bytes: &[u8]) -> String {
    decode_text(bytes).replace("\r\n", "\n").replace('\r', "\n")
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
