//! What constraints are given to work with while an input is being made.

use std::hash::BuildHasher;

use fastrand::Rng;
use rustc_hash::FxBuildHasher;

use super::{Constraint, Stated};
use crate::bounds::{Bounds, Interval, Ranges};
use crate::model::{Cursor, FieldId, Format};
use crate::shapes::Style;

/// The input that is being made, at the start or the end of a group.
pub(crate) struct Context<'a> {
    pub format: &'a Format,
    pub constraints: &'a [Stated],
    pub bounds: &'a Bounds,
    pub style: &'a Style,
    /// Each value that has been chosen is a point here.
    pub known: &'a Ranges,
    pub rng: &'a mut Rng,
    /// By field: the values that are planned for the rows of the current group.
    pub plans: &'a mut [Vec<i64>],
}

/// How far a group has got.
#[derive(Clone, Default)]
pub(crate) struct Progress {
    pub first_row: usize,
    /// How many rows it will have, if that is known.
    pub rows: Option<usize>,
    /// At least this many rows come after the current one.
    pub rows_left: usize,
    /// By row from the first: a sum's total with that row.
    pub totals: Vec<i64>,
}

impl Context<'_> {
    /// The range of `field` throughout the group.
    pub fn range(&self, field: FieldId) -> Interval {
        self.bounds.range_given(self.known, field)
    }

    /// Every constraint that is about all of `fields` and no others.
    pub fn constraints_on(&self, fields: &[FieldId]) -> impl Iterator<Item = &Constraint> {
        let all = self.constraints.iter().map(|stated| &stated.constraint);
        all.filter(move |constraint| {
            let own = constraint.fields();
            own.len() == fields.len() && fields.iter().all(|field| own.contains(field))
        })
    }
}

/// A hash of the current values of `fields`. Two that collide only make a row be chosen again.
pub(super) fn key_of(fields: &[FieldId], at: &Cursor) -> u64 {
    let add = |key, &id: &FieldId| {
        FxBuildHasher.hash_one((key, at.values.columns[id].key(at.row_of(id))))
    };
    fields.iter().fold(0, add)
}
