//! What another judge needs of a problem, besides its cases, limits and statement.

use gridlab_core::Verdict;

/// A problem's facts and programs, in the terms of a Kattis package.
#[derive(Clone, Debug, Default)]
pub struct Bundle {
    /// The title, where it has one besides its name.
    pub title: Option<String>,
    /// Whose problem it is.
    pub credit: Option<Credit>,
    /// The files of programs that exit 42 on a valid input.
    pub validators: Vec<BundledFile>,
    /// The files of programs that judge an output as the format's output validators do.
    pub checkers: Vec<BundledFile>,
    /// The arguments of the checkers, or with none those of the format's default one. `None` if the
    /// output must equal the answer.
    pub checker_flags: Option<Vec<String>>,
    /// The files of right and wrong programs. `None` is any verdict but AC.
    pub submissions: Vec<(Option<Verdict>, BundledFile)>,
    /// The text of the written spec.
    pub spec: Option<String>,
    /// A bound on the size of an answer, where that is known without making every case.
    pub max_answer_bytes: Option<u64>,
}

/// Where a problem is from, and the terms of its use.
#[derive(Clone, Debug)]
pub struct Credit {
    /// It stays the same from one export to the next.
    pub uuid: String,
    /// The contest or the judge that it is from.
    pub source: String,
    /// Such as `MIT`.
    pub license: String,
    /// Who grants that.
    pub rights_owner: String,
}

/// A file of a program.
#[derive(Clone, Debug)]
pub struct BundledFile {
    /// Such as `right.py`, or `validator/testlib.h` for a program of several files.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
}
