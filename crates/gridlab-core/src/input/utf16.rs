//! UTF-16 input, as PowerShell's `>` writes it, turned into UTF-8 as it streams by.

use std::io::{self, Cursor, Read};

use encoding_rs::{Decoder, Encoding};

const CHUNK: usize = 16 << 10;

pub(super) struct Utf16 {
    decoder: Decoder,
    decoded: Cursor<Vec<u8>>,
    ended: bool,
}

impl Utf16 {
    /// `start` is what has been read already, after the byte order mark.
    pub fn new(encoding: &'static Encoding, start: &[u8]) -> Self {
        let decoder = encoding.new_decoder_without_bom_handling();
        let mut utf16 = Self { decoder, decoded: Cursor::default(), ended: false };
        utf16.decode(start);
        utf16
    }

    fn decode(&mut self, bytes: &[u8]) {
        let most = self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
        let mut text = String::with_capacity(most);
        // Broken characters become U+FFFD, which the reader refuses in a row.
        let _ = self.decoder.decode_to_string(bytes, &mut text, self.ended);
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
