//! `count S in row = 1`: how often a character, a word or a number occurs.

use std::ops::Range;

use gridlab_core::text;

use super::{Breach, Group, Rule};
use crate::bounds::{Bounds, Fact};
use crate::model::{Column, Cursor, Expr, FieldId, Format, Op, Relation, shown};

#[derive(Clone, Debug)]
pub(crate) struct Count {
    pub field: FieldId,
    pub group: Group,
    pub symbol: Symbol,
    /// The count stands in each relation to its expression.
    pub limits: Vec<(Relation, Expr)>,
    /// The symbol as the spec has it.
    pub source: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Symbol {
    Number(i64),
    /// Counted inside words.
    Character(char),
    /// Counted as a whole word.
    Word(String),
}

impl Count {
    fn occurrences(&self, column: &Column, rows: Range<usize>) -> usize {
        match &self.symbol {
            Symbol::Number(number) => {
                column.numbers()[rows].iter().filter(|&n| n == number).count()
            }
            Symbol::Word(word) => rows.filter(|&row| column.word(row) == word.as_bytes()).count(),
            Symbol::Character(character) => {
                let in_row =
                    |row| String::from_utf8_lossy(column.word(row)).matches(*character).count();
                rows.map(in_row).sum()
            }
        }
    }
}

impl Rule for Count {
    fn group(&self) -> Group {
        self.group
    }

    fn fields(&self) -> Vec<FieldId> {
        vec![self.field]
    }

    fn check(&self, rows: Range<usize>, at: &Cursor) -> Result<(), Breach> {
        let count = self.occurrences(&at.values.columns[self.field], rows.clone()) as i128;
        if self.limits.iter().all(|(relation, limit)| relation.holds(count, limit.value(at))) {
            return Ok(());
        }
        let cause = text!(
            "the count of `{symbol}` in {name} is {count}",
            "{name}에 `{symbol}` 값이 {count}번 나옵니다",
            symbol = shown(self.source.as_bytes()),
            name = at.format.fields[self.field].name
        );
        Err(Breach { field: self.field, row: rows.end.saturating_sub(1), cause })
    }

    fn implied(&self, format: &Format, bounds: &Bounds) -> Vec<Fact> {
        let in_row = match self.symbol {
            Symbol::Character(_) => bounds.ends[self.field].1.clone(),
            _ => 1.into(),
        };
        let cells = self.group.rows(format).map(|rows| rows.with(Op::Multiply, in_row));
        let cells = cells.filter(|cells| self.group.knows(format, cells));
        let is_seen = bounds.firm[self.field] != bounds.usual[self.field];
        super::sum::reachable(
            &self.limits,
            Some(0.into()),
            cells,
            self.group.outside(format),
            is_seen,
        )
    }
}
