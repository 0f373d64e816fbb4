//! `balanced S`: the brackets in a word pair up.

use std::ops::Range;

use gridlab_core::text;

use super::{Breach, Group, Rule};
use crate::model::{Cursor, FieldId, ScopeId};

const OPENING: &[u8] = b"([{";
const CLOSING: &[u8] = b")]}";

#[derive(Clone, Debug)]
pub(crate) struct Balanced {
    pub field: FieldId,
    pub scope: ScopeId,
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
}
