//! UTF-16 input, as PowerShell's `>` writes it, turned into UTF-8 as it streams by.

use std::io::{self, Cursor, Read};

use encoding_rs::{Decoder, Encoding};

use super::CTRL_Z;

const CHUNK: usize = 16 << 10;

pub(super) struct Utf16 {
    decoder: Decoder,
    decoded: Cursor<Vec<u8>>,
    /// The first byte of a code unit whose second has yet to come.
    odd_byte: Option<u8>,
    ended: bool,
}

impl Utf16 {
    /// `start` is what has been read already, after the byte order mark.
    pub fn new(encoding: &'static Encoding, start: &[u8]) -> Self {
        let decoder = encoding.new_decoder_without_bom_handling();
        let mut utf16 = Self { decoder, decoded: Cursor::default(), odd_byte: None, ended: false };
        utf16.decode(start);
        utf16
    }

    fn decode(&mut self, bytes: &[u8]) {
        let mut bytes = [self.odd_byte.take().as_slice(), bytes].concat();
        // `copy` on Windows appends its Ctrl-Z as one byte, whatever the encoding.
        let has_ctrl_z = self.ended && bytes == [CTRL_Z];
        if bytes.len() % 2 == 1 && (has_ctrl_z || !self.ended) {
            self.odd_byte = bytes.pop();
        }
        let most = self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
        let mut text = String::with_capacity(most);
        // Broken characters become U+FFFD, which the reader refuses in a row.
        let _ = self.decoder.decode_to_string(&bytes, &mut text, self.ended);
        text.extend(has_ctrl_z.then_some(char::from(CTRL_Z)));
        self.decoded = Cursor::new(text.into_bytes());
    }

    pub fn read(&mut self, source: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.decoded.read(buffer)?;
            if length > 0 || self.ended {
                return Ok(length);
            }
            let mut bytes = vec![0; CHUNK];
            let length = source.read(&mut bytes)?;
            self.ended = length == 0;
            self.decode(&bytes[..length]);
        }
    }
}
