//! Gives the lines that are not blank, and enforces the limits on long and skipped lines.

use std::io::Read;

use super::error::{Error, InputError, Message};
use super::limits::{MAX_LINE, MAX_SKIPPED};
use super::lines::{Ending, Line, Lines};
use super::{chars, strict::FormatCheck};
use crate::text::{CTRL_Z, Text, text};

pub(super) struct Scanner<'a> {
    lines: Lines<'a>,
    peeked: Option<Line>,
    /// The bytes in the lines that are not part of the board.
    skipped: usize,
    /// What to say if anything follows the Ctrl-Z that has been seen.
    early_ctrl_z: Option<InputError>,
    pub format_check: FormatCheck,
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a mut dyn Read) -> Result<Self, Error> {
        let mut lines = Lines::new(source);
        let mut format_check = FormatCheck::default();
        if let Some(encoding) = lines.take_byte_order_mark()? {
            format_check.note_byte_order_mark(encoding);
        }
        Ok(Self { lines, peeked: None, skipped: 0, early_ctrl_z: None, format_check })
    }

    /// As [`Lines::next_if`]. The first carriage return takes the slow path, to be noted.
    #[inline]
    pub fn next_if(&mut self, length: usize, accept: impl FnOnce(&[u8]) -> bool) -> Option<usize> {
        if self.early_ctrl_z.is_some() || self.peeked.is_some() {
            return None;
        }
        let untidy = self.format_check.has_failed();
        self.lines.next_if(length, |text, end| (untidy || end == Ending::LineFeed) && accept(text))
    }

    /// As [`Lines::end_with`].
    pub fn end_with(&mut self, rest: Vec<u8>) {
        self.lines.end_with(rest);
    }

    /// The line that [`next`](Self::next) will give.
    pub fn peek(&mut self) -> Result<Option<&Line>, Error> {
        self.peeked = self.next()?;
        Ok(self.peeked.as_ref())
    }

    /// Makes `line` the next one again.
    pub fn put_back(&mut self, line: Line) {
        self.peeked = Some(line);
    }

    /// The next line that is not blank, without a final Ctrl-Z.
    pub fn next(&mut self) -> Result<Option<Line>, Error> {
        if self.peeked.is_some() {
            return Ok(self.peeked.take());
        }
        while let Some(mut line) = self.lines.next()? {
            if line.ending == Ending::TooLong {
                let column = chars::units(&line.text[..MAX_LINE]).count() + 1;
                let too_long = Message::new(
                    text!("the line is too long", "줄이 너무 깁니다"),
                    text!("a line end within 1 MiB", "1 MiB 안에서 끝나는 줄"),
                    text!("more text", "그보다 긴 줄"),
                );
                return Err(line.error(column, too_long).into());
            }
            let earlier_ctrl_z = self.early_ctrl_z.is_some();
            self.strip_ctrl_z(&mut line);
            if chars::visible(&line.text).next().is_none() {
                self.format_check.note_blank_line(&line);
                self.skip(&line)?;
                continue;
            }
            if let Some(error) = self.early_ctrl_z.take_if(|_| earlier_ctrl_z) {
                return Err(error.into());
            }
            return Ok(Some(line));
        }
        Ok(None)
    }

    fn strip_ctrl_z(&mut self, line: &mut Line) {
        let Some((&CTRL_Z, before)) = line.text.trim_ascii_end().split_last() else {
            return;
        };
        let (length, column) = (before.len(), chars::units(before).count() + 1);
        self.format_check.note_wrong_line_end(line, column, Text::fixed("Ctrl-Z", "Ctrl-Z 문자"));
        self.early_ctrl_z.get_or_insert_with(|| {
            let message = Message::new(
                text!("Ctrl-Z comes too early", "입력 중간에 Ctrl-Z 문자가 있습니다"),
                text!(
                    "nothing after Ctrl-Z, which marks the end of a file",
                    "파일의 끝을 뜻하는 Ctrl-Z 문자에서 끝나는 입력"
                ),
                text!("more lines", "그 뒤에 이어지는 줄"),
            );
            line.error(column, message)
        });
        // Padded, so that the line still counts in full towards the limit on skipped lines.
        line.text[length] = b' ';
    }

    /// Counts a line that is not part of the board towards the limit on such lines.
    pub fn skip(&mut self, line: &Line) -> Result<(), InputError> {
        self.skipped += line.text.len() + 1;
        if self.skipped > MAX_SKIPPED {
            let message = Message::new(
                text!("too much is not a board", "격자가 아닌 내용이 너무 많습니다"),
                text!(
                    "at most 4 MiB of titles and blank lines",
                    "모두 합쳐 4 MiB 이하인 제목과 빈 줄"
                ),
                text!("more", "그보다 많은 양"),
            );
            return Err(line.error(1, message));
        }
        Ok(())
    }
}
