//! The facts in a sentence, and what is left of it without them.

use std::collections::BTreeSet;
use std::ops::Range;

use super::formula::{self, Chain, Term};
use super::phrases::{COUNTERS, Meaning, Measure};
use super::sentences::Sentence;
use super::subjects::{self, Subject};
use super::tokens::{self, Name, Token, is_hangul};
use crate::model::Relation;

const SUM: Meaning = Meaning::Measure(Measure::Sum);

pub(super) struct Reading {
    pub sentence: Sentence,
    pub tokens: Vec<Token>,
    /// By token: whether a fact has taken it.
    pub is_taken: Vec<bool>,
    pub chains: Vec<Chain>,
    pub facts: Vec<Fact>,
}

/// What words say of a value.
pub(super) struct Fact {
    pub subject: Subject,
    pub claim: Claim,
}

pub(super) enum Claim {
    Bound(Relation, Term),
    /// It is of a kind of number with this least value, which another bound may well make needless.
    From(i64),
    /// A divisor, and what it leaves.
    Remainder(Term, i64),
    OneOf(Vec<Term>),
    Distinct,
    Alphabet(&'static str),
}

pub(super) fn read_all(sentences: Vec<Sentence>) -> Vec<Reading> {
    let long_names: BTreeSet<_> =
        sentences.iter().flat_map(|own| compared_words(&own.text)).collect();
    let is_name = |word: &str| long_names.contains(word);
    let mut all = Vec::from_iter(sentences.iter().map(|own| tokens::tokens(&own.text, &is_name)));
    settle_names(&mut all);
    sentences.into_iter().zip(all).map(|(sentence, tokens)| read(sentence, tokens)).collect()
}

/// Those that stand next to a sign of comparison, or before a Korean particle.
fn compared_words(text: &str) -> Vec<String> {
    let is_part = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let mut words = Vec::new();
    for (at, _) in text.match_indices(|letter: char| "≤<≥>[은는의".contains(letter)) {
        let before = text[..at].trim_end();
        let word = &before[before.trim_end_matches(is_part).len()..];
        let is_word = word.bytes().take_while(u8::is_ascii_alphabetic).count() > 2;
        words.extend(is_word.then(|| word.trim_end_matches("_i").trim_end_matches('_').to_owned()));
    }
    words
}

/// `x1` and `x2` are two names, unless there is an `x_i` too. In English, `a` is an article
/// wherever a word follows it.
fn settle_names(all: &mut [Vec<Token>]) {
    let is_number = |index: &String| index.bytes().all(|byte| byte.is_ascii_digit());
    let listed = all.iter().flatten().filter_map(|token| match token {
        Token::Name(Name { stem, index: Some(index) }) if !is_number(index) => Some(stem.clone()),
        _ => None,
    });
    let listed: BTreeSet<_> = listed.collect();
    for tokens in all {
        for at in 0..tokens.len() {
            let is_before_word = match tokens.get(at + 1) {
                Some(Token::Word(word)) => word.is_ascii() && word != "is",
                Some(Token::Phrase(meaning)) => {
                    *meaning != Meaning::And
                        && !tokens
                            .iter()
                            .filter_map(Token::word)
                            .any(|word| word.contains(is_hangul))
                }
                _ => false,
            };
            let Token::Name(name) = &mut tokens[at] else { continue };
            if let Some(index) = name.index.take_if(|_| !listed.contains(&name.stem)) {
                name.stem += &index;
            } else if is_before_word
                && name.index.is_none()
                && ["a", "A", "I"].contains(&&*name.stem)
            {
                tokens[at] = Token::Word("a".into());
            }
        }
    }
}

fn read(sentence: Sentence, tokens: Vec<Token>) -> Reading {
    let is_taken = vec![false; tokens.len()];
    let mut reading = Reading { sentence, tokens, is_taken, chains: Vec::new(), facts: Vec::new() };
    let mut at = 0;
    while at < reading.tokens.len() {
        let (chains, end) = formula::chains(&reading.tokens, at).unwrap_or((Vec::new(), at));
        reading.chains.extend(chains);
        reading.is_taken[at..end].fill(true);
        at = end.max(at + 1);
    }
    let mut found = Vec::new();
    for at in 0..reading.tokens.len() {
        reading.take_worded_chain(at);
        if let Some((claims, end)) = reading.claims(at).filter(|_| !reading.is_taken[at]) {
            reading.is_taken[at..end].fill(true);
            found.push((claims, at..end));
        }
    }
    found.retain(|(_, span)| !reading.is_condition(span.end));
    for (claims, span) in found {
        let mut subject = subjects::of(&reading, span.clone());
        if matches!(claims[..], [Claim::Bound(..), ..]) {
            subject.measure = reading.unit(span).unwrap_or(subject.measure);
        }
        reading
            .facts
            .extend(claims.into_iter().map(|claim| Fact { subject: subject.clone(), claim }));
    }
    reading
}

impl Reading {
    pub fn meaning(&self, at: usize) -> Option<Meaning> {
        if let Token::Phrase(meaning) = self.tokens.get(at)? { Some(*meaning) } else { None }
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.tokens.contains(&Token::Phrase(meaning))
    }

    /// In small letters, and with no spaces.
    pub fn bare_text(&self) -> String {
        self.sentence.text.replace(' ', "").to_lowercase()
    }

    /// Whether it has one of `words`, which are in small letters, with no regard to spaces.
    pub fn mentions(&self, words: &str) -> bool {
        let text = self.bare_text();
        words.split('|').any(|word| text.contains(word))
    }

    pub fn is_example(&self) -> bool {
        self.mentions("예를들어|예를들면|예컨대|forexample|forinstance")
    }

    /// How many it speaks of.
    pub fn sums(&self) -> usize {
        self.tokens.iter().filter(|token| **token == Token::Phrase(SUM)).count()
    }

    /// Whether the name or number at `at` counts or numbers something, as in `N개` and `N-1 lines`.
    pub fn is_counting(&self, at: usize) -> bool {
        let end = formula::term(&self.tokens, at).map_or(at + 1, |(_, end)| end);
        let after = self.tokens[end..].iter().find(|token| **token != Token::Sign(')'));
        match after {
            _ if at.checked_sub(1).and_then(|at| self.meaning(at)) == Some(SUM) => false,
            Some(Token::Phrase(Meaning::Alphabet(_) | Meaning::Letters)) => true,
            Some(Token::Word(word)) => {
                COUNTERS.iter().any(|counter| word.starts_with(counter))
                    || word.is_ascii() && (word.len() > 3 && word.ends_with('s') || word == "th")
            }
            Some(Token::Sign('-')) => true,
            Some(Token::Phrase(meaning)) => [Meaning::Line, Meaning::Nothing].contains(meaning),
            _ => false,
        }
    }

    /// Whether what ends before `end` is only supposed, as both bounds are in `5 이상 9 이하이면`.
    fn is_condition(&self, end: usize) -> bool {
        let at = end + self.is_taken[end..].iter().take_while(|is_taken| **is_taken).count();
        let word = self.tokens.get(at).and_then(Token::word);
        word.is_some_and(|word| ["이면", "면", "라면", "이라면", "으면"].contains(&word))
    }

    /// What the bound at `span` counts, as in `최대 9개의 대문자`.
    fn unit(&self, span: Range<usize>) -> Option<Measure> {
        let is_between = |at: usize| match &self.tokens[at] {
            Token::Word(word) => ["개", "개의", "의", "인"].contains(&&**word),
            Token::Phrase(Meaning::Alphabet(_) | Meaning::Letters) => false,
            _ => self.is_taken[at],
        };
        let next = (span.end..self.tokens.len()).find(|&at| !is_between(at));
        let before = span
            .start
            .checked_sub(1)
            .filter(|&at| matches!(self.meaning(at), Some(Meaning::Alphabet(_))));
        span.chain(next).chain(before).find_map(|at| match &self.tokens[at] {
            Token::Phrase(Meaning::Alphabet("0-9")) => Some(Measure::Digits),
            Token::Phrase(Meaning::Letters | Meaning::Alphabet(_)) => Some(Measure::Length),
            Token::Word(word) if word.starts_with("자리") => Some(Measure::Digits),
            Token::Word(word) => {
                let is_letters =
                    ["자", "알파벳", "영어", "영문"].iter().any(|own| word.starts_with(own));
                is_letters.then_some(Measure::Length)
            }
            _ => None,
        })
    }

    /// A comparison of words, as in `1 ≤ 금액 ≤ 9` and `학생의 수 (≤ 9)`.
    fn take_worded_chain(&mut self, at: usize) -> Option<()> {
        let Token::Relation(relation) = self.tokens[at] else { return None };
        (!self.is_taken[at] && matches!(relation, Relation::AtMost | Relation::Below))
            .then_some(())?;
        let (most, end) = formula::term(&self.tokens, at + 1)?;
        let is_of_words = |&at: &usize| match &self.tokens[at] {
            Token::Word(_) | Token::Sign('(' | ')') => true,
            token => matches!(token, Token::Phrase(Meaning::Measure(_))),
        };
        let words = (0..at).rev().take_while(is_of_words).last()?;
        let mut claims = vec![Claim::Bound(relation, most)];
        let least = (words.saturating_sub(6)..words).find_map(|start| {
            let (least, end) = formula::term(&self.tokens, start)?;
            let &Token::Relation(relation) = self.tokens.get(end)? else { return None };
            (end + 1 == words && !self.is_taken[start]).then_some((start, relation, least))
        });
        if let Some((start, relation, least)) = least {
            self.is_taken[start..words].fill(true);
            claims.push(Claim::Bound(relation.flipped(), least));
        }
        let subject = subjects::ending_at(self, at - 1);
        self.is_taken[at..end].fill(true);
        self.facts.extend(claims.into_iter().map(|claim| Fact { subject: subject.clone(), claim }));
        Some(())
    }

    /// Those that start at `at`, and where they end.
    fn claims(&self, at: usize) -> Option<(Vec<Claim>, usize)> {
        let one = |claim| Some((vec![claim], at + 1));
        match self.meaning(at) {
            Some(Meaning::From(least)) => one(Claim::From(least)),
            Some(Meaning::Remainder(rest)) => one(Claim::Remainder(Term::number(2), rest)),
            Some(Meaning::Distinct) => one(Claim::Distinct),
            Some(Meaning::Alphabet(letters)) => one(Claim::Alphabet(letters)),
            Some(Meaning::Before(relation)) => {
                let (term, end) = formula::term(&self.tokens, at + 1)?;
                Some((vec![Claim::Bound(relation, term)], end))
            }
            Some(Meaning::Between) => self.range(at + 1, true),
            _ => self
                .one_of(at)
                .or_else(|| self.range(at, false))
                .or_else(|| self.after_term(at))
                .or_else(|| self.exact_length(at)),
        }
    }

    /// `2, 4, 8 중 하나`.
    fn one_of(&self, at: usize) -> Option<(Vec<Claim>, usize)> {
        let (mut numbers, mut start) = (Vec::new(), at);
        let end = loop {
            let (number, end) =
                formula::term(&self.tokens, start).filter(|own| own.0.value.is_some())?;
            numbers.push(number);
            if self.tokens.get(end) != Some(&Token::Sign(',')) {
                break end;
            }
            start = end + 1;
        };
        let words = Vec::from_iter(self.tokens[end..].iter().take(2).filter_map(Token::word));
        (numbers.len() > 1 && matches!(words[..], ["중" | "중의", one] if one.starts_with("하나")))
            .then(|| (vec![Claim::OneOf(numbers)], end + 2))
    }

    fn after_term(&self, at: usize) -> Option<(Vec<Claim>, usize)> {
        let (term, end) = formula::term(&self.tokens, at)?;
        // A unit and a particle may stand between, but not the mark of a subject.
        let is_unit = |token: &&Token| match token {
            Token::Word(word) => {
                word.chars().count() <= 3
                    && (term.value.is_some() || !word.ends_with(['은', '는', '이', '가']))
            }
            token => **token == Token::Phrase(Meaning::Letters),
        };
        let end = end + self.tokens[end..].iter().take(2).take_while(is_unit).count();
        let claim = match self.meaning(end)? {
            Meaning::After(relation) => Claim::Bound(relation, term),
            Meaning::Multiple => Claim::Remainder(term, 0),
            _ => return None,
        };
        Some((vec![claim], end + 1))
    }

    /// `길이가 8인`, `대문자 8개로` or `8글자`.
    fn exact_length(&self, at: usize) -> Option<(Vec<Claim>, usize)> {
        let (term, end) = formula::term(&self.tokens, at).filter(|(own, _)| own.value.is_some())?;
        // Not the end of `2^N - 1`.
        let is_in_term = |token: &Token| matches!(token, Token::Sign(_) | Token::Name(_));
        (!self.tokens[at.saturating_sub(1)..=at].iter().any(is_in_term)).then_some(())?;
        let before = |back: usize| self.meaning(at.checked_sub(back)?);
        let after = self.tokens.get(end).and_then(Token::word).unwrap_or_default();
        let is_stated = before(2) == Some(Meaning::Measure(Measure::Length))
            && after.starts_with(['인', '이'])
            || matches!(before(1), Some(Meaning::Alphabet(_))) && after.starts_with("개로");
        let bounds =
            [Relation::AtLeast, Relation::AtMost].map(|side| Claim::Bound(side, term.clone()));
        (is_stated || self.meaning(end) == Some(Meaning::Letters)).then(|| (bounds.into(), end))
    }

    /// `1 and 9` after an opening word, `1원과 9원 사이`, `1원부터 9원까지`, or `1~9`.
    fn range(&self, at: usize, is_opened: bool) -> Option<(Vec<Claim>, usize)> {
        let (least, joint) =
            formula::term(&self.tokens, at).filter(|(own, _)| own.value.is_some())?;
        // `1번부터 N번까지` numbers things, and bounds no value.
        let is_unit = |token: &&Token| token.word().is_some_and(|word| !word.starts_with('번'));
        let has_unit = self.tokens.get(joint).filter(is_unit).is_some_and(|unit| {
            self.meaning(joint + 1) == Some(Meaning::To) && self.tokens.get(joint + 3) == Some(unit)
        });
        let joint = joint + usize::from(has_unit);
        let (most, end) = formula::term(&self.tokens, joint + 1)?;
        let closing = end + self.tokens[end..].iter().take(2).take_while(is_unit).count();
        let has_joint = self.tokens[joint].word().is_some_and(|word| word.ends_with(['와', '과']));
        let end = if has_joint || has_unit { closing } else { end };
        let is_closed = self.meaning(end) == Some(Meaning::Between);
        let is_range = match &self.tokens[joint] {
            Token::Sign('~') => true,
            Token::Phrase(Meaning::To | Meaning::And) => is_opened || is_closed,
            _ => is_closed && has_joint,
        };
        let bounds = [(Relation::AtLeast, least), (Relation::AtMost, most)];
        let bounds = bounds.map(|(relation, term)| Claim::Bound(relation, term));
        is_range.then(|| (bounds.into(), end + usize::from(is_closed)))
    }
}
