//! An input for the maker to follow, as nearly as the constraints allow and at any size.
//!
//! Each new row has a source row here. A longer run stretches its source if that is smooth, as a
//! sorted list is, and otherwise repeats it.

use std::ops::Range;

use super::maker::Maker;
use crate::bounds::Interval;
use crate::constraints::Constraint;
use crate::model::{FieldId, ScopeId, Values, saturated};
use crate::spec::Spec;

#[derive(Clone)]
pub(super) struct Template {
    pub values: Values,
    /// By scope: the first row inside each row of its parent, and then the number of rows.
    starts: Vec<Vec<u32>>,
    /// By field: the rows that the style chooses instead. Of a word, only its characters.
    pub free: Vec<Range<usize>>,
    /// The same, for the options of each `one of`.
    pub free_picks: Range<usize>,
    /// With none, the sizes are the template's.
    pub growth: Option<Growth>,
}

/// What a template keeps when the style sets the sizes.
#[derive(Clone)]
pub(super) struct Growth {
    /// By scope.
    pub is_stretched: Vec<bool>,
    /// By field.
    pub fields: Vec<FieldGrowth>,
}

#[derive(Clone)]
pub(super) struct FieldGrowth {
    pub is_size: bool,
    pub is_smooth: bool,
    pub is_distinct: bool,
    /// By row: the range that earlier values left to it. Empty if they do not bound it.
    pub ranges: Vec<Interval>,
}

impl Template {
    /// `None` unless `input` is valid, and no larger than a made-up input may be.
    pub fn read(spec: &Spec, input: &[u8]) -> Option<Self> {
        let values = spec.read(input).ok().filter(|values| spec.check(values, |_| true).is_ok())?;
        let fits =
            |field: FieldId| values.columns[field].span().most <= spec.bounds.usual[field].most;
        spec.sizes().into_iter().all(fits).then(|| Self {
            starts: values.starts(&spec.format),
            free: vec![0..0; values.columns.len()],
            values,
            free_picks: 0..0,
            growth: None,
        })
    }

    /// The rows of `scope` in one row of its parent.
    pub fn children(&self, scope: ScopeId, parent: usize) -> Range<usize> {
        self.starts[scope][parent] as usize..self.starts[scope][parent + 1] as usize
    }

    fn growth_of(&self, field: FieldId) -> Option<&FieldGrowth> {
        self.growth.as_ref().map(|growth| &growth.fields[field])
    }

    /// The number in `row`, moved into `range` as far as its own range has changed.
    fn number(&self, field: FieldId, row: usize, range: impl FnOnce() -> Interval) -> i128 {
        let number = self.values.columns[field].number(row).into();
        let Some(old) = self.growth_of(field).and_then(|growth| growth.ranges.get(row)) else {
            return number;
        };
        let (new, below, above) = (range(), number - old.least, old.most - number);
        match (below, above) {
            _ if new == *old => number,
            // What is at or next to an end stays there.
            (_, 0) | (2.., 1) => new.most - above,
            (..2, _) => new.least + below,
            _ => {
                new.least
                    + ((new.most - new.least) as f64 * below as f64 / (below + above) as f64)
                        as i128
            }
        }
    }
}

/// Which of `old` items stands for the `nth` of `new` ones.
fn resampled(nth: usize, new: usize, old: usize, is_stretched: bool) -> usize {
    if is_stretched { (nth as u64 * old as u64 / new as u64) as usize } else { nth % old }
}

impl Maker<'_> {
    /// The template's rows for the current run of `scope`.
    pub fn source_rows(&self, scope: ScopeId) -> Option<Range<usize>> {
        let parent = self.sources[self.spec.format.scopes[scope].parent?]?;
        Some(self.template?.children(scope, parent))
    }

    pub fn source_row(&self, scope: ScopeId, place: usize) -> Option<usize> {
        let (template, own) = (self.template?, &self.spec.format.scopes[scope]);
        if own.parent.is_none() {
            return Some(0);
        }
        let rows = self.source_rows(scope)?;
        if !own.repeats() {
            // An option that the template did not take here follows the next line that did.
            return Some(
                rows.start.min((*template.starts[scope].last()? as usize).checked_sub(1)?),
            );
        }
        let is_stretched =
            template.growth.as_ref().is_some_and(|growth| growth.is_stretched[scope]);
        let nth = || resampled(place - 1, self.run_lengths[scope], rows.len(), is_stretched);
        (!rows.is_empty()).then(|| rows.start + nth())
    }

    pub fn followed_pick(&self, scope: ScopeId, choice: usize) -> Option<usize> {
        let (template, row) = (self.template?, self.sources[scope]?);
        (self.tries[scope] == 0 && !template.free_picks.contains(&row))
            .then(|| template.values.picks[choice][row].into())
    }

    /// A number, or a word's length.
    pub fn followed_number(&self, field: FieldId) -> Option<i64> {
        let (template, value) = (self.template?, &self.spec.format.fields[field]);
        let row = self.sources[value.scope].filter(|_| self.tries[value.scope] < 2)?;
        let is_free = value.is_number() && template.free[field].contains(&row)
            || template.growth_of(field).is_some_and(|growth| growth.is_size);
        let range = || self.spec.range_at(field, &self.cursor());
        (!is_free).then(|| saturated(template.number(field, row, range)))
    }

    pub fn followed_word(&self, field: FieldId, length: usize) -> Option<String> {
        let (template, home) = (self.template?, self.spec.format.fields[field].scope);
        let row = self.sources[home]
            .filter(|row| self.tries[home] < 2 && !template.free[field].contains(row))?;
        let old: Vec<_> =
            str::from_utf8(template.values.columns[field].word(row)).ok()?.chars().collect();
        let is_smooth = template.growth_of(field).is_some_and(|growth| growth.is_smooth);
        let letter = |nth| old[resampled(nth, length, old.len(), is_smooth)];
        let word: String = (!old.is_empty()).then(|| (0..length).map(letter).collect())?;
        let pattern = &self.agenda.fields[field].patterns.first()?.pattern;
        pattern.matches(word.as_bytes(), &self.cursor())?.then_some(word)
    }

    /// A whole run of `field`, if its values must be sorted or must differ, which one row at a
    /// time cannot see to.
    pub fn followed_run(&self, field: FieldId) -> Option<Vec<i64>> {
        let (template, value) = (self.template?, &self.spec.format.fields[field]);
        let (scope, old) = (value.scope, self.source_rows(value.scope)?);
        let (rows, range) =
            (self.run_lengths[scope], self.spec.bounds.range_given(&self.known, field));
        let is_free = template.free[field].start < old.end && old.start < template.free[field].end;
        let growth = template.growth_of(field);
        if is_free || !value.is_number() || growth.is_some_and(|growth| growth.is_size) {
            return None;
        }
        let order = self.spec.rules_on(field).find_map(|rule| match rule {
            Constraint::Order(order) => Some(order.relation),
            _ => None,
        });
        let stays_distinct = growth.is_some_and(|growth| {
            growth.is_distinct
                && growth
                    .ranges
                    .get(old.clone())
                    .is_none_or(|all| all.iter().all(|one| *one == all[0]))
        });
        let differs = self.spec.is_distinct(field)
            || order.is_some_and(|relation| !relation.holds(0, 0))
            || stays_distinct && rows as i128 <= range.most - range.least + 1;
        (differs || order.is_some()).then_some(())?;
        let column = template.values.columns[field].numbers();
        let item = |place: usize| {
            let row = self.source_row(scope, place)?;
            // Copies of one value go on in the direction of their neighbours.
            let before = row.min(old.end.saturating_sub(2)).max(old.start);
            let falls = column.get(before + 1).is_some_and(|&next| next < column[before]);
            Some((template.number(field, row, || range), if falls { !place } else { place }, place))
        };
        let mut items: Vec<_> = (1..=rows).map(item).collect::<Option<_>>()?;
        items.sort_unstable();
        let (mut plan, mut floor) = (vec![0; rows], range.least);
        for (nth, (number, _, place)) in items.into_iter().enumerate() {
            let room = if differs { (rows - 1 - nth) as i128 } else { 0 };
            let number = number.max(floor).min(range.most - room);
            let at = order
                .map_or(place - 1, |order| if order.holds(0, 1) { nth } else { rows - 1 - nth });
            (plan[at], floor) = (saturated(number), number + i128::from(differs));
        }
        Some(plan)
    }
}
