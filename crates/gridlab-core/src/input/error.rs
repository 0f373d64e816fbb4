//! Errors that point into the input.

use std::fmt::{self, Write as _};
use std::io;
use std::ops::Range;

use super::text;
use crate::grid::Cell;

/// Why a board could not be read or answered.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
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
    complaint: Complaint,
    excerpt: String,
    marked: Range<usize>,
    hints: Vec<String>,
}

/// What is wrong, without the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Complaint {
    summary: String,
    expected: String,
    found: String,
}

pub(super) fn complaint(
    summary: impl Into<String>,
    expected: impl Into<String>,
    found: impl Into<String>,
) -> Complaint {
    Complaint { summary: summary.into(), expected: expected.into(), found: found.into() }
}

/// What a problem objects to on a board. The reader's records turn it into an [`InputError`].
#[derive(Debug)]
pub(crate) struct Fault {
    /// May lie just outside the board, for a part that has no room.
    pub(super) cell: Cell,
    pub(super) complaint: Complaint,
}

impl Fault {
    pub fn new(
        cell: Cell,
        summary: impl Into<String>,
        expected: impl Into<String>,
        found: impl Into<String>,
    ) -> Self {
        Self { cell, complaint: complaint(summary, expected, found) }
    }
}

impl InputError {
    /// How many characters of a long line are shown on each side of the place.
    const CONTEXT: usize = 30;

    pub(super) fn new(line: usize, text: &[u8], column: usize, complaint: Complaint) -> Self {
        let hidden = (column - 1).saturating_sub(Self::CONTEXT);
        let mut excerpt = String::from(if hidden > 0 { "…" } else { "" });
        let mut marked = None;
        for (unit, at) in text::units(text).zip(1..).skip(hidden) {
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
        Self(Box::new(Details { line, column, complaint, excerpt, marked, hints: Vec::new() }))
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<Option<String>>) -> Self {
        self.0.hints.extend(hint.into());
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
        &self.0.complaint.summary
    }

    /// What should have been there.
    pub fn expected(&self) -> &str {
        &self.0.complaint.expected
    }

    /// What was there.
    pub fn found(&self) -> &str {
        &self.0.complaint.found
    }

    /// The line, cropped if it is long, and the range of bytes in it to point at.
    pub fn excerpt(&self) -> (&str, Range<usize>) {
        (&self.0.excerpt, self.0.marked.clone())
    }

    /// Likely causes, such as a board that belongs to another problem.
    pub fn hints(&self) -> &[String] {
        &self.0.hints
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Complaint { summary, expected, found } = &self.0.complaint;
        write!(f, "line {}, column {}: ", self.line(), self.column())?;
        write!(f, "{summary}: expected {expected}, found {found}")?;
        self.hints().iter().try_for_each(|hint| write!(f, "; {hint}"))
    }
}

impl std::error::Error for InputError {}
