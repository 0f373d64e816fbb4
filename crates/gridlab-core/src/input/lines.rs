//! Cuts a stream into lines, through one reused buffer.
//!
//! Nothing here reads past the end of the line at hand, so a terminal is never kept waiting.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8};

use super::error::{InputError, Message};
use super::limits::MAX_LINE;
use crate::text::utf16_to_utf8;

/// A larger buffer saves system calls but costs more in first touches of its pages, so it starts
/// small and grows only for a long input.
const FIRST_BUFFER: usize = 32 << 10;
const LONG_INPUT: usize = 1 << 20;
const LONG_INPUT_BUFFER: usize = 128 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    LineFeed,
    /// With or without a line feed after it.
    CarriageReturn,
    EndOfInput,
    /// The line went on past the limit.
    TooLong,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: usize,
    pub text: Vec<u8>,
    pub ending: Ending,
}

impl Line {
    pub fn error(&self, column: usize, message: Message) -> InputError {
        InputError::new(self.number, &self.text, column, message)
    }
}

pub(super) struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    /// What the input was in, before `source` made it UTF-8.
    encoding: &'static Encoding,
    buffer: Vec<u8>,
    received: usize,
    start: usize,
    end: usize,
    /// The number of the last line given out.
    number: usize,
    after_carriage_return: bool,
    exhausted: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self {
            source: Box::new(source),
            encoding: UTF_8,
            buffer: vec![0; FIRST_BUFFER],
            received: 0,
            start: 0,
            end: 0,
            number: 0,
            after_carriage_return: false,
            exhausted: false,
        }
    }

    /// Steps over a byte order mark at the start, and names the encoding that it announces.
    pub fn take_byte_order_mark(&mut self) -> io::Result<Option<&'static str>> {
        let may_be_mark =
            |start: &[u8]| matches!(start, [] | [0xEF] | [0xEF, 0xBB] | [0xFE | 0xFF]);
        while may_be_mark(self.unread()) && self.refill()? {}
        let Some((encoding, length)) = Encoding::for_bom(self.unread()) else {
            return Ok(None);
        };
        self.start += length;
        if encoding != UTF_8 {
            let received = io::Cursor::new(self.unread().to_vec());
            let rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
            (self.encoding, self.start) = (encoding, self.end);
            self.read_from(received.chain(rest));
        }
        Ok(Some(encoding.name()))
    }

    /// Makes `rest` all that follows what is in the buffer. The source is not read again.
    pub fn end_with(&mut self, rest: Vec<u8>) {
        self.read_from(io::Cursor::new(rest));
    }

    fn read_from(&mut self, source: impl Read + 'a) {
        self.source = if self.encoding == UTF_8 {
            Box::new(source)
        } else {
            Box::new(utf16_to_utf8(self.encoding, source))
        };
    }

    fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Returns false at the end of the input.
    fn refill(&mut self) -> io::Result<bool> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        } else if self.end == self.buffer.len() {
            self.buffer.resize(2 * self.end, 0);
        }
        if self.received > LONG_INPUT && self.buffer.len() < LONG_INPUT_BUFFER {
            self.buffer.resize(LONG_INPUT_BUFFER, 0);
        }
        while !self.exhausted {
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.exhausted = true,
                Ok(length) => {
                    self.end += length;
                    self.received = self.received.saturating_add(length);
                    return Ok(true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(false)
    }

    fn finish_line_end(&mut self) {
        if self.after_carriage_return && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_carriage_return = false;
        }
    }

    fn consume(&mut self, length: usize, ending: Ending) {
        self.start = self.end.min(self.start + length + 1);
        self.after_carriage_return = ending == Ending::CarriageReturn;
        self.number += 1;
    }

    /// The fast path, with no search and no copy: if a line end stands `length` bytes ahead in
    /// the buffer, passes those bytes to `accept`. Returns the number of an accepted line.
    #[inline]
    pub fn next_if(
        &mut self,
        length: usize,
        accept: impl FnOnce(&[u8], Ending) -> bool,
    ) -> Option<usize> {
        self.finish_line_end();
        let ending = match self.unread().get(length)? {
            b'\n' => Ending::LineFeed,
            b'\r' => Ending::CarriageReturn,
            _ => return None,
        };
        accept(&self.unread()[..length], ending).then(|| {
            self.consume(length, ending);
            self.number
        })
    }

    pub fn next(&mut self) -> io::Result<Option<Line>> {
        let mut searched = 0;
        let (length, ending) = loop {
            self.finish_line_end();
            let unread = self.unread();
            let end = memchr::memchr2(b'\n', b'\r', &unread[searched..]).map(|at| searched + at);
            searched = end.unwrap_or(unread.len());
            match end.map(|end| unread[end]) {
                _ if searched > MAX_LINE => break (MAX_LINE + 1, Ending::TooLong),
                Some(b'\n') => break (searched, Ending::LineFeed),
                Some(_) => break (searched, Ending::CarriageReturn),
                None if self.refill()? => {}
                None if searched == 0 => return Ok(None),
                None => break (searched, Ending::EndOfInput),
            }
        };
        let text = self.unread()[..length].to_vec();
        self.consume(length, ending);
        Ok(Some(Line { number: self.number, text, ending }))
    }
}
