//! The one trait through which a problem reaches the judge, and the problems that come with it.
//!
//! A reader in [`formats`] turns files into [`contents`], of which [`own`] makes a [`Task`].

mod built_in;
mod bundle;
mod case;
mod contents;
mod coverage;
mod formats;
mod input_spec;
mod omission;
mod overlay;
mod own;
mod scoring;
mod task;

pub use built_in::BuiltIn;
pub use bundle::{Bundle, BundledFile, Credit};
pub use case::{Case, Purpose};
pub use contents::LATEX_FENCE;
pub use coverage::{Gap, LimitCases, LimitSuite, NoLimits, Unfair};
pub(crate) use formats::answer_beside;
pub use input_spec::{InputSpec, SPEC_FILE, SpecOrigin};
pub use omission::Omission;
pub use own::OwnProblem;
pub use scoring::{GroupScore, Score, Scoring};
pub(crate) use scoring::{Mark, Marks};
pub(crate) use task::TaskCheck;
pub use task::{Task, Validity};

pub(crate) use crate::grader::trial::Test;
pub use formats::{Summary, paired_files};
pub use overlay::{Overlay, Sample};
