//! Makes one run of a list or repeat: plans it, makes its rows, and repairs it.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::maker::Maker;
use crate::bounds::Interval;
use crate::constraints::{Context, Progress, plan_edges};
use crate::model::{MOST_BYTES, ScopeId, Values};
use crate::shapes::{Needs, Spot};
use crate::spec::Spec;

/// A shorter run does not repay setting up the quick way.
const LONG_RUN: usize = 4;

impl Maker<'_> {
    fn context(&mut self) -> (Context<'_>, &mut Values) {
        let Spec { format, constraints, bounds, .. } = self.spec;
        let Self { style, known, rng, plans, values, .. } = self;
        (Context { format, constraints, bounds, style, known, rng, plans }, values)
    }

    pub fn run(&mut self, id: ScopeId) -> Option<()> {
        let (spec, agenda) = (self.spec, &self.agenda.scopes[id]);
        let rows = match spec.format.scopes[id].count() {
            Some(count) => usize::try_from(count.value(&self.cursor())).ok()?,
            None => self.source_rows(id).map_or_else(
                || {
                    self.style.rows[id].pick(Interval::new(1, 1 << 20), Spot::new(0, 1), self.rng)
                        as usize
                },
                |rows| rows.len(),
            ),
        };
        (rows < self.steps_left.min(MOST_BYTES)).then_some(())?;
        self.run_lengths[id] = rows;
        for &index in &agenda.over {
            let first_row =
                self.cursor().rows_begun(spec.constraints[index].constraint.group().scope);
            let progress =
                Progress { first_row, rows: self.group_rows(index, id), ..Progress::default() };
            self.groups[index] = (progress, FxHashSet::default());
        }
        self.plan(id);
        let mut plain =
            if rows < LONG_RUN || self.template.is_some() { None } else { self.plain_run(id) };
        for place in 1..=rows {
            if !plain.as_ref().is_some_and(|run| self.plain_row(run, place)) {
                self.row(id, place)?;
                plain.take_if(|_| agenda.is_ordered);
            }
        }
        self.spend(rows)?;
        self.values.runs[id].push(rows as u32);
        self.repair(&agenda.over, |maker, index| {
            let scope = spec.constraints[index].constraint.group().scope;
            maker.groups[index].0.first_row..maker.cursor().rows_begun(scope)
        })
    }

    /// How many rows a constraint's group will have, as seen at the start of a run of `scope`.
    fn group_rows(&self, index: usize, scope: ScopeId) -> Option<usize> {
        let group = self.spec.constraints[index].constraint.group();
        if group.over == Some(group.scope) {
            return Some(self.run_lengths[scope]);
        }
        let rows = self.known.of(&group.rows(&self.spec.format)?).least;
        usize::try_from(rows).ok().filter(|&rows| rows < self.steps_left.min(MOST_BYTES))
    }

    fn plan(&mut self, id: ScopeId) {
        let (spec, agenda) = (self.spec, &self.agenda.scopes[id]);
        let pair = agenda.edge_pair.filter(|_| self.style.graph.is_some());
        let fields =
            agenda.planned.iter().flat_map(|&index| spec.constraints[index].constraint.fields());
        for field in fields.chain(pair.into_iter().flat_map(<[_; 2]>::from)) {
            self.plans[field].clear();
            self.plan_starts[field] = self.values.columns[field].len();
        }
        for (field, plan) in self.attack_plans(id) {
            (self.plans[field], self.plan_starts[field]) = (plan, self.values.columns[field].len());
        }
        for &index in &agenda.planned {
            if let Some(rows) = self.group_rows(index, id) {
                spec.constraints[index].constraint.plan(rows, &mut self.context().0);
            }
        }
        if let Some(pair) = pair {
            plan_edges(pair, self.run_lengths[id], Needs::default(), &mut self.context().0);
        }
        for field in spec.format.scopes[id].fields() {
            let plan = self.followed_run(field);
            if self.is_planned_first[field] || plan.is_some() {
                self.is_planned_first[field] = plan.is_some();
                self.plans[field] = plan.unwrap_or_default();
                self.plan_starts[field] = self.values.columns[field].len();
            }
        }
    }

    /// Repairs these constraints, and then checks them all, as one may have undone another.
    pub fn repair(
        &mut self,
        indices: &[usize],
        rows: impl Fn(&Self, usize) -> Range<usize>,
    ) -> Option<()> {
        let constraints = &self.spec.constraints;
        for &index in indices {
            let rows = rows(self, index);
            let (mut context, values) = self.context();
            constraints[index].constraint.repair(rows, values, &mut context);
        }
        let check =
            |&index: &usize| constraints[index].constraint.check(rows(self, index), &self.cursor());
        indices.iter().try_for_each(check).ok()
    }
}
