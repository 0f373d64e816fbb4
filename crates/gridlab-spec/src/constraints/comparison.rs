//! `1 <= a < b <= N`: a condition on each row.

use std::ops::Range;

use gridlab_core::text;

use super::{Breach, Group, Rule};
use crate::bounds::Fact;
use crate::model::{Condition, Cursor, FieldId, ScopeId};

#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub condition: Condition,
    pub scope: ScopeId,
    /// It has a bound written `7?`, and refuses no input.
    pub is_seen: bool,
    /// As the spec has it.
    pub source: String,
}

impl Rule for Comparison {
    fn group(&self) -> Group {
        Group::row(self.scope)
    }

    fn fields(&self) -> Vec<FieldId> {
        self.condition.fields()
    }

    fn check(&self, _: Range<usize>, at: &Cursor) -> Result<(), Breach> {
        if self.is_seen || self.condition.holds(at) {
            return Ok(());
        }
        let fields = self.fields();
        let shown = |&id: &FieldId| {
            format!("{} = {}", at.format.fields[id].name, at.shown(id, at.row_of(id)))
        };
        let cause = text!(
            "`{source}` does not hold, as {values}",
            "`{source}` 조건이 성립하지 않습니다 ({values})",
            source = self.source,
            values = fields.iter().map(shown).collect::<Vec<_>>().join(", ")
        );
        let field = fields[fields.len() - 1];
        Err(Breach { field, row: at.row_of(field), cause })
    }

    fn facts(&self) -> Vec<Fact> {
        let Self { condition, scope, is_seen, .. } = self.clone();
        vec![Fact { is_seen, ..Fact::new(condition, scope) }]
    }
}
