//! Cases in, a judgement out as data, and progress as events.

mod class;
mod failure;
mod fresh;
mod judgement;
mod plan;
mod rounds;
pub(crate) mod shrink;
mod single;
#[cfg(test)]
mod tests;

pub use class::{Class, ClassPlan};
pub use fresh::{Fresh, with_fresh};
pub use judgement::{CaseResult, Event, FailedCase, Failure, Judgement};
pub use plan::{Cases, OwnInput, Plan, Stress};
pub use single::judge;
