//! What is laid over a problem: a person's own additions, and the samples that another tool saved.

use std::path::PathBuf;
use std::time::Duration;

use super::Takes;
use crate::grader::comparison::Comparison;
use crate::toolchain::{CaseFiles, Source};

/// It adds to a problem, and takes none of its cases away.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    /// In place of the name of the problem's folder.
    pub name: Option<String>,
    /// A folder with more cases, references and a spec. Its references come after the problem's
    /// own, and the last by name is the first of them. It need not exist.
    pub folder: Option<PathBuf>,
    /// One that repeats a case is passed over. Of two that differ only in their answers,
    /// [`Problem::sift`](super::Problem::sift) keeps the first.
    pub samples: Vec<Sample>,
    /// For a problem that has no files.
    pub time_limit: Option<Duration>,
    /// Likewise.
    pub memory_mib: Option<u64>,
    /// Whether every language gets the problem's own time limit, with no allowance.
    pub has_no_extra_time: bool,
    /// For a problem that declares none.
    pub case_files: CaseFiles,
    /// These replace all other references. An input with no answer file counts only where they agree.
    pub references: Vec<Source>,
    /// In place of the problem's own generators.
    pub generator: Option<Source>,
    /// Likewise. It is called as testlib's are.
    pub validator: Option<Source>,
    /// Likewise.
    pub checker: Option<Source>,
    /// A folder whose `input.spec` is used, for a problem that has none.
    pub spec_folder: Option<PathBuf>,
    /// In place of the problem's own way to compare, unless a checker decides.
    pub comparison: Option<Comparison>,
    /// Whether a comparison takes `Yes` for `YES`.
    pub ignores_case: bool,
    /// In Markdown, in place of any other.
    pub statement: Option<String>,
    /// For a problem with no way of its own to compare: the error that its statement allows.
    pub tolerance: Option<f64>,
    /// Whether its statement allows several answers. With no checker, another output is then a `DIFF`.
    pub has_many_answers: bool,
    /// Whether its judge takes a line break for a space, as Baekjoon does.
    pub breaks_are_spaces: bool,
    /// Whole programs or functions.
    pub takes: Takes,
}

/// A case as a person saved it.
#[derive(Clone, Debug)]
pub struct Sample {
    /// What reports call it.
    pub name: String,
    /// Where a person can correct its input and its answer.
    pub files: [PathBuf; 2],
    /// What the program reads.
    pub input: Vec<u8>,
    /// With `None`, a reference has to answer.
    pub answer: Option<Vec<u8>>,
}
