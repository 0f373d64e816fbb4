//! Judges a program on any problem, and shrinks the input on which it fails.
//!
//! Start a [`Machine`] and call [`judge`], or open a [`Problem`] to ask it more than once. The
//! [`Judgement`] is data: this crate prints nothing, words nothing and saves nothing for the user.
//!
//! ```no_run
//! use gridlab_judge::{Location, Machine, Options, Plan, Program, Source};
//!
//! // First in `main`: the judge runs this same program again to supervise the others.
//! gridlab_judge::supervise_if_asked();
//!
//! let machine = Machine::start(Options::default())?;
//! let problem = Location::Files("problems/sum".into());
//! let program = Program::from_source(Source::read("my.py".as_ref(), None)?);
//! let judgement = gridlab_judge::judge(&machine, &problem, &program, &Plan::default(), &|_| ())?;
//! println!("{}", judgement.verdict().code());
//! # Ok::<(), gridlab_judge::Error>(())
//! ```

mod analysis;
mod error;
mod exit;
#[cfg(test)]
mod fake;
mod files;
mod grader;
mod judgement;
mod lazy;
mod machine;
mod parallel;
mod part;
mod plan;
mod problem;
mod session;
mod similarity;
mod sources;
mod submission;
mod toolchain;
mod update;

pub use error::{
    Defect, DropReason, Error, Obstacle, PartError, PartFault, Rejection, Result, Role, ToolError,
    ToolFault,
};
pub use grader::compare::{
    Mismatch, Position, compared_lines, differing_words, first_wrong_word, shared_lines,
};
pub use grader::comparison::Comparison;
pub use grader::conversation::{Conversation, Utterance};
pub use grader::trial::{Test, Trial};
pub use gridlab_core::Verdict;
pub use gridlab_spec::{Graph, Spec, SpecError, Violation};
pub use judgement::{
    CaseResult, Concern, Culprit, FailedCase, Failure, Growth, Hint, Judgement, Reason, Shrinking,
    Warning,
};
pub use machine::process::{Confinement, Crash, Exit, Limit, Limits, supervise_if_asked};
pub use machine::{Machine, Options, Shortcuts};
pub use plan::{Cases, CustomInput, LimitCases, Plan, Stress};
pub use problem::Location::BuiltIn;
pub use problem::{
    Bundle, BundledFile, Calls, Credit, Fingerprints, Fit, Gap, GroupScore, InputSpec, LATEX_FENCE,
    Location, Misfit, NoLimits, Omission, Overlay, PACKAGE_FILES, Problem, Purpose, SPEC_FILE,
    Sample, Score, SpecOrigin, Summary, Takes, cases_in,
};
pub use session::{
    CaseKind, CaseMark, CaseWeights, Class, ClassPlan, Ending, Execution, Feed, FirstLoss, Fresh,
    Ledger, Marked, Step, StepKind, Suite, SuiteCase, Toolchain, Trace, Value, Variables, judge,
    run_once, trace,
};
pub use similarity::{SimilarPair, similar_pairs};
pub use toolchain::program::Program;
pub use toolchain::{
    BuildFailure, CaseFiles, Diagnosis, MissingHeader, ReadNeighbour, Runtime, Site, SlowIo,
    Source, SuspicionKind, Undefined, as_answer, call_text, split_output, value_text, values_in,
};
pub use update::Update;
