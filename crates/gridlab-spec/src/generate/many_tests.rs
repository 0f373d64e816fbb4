//! Tells an input that is large only in its number of test cases, whose bound validators invent.

use super::limits::LimitCase;
use super::recipes::{Look, Push};
use crate::model::{FieldId, Part, ROOT, ScopeId};
use crate::shapes::Fill;
use crate::spec::Spec;

const FEW: u32 = 3;
const MANY: usize = 100;
/// The bounds that statements mostly give.
const UNCOUNTED: [i64; 2] = [1000, 100_000];
/// A size is small up to this, or up to its bound divided by this.
const SMALL: i128 = 10;

impl Spec {
    /// Whether `input` is 100 test cases or more, in each of which every count and length is at
    /// most 10, or a tenth of its bound. Rows that seem to be one test case's give `false`.
    pub fn many_tests(&self, input: &[u8]) -> bool {
        let Some(cases) = self.test_cases().or_else(|| self.one_line_test_cases()) else {
            return false;
        };
        let Ok(values) = self.read(input) else { return false };
        let is_small = |field: FieldId| {
            let (column, bound) = (&values.columns[field], self.bounds.usual[field]);
            let most = if bound.is_bounded() { SMALL.max(bound.most / SMALL) } else { SMALL };
            (0..column.len()).all(|row| i128::from(column.number(row)) <= most)
        };
        values.runs[cases].iter().any(|&rows| rows as usize >= MANY)
            && self.sizes().into_iter().filter(|&field| self.depth(field) > 0).all(is_small)
    }

    /// Whether `input` has more test cases than a limit case with the largest ones has.
    pub fn several_tests(&self, input: &[u8]) -> bool {
        let (Some(cases), Ok(values)) = (self.test_cases(), self.read(input)) else { return false };
        values.runs[cases].iter().any(|&rows| rows > FEW)
    }

    /// Whether its test cases go on up to a closing line or the end, so that it cannot bound them.
    pub fn has_uncounted_tests(&self) -> bool {
        self.one_line_test_cases().is_some_and(|tests| self.format.scopes[tests].count().is_none())
    }

    /// Small test cases with values of any size, for work that is done again in each, and as many of
    /// the largest as fit.
    pub(super) fn many_test_cases(&self) -> Vec<LimitCase> {
        let Some(tests) = self.test_cases().or_else(|| self.one_line_test_cases()) else {
            return Vec::new();
        };
        let case = |name: String, push, rows| {
            let mut style = self.limit_style(push, Look::new(Fill::Random, Fill::Random));
            style.rows[tests] = Fill::At(rows);
            LimitCase { name, is_largest: true, style }
        };
        if self.format.scopes[tests].count().is_none() {
            return UNCOUNTED.map(|rows| case(format!("{rows}-tests"), Push::To(2), rows)).into();
        }
        let has_sizes = self.test_cases().is_some() && self.sizes().len() > 1;
        let largest = has_sizes.then(|| case("many-largest-tests".into(), Push::All, 1));
        [case("many-tests".into(), Push::Depth(0), 1)].into_iter().chain(largest).collect()
    }

    /// Lines that nothing counts, or that each have a count of their own and name no other line.
    fn one_line_test_cases(&self) -> Option<ScopeId> {
        let scopes = &self.format.scopes;
        match scopes[ROOT].parts[..] {
            [Part::Repeat(id)] if scopes[id].count().is_none() => Some(id),
            [Part::Value(count), Part::EndOfLine, Part::Repeat(id)] => {
                let has_count = scopes[id].fields().any(|field| self.bounds.is_size[field]);
                let mut ends = self.bounds.ends.iter();
                (has_count && !ends.any(|end| end.1.fields().contains(&count))).then_some(id)
            }
            _ => None,
        }
    }
}
