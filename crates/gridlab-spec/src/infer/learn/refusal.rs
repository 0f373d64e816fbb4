//! Reads what testlib says when it refuses a value.

use std::collections::BTreeSet;

use crate::infer::hypothesis::{class, escaped};

/// `Integer parameter [name=N] equals to 0, violates the range [1, 2*10^9]` gives `N`.
pub fn name(message: &str) -> Option<&str> {
    let (_, rest) = message.split_once("[name=")?;
    Some(rest.split_once("] equals to")?.0)
}

/// The range that `value` is said to violate, times 10^places.
pub fn range(message: &str, value: &str, places: u32) -> Option<[i64; 2]> {
    let (before, after) = message.split_once(" violates the range [")?;
    let refused = before.trim_end_matches(',').rsplit(' ').next()?.parse::<f64>().ok()?;
    // A decimal is printed to six digits.
    ((refused / value.parse::<f64>().ok()? - 1.0).abs() < 1e-4).then_some(())?;
    let (least, most) = after.split_once(']')?.0.split_once(", ")?;
    Some([number(least, places)?, number(most, places)?])
}

/// Such as `-5`, `2*10^9` or `1e+06`, times 10^places. Saturates.
fn number(text: &str, places: u32) -> Option<i64> {
    if let Ok(integer) = text.parse::<i64>() {
        return Some(integer.saturating_mul(10_i64.checked_pow(places)?));
    }
    let value: f64 = text.replace("*10^", "e").replace("10^", "1e").parse().ok()?;
    Some((value * 10_f64.powi(places as i32)).round() as i64)
}

/// The sizes of the numbers in any message, one of which may be a limit.
pub fn numbers(message: &str) -> Vec<i64> {
    let words = message.split(|letter: char| !letter.is_ascii_digit() && !"e^*',".contains(letter));
    let digits = |word: &str| {
        word.trim_matches(|letter: char| !letter.is_ascii_digit()).replace(['\'', ','], "")
    };
    words.filter_map(|word| number(&digits(word), 0)).collect()
}

/// What a token is said to have to match.
#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    /// `[a-z]{1,100}`. No letters stand for "any but a few", and no longest for no limit.
    Letters { letters: Option<BTreeSet<char>>, shortest: i64, longest: Option<i64> },
    /// Anything else, as a regular expression.
    Other(String),
}

pub fn pattern(message: &str) -> Option<Pattern> {
    let (_, rest) = message.split_once("correspond to pattern \"")?;
    let mut source = rest[..rest.rfind('"')?].chars().peekable();
    let (mut expression, mut classes) = (String::new(), Vec::new());
    let mut after_class = 0;
    while let Some(letter) = source.next() {
        match letter {
            // testlib drops a space that is not escaped.
            ' ' => {}
            '\\' => expression += &escaped(source.next()?),
            '[' => {
                let is_negated = source.next_if_eq(&'^').is_some();
                let letters = class_letters(&mut source)?;
                let others = || ('!'..='~').filter(|letter| !letters.contains(letter)).collect();
                expression += &class(&if is_negated { others() } else { letters.clone() });
                classes.push((!is_negated).then_some(letters));
                after_class = expression.len();
            }
            '(' | ')' | '|' | '{' | '}' | '*' | '+' | '?' => expression.push(letter),
            _ => expression += &escaped(letter),
        }
    }
    let counts =
        counts(&expression[after_class..]).filter(|_| classes.len() == 1 && rest.starts_with('['));
    Some(match counts {
        Some((shortest, longest)) => {
            Pattern::Letters { letters: classes.pop()?, shortest, longest }
        }
        None => Pattern::Other(expression),
    })
}

fn class_letters(source: &mut impl Iterator<Item = char>) -> Option<BTreeSet<char>> {
    // Each letter, and whether it is a dash that may make a range.
    let mut written = Vec::new();
    loop {
        match source.next()? {
            ']' => break,
            ' ' => {}
            '\\' => written.push((source.next()?, false)),
            letter => written.push((letter, letter == '-')),
        }
    }
    let (mut letters, mut rest) = (BTreeSet::new(), &written[..]);
    loop {
        rest = match rest {
            [(first, _), (_, true), (last, _), rest @ ..] => {
                letters.extend(*first..=*last);
                rest
            }
            [(letter, _), rest @ ..] => {
                letters.insert(*letter);
                rest
            }
            [] => return Some(letters),
        }
    }
}

fn counts(text: &str) -> Option<(i64, Option<i64>)> {
    match text {
        "" => Some((1, Some(1))),
        "+" => Some((1, None)),
        "*" => Some((0, None)),
        _ => {
            let inside = text.strip_prefix('{')?.strip_suffix('}')?;
            let (shortest, longest) = inside.split_once(',').unwrap_or((inside, inside));
            Some((shortest.parse().ok()?, longest.parse().ok()))
        }
    }
}
