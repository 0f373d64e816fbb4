//! `balanced S`: the brackets in a word pair up.

use std::ops::Range;

use gridlab_core::text;

use super::{Breach, Context, Group, Matches, Rule};
use crate::bounds::{Bounds, Fact};
use crate::model::{Condition, Cursor, Expr, FieldId, Format, Op, Relation, ScopeId, Values};

const OPENING: &[u8] = b"([{";
const CLOSING: &[u8] = b")]}";

#[derive(Clone, Debug)]
pub(crate) struct Balanced {
    pub field: FieldId,
    pub scope: ScopeId,
    /// Whether its pattern allows nothing else, so that its length is even.
    pub has_only_brackets: bool,
}

impl Balanced {
    pub fn new(field: FieldId, scope: ScopeId, patterns: &[&Matches]) -> Self {
        let own = patterns.iter().filter(|matches| matches.field == field);
        let mut characters =
            own.flat_map(|matches| matches.pattern.classes()).flat_map(|class| &class.usable);
        Self { field, scope, has_only_brackets: characters.all(|&c| Self::is_bracket(c)) }
    }

    fn is_bracket(character: char) -> bool {
        u8::try_from(character).is_ok_and(|byte| OPENING.contains(&byte) || CLOSING.contains(&byte))
    }
}

fn kind(brackets: &[u8], byte: u8) -> Option<u8> {
    brackets.iter().position(|&bracket| bracket == byte).map(|kind| kind as u8)
}

fn is_balanced(word: &[u8]) -> bool {
    let mut open = Vec::new();
    let closes_rightly = word.iter().all(|&byte| {
        open.extend(kind(OPENING, byte));
        kind(CLOSING, byte).is_none_or(|kind| open.pop() == Some(kind))
    });
    closes_rightly && open.is_empty()
}

impl Rule for Balanced {
    fn group(&self) -> Group {
        Group::row(self.scope)
    }

    fn fields(&self) -> Vec<FieldId> {
        vec![self.field]
    }

    fn check(&self, rows: Range<usize>, at: &Cursor) -> Result<(), Breach> {
        if is_balanced(at.word(self.field)) {
            return Ok(());
        }
        let cause = text!(
            "the brackets of {word} do not pair up",
            "{word}의 괄호 짝이 맞지 않습니다",
            word = at.shown(self.field, rows.start)
        );
        Err(Breach { field: self.field, row: rows.start, cause })
    }

    fn implied(&self, _: &Format, _: &Bounds) -> Vec<Fact> {
        let odd = Expr::Field(self.field).with(Op::Remainder, 2);
        let condition = Condition::Compare(odd, Relation::Equal, 0.into());
        let fact = Fact::new(condition, self.scope);
        self.has_only_brackets.then_some(fact).into_iter().collect()
    }

    /// Turns round each bracket that could not be paired, and closes each with its own kind.
    fn repair(&self, rows: Range<usize>, values: &mut Values, _: &mut Context) {
        let column = &mut values.columns[self.field];
        let (mut word, mut open) = (column.word(rows.start).to_vec(), Vec::new());
        let mut left = word.iter().filter(|&&byte| Self::is_bracket(byte.into())).count();
        for byte in &mut word {
            let Some(own) = kind(OPENING, *byte).or(kind(CLOSING, *byte)) else { continue };
            let closes = CLOSING.contains(byte) || open.len() + 1 >= left;
            *byte = open.pop_if(|_| closes).unwrap_or_else(|| {
                open.push(CLOSING[usize::from(own)]);
                OPENING[usize::from(own)]
            });
            left -= 1;
        }
        column.replace_words(rows.start, [word]);
    }
}
