//! Keeps the two ends of a stream, so that a flood fills neither memory nor the disk.

use gridlab_core::decode_text;

/// A compiler names the fault first.
const HEAD_BYTES: usize = 32 << 10;
/// A crash comes last, and Java prints a thousand frames after its name.
const TAIL_BYTES: usize = 128 << 10;

#[derive(Default)]
pub(super) struct Log {
    bytes: Vec<u8>,
    has_gap: bool,
}

impl Log {
    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
        if let surplus @ 1.. = self.bytes.len().saturating_sub(HEAD_BYTES + TAIL_BYTES) {
            self.bytes.drain(HEAD_BYTES..HEAD_BYTES + surplus);
            self.has_gap = true;
        }
    }

    pub fn into_text(mut self) -> String {
        if self.has_gap {
            self.bytes.splice(HEAD_BYTES..HEAD_BYTES, "\n…\n".bytes());
        }
        if cfg!(windows) {
            self.bytes.split_inclusive(|&byte| byte == b'\n').map(windows_line).collect()
        } else {
            String::from_utf8_lossy(&self.bytes).into_owned()
        }
    }
}

/// On a Korean Windows, the system and many tools write CP949 where a program writes UTF-8.
fn windows_line(line: &[u8]) -> String {
    decode_text(line).replace("\r\n", "\n")
}

#[test]
fn a_line_from_windows_may_be_in_either_encoding() {
    assert_eq!(windows_line("심장\r\n".as_bytes()), "심장\n");
    assert_eq!(windows_line(b"\xBD\xC9\xC0\xE5\r\n"), "심장\n");
}

#[test]
fn a_flood_keeps_its_first_and_last_words() {
    let mut log = Log::default();
    log.push(b"first");
    (0..1000).for_each(|_| log.push(&[b'.'; 1000]));
    log.push(b"last");
    let text = log.into_text();
    assert!(text.starts_with("first") && text.contains('…') && text.ends_with("last"));
    assert!(text.len() < 200 << 10);
}
