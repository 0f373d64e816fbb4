//! What follows the cases: passes that each add to the judgement. A new one is a file here, and a
//! line in [`PASSES`].

mod growth;
pub(crate) mod hints;
pub(crate) mod recursion;
mod sanitizers;
mod shell_command;
mod shrink;
mod slow_io;

use crate::error::{Error, Result};
use crate::judgement::{Judgement, Shrinking};
use crate::plan::Plan;
use crate::sources::{Case, Secrets};
use crate::submission::Submission;
use crate::update::OnUpdate;

/// What a pass may use.
pub(crate) struct Inquiry<'a> {
    pub submission: &'a Submission<'a>,
    pub plan: &'a Plan,
    /// Those that were offered, but for the endless ones of a search.
    pub cases: &'a [Case<'a>],
    pub jobs: usize,
    pub on_update: OnUpdate<'a>,
    /// The inputs that must not be shown.
    pub secrets: Option<&'a Secrets>,
}

type Pass = fn(&Inquiry<'_>, &mut Judgement) -> Result<()>;

const PASSES: [Pass; 7] = [
    shell_command::run,
    recursion::run,
    shrink::run,
    growth::run,
    hints::run,
    slow_io::run,
    sanitizers::run,
];

pub(crate) fn run(inquiry: &Inquiry<'_>, judgement: &mut Judgement) -> Result<()> {
    for pass in PASSES {
        let result = pass(inquiry, judgement);
        // Cancelling while a failure is being shrunk ends with what was found.
        let shrinking = judgement.failed_case().map(|failed| failed.shrinking);
        if !(matches!(result, Err(Error::Cancelled)) && shrinking == Some(Shrinking::Interrupted)) {
            result?;
        }
    }
    Ok(())
}
