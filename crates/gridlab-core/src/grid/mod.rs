//! Boards as bit planes, and the word and vector code that works on them.

mod alphabet;
pub(crate) mod bit_row;
mod forest;
mod geometry;
mod holes;
mod layered;
pub(crate) mod outline;
pub(crate) mod output;
mod pack;
mod plane;
mod reshape;

pub(crate) use alphabet::Alphabet;
pub(crate) use forest::Forest;
pub use geometry::{Cell, Size};
pub(crate) use holes::holes;
pub(crate) use layered::{Grid, write_rows};
pub(crate) use plane::Plane;
pub(crate) use reshape::{NO_SPAN, Span, span_length};
