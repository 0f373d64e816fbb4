//! How long an input is, judged from the ranges of its values.

use super::Ranges;
use crate::model::{FieldId, Format, Part, ROOT, ScopeId};

/// No input within `ranges` is shorter.
pub(crate) fn least_bytes(format: &Format, ranges: &Ranges) -> i128 {
    let width =
        |id: FieldId| if format.fields[id].is_number() { 1 } else { ranges.fields[id].least };
    Estimate { format, ranges, width: &width, choose: i128::min }.row(ROOT)
}

/// No input is longer whose counts are the least in `ranges`, and whose values have `width`.
pub(crate) fn most_bytes(
    format: &Format,
    ranges: &Ranges,
    width: &dyn Fn(FieldId) -> i128,
) -> i128 {
    Estimate { format, ranges, width, choose: i128::max }.row(ROOT)
}

struct Estimate<'a> {
    format: &'a Format,
    ranges: &'a Ranges,
    width: &'a dyn Fn(FieldId) -> i128,
    /// Between the lengths of two options.
    choose: fn(i128, i128) -> i128,
}

impl Estimate<'_> {
    /// With every count at the least of its range.
    fn row(&self, scope: ScopeId) -> i128 {
        let bytes = |part: &Part| match part {
            Part::Value(field) => (self.width)(*field) + 1,
            Part::Fixed(word) => word.len() as i128 + 1,
            Part::EndOfLine => 0,
            Part::Repeat(inner) => {
                let count = self.format.scopes[*inner].count();
                let rows = count.map_or(1, |count| self.ranges.of(count).least.max(0));
                rows.saturating_mul(self.row(*inner))
            }
            Part::OneOf { options, .. } => {
                options.iter().map(|&option| self.row(option)).reduce(self.choose).unwrap_or(0)
            }
        };
        self.format.scopes[scope].parts.iter().map(bytes).fold(0, i128::saturating_add).max(1)
    }
}
