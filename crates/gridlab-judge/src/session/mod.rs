//! Cases in, a judgement out as data, and progress as updates.

mod class;
mod examiner;
mod execution;
mod failure;
mod growth;
mod judgement;
mod plan;
mod rounds;
mod shrink;
mod single;
mod stress;
mod suite;
#[cfg(test)]
mod tests;
mod update;

pub use class::{Class, ClassPlan};
pub use execution::{Execution, Feed, run_once};
pub use growth::Growth;
pub use judgement::{CaseResult, FailedCase, Failure, Judgement};
pub use plan::{Cases, OwnInput, Plan, Stress};
pub use shrink::Shrinking;
pub use single::judge_live;
pub use suite::{Fresh, Suite};
pub use update::Update;
