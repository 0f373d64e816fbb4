//! The one trait through which a problem reaches the judge, and the problems that come with it.

mod built_in;
mod contract;

pub use built_in::BuiltIn;
pub use contract::{Case, Purpose, Task, Test, Validity};
