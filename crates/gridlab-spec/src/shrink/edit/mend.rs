//! Mends what an edit broke, where the spec says how.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};

use super::rewrite::Rewrite;
use crate::constraints::{Constraint, Group, Property};
use crate::model::{
    Column, Cursor, Expr, FieldId, Relation, ScopeId, Values, Visitor, saturated, walk,
};
use crate::shrink::subject::Subject;

/// Drops the rows that renumbering has made into loops or repeats, where those are forbidden.
pub(super) fn without_clashes(old: &Subject, values: Values) -> Values {
    if old.roles.allow(&values) {
        return values;
    }
    let subject = old.with(values);
    let mut breaches = Breaches { subject: &subject, rewrite: Rewrite::new(&subject) };
    walk(subject.format(), &subject.values, &mut breaches);
    let mut rewrite = breaches.rewrite;
    for constraint in subject.roles.constraints() {
        let Group { scope, over: Some(over) } = constraint.group() else { continue };
        let fields = constraint.fields();
        let is_undirected = match constraint {
            Constraint::Graph(graph) if graph.property == Property::Simple => true,
            Constraint::Distinct(_) if fields.iter().any(|&id| subject.roles.is_label(id)) => false,
            _ => continue,
        };
        let key = |row: u32| {
            let number = |id: &FieldId| subject.numbers(*id).get(row as usize).copied();
            let mut key: [_; 4] = std::array::from_fn(|nth| fields.get(nth).and_then(number));
            if is_undirected {
                key[..2].sort_unstable();
            }
            key
        };
        for run in 0..subject.runs(over) {
            let rows = subject.rows_within(scope, over, subject.children(over, run..run + 1));
            let mut rows: Vec<_> = rows.map(|row| row as u32).collect();
            rows.sort_unstable_by_key(|&row| (key(row), row));
            for same in rows.chunk_by(|&a, &b| key(a) == key(b)) {
                let is_loop = is_undirected && key(same[0])[0] == key(same[0])[1];
                let extra = &same[usize::from(!is_loop)..];
                extra.iter().for_each(|&row| rewrite.drop_row(scope, row as usize));
            }
        }
    }
    rewrite.finish()
}

struct Breaches<'a> {
    subject: &'a Subject<'a>,
    rewrite: Rewrite<'a>,
}

impl Visitor for Breaches<'_> {
    type Stop = Infallible;

    fn start_row(&mut self, scope: ScopeId, at: &Cursor) -> ControlFlow<Infallible> {
        let is_broken = |constraint: &Constraint| match constraint {
            Constraint::Comparison(rule) if rule.scope == scope => {
                !rule.is_seen && !rule.condition.holds(at)
            }
            _ => false,
        };
        if self.subject.roles.constraints().any(is_broken) {
            self.rewrite.drop_row(scope, at.row(scope));
        }
        Continue(())
    }
}

/// Sets each value that states a total, as K does in `sum A = K`, to what the total now is.
pub(super) fn with_true_totals(old: &Subject, values: Values) -> Values {
    let totals = old.roles.constraints().filter_map(|constraint| {
        let limits = match constraint {
            Constraint::Sum(sum) => &sum.limits,
            Constraint::Count(count) => &count.limits,
            _ => return None,
        };
        let [(Relation::Equal, Expr::Field(field))] = limits[..] else { return None };
        let is_beside = constraint.group().outside(old.format()) == old.roles.scope(field);
        is_beside.then_some((constraint, field))
    });
    let totals: Vec<_> = totals.collect();
    if totals.is_empty() {
        return values;
    }
    let mut subject = old.with(values);
    for (constraint, field) in totals {
        for row in 0..subject.numbers(field).len() {
            let rows = subject.rows_under(constraint.group().scope, field, row);
            let total = match constraint {
                Constraint::Sum(sum) => {
                    rows.map(|row| sum.term_of(&subject.values, row)).fold(0, i128::saturating_add)
                }
                Constraint::Count(count) => {
                    count.occurrences(&subject.values.columns[count.field], rows) as i128
                }
                _ => continue,
            };
            if let Column::Numbers(numbers) = &mut subject.values.columns[field] {
                numbers[row] = saturated(total);
            }
        }
    }
    subject.values
}
