//! `increasing A` and its kin: each value stands in one relation to the next.

use std::ops::Range;

use gridlab_core::text;

use super::{Breach, Group, Rule};
use crate::bounds::{Bounds, Fact};
use crate::model::{Cursor, FieldId, Format, Op, Relation};

#[derive(Clone, Debug)]
pub(crate) struct Order {
    pub field: FieldId,
    pub group: Group,
    /// Of a value to the next. Words are in the order of their bytes.
    pub relation: Relation,
}

impl Order {
    fn is_strict(&self) -> bool {
        !self.relation.holds(0, 0)
    }
}

impl Rule for Order {
    fn group(&self) -> Group {
        self.group
    }

    fn fields(&self) -> Vec<FieldId> {
        vec![self.field]
    }

    fn check(&self, rows: Range<usize>, at: &Cursor) -> Result<(), Breach> {
        let column = &at.values.columns[self.field];
        let is_out = |&row: &usize| !self.relation.holds(column.key(row - 1), column.key(row));
        let Some(row) = rows.skip(1).find(is_out) else { return Ok(()) };
        let cause = text!(
            "{name} is out of order: {later} comes after {earlier}",
            "{name} 값의 순서가 맞지 않습니다: {earlier} 다음에 {later}",
            name = at.format.fields[self.field].name,
            earlier = at.shown(self.field, row - 1),
            later = at.shown(self.field, row)
        );
        Err(Breach { field: self.field, row, cause })
    }

    fn implied(&self, format: &Format, bounds: &Bounds) -> Vec<Fact> {
        if !self.is_strict() || !format.fields[self.field].is_number() {
            return Vec::new();
        }
        let (least, most) = bounds.ends[self.field].clone();
        let room = most.with(Op::Subtract, least.with(Op::Subtract, 1));
        self.group.fits_in(room, &[self.field], format, bounds)
    }
}
