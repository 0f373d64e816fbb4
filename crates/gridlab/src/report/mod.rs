//! A judgement for people and for programs to read.

pub mod cases;
pub mod class;
mod crashes;
mod exhibit;
mod grid;
mod hints;
pub mod json;
mod log;
mod panels;
pub mod sentences;
mod subject;
pub mod terminal;

pub use subject::{Report, Saved};
