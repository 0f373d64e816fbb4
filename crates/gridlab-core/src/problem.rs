//! The trait that every problem implements, and the handle through which callers reach one.

use std::fmt;
use std::io::Read;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::answer::Printed;
use crate::cases::{Family, Grids, Suite};
use crate::documents::Documents;
use crate::grid::Grid;
use crate::input::{Error, Fault, Format, Shape, Until};
use crate::{Board, Cell, Picture, Submission, korean_title};

/// What is known of a problem without running anything.
pub(crate) struct Facts {
    pub name: &'static str,
    pub number: u32,
    pub title: &'static str,
    pub korean_title: &'static str,
    pub format: &'static Format,
    pub sides: RangeInclusive<usize>,
    pub seconds: u64,
    pub memory_mib: u64,
    pub families: &'static [Family],
    pub submissions: &'static [Submission],
    /// Defines `check(rows)`; see `validator/exact_format.py`.
    pub guarantees_in_python: &'static str,
    pub documents: &'static Documents,
    /// For a problem whose answer is a choice of cells: draws why this one is or is not chosen.
    pub explain_cell: Option<fn(&Grid, Cell) -> Picture>,
}

/// Everything that is particular to one problem. It is private, so it can grow.
pub(crate) trait Definition: Sync {
    fn facts(&self) -> &Facts;

    /// Answers any board on which the answer is defined, in linear time.
    fn solve<'a>(&self, grid: &'a Grid) -> Result<Box<dyn Printed + 'a>, Fault>;

    /// Holds a board whose size is within bounds to the rest of the statement, in linear time.
    fn check_guarantees(&self, grid: &Grid) -> Result<(), Fault>;

    /// Adds the problem's own cases to a suite that has the statement's examples already.
    fn add_cases(&self, suite: &mut Suite);

    /// Boards made from a valid one by taking something away, large steps first. Those that are
    /// invalid or no smaller are dropped by the caller.
    fn smaller<'a>(&self, grid: &'a Grid) -> Grids<'a>;

    /// Draws the answer. It refuses the same boards as `solve`, with the same faults.
    fn explain(&self, grid: &Grid) -> Result<Picture, Fault>;

    /// As `explain`, with the places marked where `output`, which may be anything, is wrong.
    fn contrast(&self, grid: &Grid, output: &str) -> Result<Picture, Fault>;

    /// The same answer, straight from the definition and sharing no code with the fast solver.
    #[cfg(test)]
    fn plain_answer(&self, rows: &[Vec<u8>]) -> Option<String>;
}

/// One of the problems.
#[derive(Clone, Copy)]
pub struct Problem(pub(crate) &'static dyn Definition);

impl Problem {
    /// Every problem.
    pub fn all() -> impl Iterator<Item = Self> {
        crate::problems::ALL.iter().copied().map(Self)
    }

    /// The problem with this name, Baekjoon number or Korean title.
    ///
    /// Part of a Korean title will do, if it has Hangul in it. Where problems share that part, it
    /// names the first of them, so `초콜릿` is `chocolate`.
    ///
    /// ```
    /// # use gridlab_core::Problem;
    /// assert_eq!(Problem::find("10703"), Problem::find("meteor"));
    /// assert_eq!(Problem::find("쿠키"), Problem::find("cookie"));
    /// assert_eq!(Problem::find("comet"), None);
    /// ```
    pub fn find(name: &str) -> Option<Self> {
        Self::all().find(|problem| {
            problem.name().eq_ignore_ascii_case(name)
                || name.parse() == Ok(problem.number())
                || !name.is_ascii() && korean_title::matches(problem.korean_title(), name)
        })
    }

    pub(crate) fn facts(self) -> &'static Facts {
        self.0.facts()
    }

    pub(crate) fn format(self) -> &'static Format {
        self.facts().format
    }

    /// The name that commands take, such as `cookie`.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// Its number on Baekjoon Online Judge.
    pub fn number(self) -> u32 {
        self.facts().number
    }

    /// The title in English.
    pub fn title(self) -> &'static str {
        self.facts().title
    }

    /// The title in Korean.
    pub fn korean_title(self) -> &'static str {
        self.facts().korean_title
    }

    /// The least and greatest number of rows, and of columns, that the statement allows.
    pub fn sides(self) -> RangeInclusive<usize> {
        self.facts().sides.clone()
    }

    /// Whether boards are N×N under the header `N`, and not R×S under `R S`.
    pub fn is_square(self) -> bool {
        self.format().shape == Shape::Square
    }

    /// The characters that cells are written with, the background last.
    pub fn symbols(self) -> impl Iterator<Item = char> {
        self.format().alphabet.symbols().map(char::from)
    }

    /// The CPU time that a C++ program may take on one input.
    pub fn time_limit(self) -> Duration {
        Duration::from_secs(self.facts().seconds)
    }

    /// The memory that a C++ program may take, in MiB.
    pub fn memory_limit_mib(self) -> u64 {
        self.facts().memory_mib
    }

    /// Reads one board, to the end of `input`, as the [crate documentation](crate#input) says.
    ///
    /// `input` needs no buffering. Time is linear, and memory is a bit or two for each cell read.
    ///
    /// ```
    /// # use gridlab_core::{Error, Problem};
    /// let chocolate = Problem::find("chocolate").unwrap();
    /// assert!(chocolate.read("Example 1\r\n2\r\n# #\r\n# #".as_bytes()).is_ok());
    ///
    /// let Err(Error::Input(error)) = chocolate.read("2\n##\n#?\n".as_bytes()) else { panic!() };
    /// assert_eq!((error.line(), error.column(), error.found()), (3, 2, "`?`"));
    /// ```
    pub fn read(self, mut input: impl Read) -> Result<Board, Error> {
        Board::read(self, &mut input, Until::EndOfInput)
    }

    /// As [`read`](Self::read), but returns as soon as the last row that a header announced has
    /// arrived. Whatever came with that row is dropped; see also [`read_paste`](Self::read_paste).
    pub fn read_to_last_row(self, mut input: impl Read) -> Result<Board, Error> {
        Board::read(self, &mut input, Until::LastRow)
    }

    /// Reads a board that is typed or pasted into a terminal, where the input has no end to wait for.
    ///
    /// After the last row that a header announced, `input` is left alone and `rest` is called. It
    /// must return whatever else was pasted, without waiting. A row that directly follows the last
    /// one is an error, as in a file; any other text is dropped. `rest` is not called after an
    /// earlier error, nor for a board with no header, which is read to the end of `input`.
    ///
    /// A board of another problem is refused at its first row or its second.
    ///
    /// ```
    /// let chocolate = gridlab_core::Problem::find("chocolate").unwrap();
    /// let paste = |rest: &str| chocolate.read_paste("2\n##\n##\n".as_bytes(), || rest.into());
    /// assert!(paste("Thanks for reading!\n").is_ok());
    /// assert!(paste("##\n").is_err());
    /// ```
    pub fn read_paste(
        self,
        mut input: impl Read,
        rest: impl FnOnce() -> Vec<u8>,
    ) -> Result<Board, Error> {
        Board::read(self, &mut input, Until::EndOfPaste(Box::new(rest)))
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Problem {}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Problem").field(&self.name()).finish()
    }
}
