//! The shapes that made-up values take, whatever the constraints on them.

mod attack;
mod collisions;
mod edges;
mod fill;

pub(crate) use attack::{Attack, slow_for_dijkstra, slow_for_spfa};
pub(crate) use edges::{Needs, Shape, edges};
pub(crate) use fill::{Fill, Spot};

/// What one input should look like. The constraints have the last word.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Style {
    /// By field: a number's value, or a word's length.
    pub values: Vec<Fill>,
    /// By field: a word's characters.
    pub letters: Vec<Fill>,
    /// By scope: the rows of a repeat or list with no count.
    pub rows: Vec<Fill>,
    /// Among the options of a `one of`.
    pub picks: Fill,
    /// With none, a stated graph is random, and other pairs of values are not made into one.
    pub graph: Option<Shape>,
    /// What fills the long runs that have room for it.
    pub attack: Option<Attack>,
}
