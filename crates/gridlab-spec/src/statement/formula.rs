//! Arithmetic and chains of comparisons, as they stand among a sentence's words.

use super::tokens::Token;
use crate::model::Relation;

const MAX_DEPTH: usize = 8;
/// `1 ≤ a, b, c ≤ 9` is a chain for each name, up to this many.
const MAX_CHAINS: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Piece {
    Name(String),
    Text(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Term {
    pub pieces: Vec<Piece>,
    /// Where it has no name.
    pub value: Option<f64>,
}

/// One more term than relations.
#[derive(Clone, Debug)]
pub(super) struct Chain {
    pub terms: Vec<Term>,
    pub relations: Vec<Relation>,
    /// As in `0 ≤ x_1 < … < x_N ≤ 9`.
    pub is_of_list: bool,
}

impl Chain {
    /// For one of a list: how each item stands to the next, and the chain with one item for them all.
    pub fn order(&self) -> Option<(Relation, Self)> {
        let is_step = |&nth: &usize| self.terms[nth] == self.terms[nth + 1];
        let steps = Vec::from_iter((0..self.relations.len()).filter(is_step));
        let (first, last) = (*steps.first().filter(|_| self.is_of_list)?, *steps.last()?);
        let mut rest = Self { is_of_list: false, ..self.clone() };
        rest.terms.drain(first..=last);
        let order = self.relations[first];
        let is_steady = rest.relations.drain(first..=last).all(|relation| relation == order);
        (is_steady && steps.len() == last - first + 1).then_some((order, rest))
    }
}

impl Term {
    pub fn number(number: i64) -> Self {
        Self { pieces: vec![Piece::Text(number.to_string())], value: Some(number as f64) }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Name(name) => Some(&**name),
            Piece::Text(_) => None,
        })
    }

    pub fn lone_name(&self) -> Option<&str> {
        self.names().next().filter(|_| self.pieces.len() == 1)
    }

    /// `None` if a name has no spelling.
    pub fn text(&self, spelling: &dyn Fn(&str) -> Option<String>) -> Option<String> {
        let spelt = |piece: &Piece| match piece {
            Piece::Name(name) => spelling(name),
            Piece::Text(text) => Some(text.clone()),
        };
        self.pieces.iter().map(spelt).collect()
    }

    fn joined(mut self, sign: char, other: Self) -> Self {
        self.pieces.extend([Piece::Text(sign.into())].into_iter().chain(other.pieces));
        let value = self.value.zip(other.value).map(|(a, b)| match sign {
            '+' => a + b,
            '-' => a - b,
            '*' => a * b,
            '/' => a / b,
            _ => a.powf(b),
        });
        Self { value, ..self }
    }

    fn within(mut self, opening: &str, closing: &str, value: Option<f64>) -> Self {
        self.pieces.insert(0, Piece::Text(opening.into()));
        self.pieces.push(Piece::Text(closing.into()));
        Self { value, ..self }
    }
}

/// The longest at `at`, and where it ends. A name is given as its stem.
pub(super) fn term(tokens: &[Token], at: usize) -> Option<(Term, usize)> {
    Reader { tokens, depth: 0 }.sum(at)
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    tokens: &'a [Token],
    depth: usize,
}

impl Reader<'_> {
    fn sign(self, at: usize, signs: &str) -> Option<char> {
        match self.tokens.get(at)? {
            Token::Sign(sign) if signs.contains(*sign) => Some(*sign),
            _ => None,
        }
    }

    fn sum(self, at: usize) -> Option<(Term, usize)> {
        let (mut sum, mut end) = match self.sign(at, "-") {
            Some(_) => self.product(at + 1).map(|(term, end)| {
                let value = term.value.map(|value| -value);
                (term.within("-", "", value), end)
            })?,
            None => self.product(at)?,
        };
        while let Some((sign, (next, after))) = self.sign(end, "+-").zip(self.product(end + 1)) {
            (sum, end) = (sum.joined(sign, next), after);
        }
        Some((sum, end))
    }

    fn product(self, at: usize) -> Option<(Term, usize)> {
        let (mut product, mut end) = self.power(at)?;
        loop {
            // As in `2N` and `N(N-1)`.
            let is_implied = match (&self.tokens[end - 1], self.tokens.get(end)) {
                (Token::Number(_), Some(Token::Name(_))) => true,
                (Token::Name(_), Some(Token::Sign('('))) => {
                    end + 3 < self.tokens.len() && self.sign(end + 2, "+-").is_some()
                }
                _ => false,
            };
            let sign = self.sign(end, "*/").map(|sign| (sign, end + 1));
            let Some((sign, start)) = sign.or(is_implied.then_some(('*', end))) else { break };
            let Some((next, after)) = self.power(start) else { break };
            (product, end) = (product.joined(sign, next), after);
        }
        Some((product, end))
    }

    fn power(self, at: usize) -> Option<(Term, usize)> {
        let (base, end) = self.atom(at)?;
        Some(match self.sign(end, "^").and_then(|_| self.atom(end + 1)) {
            Some((exponent, after)) => (base.joined('^', exponent), after),
            None => (base, end),
        })
    }

    fn atom(self, at: usize) -> Option<(Term, usize)> {
        let inner = Self { depth: self.depth + 1, ..self };
        (inner.depth <= MAX_DEPTH).then_some(())?;
        let closed =
            |start, closing| inner.sum(start).filter(|(_, end)| self.sign(*end, closing).is_some());
        let one = |piece, value| Some((Term { pieces: vec![piece], value }, at + 1));
        match self.tokens.get(at)? {
            Token::Number(number) => one(Piece::Text(number.clone()), number.parse().ok()),
            Token::Name(name) => one(Piece::Name(name.stem.clone()), None),
            Token::Sign('(') => closed(at + 1, ")").map(|(term, end)| {
                let (value, is_lone) = (term.value, term.pieces.len() == 1);
                (if is_lone { term } else { term.within("(", ")", value) }, end + 1)
            }),
            Token::Sign('|') => {
                closed(at + 1, "|").map(|(term, end)| (term.within("|", "|", None), end + 1))
            }
            Token::Word(word) if word == "min" || word == "max" => {
                let (first, comma) = self.sign(at + 1, "(").and_then(|_| closed(at + 2, ","))?;
                let (second, end) = closed(comma + 1, ")")?;
                Some((first.joined(',', second).within(&format!("{word}("), ")", None), end + 1))
            }
            _ => None,
        }
    }
}

/// The comparison that starts at `at`, once for each name of a list in it, and where it ends.
pub(super) fn chains(tokens: &[Token], at: usize) -> Option<(Vec<Chain>, usize)> {
    let relation = |at| match tokens.get(at) {
        Some(Token::Relation(relation)) => Some(*relation),
        _ => None,
    };
    let (mut lists, mut relations, mut start) = (Vec::<Vec<Term>>::new(), Vec::new(), at);
    let mut is_of_list = false;
    let end = loop {
        let (first, alone) = term(tokens, start)?;
        let (mut list, mut end) = (vec![first], alone);
        while list[0].value.is_none()
            && tokens.get(end) == Some(&Token::Sign(','))
            && let Some((next, after)) = term(tokens, end + 1).filter(|next| next.0.value.is_none())
        {
            list.push(next);
            end = after;
        }
        // In `1 ≤ K ≤ N, u ≠ v` and `a ≤ b, c ≤ d`, the comma ends the chain.
        let is_second =
            lists.first().is_some_and(|first| first[0].lone_name().is_some()) && list.len() == 2;
        if relations.len() > 1 && list.len() > 1
            || is_second
            || relation(end).is_none() && !lists.is_empty()
        {
            list.truncate(1);
            end = alone;
        }
        lists.push(list);
        let Some(next) = relation(end) else { break end };
        relations.push(next);
        let has_gap =
            tokens.get(end + 1) == Some(&Token::Sign('…')) && relation(end + 2) == Some(next);
        is_of_list |= has_gap;
        start = end + if has_gap { 3 } else { 1 };
    };
    let mut chains = vec![Vec::new()];
    for list in &lists {
        let longer = |terms: &Vec<Term>| {
            Vec::from_iter(
                list.iter().map(|term| [&terms[..], std::slice::from_ref(term)].concat()),
            )
        };
        chains = chains.iter().flat_map(longer).collect();
        (chains.len() <= MAX_CHAINS).then_some(())?;
    }
    let chain = |terms| Chain { terms, relations: relations.clone(), is_of_list };
    (!relations.is_empty()).then(|| (chains.into_iter().map(chain).collect(), end))
}
