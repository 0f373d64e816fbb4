//! A board together with its problem, and all that can be asked of one.

use std::fmt;
use std::io::{self, Read, Write};

use crate::grid::{Grid, Size};
use crate::input::{self, Error, Fault, InputError, Origin, Until};
use crate::problem::Problem;

/// One input of one [`Problem`]. It prints in the exact format of the statement.
#[derive(Clone)]
pub struct Board {
    problem: Problem,
    pub(crate) grid: Grid,
    origin: Origin,
}

impl Board {
    pub(crate) fn read(
        problem: Problem,
        input: &mut dyn Read,
        until: Until,
    ) -> Result<Self, Error> {
        let (grid, origin) = input::read(input, problem.format(), until)?;
        Ok(Self { problem, grid, origin })
    }

    pub(crate) fn locate(&self, fault: Fault) -> InputError {
        self.origin.locate(self.problem.format(), &self.grid, fault)
    }

    /// The problem that this is an input of.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// Writes the board in the exact format of the statement, header first.
    pub fn write_input(&self, mut out: impl Write) -> io::Result<()> {
        out.write_all(format!("{}\n", self.header()).as_bytes())?;
        self.grid.write_rows(&mut out)
    }

    fn header(&self) -> String {
        self.problem.format().shape.header(self.size())
    }

    /// Solves the board in linear time and writes the answer, byte for byte as a judge expects it.
    ///
    /// `out` needs no buffering. A board that has no answer is refused before anything is written.
    pub fn write_answer(&self, mut out: impl Write) -> Result<(), Error> {
        let written = self.problem.0.write_answer(&self.grid, &mut out);
        Ok(written.map_err(|fault| self.locate(fault))??)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::output::display(f, |out| self.write_input(out))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({}, {})", self.problem.name(), self.size())
    }
}
