//! The handle through which callers reach a problem.
//!
//! Its methods that give a board are in `board_source.rs`, and those that give cases in `case.rs`.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::korean_title;
use crate::definition::documents::{Example, examples_in, for_problem};
use crate::definition::{Definition, Facts};
use crate::input::{Format, Shape};
use crate::{Family, Language, Submission};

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
        let has_part = |problem: &Self| korean_title::matches(problem.korean_title(), name);
        Self::find_exactly(name).or_else(|| Self::all().find(has_part))
    }

    /// As [`find`](Self::find), but a part of a title names none.
    pub fn find_exactly(name: &str) -> Option<Self> {
        Self::all().find(|problem| {
            problem.name().eq_ignore_ascii_case(name)
                || name.parse() == Ok(problem.number())
                || !name.is_ascii() && korean_title::is_whole(problem.korean_title(), name)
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

    /// The statement in Markdown, with its limits, examples and source.
    pub fn statement(self, language: Language) -> String {
        self.document(self.facts().documents.statement, language)
    }

    /// How the problem is solved, and the usual mistakes, in Markdown.
    pub fn editorial(self, language: Language) -> String {
        self.document(self.facts().documents.editorial, language)
    }

    /// The examples of the statement.
    pub fn examples(self) -> Vec<Example> {
        examples_in(&self.statement(Language::English))
    }

    fn document(self, files: [&str; 2], language: Language) -> String {
        let title = if language == Language::Korean { self.korean_title() } else { self.title() };
        for_problem(files[language as usize], self.name(), title)
    }

    /// The kinds of board that [`generate`](Self::generate) can make.
    pub fn families(self) -> &'static [Family] {
        self.facts().families
    }

    /// Accepted programs, and a wrong one for each usual mistake.
    pub fn submissions(self) -> &'static [Submission] {
        self.facts().submissions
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
