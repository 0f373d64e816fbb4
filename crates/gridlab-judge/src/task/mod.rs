//! The one trait through which a problem reaches the judge, and the problems that come with it.

mod built_in;
mod bundle;
mod contract;
mod own;

pub use built_in::BuiltIn;
pub use bundle::{Bundle, BundledFile, Credit};
pub use contract::{Case, Purpose, Task, Test, Validity};
pub(crate) use own::answer_beside;
pub use own::{Omission, OwnProblem};
