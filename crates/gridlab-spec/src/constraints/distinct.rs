//! `distinct A`, `distinct x y`: no value, or no tuple of values, comes twice.

use std::ops::Range;

use gridlab_core::text;

use super::{Breach, Group, Rule, first_repeat};
use crate::bounds::{Bounds, Fact};
use crate::model::{Cursor, Expr, FieldId, Format, Op};

#[derive(Clone, Debug)]
pub(crate) struct Distinct {
    /// One to four.
    pub fields: Vec<FieldId>,
    pub group: Group,
    /// By field: for a word, at most how many its pattern matches.
    pub varieties: Vec<Option<i128>>,
}

impl Distinct {
    pub const MOST_FIELDS: usize = 4;
}

impl Rule for Distinct {
    fn group(&self) -> Group {
        self.group
    }

    fn fields(&self) -> Vec<FieldId> {
        self.fields.clone()
    }

    fn check(&self, rows: Range<usize>, at: &Cursor) -> Result<(), Breach> {
        let columns: Vec<_> = self.fields.iter().map(|&id| &at.values.columns[id]).collect();
        let repeat = match columns[..] {
            [only] => first_repeat(rows, |row| only.key(row)),
            _ => first_repeat(rows, |row| -> [_; Self::MOST_FIELDS] {
                std::array::from_fn(|nth| columns.get(nth).map(|column| column.key(row)))
            }),
        };
        let Some(row) = repeat else { return Ok(()) };
        let values: Vec<_> = self.fields.iter().map(|&id| at.shown(id, row)).collect();
        let cause = text!(
            "{values} comes twice",
            "같은 값이 두 번 나옵니다: {values}",
            values = values.join(" ")
        );
        Err(Breach { field: self.fields[self.fields.len() - 1], row, cause })
    }

    fn implied(&self, format: &Format, bounds: &Bounds) -> Vec<Fact> {
        let choices = self.fields.iter().zip(&self.varieties).map(|(&field, variety)| {
            let (least, most) = bounds.ends[field].clone();
            variety.map_or(most.with(Op::Subtract, least.with(Op::Subtract, 1)), Expr::from)
        });
        let room = choices.fold(Expr::from(1), |room, each| room.with(Op::Multiply, each));
        self.group.fits_in(room, &self.fields, format, bounds)
    }
}
