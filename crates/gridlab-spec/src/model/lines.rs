//! An input's text, a line and a word at a time.

#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    /// What is unread of the current line.
    pub line: &'a [u8],
    is_mid_line: bool,
    pub number: usize,
    /// `None` on the line after the last newline, which may stand for an empty one.
    pub later: Option<&'a [u8]>,
    pub is_past_end: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: &'a [u8]) -> Self {
        let mut lines = Self {
            line: &[],
            is_mid_line: false,
            number: 0,
            later: Some(input),
            is_past_end: false,
        };
        lines.advance();
        lines
    }

    pub fn advance(&mut self) {
        self.is_past_end = self.later.is_none();
        let later = self.later.unwrap_or_default();
        let end = memchr::memchr(b'\n', later);
        let line = &later[..end.unwrap_or(later.len())];
        self.line = line.strip_suffix(b"\r").unwrap_or(line);
        // An input with no last newline reads as if it had one.
        self.later = end.map(|end| &later[end + 1..]).or((!later.is_empty()).then_some(&[]));
        self.number += 1;
        self.is_mid_line = false;
    }

    /// Empty at the end of the line.
    pub fn word(&mut self) -> &'a [u8] {
        let line = self.line.trim_ascii_start();
        let end = line.iter().position(u8::is_ascii_whitespace).unwrap_or(line.len());
        (self.line, self.is_mid_line) = (&line[end..], true);
        &line[..end]
    }

    pub fn rest_of_line(&mut self) -> &'a [u8] {
        let line = std::mem::take(&mut self.line);
        if self.is_mid_line { line.get(1..).unwrap_or_default() } else { line }
    }

    pub fn is_at_line_end(&self) -> bool {
        self.line.trim_ascii_start().is_empty()
    }

    pub fn is_at_end(&self) -> bool {
        self.is_at_line_end() && self.later.unwrap_or_default().trim_ascii_start().is_empty()
    }

    pub fn line_is(mut self, words: &[String]) -> bool {
        words.iter().all(|word| self.word() == word.as_bytes()) && self.is_at_line_end()
    }
}
