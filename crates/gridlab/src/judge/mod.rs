//! Judges someone's program: builds it, runs it on cases, and shrinks the first one that it fails.
//!
//! Only [`run::Runner`] starts processes, so the rest is tested without any.

mod build;
mod cases;
mod compare;
mod hints;
mod java;
pub mod json;
pub mod language;
mod lexer;
pub mod program;
mod progress;
pub mod report;
pub mod run;
mod save;
mod session;
mod shrink;
mod source;
mod trial;

pub use cases::Stress;
pub use session::{Judgement, Plan, judge};

fn usage(message: String) -> crate::failure::Failure {
    crate::failure::Failure::Usage(crate::message::verbatim(&message))
}

/// Such as "1 case" or "2 cases".
fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
