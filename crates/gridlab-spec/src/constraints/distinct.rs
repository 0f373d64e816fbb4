//! `distinct A`, `distinct x y`: no value, or no tuple of values, comes twice.

use std::ops::Range;

use gridlab_core::text;

use super::edge_list::vertices;
use super::making::{Context, key_of};
use super::{Breach, Group, Matches, Rule, first_repeat};
use crate::bounds::{Bounds, Fact, relations};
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

    pub fn new(fields: Vec<FieldId>, group: Group, patterns: &[&Matches]) -> Self {
        let pattern = |id| patterns.iter().find(|matches| matches.field == id);
        let varieties = fields.iter().map(|&id| Some(pattern(id)?.pattern.variety())).collect();
        Self { fields, group, varieties }
    }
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
        let choices: Vec<_> = choices.collect();
        let mut room =
            choices.iter().cloned().fold(Expr::from(1), |room, each| room.with(Op::Multiply, each));
        if let [a, b] = self.fields[..]
            && self.varieties == [None, None]
        {
            let (first, last) = vertices(bounds, a, b);
            let values = last.with(Op::Subtract, first).with(Op::Add, 1);
            for relation in relations(&bounds.facts, a, b) {
                let unequal =
                    values.clone().with(Op::Multiply, values.clone().with(Op::Subtract, 1));
                let ways = i128::from(relation.holds(0, 1)) + i128::from(relation.holds(1, 0));
                let equal = values.clone().with(Op::Multiply, i128::from(relation.holds(0, 0)));
                let pairs =
                    unequal.with(Op::Multiply, ways).with(Op::Divide, 2).with(Op::Add, equal);
                room = room.with(Op::Min, pairs);
            }
        }
        self.group.fits_in(room, &self.fields, format, bounds)
    }

    fn plan(&self, rows: usize, context: &mut Context) {
        let is_free =
            |&id: &FieldId| context.format.fields[id].is_number() && context.plans[id].is_empty();
        if !self.fields.iter().all(is_free) {
            return;
        }
        if let [only] = self.fields[..] {
            context.plans[only] =
                context.style.values[only].distinct(context.range(only), rows, context.rng);
            return;
        }
        // Where tuples are plenty, choosing a row again soon finds a new one.
        let ranges: Vec<_> = self.fields.iter().map(|&id| context.range(id)).collect();
        let sizes: Vec<_> =
            ranges.iter().map(|range| (range.most - range.least + 1).max(0)).collect();
        let all = sizes.iter().copied().fold(1, i128::saturating_mul);
        if all > 4 * rows as i128 {
            return;
        }
        let value = |tuple: u32, nth: usize| {
            ranges[nth].least
                + i128::from(tuple) / sizes[nth + 1..].iter().product::<i128>() % sizes[nth]
        };
        let between = relations(&context.bounds.facts, self.fields[0], self.fields[1]);
        let is_allowed =
            |&tuple: &u32| between.iter().all(|r| r.holds(value(tuple, 0), value(tuple, 1)));
        let mut tuples: Vec<u32> = (0..all as u32).filter(is_allowed).collect();
        if !context.style.values[self.fields[0]].is_regular() {
            context.rng.shuffle(&mut tuples);
        }
        for (nth, &id) in self.fields.iter().enumerate() {
            context.plans[id] =
                tuples.iter().take(rows).map(|&tuple| value(tuple, nth) as i64).collect();
        }
    }

    fn key(&self, at: &Cursor) -> Option<u64> {
        Some(key_of(&self.fields, at))
    }
}
