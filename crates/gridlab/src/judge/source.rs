//! Source files as people save them, turned into what compilers take.

use encoding_rs::{EUC_KR, Encoding, WINDOWS_1252};

/// The text of a source in UTF-8, in UTF-16 with a mark, or in CP949, with no mark and only LF.
pub fn decode(bytes: &[u8]) -> String {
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

/// Makes a Python `coding:` comment true of the decoded text, keeping every line where it is.
pub fn declare_utf8(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate().map(|(nth, line)| {
        let declares = line.contains("coding:") || line.contains("coding=");
        if nth < 2 && declares && line.trim_start().starts_with('#') {
            "# coding: utf-8\n"
        } else {
            line
        }
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let utf16: Vec<u8> =
            "\u{FEFF}// 심장똠".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let cp949 = b"// \xBD\xC9\xC0\xE5\x8C\x63";
        for bytes in ["// 심장똠".as_bytes(), "\u{FEFF}// 심장똠".as_bytes(), &utf16, cp949] {
            assert_eq!(decode(bytes), "// 심장똠");
        }
        assert_eq!(decode(b"// caf\xE9\n"), "// café\n");
        assert_eq!(decode(b"a\rb\r\nc\n"), "a\nb\nc\n");
    }

    #[test]
    fn only_a_coding_comment_on_the_first_two_lines_is_replaced() {
        let text = "#!python\n# -*- coding: cp949 -*-\r\n# coding: x\n";
        assert_eq!(declare_utf8(text), "#!python\n# coding: utf-8\n# coding: x\n");
    }
}
