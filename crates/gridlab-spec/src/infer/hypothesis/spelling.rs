//! What the words of a field are made of.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use crate::infer::layout::Role;
use crate::infer::thresholds::{CLASS_LETTERS, LONE_LETTERS, MAX_CHOICES, MAX_CODE};
use crate::model::Kind;

pub const CLASSES: [RangeInclusive<char>; 3] = ['a'..='z', 'A'..='Z', '0'..='9'];

#[derive(Clone, Debug, PartialEq)]
pub enum Spelling {
    /// The first letter is of `first`. Any other is of `rest`, but the last is never a space.
    Letters { first: BTreeSet<char>, rest: BTreeSet<char> },
    /// Words with one space between them: at most so many, and so long.
    Phrase { letters: BTreeSet<char>, words: usize, longest: usize },
    /// A regular expression, which says the length too.
    Pattern(String),
}

impl Spelling {
    /// The letters that `words` have, with nothing added.
    pub fn letters(words: &[&str]) -> Self {
        let rest: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).collect();
        let firsts: BTreeSet<char> = words.iter().filter_map(|word| word.chars().next()).collect();
        let others: BTreeSet<char> = words.iter().flat_map(|word| word.chars().skip(1)).collect();
        let is_capitalised = firsts.iter().all(char::is_ascii_uppercase)
            && others.iter().all(char::is_ascii_lowercase);
        if is_capitalised && !others.is_empty() {
            return Self::Letters { first: firsts, rest: others };
        }
        let is_number = (rest.len() > 2 || words.len() == 1)
            && rest.iter().all(char::is_ascii_digit)
            && !firsts.contains(&'0');
        let first =
            rest.iter().copied().filter(|&letter| letter != ' ' && !(is_number && letter == '0'));
        Self::Letters { first: first.collect(), rest }
    }

    /// `None` if the words have a syntax of their own, and are too many to list.
    pub fn guess(field: &Role, words: &[&str], has_given_length: bool) -> Option<Self> {
        let mut tally: BTreeMap<char, usize> = BTreeMap::new();
        words
            .iter()
            .flat_map(|word| word.chars())
            .for_each(|letter| *tally.entry(letter).or_default() += 1);
        let kinds = BTreeSet::from_iter(words).len();
        let has = |is_of: fn(&char) -> bool| tally.keys().any(is_of);
        let is_plain = !has(|letter| !letter.is_alphabetic() && *letter != ' ')
            || !has(|letter| !letter.is_ascii_digit())
            || !has(char::is_ascii_digit) && tally.len() <= 4;
        let is_keyword =
            words.len() > kinds && (kinds <= 2 || 2 * words.len() >= 3 * kinds) && !field.is_grid;
        let is_short = words.iter().all(|word| word.chars().count() == 1);
        let is_number = |word: &&str| word.parse::<i64>().is_ok();
        let is_name = |word: &&str| word.len() > 2 && word.chars().all(char::is_alphabetic);
        // Lines of several meanings were read as one kind.
        if field.is_row && words.iter().any(is_number) && words.iter().any(is_name) && !is_keyword {
            return None;
        }
        // So were values of several meanings.
        if field.is_list
            && words.iter().any(is_number)
            && words.iter().any(|word| word.len() > 1 && !is_number(word))
            && !is_plain
        {
            return None;
        }
        if let Some(code) = Self::code(words).filter(|_| !field.is_grid) {
            return Some(code);
        }
        let is_map = field.is_grid && !field.is_list && !has_separator(words);
        if !(has_given_length || is_map || is_short) && (is_keyword || !is_plain) {
            return Self::choice(words);
        }
        let Self::Letters { first, rest } = Self::letters(words) else { return None };
        // Several letters that occur once suggest that others were left out by chance.
        let is_open = |class: &&RangeInclusive<char>| {
            !field.is_grid
                && tally
                    .iter()
                    .filter(|(letter, times)| class.contains(letter) && **times == 1)
                    .count()
                    >= LONE_LETTERS
                && tally.keys().filter(|letter| class.contains(letter)).count() >= CLASS_LETTERS
        };
        let added = || {
            CLASSES
                .iter()
                .filter(is_open)
                .flat_map(Clone::clone)
                .filter(|letter| !tally.contains_key(letter))
        };
        let widened = |own: BTreeSet<char>| {
            let is_kin = |letter: &char| {
                CLASSES.iter().any(|class| {
                    class.contains(letter) && own.iter().any(|own| class.contains(own))
                })
            };
            own.iter()
                .copied()
                .chain(added().filter(is_kin).filter(|&letter| letter != '0'))
                .collect()
        };
        let (first, mut rest): (_, BTreeSet<char>) = (widened(first), widened(rest));
        if field.kind == Kind::RestOfLine && !has_given_length && rest.remove(&' ') {
            let parts = || words.iter().map(|line| line.split(' '));
            if parts().flatten().any(str::is_empty) {
                return Self::choice(words);
            }
            let longest = parts().flatten().map(|word| word.chars().count()).max()?;
            rest.extend(first);
            return Some(Self::Phrase {
                letters: rest,
                words: parts().map(Iterator::count).max()?,
                longest,
            });
        }
        Some(Self::Letters { first, rest })
    }

    /// Words such as `e2` and `h8`, which have letters in some places and digits in the others.
    fn code(words: &[&str]) -> Option<Self> {
        let length = words.first()?.len();
        words.iter().all(|word| word.len() == length && word.is_ascii()).then_some(())?;
        let place =
            |at| BTreeSet::from_iter(words.iter().map(|word| char::from(word.as_bytes()[at])));
        let places: Vec<_> = (0..length.min(MAX_CODE)).map(place).collect();
        let kind = |place: &BTreeSet<char>| {
            CLASSES.iter().position(|class| place.iter().all(|letter| class.contains(letter)))
        };
        let kinds: BTreeSet<_> = places.iter().map(kind).collect::<Option<_>>()?;
        (length <= MAX_CODE && kinds.len() > 1 && kinds.contains(&2) && words.len() > 1)
            .then(|| Self::Pattern(places.iter().map(class).collect()))
    }

    pub fn choice(words: &[&str]) -> Option<Self> {
        let words = BTreeSet::from_iter(
            words.iter().map(|word| word.chars().map(escaped).collect::<String>()),
        );
        (words.len() <= MAX_CHOICES).then(|| Self::Pattern(Vec::from_iter(words).join("|")))
    }

    /// `counts(n)` is what stands in braces for a length that is `n` less than the word's.
    pub fn text(&self, shortest: i64, longest: i64, counts: impl Fn(i64) -> String) -> String {
        match self {
            Self::Pattern(pattern) => pattern.clone(),
            Self::Phrase { letters, words, longest } => {
                format!(
                    "{0}{{1,{longest}?}}( {0}{{1,{longest}?}}){{0,{1}?}}",
                    class(letters),
                    words - 1
                )
            }
            Self::Letters { first, .. } if shortest == 1 && longest == 1 => class(first),
            Self::Letters { first, rest } if first == rest || shortest == 0 => {
                format!("{}{{{}}}", class(&(first | rest)), counts(0))
            }
            Self::Letters { first, rest } if rest.contains(&' ') && longest > 1 => {
                let last = class(&(rest - &BTreeSet::from([' '])));
                let more = format!("{}{{{}}}{last}", class(rest), counts(2));
                if shortest > 1 {
                    class(first) + &more
                } else {
                    format!("{}({more})?", class(first))
                }
            }
            Self::Letters { first, rest } => {
                format!("{}{}{{{}}}", class(first), class(rest), counts(1))
            }
        }
    }
}

pub fn escaped(letter: char) -> String {
    match letter {
        ' ' => "[ ]".to_owned(),
        _ if letter.is_control() || letter.is_whitespace() => {
            format!("\\x{{{:x}}}", u32::from(letter))
        }
        _ if "\\.+*?()|[]{}^$".contains(letter) => format!("\\{letter}"),
        _ => letter.to_string(),
    }
}

pub fn class(letters: &BTreeSet<char>) -> String {
    let within = |letter: char| match letter {
        '\\' | '[' | ']' | '^' | '-' => format!("\\{letter}"),
        _ if letter == ' ' || letter.is_ascii_graphic() => letter.to_string(),
        _ => escaped(letter),
    };
    let letters = Vec::from_iter(letters.iter().copied());
    let ranges =
        letters.chunk_by(|&a, &b| u32::from(a) + 1 == u32::from(b)).map(|range| match range {
            &[first, _, _, .., last] => format!("{}-{}", within(first), within(last)),
            few => few.iter().map(|&letter| within(letter)).collect(),
        });
    format!("[{}]", String::from_iter(ranges))
}

/// Whether all have the same sign at one place between digits, as `3,4` and `12:30` do.
fn has_separator(words: &[&str]) -> bool {
    let separates = |at: usize| {
        words.iter().all(|word| match word.as_bytes().get(at - 1..=at + 1) {
            Some(&[before, sign, after]) => {
                before.is_ascii_alphanumeric()
                    && sign == words[0].as_bytes()[at]
                    && sign.is_ascii_punctuation()
                    && after.is_ascii_digit()
            }
            _ => false,
        })
    };
    words.first().is_some_and(|first| (1..first.len()).any(separates))
}
