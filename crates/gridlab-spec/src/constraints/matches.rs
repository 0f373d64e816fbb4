//! `S is [a-z]{1,N}`: a word matches a pattern.

use std::ops::Range;

use gridlab_core::text;

use super::{Breach, Group, Rule};
use crate::bounds::Fact;
use crate::model::{Cursor, Expr, FieldId, Op, ScopeId};
use crate::pattern::Pattern;

#[derive(Clone, Debug)]
pub(crate) struct Matches {
    pub field: FieldId,
    pub scope: ScopeId,
    pub pattern: Pattern,
    /// The pattern as the spec has it.
    pub source: String,
}

impl Rule for Matches {
    fn group(&self) -> Group {
        Group::row(self.scope)
    }

    fn fields(&self) -> Vec<FieldId> {
        vec![self.field]
    }

    fn check(&self, rows: Range<usize>, at: &Cursor) -> Result<(), Breach> {
        let cause = match self.pattern.matches(at.word(self.field), at) {
            Some(true) => return Ok(()),
            Some(false) => text!(
                "{name} is {word}, of length {length}, which does not match `{source}`",
                "{name} 값 {word}(길이 {length})이 `{source}` 패턴에 맞지 않습니다",
                name = at.format.fields[self.field].name,
                word = at.shown(self.field, rows.start),
                length = at.number(self.field),
                source = self.source
            ),
            None => text!(
                "`{source}` can match in too many ways to be checked; write it more simply",
                "`{source}` 패턴은 맞춰 볼 경우가 너무 많습니다. 더 단순하게 적어 주세요",
                source = self.source
            ),
        };
        Err(Breach { field: self.field, row: rows.start, cause })
    }

    fn facts(&self) -> Vec<Fact> {
        let length = || Expr::Field(self.field);
        let ends = |is_seen| {
            let least = Fact::at_most(self.pattern.shortest(is_seen), length(), self.scope);
            let most = self.pattern.longest(is_seen);
            // A count below zero is read as zero.
            let most = most.map(|most| Fact::at_most(length(), most.with(Op::Max, 0), self.scope));
            [Some(least), most].map(|fact| fact.map(|fact| Fact { is_seen, ..fact }))
        };
        let mut facts = Vec::new();
        for (firm, seen) in ends(false).into_iter().zip(ends(true)) {
            let is_new = |seen: &Fact| firm.as_ref().is_none_or(|f| f.condition != seen.condition);
            facts.extend(seen.filter(is_new).into_iter().chain(firm));
        }
        facts
    }
}
