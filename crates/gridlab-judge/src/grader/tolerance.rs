//! Grades token by token, as the default output validator of a Kattis package does.

use super::Grade;
use super::compare::{Mismatch, Position, first_difference, tokens};
use super::trial::Test;
use crate::error::Result;
use crate::machine::Machine;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tolerance {
    is_case_sensitive: bool,
    is_space_sensitive: bool,
    absolute: Option<f64>,
    relative: Option<f64>,
}

impl Grade for Tolerance {
    fn check(&self, _: &Machine, test: &Test, output: &[u8]) -> Result<Option<Mismatch>> {
        Ok(self.compare(&test.answer, output))
    }
}

impl Tolerance {
    /// Absolute or relative, whichever allows more.
    pub fn within(error: f64) -> Self {
        Self {
            is_case_sensitive: true,
            is_space_sensitive: false,
            absolute: Some(error),
            relative: Some(error),
        }
    }

    /// `None` if a flag is unknown, or lacks its number.
    pub fn from_flags(flags: &[String]) -> Option<Self> {
        let (mut tolerance, mut flags) = (Self::default(), flags.iter());
        while let Some(flag) = flags.next() {
            let mut error = || number(flags.next()?.as_bytes()).filter(|&error| error >= 0.0);
            match flag.as_str() {
                "case_sensitive" => tolerance.is_case_sensitive = true,
                "space_change_sensitive" => tolerance.is_space_sensitive = true,
                "float_absolute_tolerance" => tolerance.absolute = Some(error()?),
                "float_relative_tolerance" => tolerance.relative = Some(error()?),
                "float_tolerance" => {
                    tolerance.absolute = Some(error()?);
                    tolerance.relative = tolerance.absolute;
                }
                _ => return None,
            }
        }
        Some(tolerance)
    }

    /// `None` if `output` is right. A place is one in `output`.
    fn compare(&self, answer: &[u8], output: &[u8]) -> Option<Mismatch> {
        if answer == output {
            return None;
        }
        let (mut wanted, mut found) = (tokens(answer), tokens(output));
        loop {
            match (wanted.next(), found.next()) {
                (None, None) => break,
                (Some(wanted), Some(found)) if self.accepts(wanted, found) => {}
                (_, found) => {
                    return Some(Mismatch::Content(place_of_token(answer, output, found)));
                }
            }
        }
        if !self.is_space_sensitive {
            return None;
        }
        let mut pairs = gaps(answer).zip(gaps(output));
        let (_, gap) = pairs.find(|(wanted, found)| wanted != found)?;
        Some(Mismatch::Spacing(place_of(gap, output)))
    }

    fn accepts(&self, wanted: &[u8], found: &[u8]) -> bool {
        match self.absolute.or(self.relative).and_then(|_| number(wanted)) {
            Some(wanted) => number(found).is_some_and(|found| {
                let allowed = [self.absolute, self.relative.map(|share| share * wanted.abs())];
                allowed.into_iter().flatten().any(|error| (found - wanted).abs() <= error)
            }),
            None if self.is_case_sensitive => wanted == found,
            None => wanted.eq_ignore_ascii_case(found),
        }
    }
}

fn number(token: &[u8]) -> Option<f64> {
    str::from_utf8(token).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The white space before each token, and after the last.
fn gaps(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    tokens(text).chain([&text[text.len()..]]).map(move |token| {
        let end = offset(token, text);
        &text[std::mem::replace(&mut start, end + token.len())..end]
    })
}

/// Where the output has run out of tokens, that is the first line on which it differs.
fn place_of_token(answer: &[u8], output: &[u8], token: Option<&[u8]>) -> Position {
    let end = || place_of(&output[output.len()..], output);
    token
        .map(|token| place_of(token, output))
        .or(first_difference(answer, output))
        .unwrap_or_else(end)
}

fn place_of(part: &[u8], text: &[u8]) -> Position {
    Position::at(offset(part, text), text)
}

/// `part` is a slice of `text`.
fn offset(part: &[u8], text: &[u8]) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(flags: &str) -> Option<Tolerance> {
        Tolerance::from_flags(&flags.split_whitespace().map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn each_flag_means_what_the_format_says() {
        for (flags, answer, output, is_right) in [
            ("", "Yes 1\n", " yES\n\n1", true),
            ("", "1\n", "1.0\n", false),
            ("", "1 2\n", "1\n", false),
            ("", "1\n", "1 2\n", false),
            ("case_sensitive", "Yes\n", "yes\n", false),
            ("space_change_sensitive", "a b\n", "A B\n", true),
            ("space_change_sensitive", "a b\n", "a  b\n", false),
            ("space_change_sensitive", "a b\n", "a b", false),
            ("space_change_sensitive", "a b\n", " a b\n", false),
            ("float_absolute_tolerance 0.5", "100 x", "100.5 X", true),
            ("float_absolute_tolerance 0.5", "100", "101", false),
            ("float_relative_tolerance 0.01", "-100", "-1.01e2", true),
            ("float_relative_tolerance 0.01", "0", "0.001", false),
            ("float_tolerance 0.01", "0 100", "0.001 101", true),
            ("float_tolerance 0.01", "1", "nan", false),
            ("float_tolerance 0.01", "inf", "INF", true),
        ] {
            let mismatch = parse(flags).unwrap().compare(answer.as_bytes(), output.as_bytes());
            assert_eq!(mismatch.is_none(), is_right, "{flags}: {answer:?} {output:?}");
        }
    }

    #[test]
    fn the_place_is_that_of_the_first_token_out_of_tolerance() {
        let mismatch = parse("float_tolerance 0.1").unwrap().compare(b"1\n2 3\n", b"1.01\n2 4\n");
        assert_eq!(mismatch, Some(Mismatch::Content(Position { line: 2, column: 3 })));
    }

    #[test]
    fn a_wrong_flag_is_refused() {
        for flags in ["fuzzy", "float_tolerance", "float_tolerance x", "float_tolerance -1"] {
            assert_eq!(parse(flags), None, "{flags}");
        }
    }
}
