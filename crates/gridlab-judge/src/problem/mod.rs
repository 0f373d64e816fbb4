//! The one trait through which a problem reaches the judge, and the problems that come with it.

mod built_in;
mod bundle;
pub(crate) mod contents;
mod formats;
mod own;
pub(crate) mod task;

pub use built_in::BuiltIn;
pub use bundle::{Bundle, BundledFile, Credit};
pub(crate) use formats::answer_beside;
pub use own::{Omission, OwnProblem};
pub use task::{Case, Purpose, Task, Test, Validity};
