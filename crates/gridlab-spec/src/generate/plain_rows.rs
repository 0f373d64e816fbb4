//! The quick way through a long run of numbers: take the style's values, and only test them.
//!
//! Nearly every row of a limit case passes. One that does not is made in the usual way.

use super::maker::Maker;
use crate::bounds::Interval;
use crate::model::{FieldId, ScopeId};
use crate::shapes::{Fill, Spot};

/// What stays the same through a run.
pub(super) struct PlainRun {
    scope: ScopeId,
    /// Each field with its range and fill.
    fields: Vec<(FieldId, Interval, Fill)>,
    /// Of the first row.
    spot: Spot,
    /// Whether the rows may simply be alike, which spares mending each of them in the same way.
    is_constant: bool,
}

impl Maker<'_> {
    /// `None` if the rows of `scope` are not plain, or are being made again.
    pub fn plain_run(&self, scope: ScopeId) -> Option<PlainRun> {
        let (spec, agenda) = (self.spec, &self.agenda.scopes[scope]);
        let conditions = agenda.plain_conditions.as_ref()?;
        let mut outer = spec.format.outwards(scope).skip(1);
        outer.all(|id| self.tries[id] <= 2).then_some(())?;
        let with_range = |id| (id, spec.bounds.range_given(&self.known, id), self.style.values[id]);
        let fields: Vec<_> = spec.format.scopes[scope].fields().map(with_range).collect();
        let is_constant = |&(id, _, fill): &(FieldId, _, _)| {
            matches!(fill, Fill::Least | Fill::Greatest | Fill::Middle) && self.plans[id].is_empty()
        };
        let is_constant = fields.iter().all(is_constant)
            && spec.format.scopes[scope].twins.is_empty()
            && !conditions.iter().any(|condition| condition.has_place());
        let line = spec.format.scopes[scope].parent.and_then(|parent| self.spot(parent));
        let spot = line.unwrap_or(Spot::new(0, 1)).inner(0, self.run_lengths[scope]);
        let run = PlainRun { scope, fields, spot, is_constant };
        run.fields.iter().all(|field| !field.1.is_empty()).then_some(run)
    }

    /// Makes the row at `place`, or else leaves everything as it was.
    pub fn plain_row(&mut self, run: &PlainRun, place: usize) -> bool {
        let agenda = &self.agenda.scopes[run.scope];
        self.position.begin_row(&self.spec.format, run.scope, place);
        let (row, spot) = (self.cursor().row(run.scope), Spot { index: place - 1, ..run.spot });
        let mut fits = true;
        for &(field, range, fill) in &run.fields {
            let column = &mut self.values.columns[field];
            let value = match self.plans[field].get(row.wrapping_sub(self.plan_starts[field])) {
                Some(&planned) => planned,
                None if run.is_constant && place > 1 => column.number(row - 1),
                None => fill.pick(range, spot, self.rng),
            };
            column.push_number(value);
            fits &= range.contains(value.into())
                && !self.agenda.fields[field].spared_numbers.contains(&value);
        }
        let mut conditions = agenda.plain_conditions.iter().flatten();
        if fits
            && conditions.all(|condition| condition.holds(&self.cursor()))
            && self.take_keys(run.scope)
        {
            return true;
        }
        self.position.truncate(run.scope, row);
        run.fields.iter().for_each(|field| self.values.columns[field.0].truncate(row));
        false
    }
}
