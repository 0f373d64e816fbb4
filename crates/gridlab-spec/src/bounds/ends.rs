//! The ends of a value's range as expressions: `1` and `N - 1` for u in `1 <= u < v <= N`.

use super::{Fact, Interval};
use crate::model::{Expr, FieldId, Format, Op, ROOT, Relation};

/// By field: its least and most, in terms of earlier values outside its repeat. Where the facts
/// give no such end, it is that of `ranges`.
pub(crate) fn ends(format: &Format, facts: &[Fact], ranges: &[Interval]) -> Vec<(Expr, Expr)> {
    let both = |field: FieldId| {
        let end = |is_most| {
            let mut search = Search { format, facts, field, is_most, visited: Vec::new() };
            search.end(field)
        };
        let range = ranges[field];
        (end(false).unwrap_or(range.least.into()), end(true).unwrap_or(range.most.into()))
    };
    (0..format.fields.len()).map(both).collect()
}

/// The relations in which the facts put `a` to `b` directly.
pub(crate) fn relations(facts: &[Fact], a: FieldId, b: FieldId) -> Vec<Relation> {
    let about = facts.iter().filter_map(|fact| fact.condition.about(a));
    about.filter(|(_, other)| **other == Expr::Field(b)).map(|pair| pair.0).collect()
}

/// Longer ends are left out, so that evaluating one stays cheap.
const MOST_LEAVES: usize = 16;

struct Search<'a> {
    format: &'a Format,
    facts: &'a [Fact],
    field: FieldId,
    is_most: bool,
    visited: Vec<FieldId>,
}

impl Search<'_> {
    fn is_outer(&self, leaf: &Expr) -> bool {
        let format = self.format;
        let repeat = format.repeats_around(format.fields[self.field].scope).next();
        let outside = repeat.and_then(|repeat| format.scopes[repeat].parent).unwrap_or(ROOT);
        match *leaf {
            Expr::Field(id) => id < self.field && format.sees(outside, format.fields[id].scope),
            Expr::Place(scope) => format.is_within(outside, scope),
            _ => true,
        }
    }

    fn end(&mut self, field: FieldId) -> Option<Expr> {
        self.visited.push(field);
        let scope = self.format.fields[field].scope;
        let mut found: Option<Expr> = None;
        for fact in self.facts.iter().filter(|fact| fact.scope == scope) {
            let Some((relation, other)) = fact.condition.about(field) else { continue };
            let step = match if self.is_most { relation } else { relation.flipped() } {
                Relation::AtMost | Relation::Equal => 0,
                Relation::Below if self.is_most => -1,
                Relation::Below => 1,
                _ => continue,
            };
            let end = match *other {
                _ if other.leaves().into_iter().all(|leaf| self.is_outer(leaf)) => {
                    Some(other.clone())
                }
                Expr::Field(next) if !self.visited.contains(&next) => self.end(next),
                _ => None,
            };
            let Some(end) = end.map(|end| end.with(Op::Add, step)) else { continue };
            let tighter = if self.is_most { Op::Min } else { Op::Max };
            let joined = found.clone().map_or(end.clone(), |found| found.with(tighter, end));
            found = Some(joined).filter(|end| end.leaves().len() <= MOST_LEAVES).or(found);
        }
        found.filter(|end| end.leaves().into_iter().all(|leaf| self.is_outer(leaf)))
    }
}
