//! The table of languages, and building and running a program in any of them.

mod build;
mod diagnosis;
mod executable;
mod languages;
pub(crate) mod lexer;
mod runtime;
mod source;
mod template;

pub use build::BuildFailure;
pub(crate) use build::{Profile, build};
pub use diagnosis::Diagnosis;
pub(crate) use diagnosis::Symptom;
pub(crate) use executable::{Executable, Request};
pub(crate) use runtime::Habit;
pub use runtime::Runtime;
pub use source::Source;
