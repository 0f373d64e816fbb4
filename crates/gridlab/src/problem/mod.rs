//! The problem that a command names: finding it, and opening it.

mod lookup;
mod open;

pub use lookup::{Named, find};
pub use open::{Opened, Overrides, with_own};
