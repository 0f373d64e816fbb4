//! Boards as bit planes, and the word and vector code that works on them.

mod geometry;
mod layered;
pub(crate) mod outline;
mod pack;
mod plane;
pub(crate) mod words;

pub use geometry::{Cell, Size};
pub(crate) use layered::{Alphabet, Grid};
pub(crate) use plane::Plane;
