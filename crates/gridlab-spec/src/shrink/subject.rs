//! The input that is being shrunk, with an index from each row to the rows inside it.

use std::ops::Range;
use std::sync::Arc;

use super::roles::Roles;
use crate::bounds::Interval;
use crate::model::{Column, FieldId, Format, ScopeId, Values, saturated};

/// What to make of the bounds that a spec has only seen in samples, written `7?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeenBounds {
    /// No value goes further past one than the input already is.
    Keep,
    /// Values may pass them, as a validator has the last word.
    Ignore,
}

pub(crate) struct Subject<'a> {
    pub roles: Arc<Roles<'a>>,
    pub values: Values,
    /// By field: where its values, or its words' lengths, must stay.
    pub ranges: Vec<Interval>,
    /// By scope: the first row inside each row of its parent, and then the number of rows.
    starts: Vec<Vec<u32>>,
}

impl<'a> Subject<'a> {
    /// `None` unless `input` is valid.
    pub fn read(spec: &'a crate::Spec, input: &[u8], seen: SeenBounds) -> Option<Self> {
        let values = spec.read(input).ok()?;
        let roles = Roles::new(spec, spec.broken_guesses(&values)?);
        let range = |(field, column): (FieldId, &Column)| match seen {
            SeenBounds::Keep => spec.bounds.usual[field].hull(column.span()),
            SeenBounds::Ignore => spec.bounds.firm[field],
        };
        let ranges = values.columns.iter().enumerate().map(range).collect();
        Some(Self::new(Arc::new(roles), values, ranges))
    }

    fn new(roles: Arc<Roles<'a>>, values: Values, ranges: Vec<Interval>) -> Self {
        let starts = values.starts(&roles.spec.format);
        Self { roles, values, ranges, starts }
    }

    /// The subject of a further edit.
    pub fn with(&self, values: Values) -> Self {
        Self::new(Arc::clone(&self.roles), values, self.ranges.clone())
    }

    pub fn format(&self) -> &'a Format {
        &self.roles.spec.format
    }

    pub fn numbers(&self, field: FieldId) -> &[i64] {
        self.values.columns[field].numbers()
    }

    /// The number nearest to 0 that `field` may be.
    pub fn plainest(&self, field: FieldId) -> i64 {
        saturated(self.ranges[field].least.max(0).min(self.ranges[field].most))
    }

    /// The rows of `scope` within these rows of its parent.
    pub fn children(&self, scope: ScopeId, parents: Range<usize>) -> Range<usize> {
        self.starts[scope][parents.start] as usize..self.starts[scope][parents.end] as usize
    }

    /// The row of its parent that this row of `scope` lies in.
    pub fn parent_row(&self, scope: ScopeId, row: usize) -> usize {
        self.starts[scope].partition_point(|&start| start as usize <= row) - 1
    }

    /// How many runs `scope` has, which is how many rows its parent has.
    pub fn runs(&self, scope: ScopeId) -> usize {
        self.starts[scope].len() - 1
    }

    /// The rows of `inner` that lie in these rows of `outer`, or pair off with them.
    pub fn rows_within(&self, inner: ScopeId, outer: ScopeId, rows: Range<usize>) -> Range<usize> {
        let scope = &self.format().scopes[inner];
        match scope.parent {
            _ if inner == outer || scope.twins.contains(&outer) => rows,
            Some(parent) => self.children(inner, self.rows_within(parent, outer, rows)),
            None => 0..0,
        }
    }

    /// The text of `values`, if it is valid and within the ranges.
    pub fn text_of(&self, values: Values) -> Option<Vec<u8>> {
        let is_inside = |(column, range): (&Column, &Interval)| range.hull(column.span()) == *range;
        if !values.columns.iter().zip(&self.ranges).all(is_inside) {
            return None;
        }
        let text = self.format().write(&values);
        drop(values);
        // Read again, since a changed row may now look like another option or a closing line.
        self.roles.spec.read(&text).is_ok_and(|values| self.roles.allow(&values)).then_some(text)
    }
}
