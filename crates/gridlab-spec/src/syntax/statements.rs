//! One line after the blank one, as it is written.

use std::ops::Range;

use gridlab_core::text;

use super::cells::WrittenCells;
use super::chains::{Chain, chains};
use super::terms::{Form, Reader, Term};
use super::tokens::{Spanned, Thousands, Token, as_name, tokens};
use crate::constraints::{Place, Property};
use crate::errors::SpecError;
use crate::model::Relation;

pub(super) enum Statement {
    /// One of these chains holds.
    Compare(Vec<Chain>),
    Cells(WrittenCells),
    Is {
        names: Vec<Term>,
        pattern: Range<usize>,
    },
    Keyword {
        keyword: Keyword,
        is_all: bool,
        names: Vec<Term>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keyword {
    Distinct,
    Order(Relation),
    Graph(Property),
    Balanced,
}

const KEYWORDS: [(&str, Keyword); 10] = [
    ("distinct", Keyword::Distinct),
    ("increasing", Keyword::Order(Relation::Below)),
    ("nondecreasing", Keyword::Order(Relation::AtMost)),
    ("decreasing", Keyword::Order(Relation::Above)),
    ("nonincreasing", Keyword::Order(Relation::AtLeast)),
    ("tree", Keyword::Graph(Property::Tree)),
    ("connected", Keyword::Graph(Property::Connected)),
    ("simple", Keyword::Graph(Property::Simple)),
    ("acyclic", Keyword::Graph(Property::Acyclic)),
    ("balanced", Keyword::Balanced),
];

impl Statement {
    pub fn has_seen_bound(&self) -> bool {
        let Statement::Compare(chains) = self else { return false };
        chains.iter().flat_map(Chain::operands).any(|operand| operand.term.is_seen())
    }
}

pub(super) fn statements(line: &str) -> Result<Vec<Statement>, SpecError> {
    if let Some(statement) =
        pattern_statement(line).or_else(|| cell_statement(line).map(Statement::Cells))
    {
        return Ok(vec![statement]);
    }
    let tokens = tokens(line, after_bullet(line)..line.len(), Thousands::ByCommaOrSpace)?;
    let mut reader = Reader::new(&tokens);
    let compares = tokens.iter().any(|next| matches!(next.token, Token::Relation(_)));
    if let (Some(Token::Name(word)), false) = (reader.peek(0), compares) {
        if let Some(&(_, keyword)) = KEYWORDS.iter().find(|known| reader.eat_word(known.0)) {
            return keyword_statement(keyword, reader).map(|statement| vec![statement]);
        }
        let is_near = |known: &&str| strsim::damerau_levenshtein(known, word) <= known.len() / 4;
        if let Some(known) = KEYWORDS
            .iter()
            .map(|known| known.0)
            .chain(["symmetric"])
            .filter(|known| known != word)
            .find(is_near)
        {
            return Err(SpecError::new(
                reader.here(),
                text!("`{word}` is no constraint", "`{word}`(이)라는 제약 조건은 없습니다"),
                text!("Did you mean `{known}`?", "혹시 `{known}`인가요?"),
            ));
        }
    }
    Ok(chains(&tokens)?.into_iter().map(Statement::Compare).collect())
}

/// Where the line starts, past the mark of a pasted list. A dash stays, as it may be a minus.
fn after_bullet(line: &str) -> usize {
    let marks = ["* ", "· "];
    let rest = marks.iter().find_map(|mark| line.trim_start().strip_prefix(mark));
    rest.map_or(0, |rest| line.len() - rest.len())
}

/// Whether the line could only be a constraint.
pub(super) fn is_constraint(line: &str) -> bool {
    let compares = |next: &Spanned| matches!(next.token, Token::Relation(_));
    let tokens = tokens(line, 0..line.len(), Thousands::Never);
    pattern_statement(line).is_some() || tokens.is_ok_and(|tokens| tokens.iter().any(compares))
}

fn pattern_statement(line: &str) -> Option<Statement> {
    let (before, pattern) = line.split_once(" is ")?;
    let (mut names, mut start) = (Vec::new(), 0);
    for word in before.split([',', ' ']) {
        if !word.is_empty() {
            names.push(Term { form: Form::Name(as_name(word)?), span: start..start + word.len() });
        }
        start += word.len() + 1;
    }
    let pattern = line.len() - pattern.trim_start().len()..line.len();
    (!names.is_empty()).then_some(Statement::Is { names, pattern })
}

/// Read apart from other lines, since a cell may hold any character.
fn cell_statement(line: &str) -> Option<WrittenCells> {
    let (before, value) =
        line.split_once('=').map_or((line, None), |(a, b)| (a, Some(b.trim_start())));
    let tokens = tokens(line, 0..before.len(), Thousands::Never).ok()?;
    let mut reader = Reader::new(&tokens);
    let places = [
        ("first", Place::First),
        ("last", Place::Last),
        ("border", Place::Border),
        ("diagonal", Place::Diagonal),
        ("symmetric", Place::BelowDiagonal),
    ];
    let (_, place) = places.into_iter().find(|(word, _)| reader.eat_word(word))?;
    let is_all = reader.peek(1).is_some() && reader.eat_word("all");
    let name =
        reader.term().ok().filter(|name| name.name().is_some() && reader.peek(0).is_none())?;
    let value = value.map(|value| line.len() - value.len()..line.len());
    (value.is_none() == (place == Place::BelowDiagonal)).then_some(WrittenCells {
        place,
        is_all,
        name,
        value,
    })
}

fn keyword_statement(keyword: Keyword, mut reader: Reader) -> Result<Statement, SpecError> {
    let fix = || {
        text!(
            "Write names after it, as in `distinct A` or `tree u v`.",
            "`distinct A`나 `tree u v`처럼 뒤에 이름을 적으세요."
        )
    };
    let is_all = reader.peek(1).is_some() && reader.eat_word("all");
    let mut names = Vec::new();
    while let Some(Token::Name(name)) = reader.peek(0) {
        names.push(Term { form: Form::Name(name.clone()), span: reader.here() });
        reader.next();
        reader.eat(',');
    }
    if names.is_empty() {
        return Err(reader.expected(text!("a name", "이름이"), fix()));
    }
    reader.finish(fix()).map(|()| Statement::Keyword { keyword, is_all, names })
}
