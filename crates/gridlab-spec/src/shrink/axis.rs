//! The directions in which an input can be made shorter.

use std::cmp::Reverse;
use std::ops::Range;

use super::subject::Subject;
use crate::model::{FieldId, ScopeId, Times};

/// Of the many test cases or words of an input, only this many of the longest are cut at a time.
const MOST_ALIKE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Along {
    /// A list or repeat that has no count.
    Run(ScopeId),
    /// A number, with the rows, columns and labels that it counts.
    Size(FieldId),
    /// The characters of a word of free length.
    Word(FieldId),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Axis {
    pub along: Along,
    /// Which run, or which row of the field.
    pub nth: usize,
    pub length: usize,
    /// It cannot be shorter than this.
    pub least: usize,
    /// Whether labels name its positions.
    pub is_named: bool,
}

impl Axis {
    /// How many positions may go.
    pub fn slack(&self) -> usize {
        self.length.saturating_sub(self.least)
    }
}

impl Subject<'_> {
    /// Every kind of axis that the spec has, in the order of cutting.
    pub fn directions(&self) -> Vec<Along> {
        let format = self.format();
        let runs = (0..format.scopes.len())
            .filter(|&id| matches!(format.scopes[id].times, Times::ToEnd | Times::Until(_)));
        let fields = format.fields.iter().enumerate().filter_map(|(id, field)| {
            let is_free_word = !field.is_number() && !self.roles.has_given_length(id);
            self.roles
                .is_size(id)
                .then_some(Along::Size(id))
                .or(is_free_word.then_some(Along::Word(id)))
        });
        let mut directions: Vec<_> = runs.map(Along::Run).chain(fields).collect();
        directions.sort_by_key(|&along| self.rank(along));
        directions
    }

    /// Outer axes come first, and edges before the vertices that they name.
    fn rank(&self, along: Along) -> (usize, bool, Along) {
        let depth = |scope| self.format().outwards(scope).count();
        match along {
            Along::Run(scope) => (depth(scope) - 1, false, along),
            Along::Size(field) | Along::Word(field) => {
                let is_named = !self.roles.labels[field].fields.is_empty();
                (depth(self.roles.scope(field)), is_named, along)
            }
        }
    }

    /// The axes of one kind, in the order of the input.
    pub fn axes_along(&self, along: Along) -> impl ExactSizeIterator<Item = Axis> {
        let is_named = self.rank(along).1;
        let (count, least) = match along {
            Along::Run(scope) => (self.runs(scope), 1),
            Along::Size(field) | Along::Word(field) => {
                (self.values.columns[field].len(), self.ranges[field].least)
            }
        };
        let position = |number: i128| usize::try_from(number.max(0)).unwrap_or(0);
        (0..count).map(move |nth| {
            let length = match along {
                Along::Run(scope) => self.children(scope, nth..nth + 1).len(),
                Along::Size(field) | Along::Word(field) => {
                    position(self.values.columns[field].number(nth).into())
                }
            };
            Axis { along, nth, length, least: position(least), is_named }
        })
    }

    /// The axes that are worth cutting.
    pub fn axes(&self) -> Vec<Axis> {
        let longest = |along| {
            let mut longest = Vec::new();
            for axis in self.axes_along(along).filter(|axis| axis.slack() > 0) {
                longest.push(axis);
                longest.sort_by_key(|axis| Reverse(axis.length));
                longest.truncate(MOST_ALIKE);
            }
            longest
        };
        self.directions().into_iter().flat_map(longest).collect()
    }

    /// The rows of `scope` that this value of `size` governs.
    pub fn rows_under(&self, scope: ScopeId, size: FieldId, nth: usize) -> Range<usize> {
        self.rows_within(scope, self.roles.scope(size), nth..nth + 1)
    }
}
