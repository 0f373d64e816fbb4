//! Checks the largest inputs, and finds the limits on sizes together: `N*M <= 10^6`, `sum N <= 10^5`.

use super::bisect::{Outcome, is_round};
use super::push::End;
use super::{Learner, Reply};
use crate::infer::hypothesis::{Bound, Total, extremes};
use crate::infer::layout::Counted;
use crate::model::{Expr, FieldId, Op};

/// A limit up to this may be any number.
const MAX_ODD_TOTAL: i64 = 64;

impl Learner<'_> {
    pub(super) fn limit_totals(&mut self) {
        if self.accepts_largest() {
            return;
        }
        let ids = self
            .hypothesis
            .layout
            .ids()
            .filter(|&id| self.has_range(id) && self.hypothesis.layout.fields[id].is_number());
        let ids: Vec<FieldId> = ids
            .filter(|&id| {
                self.hypothesis.is_size(id)
                    || self.hypothesis.layout.fields[id].is_single() && self.is_costly(id)
            })
            .collect();
        for &id in &ids {
            if self.stated[id].ends[1].is_some() || !self.stated[id].invariants.is_empty() {
                self.push(id, End::Most);
            }
        }
        for (at, &later) in ids.iter().enumerate() {
            for &earlier in &ids[..at] {
                self.limit_pair(earlier, later);
            }
        }
    }

    /// Whether the validator accepts one of the largest limit cases.
    fn accepts_largest(&mut self) -> bool {
        let Some(spec) = self.hypothesis.spec() else { return true };
        let cases = spec.limit_cases();
        // The least values make the shortest input.
        let named = |name| {
            cases.iter().find(|case| case.name() == name).and_then(|case| spec.limit_input(case))
        };
        let mut inputs = ["largest-all-least", "largest-random", "largest-all-greatest"]
            .into_iter()
            .filter_map(named)
            .take(2)
            .peekable();
        inputs.peek().is_none()
            || inputs.any(|input| !matches!(self.validator.ask(&[input])[..], [Reply::Invalid(_)]))
    }

    /// With one size at its most, finds how great the other may be.
    fn limit_pair(&mut self, earlier: FieldId, later: FieldId) {
        let fields = &self.hypothesis.layout.fields;
        let is_summed = fields[later].depth > fields[earlier].depth;
        let (fixed, free) = if is_summed { (later, earlier) } else { (earlier, later) };
        let (Bound::Firm(fixed_most), Bound::Firm(free_most)) =
            (self.hypothesis.domains[fixed].most, self.hypothesis.domains[free].most)
        else {
            return;
        };
        let is_related = self
            .hypothesis
            .invariants
            .iter()
            .any(|invariant| invariant.mentions(fixed) && invariant.mentions(free));
        if is_related
            || is_summed
                && fields[earlier].counts == Some(Counted::Cases)
                && !self.hypothesis.totals.is_empty()
        {
            return;
        }
        let least = self.hypothesis.domains[free]
            .least
            .value()
            .unwrap_or(extremes(&self.samples, free).0)
            .max(1);
        if !matches!(self.attempt_pinned(&[(fixed, fixed_most), (free, least)]), Outcome::Accepted)
        {
            return;
        }
        let mut search = self.bisection(free, least.into(), free_most.into());
        search.run(|value| self.attempt_pinned(&[(fixed, fixed_most), (free, value as i64)]));
        if !search.is_refused {
            return;
        }
        let reached = search.good as i64;
        let (product, sum) =
            (fixed_most.saturating_mul(reached), fixed_most.saturating_add(reached));
        let half = (sum / 2).min(free_most);
        let is_sum = !is_summed
            && half > reached
            && matches!(
                self.attempt_pinned(&[(fixed, sum - half), (free, half)]),
                Outcome::Accepted
            );
        let (of, most) = match (is_summed, is_sum) {
            (true, _) => (Expr::Field(fixed), product),
            (_, true) => (Expr::Field(earlier).with(Op::Add, Expr::Field(later)), sum),
            _ => (Expr::Field(earlier).with(Op::Multiply, Expr::Field(later)), product),
        };
        // An odd total is rather a sign of a rule that no spec says.
        if ![most, reached].into_iter().any(|value| is_round(value.into())) && most > MAX_ODD_TOTAL
        {
            return;
        }
        self.hypothesis.totals.push(Total { of, is_summed, most });
        if self.hypothesis.spec_of("", &self.samples).is_none() {
            self.hypothesis.totals.pop();
        }
    }
}
