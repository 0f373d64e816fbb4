//! The lines before the blank one, which say what the input's lines hold.

use gridlab_core::{Text, text};

use super::statements::is_constraint;
use super::terms::{Reader, Term};
use super::tokens::{Thousands, Token, tokens};
use crate::errors::SpecError;
use crate::model::{Field, Format, Kind, Part, ROOT, ScopeId, Times};

const MOST_DEPTH: usize = 6;
const MOST_NAMES: usize = 200;
const MOST_SCOPES: usize = 200;

/// A count whose names are yet to be looked up.
pub(super) struct WrittenCount {
    pub scope: ScopeId,
    pub term: Term,
    /// How many fields come before it.
    pub fields_before: usize,
}

/// A line's number and its text.
pub(super) type Line<'a> = (usize, &'a str);

/// Every value is an integer as yet, and every count is missing.
pub(super) fn read_format(lines: &[Line]) -> Result<(Format, Vec<WrittenCount>), SpecError> {
    let mut builder = Builder { format: Format::default(), counts: Vec::new(), line: lines[0].0 };
    let built =
        builder.add_scope(None, Times::Once, false).and_then(|_| builder.block(ROOT, lines));
    built.map_err(|error| error.on_line(builder.line))?;
    Ok((builder.format, builder.counts))
}

struct Builder {
    format: Format,
    counts: Vec<WrittenCount>,
    line: usize,
}

fn indent(line: &Line) -> usize {
    line.1.len() - line.1.trim_start().len()
}

fn line_fix() -> Text {
    text!(
        "Write a line as `N M`, `A[N]` or `\"push\" x`, and a grid as `repeat N:` over `A[M]`.",
        "줄은 `N M`, `A[N]`, `\"push\" x`처럼 적고, 격자는 `repeat N:` 아래에 `A[M]`을 적으세요."
    )
}

fn misindented() -> SpecError {
    SpecError::whole(
        text!("the indentation does not fit", "들여쓰기가 맞지 않습니다"),
        text!(
            "Indent the lines under `repeat N:` or `one of:`, all alike, and no others.",
            "`repeat N:`이나 `one of:` 아래의 줄만 같은 칸 수로 들여 쓰세요."
        ),
    )
}

impl Builder {
    fn add_scope(
        &mut self,
        parent: Option<ScopeId>,
        times: Times,
        is_list: bool,
    ) -> Result<ScopeId, SpecError> {
        let depth = parent.map_or(0, |parent| self.format.outwards(parent).count());
        if depth > MOST_DEPTH || self.format.scopes.len() > MOST_SCOPES {
            return Err(SpecError::whole(
                text!(
                    "a spec has at most {MOST_SCOPES} repeats, lists and options, {MOST_DEPTH} deep",
                    "반복, 목록, 선택지는 모두 {MOST_SCOPES}개, {MOST_DEPTH}겹까지만 쓸 수 있습니다"
                ),
                text!("Check the indentation.", "들여쓰기를 확인하세요."),
            ));
        }
        Ok(self.format.add_scope(parent, times, is_list, self.line))
    }

    fn add_part(&mut self, scope: ScopeId, part: Part) {
        self.format.add_part(scope, part, self.line);
    }

    /// A repeat or a list. With no `count`, it runs as `times` says.
    fn add_repeat(
        &mut self,
        parent: ScopeId,
        count: Option<Term>,
        times: Times,
        is_list: bool,
    ) -> Result<ScopeId, SpecError> {
        let scope = self.add_scope(Some(parent), times, is_list)?;
        let fields_before = self.format.fields.len();
        self.counts.extend(count.map(|term| WrittenCount { scope, term, fields_before }));
        self.add_part(parent, Part::Repeat(scope));
        Ok(scope)
    }

    /// `lines` are all at least as deep as the first.
    fn block(&mut self, scope: ScopeId, mut lines: &[Line]) -> Result<(), SpecError> {
        let depth = lines.first().map_or(0, indent);
        while let Some(line) = lines.split_off_first() {
            self.line = line.0;
            let under = lines.iter().take_while(|inner| indent(inner) > depth).count();
            let body = lines.split_off(..under).unwrap_or_default();
            if indent(line) != depth {
                return Err(misindented());
            }
            self.line_with_body(scope, line.1, body)?;
        }
        Ok(())
    }

    fn line_with_body(
        &mut self,
        scope: ScopeId,
        line: &str,
        body: &[Line],
    ) -> Result<(), SpecError> {
        if is_constraint(line) {
            return Err(SpecError::whole(
                text!(
                    "a constraint stands among the input's lines",
                    "입력의 줄 사이에 제약 조건이 있습니다"
                ),
                text!(
                    "Write the input's lines, then a blank line, then the constraints.",
                    "입력의 줄을 먼저 적고, 빈 줄을 하나 둔 다음 제약 조건을 적으세요."
                ),
            ));
        }
        let tokens = tokens(line, 0..line.len(), Thousands::ByComma)?;
        let mut reader = Reader::new(&tokens);
        let is_choice = reader.eat_word("one") && reader.eat_word("of");
        reader = if is_choice { reader } else { Reader::new(&tokens) };
        if !is_choice && !reader.eat_word("repeat") {
            self.values(scope, reader)?;
            return body.first().map_or(Ok(()), |inner| Err(misindented().on_line(inner.0)));
        }
        if self.format.scopes[scope].times == Times::Chosen {
            return Err(SpecError::whole(
                text!(
                    "each option of `one of` is one line",
                    "`one of`의 선택지는 각각 한 줄입니다"
                ),
                line_fix(),
            ));
        }
        let repeat = if is_choice { None } else { Some(self.repeat(scope, &mut reader)?) };
        reader.eat(':');
        reader.finish(text!(
            "Write `repeat N:`, `repeat until 0 0:`, `repeat to end:` or `one of:`, and the lines under it.",
            "`repeat N:`, `repeat until 0 0:`, `repeat to end:`, `one of:` 중 하나를 적고, 내용은 다음 줄부터 적으세요."
        ))?;
        match repeat {
            _ if body.is_empty() => Err(misindented()),
            Some(repeat) => self.block(repeat, body),
            None => self.options(scope, body),
        }
    }

    fn repeat(&mut self, parent: ScopeId, reader: &mut Reader) -> Result<ScopeId, SpecError> {
        let (mut count, mut times) = (None, Times::ToEnd);
        if reader.eat_word("until") {
            let words: Vec<_> = std::iter::from_fn(|| fixed_words(reader)).flatten().collect();
            if words.is_empty() {
                let fix = text!(
                    "Write `repeat until 0 0:`, `repeat until \"END\":` or `repeat to end:`.",
                    "`repeat until 0 0:`, `repeat until \"END\":`, `repeat to end:`처럼 적으세요."
                );
                return Err(
                    reader.expected(text!("the line that ends it", "반복을 끝내는 줄이"), fix)
                );
            }
            times = Times::Until(words);
        } else if reader.peek(1) == Some(&Token::Name("end".into())) && reader.eat_word("to") {
            reader.next();
        } else {
            count = Some(reader.term()?);
            reader.eat_word("times");
        }
        self.add_repeat(parent, count, times, false)
    }

    fn options(&mut self, scope: ScopeId, lines: &[Line]) -> Result<(), SpecError> {
        let (line, mut options) = (self.line, Vec::new());
        for option in lines {
            self.line = option.0;
            options.push(self.add_scope(Some(scope), Times::Chosen, false)?);
            self.line_with_body(self.format.scopes.len() - 1, option.1, &[])?;
        }
        self.line = line;
        self.add_part(scope, Part::OneOf { choice: self.format.choices, options });
        self.format.choices += 1;
        Ok(())
    }

    fn values(&mut self, scope: ScopeId, mut reader: Reader) -> Result<(), SpecError> {
        loop {
            if let Some(words) = fixed_words(&mut reader) {
                words.into_iter().for_each(|word| self.add_part(scope, Part::Fixed(word)));
                continue;
            }
            let (Some(Token::Name(name)), span) = (reader.peek(0), reader.here()) else { break };
            reader.next();
            let mut home = scope;
            if reader.eat('[') {
                let count = (reader.peek(0) != Some(&Token::Sign(']'))).then(|| reader.term());
                home = self.add_repeat(scope, count.transpose()?, Times::ToEnd, true)?;
                reader.close(']')?;
            }
            let is_taken = |field: &Field| field.scope == home && field.name == *name;
            if self.format.fields.iter().any(is_taken) {
                return Err(SpecError::new(
                    span,
                    text!("the name {name} is already taken", "이미 쓴 이름입니다: {name}"),
                    text!("Give each value a name of its own.", "값마다 다른 이름을 붙이세요."),
                ));
            }
            if self.format.fields.len() == MOST_NAMES {
                let cause = text!(
                    "a spec has at most {MOST_NAMES} names",
                    "이름은 {MOST_NAMES}개까지만 쓸 수 있습니다"
                );
                return Err(SpecError::new(span, cause, line_fix()));
            }
            self.add_part(home, Part::Value(self.format.fields.len()));
            self.format.fields.push(Field {
                name: name.clone(),
                kind: Kind::Number { places: 0 },
                may_be_empty: false,
                scope: home,
                spec_line: self.line,
                span,
            });
        }
        self.add_part(scope, Part::EndOfLine);
        reader.finish(line_fix())
    }
}

/// A number, or the words in a pair of quotes.
fn fixed_words(reader: &mut Reader) -> Option<Vec<String>> {
    let words = match (reader.peek(0)?, reader.peek(1)) {
        (Token::Quoted(words), _) => words.split_whitespace().map(String::from).collect(),
        (Token::Number(number), _) => vec![number.clone()],
        (Token::Sign('-'), Some(Token::Number(number))) => {
            reader.next();
            vec![format!("-{number}")]
        }
        _ => return None,
    };
    reader.next();
    Some(words)
}
