//! A report for a person at a terminal.

mod class;
mod exhibit;
mod grid;
mod judgement;
mod panels;

pub use class::class_table;
pub use judgement::{render, render_preview, render_run};
