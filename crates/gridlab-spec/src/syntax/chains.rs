//! A line of comparisons, such as `(2 ≤ N, M ≤ 1,000, 0 ≤ K < N)`.

use gridlab_core::text;

use super::terms::{Reader, Term};
use super::tokens::{Spanned, Token};
use crate::errors::SpecError;
use crate::model::Relation;

/// `1 <= a, b <= N`: each operand of a link stands in the relation to each of the next link.
#[derive(Clone, Debug, Default)]
pub(super) struct Chain {
    pub links: Vec<Vec<Operand>>,
    pub relations: Vec<Relation>,
}

#[derive(Clone, Debug)]
pub(super) struct Operand {
    pub term: Term,
    pub total: Option<Total>,
}

/// What is added up over the rows of a term.
#[derive(Clone, Debug)]
pub(super) enum Total {
    Sum,
    Count { symbol: String, is_all: bool },
}

impl Chain {
    pub fn operands(&self) -> impl Iterator<Item = &Operand> {
        self.links.iter().flatten()
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&Operand, Relation, &Operand)> {
        self.links.windows(2).zip(&self.relations).flat_map(|(links, &relation)| {
            links[0].iter().flat_map(move |a| links[1].iter().map(move |b| (a, relation, b)))
        })
    }

    /// Lists the first operand of `later` with this chain's last.
    fn join(&mut self, later: Chain) {
        let mut links = later.links.into_iter();
        if let Some(last) = self.links.last_mut() {
            last.extend(links.next().unwrap_or_default());
        }
        self.links.extend(links);
        self.relations.extend(later.relations);
    }

    fn starts_with_number(&self) -> bool {
        self.links[0][0].term.names().is_empty()
    }

    fn ends_with_number(&self) -> bool {
        self.operands().last().is_some_and(|last| last.term.names().is_empty())
    }
}

/// The constraints of a line. Each is one chain, or several with `or` between them.
pub(super) fn chains(tokens: &[Spanned]) -> Result<Vec<Vec<Chain>>, SpecError> {
    let mut constraints: Vec<Vec<Chain>> = Vec::new();
    let tokens = without_outer_brackets(tokens);
    for clause in tokens.split(|next| next.token == Token::Sign(';')) {
        let mut reader = Reader::new(clause);
        let mut is_option = false;
        while reader.eat(',') || reader.eat('.') {}
        while reader.peek(0).is_some() {
            let mut pieces = vec![piece(&mut reader)?];
            while reader.eat(',') && reader.peek(0).is_some() {
                pieces.push(piece(&mut reader)?);
            }
            for chain in joined(pieces) {
                if chain.relations.is_empty() {
                    return Err(no_comparison(&chain, &reader));
                }
                match constraints.last_mut().filter(|_| std::mem::take(&mut is_option)) {
                    Some(options) => options.push(chain),
                    None => constraints.push(vec![chain]),
                }
            }
            is_option = reader.peek(1).is_some() && reader.eat_word("or");
            if !is_option && !reader.eat_word("and") {
                reader.eat('.');
                reader.finish(text!(
                    "Keep only the comparisons, as in `1 <= N <= 100`. Start a remark with `#`.",
                    "`1 <= N <= 100`처럼 비교식만 남기세요. 설명은 `#` 뒤에 적으세요."
                ))?;
            }
        }
    }
    Ok(constraints)
}

fn no_comparison(chain: &Chain, reader: &Reader) -> SpecError {
    SpecError::new(
        chain.links[0][0].term.span.start..reader.here().end,
        text!("this is no constraint that gridlab knows", "알 수 없는 제약 조건입니다"),
        text!(
            "Write it as `1 <= N <= 100`, `S is [a-z]{{1,100}}`, `distinct A` or `tree u v`. \
             The input's lines all go before the first blank line.",
            "`1 <= N <= 100`, `S is [a-z]{{1,100}}`, `distinct A`, `tree u v`처럼 적으세요. \
             입력의 줄은 모두 첫 번째 빈 줄보다 앞에 적어야 합니다."
        ),
    )
}

/// Brackets around comparisons only set them apart, as a semicolon does.
fn without_outer_brackets(tokens: &[Spanned]) -> Vec<Spanned> {
    let (mut tokens, mut open) = (tokens.to_vec(), Vec::new());
    for at in 0..tokens.len() {
        if tokens[at].token == Token::Sign('(') {
            open.push(at);
        } else if tokens[at].token == Token::Sign(')')
            && let Some(start) = open.pop()
            && tokens[start..at].iter().any(|inner| matches!(inner.token, Token::Relation(_)))
        {
            tokens[start].token = Token::Sign(';');
            tokens[at].token = Token::Sign(';');
        }
    }
    // `(a < b) or (b < c)` is still one constraint.
    let is_or = |at: Option<usize>| matches!(at.and_then(|at| tokens.get(at)), Some(Spanned { token: Token::Name(word), .. }) if word == "or" || word == "and");
    let parts = |at: &usize| {
        tokens[*at].token != Token::Sign(';') || !(is_or(at.checked_sub(1)) || is_or(Some(at + 1)))
    };
    (0..tokens.len()).filter(parts).map(|at| tokens[at].clone()).collect()
}

/// What stands between two commas.
fn piece(reader: &mut Reader) -> Result<Chain, SpecError> {
    let mut chain = Chain { links: vec![vec![operand(reader)?]], relations: Vec::new() };
    while let Some(Token::Relation(relation)) = reader.peek(0) {
        reader.next();
        chain.relations.push(*relation);
        chain.links.push(vec![operand(reader)?]);
    }
    Ok(chain)
}

fn operand(reader: &mut Reader) -> Result<Operand, SpecError> {
    let starts_term = |token| {
        matches!(token, Some(&Token::Number(_) | &Token::Sign('(' | '|')))
            || matches!(token, Some(Token::Name(word)) if word != "or" && word != "and")
    };
    let total = match reader.peek(0) {
        Some(Token::Count(symbol)) => {
            reader.next();
            let is_all = starts_term(reader.peek(1)) && reader.eat_word("all");
            Some(Total::Count { symbol: symbol.clone(), is_all })
        }
        _ => (starts_term(reader.peek(1)) && reader.eat_word("sum")).then_some(Total::Sum),
    };
    Ok(Operand { term: reader.term()?, total })
}

/// Tells the commas that list names from those that end a chain.
fn joined(pieces: Vec<Chain>) -> Vec<Chain> {
    let mut chains: Vec<Chain> = Vec::new();
    for (at, piece) in pieces.iter().enumerate() {
        let could_join = pieces[at..].windows(2);
        let ahead = could_join
            .take_while(|pair| !pair[0].ends_with_number() && !pair[1].starts_with_number());
        let right =
            piece.relations.len() + ahead.map(|pair| pair[1].relations.len()).sum::<usize>();
        let continues = |left: &&mut Chain| {
            let name = piece.links[0][0].term.name();
            let could_not_list = left.ends_with_number()
                || piece.starts_with_number()
                || piece.relations.first() == Some(&Relation::Unequal)
                || name.is_some() && left.operands().any(|earlier| earlier.term.name() == name);
            let fewest = left.relations.len().min(right);
            fewest == 0 || fewest == 1 && !could_not_list
        };
        match chains.last_mut().filter(continues) {
            Some(left) => left.join(piece.clone()),
            None => chains.push(piece.clone()),
        }
    }
    chains
}
