//! Lines, tokens and the values that they spell.

use std::hash::{DefaultHasher, Hasher};

/// Takes the first line off `rest`, and returns it without its trailing whitespace.
pub fn take_line<'a>(rest: &mut &'a [u8]) -> &'a [u8] {
    let end = memchr::memchr(b'\n', rest).map_or(rest.len(), |at| at + 1);
    let (line, after) = rest.split_at(end);
    *rest = after;
    line.trim_ascii_end()
}

/// Takes the first token off `rest`.
pub fn take_token<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let text = rest.trim_ascii_start();
    let end = text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len());
    let (token, after) = text.split_at(end);
    *rest = after;
    (end > 0).then_some(token)
}

pub fn tokens(mut line: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || take_token(&mut line))
}

/// Numbers stay within this, so that sums and doubles of them cannot overflow.
const LARGEST: i64 = 2_000_000_000_000_000_000;

/// The integer that prints as exactly `token`. So `007` is a word, as in a row of digits.
pub fn number(token: &[u8]) -> Option<i64> {
    let (sign, digits) = match token {
        [b'0'] => return Some(0),
        [b'-', digits @ ..] => (-1, digits),
        digits => (1, digits),
    };
    if matches!(digits, [] | [b'0', ..]) || digits.len() > 19 {
        return None;
    }
    let size = digits.iter().try_fold(0_u64, |size, digit| {
        digit.is_ascii_digit().then(|| size * 10 + u64::from(digit - b'0'))
    })?;
    (size <= LARGEST as u64).then(|| sign * size as i64)
}

/// A token or a letter in eight bytes. Numbers and letters keep their order; a word is a hash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(i64);

impl Key {
    pub fn of(text: &[u8]) -> Self {
        match (number(text), text) {
            (Some(number), _) => Self(number),
            (None, &[letter]) => Self(i64::MIN + i64::from(letter)),
            (None, word) => {
                let mut hasher = DefaultHasher::new();
                hasher.write(word);
                Self(i64::MIN + (hasher.finish() >> 4) as i64)
            }
        }
    }

    pub fn number(self) -> Option<i64> {
        (self.0 >= -LARGEST).then_some(self.0)
    }
}

impl From<i64> for Key {
    fn from(number: i64) -> Self {
        Self(number.clamp(-LARGEST, LARGEST))
    }
}

/// Shorter is simpler. After that the bytes decide, with `.`, the usual empty cell, first.
pub fn is_simpler(text: &[u8], than: &[u8]) -> bool {
    let rank = |&byte: &u8| (byte != b'.', byte);
    let by_bytes = || text.iter().map(rank).cmp(than.iter().map(rank));
    text.len().cmp(&than.len()).then_with(by_bytes).is_lt()
}

/// Writes lines of tokens with one space between them.
#[derive(Default)]
pub struct Printer {
    text: Vec<u8>,
    space_due: bool,
}

impl Printer {
    /// Whatever comes next on this line begins a new token.
    pub fn gap(&mut self) {
        self.space_due = self.text.last().is_some_and(|&last| last != b'\n');
    }

    pub fn write(&mut self, text: &[u8]) {
        if std::mem::take(&mut self.space_due) {
            self.text.push(b' ');
        }
        self.text.extend_from_slice(text);
    }

    /// A line of text may have lost its last word, so trailing spaces go.
    pub fn end_line(&mut self) {
        while self.text.pop_if(|last| *last == b' ').is_some() {}
        self.space_due = false;
        self.text.push(b'\n');
    }

    pub fn finish(mut self, trim_blank_lines: bool) -> Vec<u8> {
        while trim_blank_lines && self.text.ends_with(b"\n\n") {
            self.text.pop();
        }
        self.text
    }
}
