//! Smaller inputs in the same layout. Edits are planned as data, and carried out one at a time.

mod cuts;
mod edit;
mod guess;
mod labels;
mod survey;
mod values;

pub use edit::Subject;
pub use guess::nudge;

use cuts::Deletion;
use values::Change;

pub enum Edit {
    Delete(Deletion),
    Change(Change),
}

impl Edit {
    /// `None` if it turns out not to apply.
    pub fn apply(self, subject: Subject) -> Option<Vec<u8>> {
        match self {
            Self::Delete(deletion) => Some(subject.rewrite(deletion.cuts(subject)?, |_| None)),
            Self::Change(change) => Some(subject.rewrite(Vec::new(), |value| {
                change.apply(value).filter(|_| subject.grammar.place(value.field).counts.is_none())
            })),
        }
    }
}

/// Test cases, rows, columns and items to take away.
pub fn deletions(subject: Subject) -> Box<dyn Iterator<Item = Edit>> {
    Box::new(cuts::deletions(&survey::dimensions(subject)).map(Edit::Delete))
}

/// Values to make simpler.
pub fn simplifications(subject: Subject) -> Box<dyn Iterator<Item = Edit>> {
    Box::new(values::changes(subject).into_iter().map(Edit::Change))
}
