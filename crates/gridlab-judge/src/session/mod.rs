//! Cases in, a judgement out as data, and progress as updates.

mod class;
mod examiner;
mod failure;
mod fresh;
mod judgement;
mod plan;
mod rounds;
mod shrink;
mod single;
#[cfg(test)]
mod tests;
mod update;

pub use class::{Class, ClassPlan};
pub use fresh::{Fresh, with_fresh};
pub use judgement::{CaseResult, FailedCase, Failure, Judgement};
pub use plan::{Cases, OwnInput, Plan, Stress};
pub use shrink::Shrinking;
pub use single::judge_live;
pub use update::Update;
