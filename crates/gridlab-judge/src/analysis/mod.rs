//! What follows the cases: passes that each add to the judgement. A new one is a file here, and a
//! line in [`PASSES`].

mod allowances;
mod compiler_warnings;
pub(crate) mod hints;
pub(crate) mod locate;
pub(crate) mod recursion;
mod refused_calls;
mod sanitizers;
pub(crate) mod shrink;
mod slow_io;
mod slowness;

use crate::error::{Error, Result};
use crate::judgement::Judgement;
use crate::plan::Plan;
use crate::problem::Scrutiny;
use crate::sources::{Case, Secrets};
use crate::submission::Submission;
use crate::update::OnUpdate;

/// What a pass may use.
#[derive(Clone, Copy)]
pub(crate) struct Inquiry<'a> {
    pub submission: &'a Submission<'a>,
    pub plan: &'a Plan,
    /// Those that were offered, but for the endless ones of a search.
    pub cases: &'a [Case<'a>],
    pub jobs: usize,
    pub on_update: OnUpdate<'a>,
    /// The inputs that must not be shown.
    pub secrets: Option<&'a Secrets>,
    /// What a smaller input must stand before it is adopted.
    pub scrutiny: Scrutiny,
}

type Pass = fn(&Inquiry<'_>, &mut Judgement) -> Result<()>;

const PASSES: [Pass; 11] = [
    refused_calls::run,
    compiler_warnings::run,
    recursion::run,
    shrink::run,
    locate::run,
    slowness::run,
    hints::run,
    slow_io::run,
    allowances::extra_time,
    allowances::untouched_memory,
    sanitizers::run,
];

/// Cancelling while a failure is looked into ends with what was found.
pub(crate) fn run(inquiry: &Inquiry<'_>, judgement: &mut Judgement) -> Result<()> {
    PASSES.iter().try_for_each(|pass| match pass(inquiry, judgement) {
        Err(Error::Cancelled) if judgement.failure.is_some() => Ok(()),
        result => result,
    })
}
