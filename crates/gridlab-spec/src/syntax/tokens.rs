//! Splits a line into tokens, as typed or as pasted from a statement or its LaTeX.

use std::ops::Range;

use gridlab_core::text;
use unicode_normalization::UnicodeNormalization;
use winnow::ascii::{digit1, space0, space1};
use winnow::combinator::{alt, delimited, not, opt, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_till, take_while};

use crate::errors::SpecError;
use crate::model::Relation;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    /// With no separators, and perhaps a point or an exponent.
    Number(String),
    Name(String),
    Quoted(String),
    Superscript(String),
    Relation(Relation),
    /// `count SYMBOL in`.
    Count(String),
    Sign(char),
}

#[derive(Clone, Debug)]
pub(super) struct Spanned {
    pub token: Token,
    pub span: Range<usize>,
}

/// What a comma or a space between digits means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Thousands {
    Never,
    ByComma,
    ByCommaOrSpace,
}

/// Bounds the depth of an expression too.
const MOST_TOKENS: usize = 400;

/// Longer spellings come before their beginnings. `None` is layout, which means nothing.
const SPELLINGS: &[(&[&str], Option<Token>)] = &[
    (&["\\left", "\\right", "\\,", "\\;", "\\!", "\\ ", "\\(", "\\)", "$", "`", "•"], None),
    (&["<=", "=<", "≤", "≦", "⩽", "\\leqslant", "\\leq", "\\le"], relation(Relation::AtMost)),
    (&[">=", "=>", "≥", "≧", "⩾", "\\geqslant", "\\geq", "\\ge"], relation(Relation::AtLeast)),
    (&["!=", "<>", "≠", "\\neq", "\\ne"], relation(Relation::Unequal)),
    (&["<", "\\lt"], relation(Relation::Below)),
    (&[">", "\\gt"], relation(Relation::Above)),
    (&["==", "="], relation(Relation::Equal)),
    (&["**"], Some(Token::Sign('^'))),
    (&["×", "·", "⋅", "∙", "∗", "\\times", "\\cdot"], Some(Token::Sign('*'))),
    (&["÷"], Some(Token::Sign('/'))),
    (&["{"], Some(Token::Sign('('))),
    (&["}"], Some(Token::Sign(')'))),
];

const fn relation(relation: Relation) -> Option<Token> {
    Some(Token::Relation(relation))
}

type Lexed<T> = Result<T, EmptyError>;

/// The tokens of `line[within]`, up to a comment.
pub(super) fn tokens(
    line: &str,
    within: Range<usize>,
    thousands: Thousands,
) -> Result<Vec<Spanned>, SpecError> {
    let (mut rest, mut tokens) = (&line[within.clone()], Vec::new());
    loop {
        rest = rest.trim_start();
        let start = within.end - rest.len();
        let Some(first) = rest.chars().next().filter(|&c| c != '#') else { return Ok(tokens) };
        let Ok(token) = token(&mut rest, thousands) else {
            return Err(SpecError::new(
                start..start + first.len_utf8(),
                text!("`{first}` means nothing here", "여기에는 `{first}` 기호를 쓸 수 없습니다"),
                text!(
                    "Write a range as `1 <= N <= 100`, and a fixed word in a pair of quotes.",
                    "범위는 `1 <= N <= 100`처럼 적고, 고정된 단어는 따옴표 한 쌍으로 감싸세요."
                ),
            ));
        };
        tokens.extend(token.map(|token| Spanned { token, span: start..within.end - rest.len() }));
        if tokens.len() > MOST_TOKENS {
            return Err(SpecError::whole(
                text!(
                    "the line has more than {MOST_TOKENS} parts",
                    "한 줄의 구성 요소가 {MOST_TOKENS}개를 넘습니다"
                ),
                text!(
                    "Split it, or use a list such as `A[N]`.",
                    "줄을 나누거나 `A[N]` 같은 목록을 쓰세요."
                ),
            ));
        }
    }
}

fn token(input: &mut &str, thousands: Thousands) -> Lexed<Option<Token>> {
    for (spellings, token) in SPELLINGS {
        if let Some(rest) = spellings.iter().find_map(|spelling| input.strip_prefix(spelling)) {
            *input = rest;
            return Ok(token.clone());
        }
    }
    let superscript = take_while(1.., is_superscript).map(|raised: &str| raised.nfkc().collect());
    alt((
        (|input: &mut &str| number(input, thousands)).map(Token::Number),
        superscript.map(|raised: String| Token::Superscript(raised.replace('−', "-"))),
        count.map(|symbol| Token::Count(symbol.to_owned())),
        name.map(Token::Name),
        quoted.map(|word| Token::Quoted(word.to_owned())),
        one_of(|c| "+-*/%^()[]|,;:.?".contains(c)).map(Token::Sign),
    ))
    .map(Some)
    .parse_next(input)
}

fn is_superscript(character: char) -> bool {
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".contains(character)
}

fn number(input: &mut &str, thousands: Thousands) -> Lexed<String> {
    let separator = alt(("{,}", "\\,", ",", " ")).verify(|separator: &str| match thousands {
        Thousands::Never => false,
        Thousands::ByComma => separator != " ",
        Thousands::ByCommaOrSpace => true,
    });
    let group = (separator, digit1.verify(|digits: &str| digits.len() == 3));
    let exponent = (one_of(['e', 'E']), opt(one_of(['-', '+'])), digit1);
    let written = (digit1, repeat::<_, _, (), _, _>(0.., group), opt(('.', digit1)), opt(exponent));
    written.take().map(|text: &str| text.replace([',', ' ', '\\', '{', '}'], "")).parse_next(input)
}

/// `A`, `정점`, `x1`, `A_i`, `A_{i,j}` or `Aᵢ`.
fn name(input: &mut &str) -> Lexed<String> {
    let is_part = |c: char| (c.is_alphanumeric() || c == '_') && !is_superscript(c);
    let first = one_of(|c: char| c.is_alphabetic() || c == '_');
    let start = preceded(opt('\\'), (first, take_while(0.., is_part)).take()).parse_next(input)?;
    let mut name: String = start.nfkc().collect();
    if name.ends_with('_') {
        let index = opt(delimited('{', take_till(1.., '}'), '}')).parse_next(input)?;
        name.extend(index.unwrap_or_default().chars().filter(|&c| is_part(c)));
    }
    Ok(name)
}

fn quoted<'a>(input: &mut &'a str) -> Lexed<&'a str> {
    let between = |quote: char| delimited(quote, take_till(0.., quote), quote);
    alt((between('"'), between('\''))).parse_next(input)
}

fn count<'a>(input: &mut &'a str) -> Lexed<&'a str> {
    let symbol = alt((terminated(quoted, space0), terminated(take_till(1.., ' '), space1)));
    delimited(("count", space1), symbol, ("in", not(one_of(char::is_alphanumeric))))
        .parse_next(input)
}

/// Whether `word` is one name.
pub(super) fn as_name(word: &str) -> Option<String> {
    name.parse(word).ok()
}
