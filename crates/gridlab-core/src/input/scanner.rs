//! Hands out the lines that have something on them, and keeps the limits on the rest.

use std::io::Read;

use super::error::{Error, InputError, complaint};
use super::lines::{Ending, Line, Lines};
use super::{CTRL_Z, MAX_FILLER, MAX_LINE, strict::Blemish, text};

pub(super) struct Scanner<'a> {
    lines: Lines<'a>,
    filler: usize,
    /// What to say if anything follows the Ctrl-Z that has been seen.
    early_ctrl_z: Option<InputError>,
    pub blemish: Blemish,
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a mut dyn Read) -> Result<Self, Error> {
        let mut lines = Lines::new(source);
        let mut blemish = Blemish::default();
        if let Some(encoding) = lines.take_byte_order_mark()? {
            blemish.note_byte_order_mark(encoding);
        }
        Ok(Self { lines, filler: 0, early_ctrl_z: None, blemish })
    }

    /// As [`Lines::offer`]. The first carriage return takes the slow path, to be noted.
    #[inline]
    pub fn offer(&mut self, length: usize, accept: impl FnOnce(&[u8]) -> bool) -> Option<usize> {
        if self.early_ctrl_z.is_some() {
            return None;
        }
        let untidy = self.blemish.is_noted();
        self.lines.offer(length, |text, end| (untidy || end == Ending::LineFeed) && accept(text))
    }

    /// The next line that is not blank, without a final Ctrl-Z.
    pub fn next(&mut self) -> Result<Option<Line>, Error> {
        while let Some(mut line) = self.lines.next()? {
            if line.ending == Ending::TooLong {
                let column = text::units(&line.text[..MAX_LINE]).count() + 1;
                let expected = "a line end within 1 MiB";
                let too_long = complaint("the line is too long", expected, "more text");
                return Err(line.error(column, too_long).into());
            }
            let earlier_ctrl_z = self.early_ctrl_z.is_some();
            self.strip_ctrl_z(&mut line);
            if text::visible(&line.text).next().is_none() {
                self.blemish.note_extra(&line, "a blank line");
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
        let (length, column) = (before.len(), text::units(before).count() + 1);
        self.blemish.note_stray(line, column, "Ctrl-Z");
        self.early_ctrl_z.get_or_insert_with(|| {
            let expected = "nothing after Ctrl-Z, which marks the end of a file";
            line.error(column, complaint("Ctrl-Z comes too early", expected, "more lines"))
        });
        // Padded, so that the line still counts in full towards the limit on filler.
        line.text[length] = b' ';
    }

    /// Counts a line that is not part of the board towards the limit on such lines.
    pub fn skip(&mut self, line: &Line) -> Result<(), InputError> {
        self.filler += line.text.len() + 1;
        if self.filler > MAX_FILLER {
            let expected = "at most 4 MiB of titles and blank lines";
            return Err(line.error(1, complaint("too much is not a board", expected, "more")));
        }
        Ok(())
    }
}
