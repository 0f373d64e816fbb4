//! What a spec's comparisons say of each value, before any input is seen.

mod bytes;
mod ends;
mod interval;
mod ranges;

pub(crate) use bytes::{least_bytes, most_bytes};
pub(crate) use ends::{ends, relations};
pub(crate) use interval::Interval;
pub(crate) use ranges::Ranges;

use crate::model::{Condition, Expr, FieldId, Format, Relation, ScopeId, Times};

/// A condition on each row of a scope, which the spec states or its other constraints imply.
#[derive(Clone, Debug)]
pub(crate) struct Fact {
    pub condition: Condition,
    pub scope: ScopeId,
    /// It has a bound written `7?`, so it guides generating and refuses no input.
    pub is_seen: bool,
    /// It comes from a line that starts with `?`.
    pub is_guessed: bool,
    pub spec_line: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Bounds {
    pub facts: Vec<Fact>,
    /// By field: what a valid input may have. A word's range is that of its length.
    pub firm: Vec<Interval>,
    /// By field: what a made-up input may have, which obeys the bounds that were only seen.
    pub usual: Vec<Interval>,
    /// By field: its least and most, in terms of earlier values outside its repeat.
    pub ends: Vec<(Expr, Expr)>,
    /// By field: whether it is a count, or the upper bound of values that repeat under it.
    pub is_size: Vec<bool>,
}

/// A chain of comparisons is followed this far. `a < b` with `b < a` would go on for ever.
const MOST_ROUNDS: usize = 24;

impl Bounds {
    /// `counts` are the fields that counts of rows or of characters depend on.
    /// The error is a fact that cannot hold with the others.
    pub fn new(format: &Format, facts: Vec<Fact>, counts: &[FieldId]) -> Result<Self, Fact> {
        let solved = |with_seen: bool| {
            let widest = |is_number| if is_number { Interval::ALL } else { Interval::at_least(0) };
            let fields = format.fields.iter().map(|field| widest(field.is_number())).collect();
            let facts = facts.iter().filter(|fact| with_seen || fact.is_firm());
            settle(format, facts, fields).map(|ranges| ranges.fields).map_err(Fact::clone)
        };
        let firm = solved(false)?;
        // A seen bound gives way to those that were typed in since: `5 <= N <= 3?`.
        let (facts, usual) = match solved(true) {
            Ok(usual) => (facts, usual),
            Err(fact) => {
                let is_near = |other: &Fact| {
                    other.condition.fields().iter().any(|id| fact.condition.fields().contains(id))
                };
                let yields = |other: &Fact| !other.is_firm() && is_near(other);
                let kept: Vec<_> = facts.iter().filter(|other| !yields(other)).cloned().collect();
                let retried = (kept.len() < facts.len()).then(|| Self::new(format, kept, counts));
                let bounded = |bounds: &Self| {
                    let mut ranges = format.fields.iter().zip(&bounds.usual);
                    ranges.all(|(field, range)| range.is_bounded() || !field.is_number())
                };
                return retried.and_then(Result::ok).filter(bounded).ok_or(fact);
            }
        };
        let fields = 0..format.fields.len();
        let ends = ends(format, &facts, &usual);
        let is_size = |field| {
            let bounds = |(id, (_, most)): (FieldId, &(Expr, Expr))| {
                format.repeats_around(format.fields[id].scope).next().is_some()
                    && most.fields().contains(&field)
            };
            counts.contains(&field) || ends.iter().enumerate().any(bounds)
        };
        let is_size = fields.map(is_size).collect();
        Ok(Self { facts, firm, usual, ends, is_size })
    }

    /// The range of `field` in its whole repeat, given the values outside it.
    pub fn range_given(&self, known: &Ranges, field: FieldId) -> Interval {
        let (least, most) = &self.ends[field];
        self.usual[field].and(Interval::new(known.of(least).least, known.of(most).most))
    }
}

/// Narrows `fields` by `facts`. The error is a fact that cannot hold.
pub(crate) fn settle<'a>(
    format: &Format,
    facts: impl Iterator<Item = &'a Fact> + Clone,
    fields: Vec<Interval>,
) -> Result<Ranges, &'a Fact> {
    let mut ranges = Ranges { fields, places: vec![Interval::at_least(1); format.scopes.len()] };
    for _ in 0..MOST_ROUNDS {
        let before = ranges.clone();
        let mut always_runs = Vec::new();
        for (id, scope) in format.scopes.iter().enumerate() {
            let count = scope.count().map_or(Interval::at_least(1), |count| ranges.of(count));
            ranges.places[id].most = count.most.max(1);
            always_runs.push(count.least > 0 && scope.times != Times::Chosen);
        }
        for fact in facts.clone() {
            // A repeat that may have no rows says nothing of the values outside it.
            let free = |field: FieldId| {
                let home = format.fields[field].scope;
                let is_home = |id: ScopeId| id == home || format.scopes[id].twins.contains(&home);
                format.outwards(fact.scope).take_while(|&id| !is_home(id)).all(|id| always_runs[id])
            };
            if !ranges.impose(&fact.condition, &free) {
                return Err(fact);
            }
        }
        if ranges == before {
            break;
        }
    }
    Ok(ranges)
}

impl Fact {
    pub fn new(condition: Condition, scope: ScopeId) -> Self {
        Self { condition, scope, is_seen: false, is_guessed: false, spec_line: 0 }
    }

    /// `a <= b`, for each row of `scope`.
    pub fn at_most(a: Expr, b: Expr, scope: ScopeId) -> Self {
        Self::new(Condition::Compare(a, Relation::AtMost, b), scope)
    }

    /// Whether every valid input keeps it.
    fn is_firm(&self) -> bool {
        !self.is_seen && !self.is_guessed
    }
}
