//! Says what a problem's input may be, and checks, generates and shrinks such inputs.
//!
//! This is pure code over bytes: it starts no process, and reads no clock and no file.

mod bounds;
mod constraints;
mod errors;
mod generate;
mod infer;
mod model;
mod pattern;
mod shapes;
mod shrink;
mod spec;
mod statement;
mod syntax;
#[cfg(test)]
mod tests;

pub use errors::{SpecError, Violation};
pub use generate::{LimitCase, Size, variant};
pub use infer::{Reply, grids, guess, learn};
pub use shrink::{Graph, SeenBounds, Smaller, Step, is_smaller, plain_cuts};
pub use spec::Spec;
pub use statement::{Section, StatedSpec, read_statement};
