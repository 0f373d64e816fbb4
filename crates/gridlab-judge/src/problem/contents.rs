//! A problem as any reader gives it. Nothing here has been built or run.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use gridlab_core::clean::tidied;
use gridlab_core::{Text, Verdict};

use gridlab_spec::Spec;

use crate::grader::comparison::Comparison;
use crate::grader::protocol::PointScale;
use crate::machine::process::{Limits, MIB};
use crate::part::Part;
use crate::problem::functions::Functions;
use crate::problem::{Omission, Purpose, Scoring, Takes, Test};
use crate::toolchain::{CaseFiles, Signature};

pub(crate) const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);
/// For a problem with a checker and no limit of its own.
const DEFAULT_OUTPUT_BYTES: u64 = 32 * MIB;

/// Opens a block in a statement's Markdown whose LaTeX is prose, and not an example of code.
pub const LATEX_FENCE: &str = "````tex\n";

pub(crate) fn latex_block(latex: &str) -> String {
    format!("{LATEX_FENCE}{}\n````\n", latex.trim())
}

pub(crate) struct Contents {
    pub format: Format,
    pub title: Option<String>,
    /// The problem's page on its judge.
    pub url: Option<String>,
    pub limits: Limits,
    /// Whether a package has left the time limit to the judge.
    pub is_time_assumed: bool,
    /// How many times its slowest reference's time it then allows.
    pub time_multiplier: Option<f64>,
    /// The most that a program may print where a checker decides.
    pub output_bytes: u64,
    /// See [`Lines`](crate::grader::compare::Lines).
    pub breaks_are_spaces: bool,
    pub has_no_extra_time: bool,
    /// In place of the format's own, where there is no checker.
    pub comparison: Option<Comparison>,
    /// Whether a comparison takes `Yes` for `YES`.
    pub ignores_case: bool,
    /// Whether a folder's inputs are given as they were saved.
    pub is_input_raw: bool,
    pub case_files: CaseFiles,
    /// For the programs being judged, by the name of their language.
    pub compiler_flags: Vec<(&'static str, String)>,
    /// The examples come first.
    pub cases: Vec<FixedCase>,
    /// The first that can be built is used.
    pub references: Vec<Part>,
    pub generators: Vec<Part>,
    /// Those that take no seed.
    pub single_generators: Vec<SingleGenerator>,
    pub validators: Vec<Part>,
    pub checkers: Vec<Arc<Part>>,
    pub interactor: Option<Arc<Part>>,
    pub scoring: Option<Scoring>,
    pub point_scale: PointScale,
    /// Those that the cases name with their arguments.
    pub case_generators: Vec<Part>,
    /// Files and settings that go unused.
    pub unused: Vec<Omission>,
    /// What stands for each `{{name}}` in a package's programs.
    pub constants: Vec<(String, String)>,
    /// Programs that are known to be wrong, and perhaps how. They are only ever exported.
    pub rejected: Vec<(Part, Option<Verdict>)>,
    /// For an input that is not one of `cases`.
    pub flags: Flags,
    pub spec: Option<WrittenSpec>,
    pub statement: Option<Text>,
    /// Whether the statement allows several answers to one input.
    pub has_many_answers: bool,
    pub takes: Takes,
    /// Where it takes functions: what its cases show of the arguments.
    pub signature: Option<Signature>,
    pub editorial: Option<Text>,
    pub functions: Functions,
}

/// It decides how programs are called, and how outputs are compared where there is no checker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Folder,
    Kattis,
    Polygon,
}

pub(crate) struct FixedCase {
    pub name: String,
    pub purpose: Purpose,
    pub group: Option<String>,
    pub is_example: bool,
    /// Whether its input is known to be as large as one may be.
    pub is_at_limits: bool,
    pub input: Input,
    pub answer: Option<PathBuf>,
    pub flags: Flags,
    /// `None` for one that came with the problem.
    pub overlaid: Option<Overlaid>,
}

/// Where a case of an [`Overlay`](super::Overlay) is from.
pub(crate) struct Overlaid {
    /// Where the user can correct each.
    pub input_file: PathBuf,
    pub answer_file: PathBuf,
    /// Of two with one input, the lower is believed.
    pub rank: usize,
}

pub(crate) enum Input {
    /// For the one case of a problem that has none.
    Empty,
    File {
        path: PathBuf,
        bytes: u64,
    },
    /// A function makes it, with its answer.
    Solved(Box<dyn Fn() -> Test + Send + Sync>),
    /// By its place in [`Contents::case_generators`]. It prints the input, or else writes `file`.
    Generated {
        generator: usize,
        arguments: Vec<String>,
        file: Option<String>,
    },
}

impl FixedCase {
    /// With no answer file, group or flags.
    pub fn new(name: impl Into<String>, purpose: Purpose, input: Input) -> Self {
        let flags = Flags::default();
        Self {
            name: name.into(),
            purpose,
            group: None,
            is_example: false,
            is_at_limits: false,
            input,
            answer: None,
            flags,
            overlaid: None,
        }
    }

    /// The size of its file.
    pub fn input_bytes(&self) -> Option<u64> {
        if let Input::File { bytes, .. } = self.input { Some(bytes) } else { None }
    }

    /// Whether its file holds the [`tidied`] `input`, however it was saved.
    pub fn has_input(&self, input: &[u8]) -> bool {
        let Input::File { path, bytes } = &self.input else { return false };
        // Stray spaces, line ends and UTF-16 make a file at most so much larger.
        let length = input.len() as u64;
        (length / 4..=8 * length + 64).contains(bytes)
            && std::fs::read(path).is_ok_and(|own| tidied(own) == input)
    }
}

pub(crate) struct WrittenSpec {
    /// What messages call its file.
    pub path: PathBuf,
    pub spec: Spec,
}

pub(crate) struct SingleGenerator {
    pub part: Part,
    pub answer: Option<PathBuf>,
}

/// The arguments that a package has for its validators on one case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Flags {
    /// Each list is for the validator of that name, or with `None` for all.
    pub input: Vec<(Option<String>, Vec<String>)>,
    pub output: Vec<String>,
    /// The one checker to ask, where a package has several.
    pub checker: Option<String>,
}

impl Flags {
    pub fn for_validator<'a>(&'a self, validator: &'a Part) -> impl Iterator<Item = &'a String> {
        let own = self
            .input
            .iter()
            .filter(move |(name, _)| name.as_ref().is_none_or(|name| validator.is_named(name)));
        own.flat_map(|(_, flags)| flags)
    }
}

impl Contents {
    /// With nothing in it.
    pub fn new(format: Format, limits: Limits) -> Self {
        Self {
            format,
            title: None,
            url: None,
            limits,
            is_time_assumed: false,
            time_multiplier: None,
            output_bytes: DEFAULT_OUTPUT_BYTES,
            breaks_are_spaces: false,
            has_no_extra_time: false,
            comparison: None,
            ignores_case: false,
            is_input_raw: false,
            case_files: CaseFiles::default(),
            compiler_flags: Vec::new(),
            cases: Vec::new(),
            references: Vec::new(),
            generators: Vec::new(),
            single_generators: Vec::new(),
            validators: Vec::new(),
            checkers: Vec::new(),
            interactor: None,
            scoring: None,
            point_scale: PointScale::Unknown,
            case_generators: Vec::new(),
            unused: Vec::new(),
            constants: Vec::new(),
            rejected: Vec::new(),
            flags: Flags::default(),
            spec: None,
            statement: None,
            has_many_answers: false,
            takes: Takes::Either,
            signature: None,
            editorial: None,
            functions: Functions::default(),
        }
    }

    /// Those that judge a program, and so can never be left out.
    pub fn judges(&self) -> impl Iterator<Item = &Part> {
        let scorer = self.scoring.iter().flat_map(|scoring| &scoring.scorer);
        self.checkers.iter().chain(&self.interactor).map(|part| &**part).chain(scorer)
    }

    pub fn is_empty(&self) -> bool {
        let has_text = self.statement.is_some() || self.spec.is_some();
        self.cases.is_empty() && self.programs().next().is_none() && !has_text
    }

    /// One for each fixed input.
    pub fn answer_files(&self) -> impl Iterator<Item = Option<&Path>> {
        let single = self.single_generators.iter().map(|single| &single.answer);
        self.cases.iter().map(|case| &case.answer).chain(single).map(Option::as_deref)
    }

    /// Every program that judging may run.
    pub fn programs(&self) -> impl Iterator<Item = &Part> {
        let single = self.single_generators.iter().map(|single| &single.part);
        let lists =
            [&self.references[..], &self.validators, &self.generators, &self.case_generators];
        lists.into_iter().flatten().chain(single).chain(self.judges())
    }
}
