//! Regular expressions whose counts may be an input's values.
//!
//! `regex-syntax` parses them. They are matched here, because an automaton cannot take a count
//! that changes from row to row, and is huge for one such as `{1,1000000}`.

mod making;
mod matching;
mod parse;

pub(crate) use making::Speller;
pub(crate) use parse::{PatternError, parse};

use crate::model::{Expr, Op};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pattern {
    Class(Class),
    Sequence(Vec<Pattern>),
    Either(Vec<Pattern>),
    Repeat(Box<Pattern>, Box<Counts>),
}

/// How often a part of a pattern repeats.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Counts {
    pub least: Bound,
    pub most: Option<Bound>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bound {
    pub count: Expr,
    /// Written with `?`.
    pub seen: bool,
}

/// A set of characters.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Class {
    ascii: u128,
    ranges: Vec<(char, char)>,
    /// Those to make words from: the printable ASCII ones, or with none, the first of the others.
    pub usable: Vec<char>,
}

impl Class {
    fn new(ranges: Vec<(char, char)>) -> Self {
        let all = || ranges.iter().flat_map(|&(first, last)| first..=last);
        let ascii = all().take_while(char::is_ascii).fold(0, |bits, c| bits | 1 << u32::from(c));
        let printable = || all().filter(|c| !c.is_control());
        let mut usable: Vec<char> = printable().take_while(char::is_ascii).collect();
        if usable.is_empty() {
            usable = printable().take(256).collect();
        }
        // A few signs among many letters are usually what the problem is about.
        usable.sort_by_key(char::is_ascii_alphanumeric);
        Self { ascii, ranges, usable }
    }

    pub fn contains(&self, character: char) -> bool {
        if character.is_ascii() {
            return self.ascii >> u32::from(character) & 1 == 1;
        }
        self.ranges.iter().any(|&(first, last)| (first..=last).contains(&character))
    }

    fn size(&self) -> i128 {
        self.ranges.iter().map(|&(first, last)| last as i128 - first as i128 + 1).sum()
    }
}

impl Pattern {
    /// This pattern and every one in it.
    fn parts(&self) -> Vec<&Pattern> {
        let inner = match self {
            Pattern::Class(_) => &[][..],
            Pattern::Sequence(parts) | Pattern::Either(parts) => parts,
            Pattern::Repeat(inner, _) => std::slice::from_ref(&**inner),
        };
        [self].into_iter().chain(inner.iter().flat_map(Pattern::parts)).collect()
    }

    pub fn classes(&self) -> impl Iterator<Item = &Class> {
        self.parts().into_iter().filter_map(|part| match part {
            Pattern::Class(class) => Some(class),
            _ => None,
        })
    }

    pub fn counts(&self) -> impl Iterator<Item = &Counts> {
        self.parts().into_iter().filter_map(|part| match part {
            Pattern::Repeat(_, counts) => Some(&**counts),
            _ => None,
        })
    }

    pub fn has_seen_bound(&self) -> bool {
        self.counts().any(|counts| counts.most.iter().chain([&counts.least]).any(|end| end.seen))
    }

    pub fn can_hold(&self, character: char) -> bool {
        self.classes().any(|class| class.contains(character))
    }

    /// The length of the shortest match. Bounds that were only seen count if `with_seen`.
    pub fn shortest(&self, with_seen: bool) -> Expr {
        let join = |parts: &[Pattern], op| {
            let lengths = parts.iter().map(|part| part.shortest(with_seen));
            lengths.reduce(|a, b| a.with(op, b)).unwrap_or(0.into())
        };
        match self {
            Pattern::Class(_) => 1.into(),
            Pattern::Sequence(parts) => join(parts, Op::Add),
            Pattern::Either(parts) => join(parts, Op::Min),
            Pattern::Repeat(_, counts) if counts.least.seen && !with_seen => 0.into(),
            Pattern::Repeat(inner, counts) => {
                inner.shortest(with_seen).with(Op::Multiply, counts.least.count.clone())
            }
        }
    }

    /// The length of the longest match, if there is one.
    pub fn longest(&self, with_seen: bool) -> Option<Expr> {
        let join = |parts: &[Pattern], op| {
            let lengths = parts.iter().map(|part| part.longest(with_seen));
            lengths.reduce(|a, b| Some(a?.with(op, b?))).unwrap_or(Some(0.into()))
        };
        match self {
            Pattern::Class(_) => Some(1.into()),
            Pattern::Sequence(parts) => join(parts, Op::Add),
            Pattern::Either(parts) => join(parts, Op::Max),
            Pattern::Repeat(inner, counts) => {
                let most = counts.most.as_ref().filter(|most| with_seen || !most.seen)?;
                Some(inner.longest(with_seen)?.with(Op::Multiply, most.count.clone()))
            }
        }
    }

    /// At most this many different words match. Saturates where there are many, or it depends.
    pub fn variety(&self) -> i128 {
        match self {
            Pattern::Class(class) => class.size(),
            Pattern::Sequence(parts) => {
                parts.iter().map(Self::variety).fold(1, i128::saturating_mul)
            }
            Pattern::Either(parts) => parts.iter().map(Self::variety).fold(0, i128::saturating_add),
            Pattern::Repeat(inner, counts) => {
                let most = counts.most.as_ref().and_then(|most| most.count.constant());
                let (Some(least), Some(most @ ..128)) = (counts.least.count.constant(), most)
                else {
                    return i128::MAX;
                };
                let each = inner.variety();
                (least..=most)
                    .map(|count| Op::Power.apply(each, count))
                    .fold(0, i128::saturating_add)
            }
        }
    }
}
