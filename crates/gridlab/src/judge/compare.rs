//! Compares an output with the answer.

use gridlab_core::Verdict;

use crate::terminal::printable;

/// The first place where two texts differ, each counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub line: usize,
    pub column: usize,
}

/// Without carriage returns and spaces at their ends, and without blank lines at the end.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    fn trim_end<'a>(text: &'a [u8], ignored: &[u8]) -> &'a [u8] {
        &text[..text.iter().rposition(|byte| !ignored.contains(byte)).map_or(0, |last| last + 1)]
    }
    let text = trim_end(text, b" \r\n");
    let lines = (!text.is_empty()).then(|| text.split(|&byte| byte == b'\n'));
    lines.into_iter().flatten().map(|line| trim_end(line, b" \r"))
}

pub fn first_difference(expected: &[u8], actual: &[u8]) -> Option<Difference> {
    if expected == actual {
        return None;
    }
    let (mut expected, mut actual) = (lines(expected), lines(actual));
    (1..).find_map(|line| match (expected.next(), actual.next()) {
        (None, None) => Some(None),
        (wanted, found) if wanted == found => None,
        (wanted, found) => {
            let pairs = wanted.unwrap_or_default().iter().zip(found.unwrap_or_default());
            Some(Some(Difference { line, column: pairs.take_while(|(a, b)| a == b).count() + 1 }))
        }
    })?
}

/// The verdict on an output that differs.
pub fn classify(expected: &[u8], actual: &[u8]) -> Verdict {
    fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
    }
    if words(expected).eq(words(actual)) {
        Verdict::PresentationError
    } else {
        Verdict::WrongAnswer
    }
}

impl Difference {
    /// How many characters of a long line are shown before the difference, and after it.
    const CONTEXT: usize = 24;

    fn hidden(self) -> usize {
        if self.column <= 2 * Self::CONTEXT { 0 } else { self.column - 1 - Self::CONTEXT }
    }

    /// The part of a line that is around the difference, safe to print.
    pub fn crop(self, line: &[u8]) -> String {
        let start = self.hidden().min(line.len());
        let end = line.len().min(self.column.max(Self::CONTEXT) + Self::CONTEXT);
        let dots = |is_cut| if is_cut { "…" } else { "" };
        let shown = printable(&String::from_utf8_lossy(&line[start..end]));
        format!("{}{shown}{}", dots(start > 0), dots(end < line.len()))
    }

    /// How far into a cropped line the difference is. What comes before it is the answer's ASCII.
    pub fn indent(self) -> usize {
        self.column - 1 - self.hidden() + usize::from(self.hidden() > 0)
    }

    pub fn describe(self, expected: &[u8], actual: &[u8]) -> String {
        let [wanted, found] = [expected, actual].map(|text| match lines(text).nth(self.line - 1) {
            None if self.line == 1 => "no output".into(),
            None => "the end of the output".into(),
            Some([]) => "a blank line".into(),
            Some(line) => self.crop(line),
        });
        let column =
            if self.hidden() > 0 { format!(", column {}", self.column) } else { "".into() };
        format!("line {}{column}: expected {wanted}, found {found}", self.line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANSWER: &[u8] = b"2 4\n1 1\n";

    fn outcome(actual: &[u8]) -> Option<(&'static str, String)> {
        let difference = first_difference(ANSWER, actual)?;
        Some((classify(ANSWER, actual).code(), difference.describe(ANSWER, actual)))
    }

    #[test]
    fn line_ends_and_what_trails_them_do_not_count() {
        for actual in ["2 4\n1 1", "2 4 \n1 1 ", "2 4\r\n1 1\r\n", "2 4\n1 1\n\n \r\n"] {
            assert_eq!(outcome(actual.as_bytes()), None, "{actual:?}");
        }
    }

    #[test]
    fn anything_else_is_named_with_its_line() {
        for (actual, verdict, message) in [
            (&b"2 4 1 1"[..], "PE", "line 1: expected 2 4, found 2 4 1 1"),
            (b"\n2 4\n1 1", "PE", "line 1: expected 2 4, found a blank line"),
            (b"2 4\n 1\t1", "PE", "line 2: expected 1 1, found  1\\t1"),
            (b"-1 -1\n", "WA", "line 1: expected 2 4, found -1 -1"),
            (b"24\n11\n", "WA", "line 1: expected 2 4, found 24"),
            (b"", "WA", "line 1: expected 2 4, found no output"),
            (b"2 4\n", "WA", "line 2: expected 1 1, found the end of the output"),
            (
                b"2 4\n1 1\n\x1B[2J",
                "WA",
                "line 3: expected the end of the output, found \\u{1b}[2J",
            ),
            (b"2 4\n1 \xFF", "WA", "line 2: expected 1 1, found 1 \u{FFFD}"),
        ] {
            assert_eq!(outcome(actual), Some((verdict, message.into())));
        }
    }

    #[test]
    fn a_long_line_is_cropped_to_the_difference() {
        let [expected, actual] =
            ["X", "#"].map(|cell| [".".repeat(500), ".".repeat(500)].join(cell));
        let difference = first_difference(expected.as_bytes(), actual.as_bytes()).unwrap();
        assert_eq!(difference, Difference { line: 1, column: 501 });
        let cropped = difference.crop(actual.as_bytes());
        assert_eq!(
            (cropped.chars().count(), cropped.chars().nth(difference.indent())),
            (51, Some('#'))
        );
    }
}
