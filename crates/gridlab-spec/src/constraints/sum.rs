//! `sum N <= 200,000`: a total over the whole input, or over the part that its limit belongs to.

use std::ops::Range;

use gridlab_core::text;

use super::{Breach, Group, Progress, Rule};
use crate::bounds::{Bounds, Fact, Interval, Ranges};
use crate::model::{Cursor, Expr, FieldId, Format, Op, Relation, ScopeId, Values, number_text};

#[derive(Clone, Debug)]
pub(crate) struct Sum {
    /// Of numbers and of one row's fields, of which there is at least one.
    pub term: Expr,
    /// The term and the limits are times 10^places.
    pub places: u32,
    pub group: Group,
    /// The total stands in each relation to its expression.
    pub limits: Vec<(Relation, Expr)>,
}

impl Sum {
    pub fn term_of(&self, values: &Values, row: usize) -> i128 {
        self.term.value_by(&|field| values.columns[field].number(row), &|_| 0)
    }
}

/// The totals that keep `limits`, but for those that are only unequal to one.
pub(super) fn allowed(limits: &[(Relation, Expr)], known: &Ranges) -> Interval {
    limits
        .iter()
        .fold(Interval::ALL, |all, (relation, limit)| all.related(*relation, known.of(limit)))
}

/// That a total which lies from `least` to `most` can keep its `limits`.
pub(super) fn reachable(
    limits: &[(Relation, Expr)],
    least: Option<Expr>,
    most: Option<Expr>,
    scope: ScopeId,
    is_seen: bool,
) -> Vec<Fact> {
    let (mut floors, mut ceilings) = (Vec::from_iter(least), Vec::from_iter(most));
    for (relation, limit) in limits.iter().filter(|limit| limit.0 != Relation::Unequal) {
        let gap = i128::from(!relation.holds(0, 0));
        floors.extend((!relation.holds(0, 1)).then(|| limit.clone().with(Op::Add, gap)));
        ceilings.extend((!relation.holds(1, 0)).then(|| limit.clone().with(Op::Subtract, gap)));
    }
    let pairs =
        floors.iter().flat_map(|floor| ceilings.iter().map(move |ceiling| (floor, ceiling)));
    pairs.map(|(a, b)| Fact { is_seen, ..Fact::at_most(a.clone(), b.clone(), scope) }).collect()
}

impl Rule for Sum {
    fn group(&self) -> Group {
        self.group
    }

    fn fields(&self) -> Vec<FieldId> {
        self.term.fields()
    }

    fn check(&self, rows: Range<usize>, at: &Cursor) -> Result<(), Breach> {
        let total =
            rows.clone().map(|row| self.term_of(at.values, row)).fold(0, i128::saturating_add);
        if self.limits.iter().all(|(relation, limit)| relation.holds(total, limit.value(at))) {
            return Ok(());
        }
        let cause = text!(
            "the sum is {total}",
            "합이 {total}입니다",
            total = number_text(total, self.places)
        );
        Err(Breach { field: self.fields()[0], row: rows.end.saturating_sub(1), cause })
    }

    fn implied(&self, format: &Format, bounds: &Bounds) -> Vec<Fact> {
        let term = Ranges { fields: bounds.usual.clone(), places: Vec::new() }.of(&self.term);
        let total = |each: i128| self.group.rows(format).map(|rows| rows.with(Op::Multiply, each));
        let is_seen = self.fields().iter().any(|&id| bounds.firm[id] != bounds.usual[id]);
        let outside = self.group.outside(format);
        let mut facts =
            reachable(&self.limits, total(term.least), total(term.most), outside, is_seen);
        if term.least >= 0 {
            let ceilings: Vec<_> =
                self.limits.iter().filter(|l| !l.0.holds(1, 0)).cloned().collect();
            facts.extend(reachable(
                &ceilings,
                Some(self.term.clone()),
                None,
                self.group.scope,
                false,
            ));
        }
        facts
    }

    /// Leaves the later rows a total that they can reach.
    fn narrow(
        &self,
        field: FieldId,
        progress: &mut Progress,
        ranges: &mut Ranges,
        bounds: &Bounds,
        at: &Cursor,
    ) -> bool {
        let (first, totals) = (progress.first_row, &mut progress.totals);
        let row = at.row(self.group.scope);
        totals.truncate(row - first);
        for row in first + totals.len()..row {
            let total =
                self.term_of(at.values, row).saturating_add(totals.last().map_or(0, |&n| n.into()));
            totals.push(total.clamp(i64::MIN.into(), i64::MAX.into()) as i64);
        }
        let spent = Interval::point(totals.last().map_or(0, |&total| total.into()));
        let left = allowed(&self.limits, ranges).apply(Op::Subtract, spent);
        let each = match self.term {
            Expr::Field(only) => bounds.range_given(ranges, only),
            _ => Ranges { fields: bounds.usual.clone(), places: Vec::new() }.of(&self.term),
        };
        let rows_left = progress.rows_left as i128;
        let rows = Interval::new(
            rows_left,
            if progress.rows.is_some() { rows_left } else { Interval::FAR },
        );
        let within = left.apply(Op::Subtract, each.apply(Op::Multiply, rows));
        if !ranges.confine(&self.term, within, &|id| id >= field) {
            return false;
        }
        // No more than twice a fair share, or the first rows would leave nothing to the others.
        let share = 2 * (left.most / (rows_left + 1)).max(0) + 1;
        if self.term == Expr::Field(field) {
            let range = &mut ranges.fields[field];
            range.most = share.clamp(range.least, range.most);
        }
        true
    }
}
