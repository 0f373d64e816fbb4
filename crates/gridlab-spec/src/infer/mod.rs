//! Specs that nobody wrote: guessed from samples, or learnt from a validator.
//!
//! [`search`] finds which lines repeat, and [`layout`] makes a format of that. A [`hypothesis`] adds
//! the range of each value and the invariants that the inputs keep, each of which is a constraint.

mod grids;
mod guess;
mod hypothesis;
mod layout;
mod learn;
mod outline;
mod search;
#[cfg(test)]
mod tests;
mod thresholds;
mod token;

pub use grids::grids;
pub use guess::guess;
pub(crate) use hypothesis::{CLASSES, class};
pub use learn::{Reply, learn};
pub(crate) use outline::{Outline, Told, ToldCount};
