//! Which edits to try, and in what order. Each candidate costs two processes, so they are few.

mod cuts;
mod nudge;
mod numbers;
mod pieces;
mod spelling;

pub(super) use nudge::nudge;
pub(super) use pieces::{halvings, pieces};

use super::edit::Edit;
use super::subject::Subject;

/// A place in the order of candidates that means the same for the next, smaller input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub(super) stage: Stage,
    /// What is edited, from the general to the particular.
    pub(super) key: [usize; 5],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    /// A bisection of each count.
    #[default]
    Ends,
    Pieces,
    /// All the values of a field at once.
    Wholesale,
    Stretches,
    Singles,
    /// Two things at once, where neither helps alone.
    Trades,
}

impl Step {
    /// Just after this one, for an edit that is not worth repeating.
    pub(super) fn next(mut self) -> Self {
        self.key[4] += 1;
        self
    }
}

pub(super) struct Planned<E> {
    pub step: Step,
    /// Where to go on if its candidate is adopted.
    pub then: Step,
    pub edit: E,
}

pub(super) struct Plan<E>(pub Vec<Planned<E>>);

impl<E> Plan<E> {
    /// Adds an edit that is tried again if it works.
    pub fn repeated(&mut self, stage: Stage, key: [usize; 5], edit: E) {
        let step = Step { stage, key };
        self.0.push(Planned { step, then: step, edit });
    }

    pub fn once(&mut self, stage: Stage, key: [usize; 5], edit: E) {
        let step = Step { stage, key };
        self.0.push(Planned { step, then: step.next(), edit });
    }

    pub fn in_order(mut self) -> Vec<Planned<E>> {
        self.0.sort_by_key(|planned| planned.step);
        self.0
    }
}

pub(super) fn edits(subject: &Subject) -> Vec<Planned<Edit>> {
    let mut plan = Plan(Vec::new());
    let axes = subject.axes();
    cuts::plan(subject, &axes, &mut plan);
    numbers::plan(subject, &axes, &mut plan);
    spelling::plan(subject, &mut plan);
    plan.in_order()
}
