//! Boards as bit planes, and the word and vector code that works on them.

mod forest;
mod geometry;
mod layered;
pub(crate) mod outline;
mod pack;
mod plane;
mod reshape;
pub(crate) mod words;

pub(crate) use forest::Forest;
pub use geometry::{Cell, Size};
pub(crate) use layered::{Alphabet, Grid};
pub(crate) use plane::Plane;
pub(crate) use reshape::{NO_SPAN, Span, span_length};
