//! Grades by comparing an output with the answer, line for line.

use std::ops::Range;

use super::Grade;
use super::trial::Test;
use crate::error::Result;
use crate::machine::Machine;

pub(crate) struct Lines {
    /// Whether one space and one line break are the same, as in the collection testcase-ac.
    pub breaks_are_spaces: bool,
}

impl Grade for Lines {
    fn check(&self, _: &Machine, test: &Test, output: &[u8]) -> Result<Option<Mismatch>> {
        Ok(compare(&test.answer, output).filter(|_| {
            !self.breaks_are_spaces || on_one_line(&test.answer).ne(on_one_line(output))
        }))
    }
}

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line, from 1.
    pub line: usize,
    /// The byte in that line, from 1.
    pub column: usize,
}

impl Position {
    pub(super) fn at(offset: usize, text: &[u8]) -> Self {
        let before = &text[..offset];
        let line_start = memchr::memrchr(b'\n', before).map_or(0, |end| end + 1);
        Self {
            line: memchr::memchr_iter(b'\n', before).count() + 1,
            column: offset - line_start + 1,
        }
    }
}

/// How an output is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// It has other words than the answer, and first differs here.
    Content(Position),
    /// It has the answer's words, laid out differently from here on.
    Spacing(Position),
    /// The problem's checker rejects it, with these words.
    Checker(String),
}

/// The lines that a comparison sees: without carriage returns and spaces at their ends, and without
/// blank lines at the end.
pub fn compared_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    fn trim_end<'a>(text: &'a [u8], ignored: &[u8]) -> &'a [u8] {
        &text[..text.iter().rposition(|byte| !ignored.contains(byte)).map_or(0, |last| last + 1)]
    }
    let text = trim_end(text, b" \r\n");
    let lines = (!text.is_empty()).then(|| text.split(|&byte| byte == b'\n'));
    lines.into_iter().flatten().map(|line| trim_end(line, b" \r"))
}

fn on_one_line(text: &[u8]) -> impl Iterator<Item = u8> {
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.flat_map(|line| line.trim_ascii_end().iter().copied().chain([b' ']))
}

#[test]
fn a_line_break_is_one_space_whatever_trails_its_line() {
    assert!(on_one_line(b"2 4 \r\n2 \n").eq(on_one_line(b"2 4 2")));
    assert!(on_one_line(b"2 4\n\n2").ne(on_one_line(b"2 4 2")));
}

pub(crate) fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// `None` if they are equal line for line.
pub(crate) fn compare(answer: &[u8], output: &[u8]) -> Option<Mismatch> {
    let position = first_difference(answer, output)?;
    let has_same_tokens = tokens(answer).eq(tokens(output));
    Some(if has_same_tokens { Mismatch::Spacing(position) } else { Mismatch::Content(position) })
}

/// In a line of the answer and the same line of an output, the first words that differ from the
/// output's `column` on. A line that has no such word gets an empty range at its end.
pub fn differing_words(lines: [&[u8]; 2], column: usize) -> Option<[Range<usize>; 2]> {
    let range = |line: &[u8], word: &[u8]| {
        let start = word.as_ptr().addr() - line.as_ptr().addr();
        start..start + word.len()
    };
    let right = tokens(lines[1]).take_while(|word| range(lines[1], word).end + 1 < column).count();
    let mut words = lines.map(|line| tokens(line).skip(right));
    let pairs = std::iter::repeat_with(|| words.each_mut().map(Iterator::next));
    let pair = pairs.take_while(|pair| *pair != [None, None]).find(|[one, other]| one != other)?;
    Some([0, 1].map(|nth| {
        let line = lines[nth];
        pair[nth].map_or(line.len()..line.len(), |word| range(line, word))
    }))
}

/// The offset of the first wrong word of an output that differs from the answer `at` this place.
/// `None` if what is wrong is that a word is missing.
pub fn first_wrong_word(answer: &[u8], output: &[u8], at: Option<Position>) -> Option<usize> {
    let at = at.or_else(|| first_difference(answer, output))?;
    let found = compared_lines(output).nth(at.line - 1)?;
    let wanted = compared_lines(answer).nth(at.line - 1).unwrap_or_default();
    let [_, word] = differing_words([wanted, found], at.column)?;
    (!word.is_empty()).then(|| found.as_ptr().addr() - output.as_ptr().addr() + word.start)
}

#[test]
fn the_first_wrong_word_is_found_from_its_start() {
    for (answer, output, offset) in [
        ("7\n10 21 3", "7\n10 22 4", Some(5)),
        ("12", "1", Some(0)),
        ("1 2 3", "1  2 5", Some(5)),
        ("1", "1\n2", Some(2)),
        ("1 2 3", "1 2", None),
        ("1\n2", "1", None),
    ] {
        assert_eq!(
            first_wrong_word(answer.as_bytes(), output.as_bytes(), None),
            offset,
            "{output}"
        );
    }
}

pub(crate) fn first_difference(answer: &[u8], output: &[u8]) -> Option<Position> {
    if answer == output {
        return None;
    }
    let (mut answer, mut output) = (compared_lines(answer), compared_lines(output));
    (1..).find_map(|line| match (answer.next(), output.next()) {
        (None, None) => Some(None),
        (wanted, found) if wanted == found => None,
        (wanted, found) => {
            let pairs = wanted.unwrap_or_default().iter().zip(found.unwrap_or_default());
            Some(Some(Position { line, column: pairs.take_while(|(a, b)| a == b).count() + 1 }))
        }
    })?
}

/// How many of their [`compared_lines`] are the same before the first that differs.
pub fn shared_lines(answer: &[u8], output: &[u8]) -> usize {
    let pairs = compared_lines(answer).zip(compared_lines(output));
    pairs.take_while(|(one, other)| one == other).count()
}

/// Whether the words differ, and only in decimals that are one apart in their last place, or are
/// longer than floating point is exact.
pub(crate) fn differs_in_last_digits(answer: &[u8], output: &[u8]) -> bool {
    const PRECISION: f64 = 1e-12;
    let decimal = |word: &[u8]| {
        let word = str::from_utf8(word).ok()?;
        Some((word.parse::<f64>().ok()?, word.split_once('.')?.1.len() as i32))
            .filter(|own| own.1 > 0)
    };
    let is_near = |(wanted, found): (&[u8], &[u8])| {
        wanted == found
            || decimal(wanted).zip(decimal(found)).is_some_and(|((a, places), (b, its_places))| {
                places == its_places
                    && (a - b).abs() < 1.5 * 0.1_f64.powi(places) + PRECISION * a.abs()
            })
    };
    tokens(answer).ne(tokens(output))
        && tokens(answer).count() == tokens(output).count()
        && tokens(answer).zip(tokens(output)).all(is_near)
}

#[cfg(test)]
mod tests {
    use super::Mismatch::{Content, Spacing};
    use super::*;

    const ANSWER: &[u8] = b"2 4\n1 1\n";

    #[test]
    fn line_ends_and_what_trails_them_do_not_count() {
        for output in ["2 4\n1 1", "2 4 \n1 1 ", "2 4\r\n1 1\r\n", "2 4\n1 1\n\n \r\n"] {
            assert_eq!(compare(ANSWER, output.as_bytes()), None, "{output:?}");
        }
    }

    #[test]
    fn anything_else_is_placed() {
        let at = |line, column| Position { line, column };
        for (output, mismatch) in [
            (&b"2 4 1 1"[..], Spacing(at(1, 4))),
            (b"\n2 4\n1 1", Spacing(at(1, 1))),
            (b"2 4\n1\t1", Spacing(at(2, 2))),
            (b"24\n11\n", Content(at(1, 2))),
            (b"", Content(at(1, 1))),
            (b"2 4\n", Content(at(2, 1))),
            (b"2 4\n1 1\nmore", Content(at(3, 1))),
            (b"2 4\n1 \xFF", Content(at(2, 3))),
        ] {
            assert_eq!(compare(ANSWER, output), Some(mismatch));
        }
    }
}

#[test]
fn only_decimals_that_are_one_apart_differ_in_their_last_digits() {
    for (output, differs) in [
        ("3 0.99", true),
        ("3 1.01", true),
        ("3 1.00", false),
        ("3 1.02", false),
        ("4 1.00", false),
        ("3 10.1", false),
        ("3", false),
    ] {
        assert_eq!(differs_in_last_digits(b"3 1.00", output.as_bytes()), differs, "{output}");
    }
    assert!(differs_in_last_digits(b"366032341273230818.0", b"366032341273230635.0"));
}
