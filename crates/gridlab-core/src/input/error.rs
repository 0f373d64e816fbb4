//! Errors that point into the input.

use std::fmt::{self, Write as _};
use std::io;
use std::ops::Range;

use super::chars;
use crate::grid::Cell;
use crate::{Language, Text, text};

/// Why a board could not be read or answered.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input is not a board that has an answer.
    #[error(transparent)]
    Input(#[from] InputError),
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A place in the input, what was expected there and what was found.
///
/// All its text is safe to print: control characters in the input are shown as escapes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    line: usize,
    column: usize,
    message: Message,
    excerpt: String,
    marked: Range<usize>,
    hints: Vec<Text>,
    language: Language,
}

/// What is wrong, without the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Message {
    summary: Text,
    expected: Text,
    found: Text,
}

impl Message {
    pub fn new(summary: Text, expected: Text, found: Text) -> Self {
        Self { summary, expected, found }
    }
}

/// What a problem finds wrong at a cell. `Origin::locate` turns it into an [`InputError`].
#[derive(Debug)]
pub(crate) struct Fault {
    /// May lie just outside the board, for a part that has no room.
    pub(super) cell: Cell,
    pub(super) message: Box<Message>,
}

impl Fault {
    pub fn new(cell: Cell, summary: Text, expected: Text, found: Text) -> Self {
        Self { cell, message: Box::new(Message { summary, expected, found }) }
    }
}

impl InputError {
    /// How many characters of a long line are shown on each side of the place.
    const CONTEXT: usize = 30;

    pub(super) fn new(line: usize, text: &[u8], column: usize, message: Message) -> Self {
        let hidden = (column - 1).saturating_sub(Self::CONTEXT);
        let mut excerpt = String::from(if hidden > 0 { "…" } else { "" });
        let mut marked = None;
        for (unit, at) in chars::units(text).zip(1..).skip(hidden) {
            if at > hidden + 2 * Self::CONTEXT + 1 {
                excerpt.push('…');
                break;
            }
            let start = excerpt.len();
            let _ = write!(excerpt, "{unit}");
            if at == column {
                marked = Some(start..excerpt.len());
            }
        }
        let marked = marked.unwrap_or(excerpt.len()..excerpt.len());
        Self(Box::new(Details {
            line,
            column,
            message,
            excerpt,
            marked,
            hints: Vec::new(),
            language: Language::English,
        }))
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<Option<Text>>) -> Self {
        self.0.hints.extend(hint.into());
        self
    }

    /// The same error, with its accessors and its `Display` in `language`. It starts in English.
    ///
    /// ```
    /// # use gridlab_core::{Error, Language, meteor};
    /// let Err(Error::Input(error)) = meteor::solve("2 2\nX\n".as_bytes()) else { panic!() };
    /// assert_eq!(error.summary(), "row 1 is too short");
    /// assert_eq!(error.in_language(Language::Korean).summary(), "1행이 너무 짧습니다");
    /// ```
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Self {
        self.0.language = language;
        self
    }

    /// The line of the file as saved, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The character in that line, from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// What is wrong, in a few words.
    pub fn summary(&self) -> &str {
        self.0.message.summary.get(self.0.language)
    }

    /// What should have been there.
    pub fn expected(&self) -> &str {
        self.0.message.expected.get(self.0.language)
    }

    /// What was there.
    pub fn found(&self) -> &str {
        self.0.message.found.get(self.0.language)
    }

    /// The line, cropped if it is long, and the range of bytes in it to point at.
    pub fn excerpt(&self) -> (&str, Range<usize>) {
        (&self.0.excerpt, self.0.marked.clone())
    }

    /// Likely causes, such as a board that belongs to another problem.
    pub fn hints(&self) -> impl Iterator<Item = &str> {
        self.0.hints.iter().map(|hint| hint.get(self.0.language))
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column) = (self.line(), self.column());
        let (summary, expected, found) = (self.summary(), self.expected(), self.found());
        let message = text!(
            "line {line}, column {column}: {summary}: expected {expected}, found {found}",
            "{line}번째 줄, {column}번째 글자: {summary} (기대: {expected} / 실제: {found})"
        );
        f.write_str(message.get(self.0.language))?;
        self.hints().try_for_each(|hint| write!(f, "; {hint}"))
    }
}

impl std::error::Error for InputError {}
