//! What the reader needs to know about a problem.

use super::Fault;
use crate::grid::{Alphabet, Grid, Size};
use crate::{Text, text};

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

    pub fn describe_header(self) -> Text {
        match self {
            Self::Square => Text::fixed("one number, the side N", "수 하나(한 변의 길이 N)"),
            Self::Rectangle => Text::fixed(
                "two numbers, the rows R and the columns S",
                "수 두 개(행의 수 R, 열의 수 S)",
            ),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Format {
    pub shape: Shape,
    pub alphabet: Alphabet,
    /// Refuses a cut-off or doubled paste where no header says how many rows there should be.
    pub check_headerless: fn(&Grid) -> Result<(), Fault>,
}

impl Format {
    /// Such as "`X`, `#` or `.`".
    pub fn describe_cells(&self) -> Text {
        let figures = self.alphabet.figures.iter().map(|&symbol| format!("`{}`", symbol as char));
        let figures = figures.collect::<Vec<_>>().join(", ");
        let background = self.alphabet.background as char;
        text!("{figures} or `{background}`", "{figures} 또는 `{background}`")
    }
}
