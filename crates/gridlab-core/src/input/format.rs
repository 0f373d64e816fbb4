//! What the reader needs to know about a problem.

use super::Fault;
use crate::grid::{Alphabet, Grid, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The header is `N`.
    Square,
    /// The header is `R S`.
    Rectangle,
}

impl Shape {
    pub fn header_numbers(self) -> usize {
        match self {
            Self::Square => 1,
            Self::Rectangle => 2,
        }
    }

    pub fn header(self, size: Size) -> String {
        match self {
            Self::Square => size.rows.to_string(),
            Self::Rectangle => format!("{} {}", size.rows, size.columns),
        }
    }

    pub fn describe_header(self) -> &'static str {
        match self {
            Self::Square => "one number, the side N",
            Self::Rectangle => "two numbers, the rows R and the columns S",
        }
    }
}

#[derive(Debug)]
pub(crate) struct Format {
    pub shape: Shape,
    pub alphabet: Alphabet,
    /// Notices a cut-off or doubled paste where no header says how many rows there should be.
    pub check_headerless: fn(&Grid) -> Result<(), Fault>,
}

impl Format {
    /// Such as "`X`, `#` or `.`".
    pub fn describe_cells(&self) -> String {
        let figures = self.alphabet.figures.iter().map(|&symbol| format!("`{}`", symbol as char));
        let figures = figures.collect::<Vec<_>>().join(", ");
        format!("{figures} or `{}`", self.alphabet.background as char)
    }
}
