//! Judges a program on any problem, and shrinks the input on which it fails.
//!
//! Start a [`Machine`], pick a [`Task`], and call [`judge_live`]. The [`Judgement`] is data: this crate
//! prints nothing, words nothing and saves nothing for the user.
//!
//! ```no_run
//! use gridlab_judge::{BuiltIn, Machine, Options, Plan, Program, Source};
//!
//! // First in `main`: the judge runs this same program again to supervise the others.
//! gridlab_judge::supervise_if_asked();
//!
//! let machine = Machine::start(Options::default())?;
//! let task = BuiltIn(gridlab_core::Problem::find("cookie").unwrap());
//! let program = Program::from_source(Source::read("my.py".as_ref(), None)?);
//! let judgement = gridlab_judge::judge_live(&machine, &task, &program, &Plan::default(), &|_| ())?;
//! println!("{}", judgement.verdict().code());
//! # Ok::<(), gridlab_judge::Error>(())
//! ```
//!
//! A problem reaches the judge through the one trait [`Task`], over bytes. [`BuiltIn`] wraps the
//! problems of `gridlab-core`, and [`OwnProblem`] reads a folder or a Kattis package.

mod error;
mod exit;
#[cfg(test)]
mod fake;
mod files;
mod grader;
mod hints;
mod lazy;
mod machine;
mod parallel;
mod part;
mod problem;
mod released;
mod session;
mod toolchain;

pub use error::{
    Defect, Error, Obstacle, PartError, PartFault, Rejection, Result, Role, ToolError, ToolFault,
};
pub use grader::Grader;
pub use grader::compare::{Mismatch, Position, compared_lines};
pub use grader::comparison::Comparison;
pub use grader::conversation::{Conversation, Utterance};
pub use grader::trial::{Test, Trial};
pub use gridlab_core::Verdict;
pub use gridlab_spec::{Spec, SpecError, Violation};
pub use hints::Hint;
pub use machine::process::{Confinement, Crash, Exit, Limit, Limits, supervise_if_asked};
pub use machine::{Machine, Options};
pub use part::clean::tidy_text;
pub use problem::{
    BuiltIn, Bundle, BundledFile, Case, Credit, Gap, GroupScore, InputSpec, LATEX_FENCE,
    LimitCases, LimitSuite, NoLimits, Omission, Overlay, OwnProblem, Purpose, SPEC_FILE, Sample,
    Score, Scoring, SpecOrigin, Summary, Task, Unfair, Validity, paired_files,
};
pub use released::{Event, judge, with_fresh};
pub use session::{
    CaseResult, Cases, Class, ClassPlan, Execution, FailedCase, Failure, Feed, Fresh, Growth,
    Judgement, OwnInput, Plan, Shrinking, Stress, Suite, Update, judge_live, run_once,
};
pub use toolchain::program::Program;
pub use toolchain::{
    BuildFailure, Diagnosis, MissingHeader, ReadNeighbour, Runtime, SlowIo, Source,
};
