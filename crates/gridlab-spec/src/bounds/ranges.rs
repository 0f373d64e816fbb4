//! Narrows the ranges of values by the conditions on them.
//!
//! Each side of a comparison is worked out upwards as an interval, and what the comparison allows
//! is then handed down to the values in it (the HC4 method). No solution is ever lost.

use super::Interval;
use crate::model::{Condition, Expr, Op, Relation};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ranges {
    /// By field. A word's range is that of its length.
    pub fields: Vec<Interval>,
    /// By scope.
    pub places: Vec<Interval>,
}

impl Ranges {
    pub fn of(&self, expr: &Expr) -> Interval {
        match expr {
            Expr::Number(number) => Interval::point(*number),
            Expr::Field(field) => self.fields[*field],
            Expr::Place(scope) => self.places[*scope],
            Expr::Abs(inner) => self.of(inner).abs(),
            Expr::Binary(op, a, b) => self.of(a).apply(*op, self.of(b)),
        }
    }

    /// Whether the condition is sure to hold for all values in these ranges.
    pub fn ensure(&self, condition: &Condition) -> bool {
        let Condition::Compare(a, relation, b) = condition else { return false };
        let is_known = |range: Interval| !range.is_empty() && range.is_bounded();
        if *relation == Relation::Unequal
            || !condition.fields().iter().all(|&id| is_known(self.fields[id]))
        {
            return false;
        }
        let (a, b) = (self.of(a), self.of(b));
        is_known(a)
            && is_known(b)
            && relation.holds(a.least, b.most)
            && relation.holds(a.most, b.least)
    }

    /// Narrows the fields that are `free`. False if the condition cannot hold.
    pub fn impose(&mut self, condition: &Condition, free: &impl Fn(usize) -> bool) -> bool {
        match condition {
            Condition::Compare(a, relation, b) => {
                let (left, right) = (self.of(a), self.of(b));
                self.confine(a, left.related(*relation, right), free)
                    && self.confine(b, right.related(relation.flipped(), left), free)
            }
            Condition::Either(options) => {
                let possible = options.iter().filter_map(|all| {
                    let mut ranges = self.clone();
                    all.iter().all(|one| ranges.impose(one, free)).then_some(ranges.fields)
                });
                let hull =
                    possible.reduce(|a, b| a.iter().zip(b).map(|(a, b)| a.hull(b)).collect());
                hull.map(|hull| self.fields = hull).is_some()
            }
        }
    }

    /// Narrows the fields that are `free` so that `expr` can lie `within`. False if it cannot.
    pub fn confine(
        &mut self,
        expr: &Expr,
        within: Interval,
        free: &impl Fn(usize) -> bool,
    ) -> bool {
        let now = self.of(expr);
        let within = within.and(now);
        if within.is_empty() || within == now {
            return !within.is_empty();
        }
        match expr {
            Expr::Field(field) if free(*field) => {
                self.fields[*field] = within;
                true
            }
            Expr::Abs(inner) => {
                let sides = [within, within.negated()].map(|side| side.and(self.of(inner)));
                let sides = sides.into_iter().filter(|side| !side.is_empty());
                self.confine(inner, sides.fold(Interval::EMPTY, Interval::hull), free)
            }
            Expr::Binary(op, a, b) => {
                let (left, right) = operands(*op, self.of(a), self.of(b), within);
                self.confine(a, left, free) && self.confine(b, right, free)
            }
            _ => true,
        }
    }
}

/// Where the operands of `a op b` must lie for it to be `within`.
fn operands(op: Op, a: Interval, b: Interval, within: Interval) -> (Interval, Interval) {
    let factor = |other: Interval| match other.least > 0 {
        true => {
            let rounded_up = within.negated().apply(Op::Divide, other).negated();
            Interval::new(rounded_up.least, within.apply(Op::Divide, other).most)
        }
        false => Interval::ALL,
    };
    match op {
        Op::Add => (within.apply(Op::Subtract, b), within.apply(Op::Subtract, a)),
        Op::Subtract => (within.apply(Op::Add, b), a.apply(Op::Subtract, within)),
        Op::Multiply => (factor(b), factor(a)),
        Op::Divide if b.least > 0 => {
            let remainder = Interval::new(0, b.most - 1);
            (within.apply(Op::Multiply, b).apply(Op::Add, remainder), b)
        }
        Op::Power if b.least > 0 => {
            let root = (within.abs().most as f64).powf(1.0 / b.least as f64) * (1.0 + 1e-9);
            let is_open = within.abs().most == Interval::FAR;
            (if is_open { a } else { Interval::new(-root as i128, root as i128) }, b)
        }
        Op::Min if b.least > within.most => (within, b),
        Op::Max if b.most < within.least => (within, b),
        Op::Min => (Interval::at_least(within.least), Interval::at_least(within.least)),
        Op::Max => (Interval::at_most(within.most), Interval::at_most(within.most)),
        _ => (a, b),
    }
}
