//! Specs that nobody wrote: guessed from samples, or learnt from a validator.
//!
//! [`search`] finds which lines repeat, and [`layout`] reads inputs by them. A [`draft`] adds the
//! range of each value and the promises that the inputs keep, and prints all that as a spec.

mod draft;
mod grids;
mod guess;
mod layout;
mod learn;
mod search;
#[cfg(test)]
mod tests;
mod token;

pub use grids::grids;
pub use guess::guess;
pub use learn::{Reply, learn};
