//! The lines of an input, as far as a statement names every value on them.

use super::align::Mention;
use super::formula::{self, Piece};
use super::grammar::Reading;
use super::phrases::{Meaning, NUMERALS, ORDINALS};
use super::tokens::Token;
use crate::infer::{Told, ToldCount};

/// Each sum of a name and a number that counts lines, as in `N-1개의 줄`, with the place of `줄`.
pub(super) fn line_counts(reading: &Reading) -> Vec<(usize, String, i64)> {
    let count = |at: usize| {
        let (term, end) = formula::term(&reading.tokens, at).filter(|_| !reading.is_taken[at])?;
        let is_unit = |token: &&Token| {
            matches!(token.word(), Some("개" | "개의")) || **token == Token::Sign(')')
        };
        let line = end + reading.tokens[end..].iter().take_while(is_unit).count();
        (reading.meaning(line) == Some(Meaning::Line)).then_some(())?;
        match &term.pieces[..] {
            [Piece::Name(name)] => Some((line, name.clone(), 0)),
            [Piece::Name(name), Piece::Text(sign), Piece::Text(number)] => {
                Some((line, name.clone(), format!("{sign}{number}").parse().ok()?))
            }
            _ => None,
        }
    };
    (0..reading.tokens.len()).filter_map(count).collect()
}

/// Whether it has one of `words` just before one of `nouns`, with no regard to spaces.
fn says(reading: &Reading, words: &str, nouns: &str) -> bool {
    let text = reading.bare_text();
    let mut starts = words.split('|').flat_map(|word| text.match_indices(word));
    starts.any(|(at, word)| nouns.split('|').any(|noun| text[at + word.len()..].starts_with(noun)))
}

/// Whether it gives the number of test cases.
pub(super) fn counts_tests(reading: &Reading) -> bool {
    says(reading, "케이스의|데이터의|케이스", "개수|수") || says(reading, "numberof", "test|cases")
}

/// Whether it speaks of the line with this number.
pub(super) fn is_on_line(reading: &Reading, ordinal: usize) -> bool {
    ORDINALS.get(ordinal - 1).is_some_and(|words| says(reading, words, "줄|line|inputline"))
}

/// Whether it gives so many values, as in `세 개의 정수`.
pub(super) fn gives_values(reading: &Reading, count: usize) -> bool {
    let words = count.checked_sub(2).and_then(|nth| NUMERALS.get(nth));
    words.is_some_and(|words| {
        says(reading, words, "개|정수|integers|numbers") && !says(reading, words, "개의줄|개줄")
    })
}

/// With whether the first line counts test cases, each of which has all the others.
pub(super) fn lines(readings: &[Reading], mentions: &[Mention]) -> Option<(Vec<Told>, bool)> {
    // A mention is on the line that its sentence last spoke of.
    let line_of = |own: &Mention| {
        let reading = &readings[own.sentence];
        (own.sentence, (0..own.at).rfind(|&at| reading.meaning(at) == Some(Meaning::Line)))
    };
    let given = Vec::from_iter(
        mentions.iter().filter(|own| own.is_given && (own.is_bounded || own.counts)),
    );
    let groups = Vec::from_iter(given.chunk_by(|a, b| line_of(a) == line_of(b)));
    let count = |name: &str, plus| {
        let find = |(line, group): (usize, &&[&Mention])| {
            Some(ToldCount { line, column: group.iter().position(|own| own.name == name)?, plus })
        };
        groups.iter().enumerate().find_map(find)
    };
    let mut lines = Vec::new();
    for (nth, group) in groups.iter().enumerate() {
        let (sentence, line) = line_of(group[0]);
        let reading = &readings[sentence];
        let rows = line_counts(reading).into_iter().find(|(at, ..)| Some(*at) == line);
        let rows = rows.and_then(|(_, name, plus)| count(&name, plus)).filter(|own| own.line < nth);
        // As in `N개의 정수` and `A_1, …, A_N`.
        let items =
            reading.tokens.iter().enumerate().skip(line.unwrap_or(0)).find_map(|(at, token)| {
                let Token::Name(name) = token else { return None };
                count(name.index.as_ref().or(reading.is_counting(at).then_some(&name.stem))?, 0)
            });
        let is_list = group.len() == 1 && group[0].is_indexed;
        lines.push(Told {
            rows,
            values: group.len(),
            items: items.filter(|own| is_list && own.line < nth),
        });
    }
    let first = groups.first()?;
    Some((
        lines,
        groups.len() > 1 && first.len() == 1 && counts_tests(&readings[first[0].sentence]),
    ))
}
