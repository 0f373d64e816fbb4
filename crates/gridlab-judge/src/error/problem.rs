//! What can be wrong with a problem of the user's own.

use std::path::PathBuf;
use std::time::Duration;

use super::{Rejection, ToolError};
use crate::exit::{Exit, Limit};

/// Why a folder, an archive or a file in one cannot be read as part of a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Defect {
    /// A file that is not an archive was given as the problem.
    NotAProblem,
    /// It holds no case, no program and no statement.
    Empty,
    /// A file of settings is broken.
    Settings {
        /// The line and the column, where they are known.
        place: Option<(u64, u64)>,
        /// The parser's words, for logs.
        message: String,
    },
    /// The setting at this line and column has the wrong kind of value, such as a list for a word.
    WrongKind(Option<(u64, u64)>),
    /// The setting at this line and column must be a whole number.
    NotAWholeNumber(Option<(u64, u64)>),
    /// A setting has a value that makes no sense.
    Value {
        /// The name of the setting.
        key: String,
        /// What it is set to.
        value: String,
    },
    /// This answer belongs to an input of the given name, which is not there.
    AnswerWithoutInput(String),
    /// This group of a scored problem has no case.
    EmptyGroup(String),
    /// This case is scored, and has neither an answer file nor a reference's answer that can be trusted.
    ScoredWithoutAnswer,
    /// The settings call for a checker, and there is none.
    NoChecker,
    /// The settings ask for two ways to compare.
    ExactAndTolerance,
    /// The package is of a kind that is not judged, by the format's own word for it.
    Unsupported(String),
    /// The archive is damaged, in the words of the library that reads it.
    Archive(String),
    /// This entry of the archive is a link, or has a name that leads outside.
    UnsafeEntry(String),
    /// It holds more than this many bytes.
    TooManyBytes(u64),
    /// The archive has more than this many entries.
    TooManyEntries(usize),
    /// This case has flags for its validators, which an exported package would lose.
    UnexportableFlags,
    /// An exported package would lose the interactor or the scores.
    UnexportableKind,
    /// The problem is judged through this file, and an exported package has only streams.
    UnexportableFiles,
    /// This checker is in a language that cannot be adapted to a Kattis package.
    UnexportableChecker,
}

/// What one of a problem's own programs is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It answers any valid input.
    Reference,
    /// It prints an input.
    Generator,
    /// It says whether an input is valid.
    Validator,
    /// It says whether an output is right.
    Checker,
    /// It talks to the program being judged.
    Interactor,
    /// It works out a group's score from those of its members. Kattis calls it a grader.
    Scorer,
}

/// Why a program cannot be built on this machine, though nothing may be wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Its language is not in the table.
    UnknownRuntime,
    /// Its compiler or interpreter.
    Tool(ToolError),
    /// It includes this header, which was not found.
    Header(String),
    /// It is in Python 2.
    Python2,
    /// It does not compile here, with this first error.
    Build(String),
}

/// A failure of one of a problem's own programs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartError {
    /// What the program is for.
    pub role: Role,
    /// Its source.
    pub path: PathBuf,
    /// What it did.
    pub fault: PartFault,
    /// The name of the case at hand, if it has one.
    pub case: Option<String>,
    /// The seed, for a generator that takes one.
    pub seed: Option<u64>,
    /// The start of the input at hand.
    pub input: Vec<u8>,
    /// The last words of the program, or of the compiler, validator or checker that refused it.
    pub words: String,
}

impl PartError {
    /// The one that it went over.
    pub(crate) fn limit(&self) -> Option<Limit> {
        if let PartFault::Run { exit: Exit::Killed(limit), .. } = self.fault {
            Some(limit)
        } else {
            None
        }
    }
}

/// What one of a problem's own programs did wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartFault {
    /// It cannot be built here, and nothing can be judged without it.
    Unusable(Obstacle),
    /// It does not compile.
    Build,
    /// It ended badly.
    Run {
        /// How.
        exit: Exit,
        /// The time that it was allowed.
        time_limit: Duration,
        /// Whether it has done so twice, and is not run on this input again.
        is_remembered: bool,
    },
    /// A validator rejects a case of the problem itself.
    RejectsCase,
    /// The interactor rejects the reference.
    Rejected,
    /// A generator printed what the validator rejects.
    InvalidInput,
    /// The reference's output is wrong by an answer file.
    Disagrees {
        /// The first line of the answer that differs, or its first line where a checker decides.
        expected: String,
        /// The same line of the output.
        found: String,
        /// Where the answer is, if it was laid over the problem.
        file: Option<PathBuf>,
    },
}

/// Why an input is no test, and blames no program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DropReason {
    /// There was no input to try, or nothing to say about the one that there was.
    Unmade,
    /// The spec or a validator rejects it.
    Invalid(Rejection),
    /// One of the problem's own programs failed on it.
    PartFailed(Box<PartError>),
    /// Nothing can answer it.
    Unanswered,
    /// The checker of this name does not accept the reference's answer.
    Checker(String),
    /// Two references answer it differently.
    Disagreement {
        /// Their names.
        references: [String; 2],
        /// The start of the input.
        input: Vec<u8>,
    },
    /// The reference of this name answers otherwise when it is built with the sanitizers.
    Unsteady(String),
    /// The judge made it, and the reference answers with this number, which often means infinity.
    Infinity(i64),
    /// The judge made it, and the answer has a decimal that is too large for floating point to hold.
    Imprecise,
    /// It has an empty word, which the reference of this name does not see.
    SkippedLine(String),
    /// The sanitizers find undefined behaviour in the reference, such as an overflow.
    Undefined {
        /// Its name.
        reference: String,
        /// Such as `IntegerOverflow`.
        cause: Option<String>,
        /// In its source.
        line: Option<usize>,
    },
}

impl DropReason {
    /// Whether the input seems valid, and its answer is in doubt.
    pub fn is_dispute(&self) -> bool {
        !matches!(self, Self::Unmade | Self::Unanswered | Self::Invalid(_) | Self::PartFailed(_))
    }
}
