//! Finds how large the counts of a limit case can be, together and under 16 MiB.

use super::value::UNBOUNDED_LENGTH;
use crate::bounds::{Interval, Ranges, most_bytes, settle};
use crate::constraints::Constraint;
use crate::model::{FieldId, MOST_BYTES, number_text};
use crate::shapes::Fill;
use crate::spec::Spec;

/// Raises the least of each size's range, as far as the facts and the length of the input allow.
pub(super) struct Sizes<'a> {
    spec: &'a Spec,
    /// By field: the most bytes of a number, or of one character of a word.
    widths: Vec<i128>,
    /// By field: whether it is a word whose length is one of the sizes.
    stretches: Vec<bool>,
    ranges: Ranges,
}

impl<'a> Sizes<'a> {
    /// `fills` are by field.
    pub fn new(spec: &'a Spec, fills: &[Fill]) -> Self {
        let width = |(field, fill): (FieldId, &Fill)| {
            let (value, range) = (&spec.format.fields[field], spec.bounds.usual[field]);
            let width = |number| number_text(number, value.places()).len() as i128;
            match fill {
                _ if !value.is_number() => character_bytes(spec, field),
                Fill::Least if !is_grouped(spec, field) => width(range.least),
                _ => width(range.least).max(width(range.most)),
            }
        };
        let places = vec![Interval::at_least(1); spec.format.scopes.len()];
        Self {
            spec,
            widths: fills.iter().enumerate().map(width).collect(),
            stretches: (0..fills.len()).map(|field| spec.stretches(field)).collect(),
            ranges: Ranges { fields: spec.bounds.usual.clone(), places },
        }
    }

    /// Settles on the least value of `field` that leaves room for the sizes that were raised.
    pub fn fix(&mut self, field: FieldId) -> i64 {
        let Interval { mut least, mut most } = self.ranges.fields[field];
        let mut ceiling = least;
        while least < most {
            let mut fields = self.ranges.fields.clone();
            fields[field].most = ceiling;
            match settle(&self.spec.format, self.spec.bounds.facts.iter(), fields) {
                Ok(_) => most = ceiling,
                Err(_) => least = ceiling + 1,
            }
            ceiling = least + (most - least) / 2;
        }
        self.ranges.fields[field] = Interval::point(least);
        least as i64
    }

    /// Raises `fields` up to `most`: first evenly, so that a grid is square, and then each in turn.
    pub fn raise(&mut self, fields: &[FieldId], most: i64) {
        for together in [fields].into_iter().chain(fields.chunks(1)) {
            let (mut reached, mut too_far) = (0, i128::from(most) + 1);
            let mut floor = i128::from(most);
            while reached < floor {
                match self.raised(together, floor) {
                    Some(ranges) => (self.ranges, reached) = (ranges, floor),
                    None => too_far = floor,
                }
                floor = (reached + too_far) / 2;
            }
        }
    }

    fn raised(&self, together: &[FieldId], floor: i128) -> Option<Ranges> {
        let (format, bounds) = (&self.spec.format, &self.spec.bounds);
        let mut fields = self.ranges.fields.clone();
        for &field in together {
            let usual = bounds.usual[field];
            let most = if usual.most == Interval::FAR {
                usual.least + UNBOUNDED_LENGTH
            } else {
                usual.most
            };
            fields[field].least = fields[field].least.max(floor.min(most));
            (!fields[field].is_empty()).then_some(())?;
        }
        let ranges = settle(format, bounds.facts.iter(), fields).ok()?;
        let width = |field: FieldId| match format.fields[field].is_number() {
            true => self.widths[field],
            false if self.stretches[field] || self.spec.is_index(field) => {
                ranges.fields[field].least.saturating_mul(self.widths[field])
            }
            false => ranges.fields[field].most.saturating_mul(self.widths[field]),
        };
        // Some room is left for what the estimate cannot see, such as a size made even.
        (most_bytes(format, &ranges, &width) < MOST_BYTES as i128 - 4096).then_some(ranges)
    }
}

fn character_bytes(spec: &Spec, field: FieldId) -> i128 {
    let patterns = spec.constraints.iter().filter_map(|stated| match &stated.constraint {
        Constraint::Matches(matches) if matches.field == field => Some(&matches.pattern),
        _ => None,
    });
    let characters = patterns.flat_map(|pattern| pattern.classes()).flat_map(|class| &class.usable);
    characters.map(|character| character.len_utf8() as i128).max().unwrap_or(1)
}

/// Whether anything but its own bounds may keep it from its least.
fn is_grouped(spec: &Spec, field: FieldId) -> bool {
    spec.constraints.iter().any(|stated| {
        let fields = stated.constraint.fields();
        fields.contains(&field) && (fields.len() > 1 || stated.constraint.group().over.is_some())
    })
}
