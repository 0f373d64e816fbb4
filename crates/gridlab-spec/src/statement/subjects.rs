//! What a fact is said of.

use std::ops::Range;

use super::grammar::Reading;
use super::phrases::{Meaning, Measure, PRONOUNS};
use super::tokens::Token;

#[derive(Clone, Debug, Default)]
pub(super) struct Subject {
    pub names: Vec<String>,
    /// Without names: the words for it, the last first. With neither, it is what was last given.
    pub nouns: Vec<String>,
    pub measure: Measure,
    /// For a sum: whether it is of lengths.
    pub is_of_lengths: bool,
    pub is_everything: bool,
    /// As in `각 수`, which is one of many.
    pub is_each: bool,
    /// As in `학생 수`, which may count them.
    pub is_number_of: bool,
}

/// These end a verb that describes the next noun, and so are no mark of a subject.
const VERB_ENDINGS: [&str; 12] = [
    "있는", "없는", "하는", "되는", "지는", "내는", "오는", "가는", "같은", "않은", "않는", "에는",
];
const PARTICLES: [char; 11] = ['은', '는', '이', '가', '의', '을', '를', '와', '과', '도', '들'];
/// A subject is at most so many tokens long.
const MAX_TOKENS: usize = 12;

/// For the fact at `span`: the names that it comes before, or else the last subject.
pub(super) fn of(reading: &Reading, span: Range<usize>) -> Subject {
    let Reading { tokens, is_taken, .. } = reading;
    let is_filler = |at: usize| match &tokens[at] {
        Token::Word(word) => ["의", "인", "은", "는"].contains(&&**word),
        Token::Phrase(meaning) => is_taken[at] || *meaning == Meaning::Describes,
        _ => false,
    };
    let next = (span.end..tokens.len()).find(|&at| !is_filler(at)).unwrap_or(tokens.len());
    let names = names_from(reading, next);
    if !names.is_empty() {
        return Subject { names, ..Subject::default() };
    }
    let is_english = reading.sentence.text.chars().all(|letter| !super::tokens::is_hangul(letter));
    let is_end = |&at: &usize| match &tokens[at] {
        _ if is_taken[at] => false,
        Token::Name(_) => is_english || tokens.get(at + 1) == Some(&Token::Sign('(')),
        Token::Word(word) => is_marked(reading, at, word),
        _ => false,
    };
    let end = (0..span.start).rev().find(is_end);
    let mut subject = end.map(|end| ending_at(reading, end)).unwrap_or_default();
    // "절댓값은 9 이하" and "9 in absolute value" measure the subject before them.
    let around = end.map_or(0, |end| end + 1)..(span.end + 3).min(tokens.len());
    let is_measure = |at: &usize| *at < span.start || is_english;
    for meaning in around.filter(is_measure).filter_map(|at| reading.meaning(at)) {
        match meaning {
            Meaning::Measure(own @ (Measure::Absolute | Measure::Length)) => subject.measure = own,
            Meaning::Everything => subject.is_everything = true,
            _ => {}
        }
    }
    subject
}

fn is_marked(reading: &Reading, at: usize, word: &str) -> bool {
    let follows_noun = match at.checked_sub(1).map(|before| &reading.tokens[before]) {
        Some(Token::Phrase(meaning)) => {
            !matches!(meaning, Meaning::Gives | Meaning::After(_) | Meaning::Hints)
        }
        before => before.is_some_and(|token| token.word().is_none()),
    };
    match word {
        "은" | "는" | "이" | "가" | "들은" => follows_noun,
        _ => word.ends_with(['은', '는']) && !VERB_ENDINGS.iter().any(|end| word.ends_with(end)),
    }
}

/// A list such as `N, M과 K`, unless it counts something.
fn names_from(reading: &Reading, start: usize) -> Vec<String> {
    let mut names = Vec::new();
    for (at, token) in reading.tokens.iter().enumerate().skip(start) {
        match token {
            Token::Name(name) if !reading.is_taken[at] && !reading.is_counting(at) => {
                names.push(name.stem.clone());
            }
            _ if !names.is_empty() && is_joint(token) => {}
            _ => break,
        }
    }
    names.dedup();
    names
}

fn is_joint(token: &Token) -> bool {
    matches!(token, Token::Sign(',' | '…') | Token::Phrase(Meaning::And))
        || matches!(token.word(), Some("와" | "과"))
}

/// Reads backwards from the subject's last token, as in `단어 S의 길이는`.
pub(super) fn ending_at(reading: &Reading, end: usize) -> Subject {
    let mut subject = Subject::default();
    for at in (0..=end).rev().take(MAX_TOKENS) {
        match &reading.tokens[at] {
            _ if reading.is_taken[at] && reading.meaning(at).is_none() => break,
            Token::Name(name) if subject.nouns.is_empty() && !reading.is_counting(at) => {
                subject.names.insert(0, name.stem.clone());
            }
            token if is_joint(token) && !subject.names.is_empty() => {}
            Token::Phrase(Meaning::Measure(Measure::Sum)) => {
                subject.is_of_lengths = subject.measure == Measure::Length;
                subject.measure = Measure::Sum;
            }
            Token::Phrase(Meaning::Measure(Measure::Length)) if !subject.names.is_empty() => {
                let is_english = reading.tokens.get(at + 1).and_then(Token::word) == Some("of");
                subject.measure = if is_english { Measure::Length } else { subject.measure };
            }
            Token::Word(word) if ["of", "the", "all", "values"].contains(&&**word) => {}
            _ if !subject.names.is_empty() => break,
            Token::Phrase(Meaning::Measure(measure)) if subject.nouns.is_empty() => {
                match subject.measure {
                    Measure::Sum => subject.is_of_lengths |= *measure == Measure::Length,
                    Measure::Value => subject.measure = *measure,
                    _ => {}
                }
            }
            Token::Phrase(Meaning::Everything) => subject.is_everything = true,
            Token::Word(word) if at < end && word.ends_with(['고', '며', '다']) => break,
            Token::Word(word) => {
                let noun = stem(word);
                subject.is_each |= ["각", "각각", "원소"].contains(&noun);
                let before = at.checked_sub(1).and_then(|at| reading.tokens[at].word());
                subject.is_number_of |= at == end
                    && noun == "수"
                    && before.is_some_and(|own| {
                        !own.ends_with(['는', '은', '된', '진', '한', '힌', '든', '각'])
                    });
                let is_noun = noun.chars().count() > 1 && !PRONOUNS.contains(&noun);
                subject.nouns.extend(is_noun.then(|| noun.to_owned()));
            }
            Token::Sign(',') => break,
            _ => {}
        }
    }
    subject.names.dedup();
    subject
}

/// Without its particles.
pub(super) fn stem(word: &str) -> &str {
    let once = word.strip_suffix(PARTICLES).unwrap_or(word);
    once.strip_suffix('들').unwrap_or(once)
}
