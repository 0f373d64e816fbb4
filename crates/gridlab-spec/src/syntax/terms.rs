//! Arithmetic as it is written, before its names are looked up.

use std::ops::Range;

use gridlab_core::{Text, text};

use super::tokens::{Spanned, Token};
use crate::errors::SpecError;
use crate::model::Op;

#[derive(Clone, Debug)]
pub(super) struct Term {
    pub form: Form,
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub(super) enum Form {
    /// The number is `scaled` divided by 10^places.
    Number {
        scaled: i128,
        places: u32,
        is_seen: bool,
    },
    Name(String),
    /// `|x|`: an absolute value, or a word's length.
    Size(Box<Term>),
    Binary(Op, Box<Term>, Box<Term>),
}

pub(super) const MOST_PLACES: u32 = 18;
const MOST_BRACKETS: usize = 24;

impl Term {
    /// This term and every one in it.
    pub fn parts(&self) -> Vec<&Term> {
        let inner = match &self.form {
            Form::Size(inner) => inner.parts(),
            Form::Binary(_, a, b) => [a.parts(), b.parts()].concat(),
            _ => Vec::new(),
        };
        [vec![self], inner].concat()
    }

    pub fn names(&self) -> Vec<&Term> {
        self.parts().into_iter().filter(|part| part.name().is_some()).collect()
    }

    pub fn name(&self) -> Option<&str> {
        if let Form::Name(name) = &self.form { Some(name) } else { None }
    }

    pub fn is_seen(&self) -> bool {
        self.parts().iter().any(|part| matches!(part.form, Form::Number { is_seen: true, .. }))
    }

    fn with(self, op: Op, other: Term) -> Term {
        let span = self.span.start..other.span.end;
        Term { form: Form::Binary(op, self.into(), other.into()), span }
    }
}

/// Reads tokens from the left.
pub(super) struct Reader<'a> {
    rest: &'a [Spanned],
    /// Where the last token that was read ends.
    end: usize,
    depth: usize,
}

impl<'a> Reader<'a> {
    pub fn new(tokens: &'a [Spanned]) -> Self {
        Self { rest: tokens, end: tokens.first().map_or(0, |first| first.span.start), depth: 0 }
    }

    pub fn peek(&self, ahead: usize) -> Option<&'a Token> {
        self.rest.get(ahead).map(|next| &next.token)
    }

    /// The place of the next token, or the end.
    pub fn here(&self) -> Range<usize> {
        self.rest.first().map_or(self.end..self.end, |next| next.span.clone())
    }

    pub fn next(&mut self) -> Option<&'a Token> {
        let next = self.rest.split_off_first()?;
        self.end = next.span.end;
        Some(&next.token)
    }

    pub fn eat(&mut self, sign: char) -> bool {
        self.peek(0) == Some(&Token::Sign(sign)) && self.next().is_some()
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        matches!(self.peek(0), Some(Token::Name(name)) if name.eq_ignore_ascii_case(word))
            && self.next().is_some()
    }

    pub fn expected(&self, what: Text, fix: Text) -> SpecError {
        SpecError::new(
            self.here(),
            text!("expected {what}", "여기에는 {what} 필요합니다", what = what),
            fix,
        )
    }

    pub fn close(&mut self, sign: char) -> Result<(), SpecError> {
        self.eat(sign).then_some(()).ok_or_else(|| {
            let fix = text!("Close each bracket that is opened.", "연 괄호는 모두 닫으세요.");
            self.expected(text!("`{sign}`", "`{sign}` 기호가"), fix)
        })
    }

    pub fn finish(&self, fix: Text) -> Result<(), SpecError> {
        let Some(last) = self.rest.last() else { return Ok(()) };
        let cause =
            text!("the rest of the line cannot be read", "줄의 나머지 부분을 읽을 수 없습니다");
        Err(SpecError::new(self.here().start..last.span.end, cause, fix))
    }

    pub fn term(&mut self) -> Result<Term, SpecError> {
        self.term_binding(0)
    }

    /// Reads while the operators bind at least as tightly as `least`.
    fn term_binding(&mut self, least: u8) -> Result<Term, SpecError> {
        self.depth += 1;
        if self.depth > MOST_BRACKETS {
            return Err(SpecError::new(
                self.here(),
                text!("the expression is too deep", "식이 너무 깊습니다"),
                text!("Use fewer brackets.", "괄호를 줄이세요."),
            ));
        }
        let mut term = self.operand()?;
        loop {
            let touches = self.here().start == self.end;
            let (op, binding, is_written) = match self.peek(0) {
                Some(Token::Sign('+')) => (Op::Add, 1, true),
                Some(Token::Sign('-')) => (Op::Subtract, 1, true),
                Some(Token::Sign('*')) => (Op::Multiply, 2, true),
                Some(Token::Sign('/')) => (Op::Divide, 2, true),
                Some(Token::Sign('%')) => (Op::Remainder, 2, true),
                Some(Token::Sign('^')) => (Op::Power, 3, true),
                Some(Token::Superscript(_)) => (Op::Power, 3, false),
                Some(Token::Name(x))
                    if x == "x" && matches!(self.peek(1), Some(Token::Number(_))) =>
                {
                    (Op::Multiply, 2, true)
                }
                Some(Token::Name(_) | Token::Sign('(')) if touches => (Op::Multiply, 2, false),
                _ => break,
            };
            if binding < least {
                break;
            }
            if is_written {
                self.next();
            }
            term = term.with(op, self.term_binding((binding + 1).min(3))?);
        }
        self.depth -= 1;
        Ok(term)
    }

    fn operand(&mut self) -> Result<Term, SpecError> {
        let (start, unread) = (self.here().start, Self { ..*self });
        let form = match self.next() {
            Some(Token::Number(text) | Token::Superscript(text)) => {
                let is_seen = self.eat('?');
                number(text, is_seen).ok_or_else(|| too_long(start..self.end))?
            }
            Some(Token::Sign('+')) => self.term_binding(3)?.form,
            Some(Token::Sign('-')) => {
                let form = Form::Number { scaled: 0, places: 0, is_seen: false };
                Term { form, span: start..start }.with(Op::Subtract, self.term_binding(3)?).form
            }
            Some(Token::Sign('(')) => self.closed_by(')')?.form,
            Some(Token::Sign('|')) => Form::Size(self.closed_by('|')?.into()),
            Some(Token::Name(name)) => self.named(name)?,
            _ => {
                let fix = text!(
                    "Write a range as `1 <= N <= 100`, and a count as in `repeat N:` or `A[N]`.",
                    "범위는 `1 <= N <= 100`처럼, 개수는 `repeat N:`이나 `A[N]`처럼 적으세요."
                );
                return Err(unread.expected(text!("a number or a name", "수나 이름이"), fix));
            }
        };
        Ok(Term { form, span: start..self.end })
    }

    fn closed_by(&mut self, sign: char) -> Result<Term, SpecError> {
        let term = self.term()?;
        self.close(sign).map(|()| term)
    }

    fn named(&mut self, name: &str) -> Result<Form, SpecError> {
        if matches!(name, "len" | "abs") && self.eat('(') {
            return Ok(Form::Size(self.closed_by(')')?.into()));
        }
        if matches!(name, "min" | "max") && self.eat('(') {
            let mut term = self.term()?;
            while self.eat(',') {
                term = term.with(if name == "min" { Op::Min } else { Op::Max }, self.term()?);
            }
            return self.close(')').map(|()| term.form);
        }
        // `A[i]` is each item of A.
        while let [Some(Token::Sign('[')), Some(Token::Name(index)), Some(Token::Sign(']'))] =
            [0, 1, 2].map(|ahead| self.peek(ahead))
            && matches!(index.as_str(), "i" | "j")
        {
            (0..3).for_each(|_| _ = self.next());
        }
        Ok(Form::Name(name.to_owned()))
    }
}

pub(super) fn number(text: &str, is_seen: bool) -> Option<Form> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let places = fraction.len() as i32 - i32::from(exponent.parse::<i8>().ok()?);
    let scale = 10i128.checked_pow((-places).max(0) as u32)?;
    let scaled = format!("{whole}{fraction}").parse::<i128>().ok()?.checked_mul(scale)?;
    let places = places.max(0) as u32;
    (places <= MOST_PLACES).then_some(Form::Number { scaled, places, is_seen })
}

pub(super) fn too_long(span: Range<usize>) -> SpecError {
    SpecError::new(
        span,
        text!("this does not fit in a 64-bit number", "64비트 수로 나타낼 수 없는 크기입니다"),
        text!(
            "Give a longer number as a pattern, as in `N is [1-9][0-9]{{0,99}}`.",
            "더 긴 수는 `N is [1-9][0-9]{{0,99}}`처럼 패턴으로 적으세요."
        ),
    )
}
