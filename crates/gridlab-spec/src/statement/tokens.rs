//! Splits a sentence into numbers, names, signs, phrases and other words.

use super::phrases::{MYRIADS, Meaning, PHRASES, SHORT_WORDS};
use crate::model::Relation;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    /// As a spec writes it.
    Number(String),
    Name(Name),
    Relation(Relation),
    Sign(char),
    Phrase(Meaning),
    /// With the particle at its end, in Korean.
    Word(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Name {
    pub stem: String,
    /// The `i` of `A_i`, or the `1` of `x1`.
    pub index: Option<String>,
}

const RELATIONS: [(char, Relation); 6] = [
    ('≤', Relation::AtMost),
    ('≥', Relation::AtLeast),
    ('<', Relation::Below),
    ('>', Relation::Above),
    ('≠', Relation::Unequal),
    ('=', Relation::Equal),
];

pub(super) fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

impl Token {
    pub fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }
}

/// `is_name` tells which of the longer Latin words are names.
pub(super) fn tokens(sentence: &str, is_name: &dyn Fn(&str) -> bool) -> Vec<Token> {
    let (mut tokens, mut rest, mut is_in_word) = (Vec::new(), sentence, false);
    while let Some(letter) = rest.chars().next() {
        let found = phrase(rest)
            .or_else(|| number(rest, is_in_word))
            .or_else(|| latin(rest, is_name))
            .or_else(|| sign(letter));
        let length = found.as_ref().map_or(letter.len_utf8(), |(_, length)| *length);
        let is_letter = found.is_none() && letter != ' ';
        match (found, tokens.last_mut()) {
            (Some((token, _)), _) => tokens.push(token),
            (None, Some(Token::Word(word))) if is_letter && is_in_word => word.push(letter),
            (None, _) => tokens.extend(is_letter.then(|| Token::Word(letter.into()))),
        }
        (is_in_word, rest) = (is_letter, &rest[length..]);
    }
    tokens
}

fn sign(letter: char) -> Option<(Token, usize)> {
    let relation = RELATIONS.iter().find(|(own, _)| *own == letter);
    let token = relation.map_or(Token::Sign(letter), |(_, relation)| Token::Relation(*relation));
    (!letter.is_alphanumeric() && letter != ' ').then_some((token, letter.len_utf8()))
}

fn phrase(rest: &str) -> Option<(Token, usize)> {
    let first = rest.chars().next()?.to_ascii_lowercase();
    let all =
        PHRASES.iter().flat_map(|(meaning, all)| all.split('|').map(move |own| (meaning, own)));
    let found = all.filter(|(_, own)| own.starts_with(first));
    let found =
        found.filter_map(|(meaning, own)| Some((Token::Phrase(*meaning), spelt(own, rest)?)));
    found.max_by_key(|(_, length)| *length)
}

/// The bytes that `phrase` takes at the start of `rest`.
fn spelt(phrase: &str, rest: &str) -> Option<usize> {
    if phrase.is_ascii() {
        let after = rest.get(phrase.len()..)?;
        let is_whole = !after.starts_with(|letter: char| letter.is_ascii_alphanumeric());
        return (is_whole && rest[..phrase.len()].eq_ignore_ascii_case(phrase))
            .then_some(phrase.len());
    }
    // In `0이 하나`, the first syllable is a particle.
    (!rest.starts_with("이 ")).then_some(())?;
    let after =
        phrase.chars().try_fold(rest, |rest, letter| rest.trim_start().strip_prefix(letter));
    Some(rest.len() - after?.len())
}

/// Such as `100,000`, `100 000`, LaTeX's `100~000`, `0.5`, `10만` and `백만`.
fn number(rest: &str, is_in_word: bool) -> Option<(Token, usize)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut length = digits(rest);
    let may_be_grouped = (1..=3).contains(&length) && !rest.starts_with('0');
    while may_be_grouped
        && (rest[length..].starts_with([',', ' ']) || rest[length..].starts_with("~0"))
        && digits(&rest[length + 1..]) == 3
    {
        length += 4;
    }
    if length > 0 && rest[length..].starts_with('.') && digits(&rest[length + 1..]) > 0 {
        length += 1 + digits(&rest[length + 1..]);
    }
    let written = rest[..length].replace([',', ' ', '~'], "");
    let myriad = |letter| MYRIADS.iter().find(|(own, _)| *own == letter).map(|(_, value)| *value);
    let myriads = Vec::from_iter(rest[length..].chars().map_while(myriad).take(3));
    // One syllable alone starts many words.
    if myriads.is_empty() || length == 0 && (is_in_word || myriads.len() < 2) {
        return (length > 0).then_some((Token::Number(written), length));
    }
    let first = if length == 0 { 1 } else { written.parse::<i128>().ok()? };
    let value = myriads.iter().try_fold(first, |value, myriad| value.checked_mul(*myriad))?;
    Some((Token::Number(value.to_string()), length + myriads.len() * '만'.len_utf8()))
}

fn latin(rest: &str, is_name: &dyn Fn(&str) -> bool) -> Option<(Token, usize)> {
    let run = |text: &str, is_part: fn(&u8) -> bool| text.bytes().take_while(is_part).count();
    let long = run(rest, |byte| byte.is_ascii_alphanumeric() || *byte == b'_');
    let letters = Some(run(rest, u8::is_ascii_alphabetic)).filter(|&letters| letters > 0)?;
    let mut length = if letters > 1 && is_name(&rest[..long]) { long } else { letters };
    let word = &rest[..length];
    let is_short = length < 3 && !SHORT_WORDS.split(' ').any(|own| own.eq_ignore_ascii_case(word));
    if !(is_short || is_name(word)) {
        return Some((Token::Word(word.into()), length));
    }
    // Copied text has lost its subscripts, so `A_i` is `Ai` there.
    let is_indexed = length == 2 && word.ends_with(['i', 'j']);
    let mut name = Name { stem: word[..length - usize::from(is_indexed)].into(), index: None };
    name.index = is_indexed.then(|| word[1..].into());
    while let Some((index, taken)) = subscript(&rest[length..]) {
        (name.index, length) = (Some(index.into()), length + taken);
    }
    Some((Token::Name(name), length))
}

fn subscript(rest: &str) -> Option<(&str, usize)> {
    for (opening, closing) in [("_(", ')'), ("[", ']')] {
        if let Some((index, _)) = rest.strip_prefix(opening).and_then(|own| own.split_once(closing))
        {
            return Some((index, opening.len() + index.len() + 1)).filter(|_| index.len() < 10);
        }
    }
    let (start, is_part): (_, fn(&u8) -> bool) = match rest.starts_with('_') {
        true => (1, u8::is_ascii_alphanumeric),
        false => (0, u8::is_ascii_digit),
    };
    let end = start + rest[start..].bytes().take_while(is_part).count();
    (end > start).then(|| (&rest[start..end], end))
}
