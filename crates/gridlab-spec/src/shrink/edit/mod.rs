//! Carries out one edit of an input.

mod change;
mod cut;
mod gaps;
mod mend;
mod merges;
mod rewrite;
mod words;

pub(super) use change::Change;
pub(super) use cut::{Cut, Orphans};
pub(super) use gaps::Gaps;
pub(super) use rewrite::Rewrite;

use super::axis::Axis;
use super::subject::Subject;
use crate::model::Values;

/// Planned as data, which costs little, and carried out only when its turn comes.
#[derive(Clone)]
pub(super) enum Edit {
    /// The first of these cuts that leaves a valid input.
    Cut(Vec<Cut>),
    /// Takes out the positions that no label names.
    Compact(Axis),
    Change(Change),
    /// A change, and then a cut that the change may have made up for.
    Trade(Change, Cut),
}

impl Edit {
    /// `None` if the result is not valid.
    pub fn apply(&self, subject: &Subject) -> Option<Vec<u8>> {
        match self {
            Self::Cut(cuts) => cuts.iter().find_map(|cut| subject.finish(cut.apply(subject)?)),
            Self::Compact(axis) => {
                let cut = Cut::new(*axis, subject.unnamed(*axis)?, Orphans::Slide);
                subject.finish(cut.apply(subject)?)
            }
            Self::Change(change) => subject.finish(change.apply(subject)),
            Self::Trade(change, cut) => {
                let changed = subject.with(change.apply(subject));
                let axis = changed.axes_along(cut.axis.along).nth(cut.axis.nth)?;
                let values = (axis.length == cut.axis.length).then(|| cut.apply(&changed))??;
                drop(changed);
                subject.finish(values)
            }
        }
    }
}

impl Subject<'_> {
    /// The text of edited values, if it is valid.
    pub(super) fn finish(&self, values: Values) -> Option<Vec<u8>> {
        self.text_of(mend::with_true_totals(self, values))
    }
}
