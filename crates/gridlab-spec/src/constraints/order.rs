//! `increasing A` and its kin: each value stands in one relation to the next.

use std::ops::Range;

use gridlab_core::text;

use super::making::{Context, Progress, key_of};
use super::{Breach, Group, Rule};
use crate::bounds::{Bounds, Fact, Interval, Ranges};
use crate::model::{Cursor, FieldId, Format, Op, Relation, Values};
use crate::shapes::Spot;

#[derive(Clone, Debug)]
pub(crate) struct Order {
    pub field: FieldId,
    pub group: Group,
    /// Of a value to the next. Words are in the order of their bytes.
    pub relation: Relation,
}

impl Order {
    fn sort<T: Ord>(&self, items: &mut [T]) {
        items.sort_unstable();
        if self.relation.holds(1, 0) {
            items.reverse();
        }
    }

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

    fn plan(&self, rows: usize, context: &mut Context) {
        let (fill, range) = (context.style.values[self.field], context.range(self.field));
        if !context.format.fields[self.field].is_number() || range.is_empty() {
            return;
        }
        let plan = &mut context.plans[self.field];
        if self.is_strict() {
            *plan = fill.distinct(range, rows, context.rng);
        } else if plan.is_empty() {
            plan.extend((0..rows).map(|row| fill.pick(range, Spot::new(row, rows), context.rng)));
        }
        self.sort(plan);
    }

    fn narrow(
        &self,
        field: FieldId,
        progress: &mut Progress,
        ranges: &mut Ranges,
        _: &Bounds,
        at: &Cursor,
    ) -> bool {
        let earlier = at.values.columns[field].numbers().get(progress.first_row..);
        let range = &mut ranges.fields[field];
        if let Some(&[.., last]) = earlier {
            *range = range.related(self.relation.flipped(), Interval::point(last.into()));
        }
        !range.is_empty()
    }

    fn key(&self, at: &Cursor) -> Option<u64> {
        let is_word = !at.format.fields[self.field].is_number();
        (is_word && self.is_strict()).then(|| key_of(&[self.field], at))
    }

    fn repair(&self, rows: Range<usize>, values: &mut Values, context: &mut Context) {
        if !context.format.fields[self.field].is_number() {
            let column = &mut values.columns[self.field];
            let mut words: Vec<_> = rows.clone().map(|row| column.word(row).to_vec()).collect();
            self.sort(&mut words);
            column.replace_words(rows.start, words);
        }
    }
}
