//! A board together with its problem, and all that can be asked of one.

use std::fmt;
use std::io::{self, Read, Write};

use super::{Answer, Problem};
use crate::grid::{Grid, Plane, Size};
use crate::input::{Error, Fault, InputError, Origin, Until};
use crate::{Cell, Picture};

/// One input of one [`Problem`]. It prints in the exact format of the statement.
#[derive(Clone)]
pub struct Board {
    problem: Problem,
    pub(crate) grid: Grid,
    origin: Origin,
}

/// Why [`Board::explain_cell`] has no picture to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CellError {
    /// The cell is not on the board.
    #[error("the cell is not on the board")]
    OffBoard,
    /// The problem's answer is not a choice of cells, so no cell is in it or out of it.
    #[error("the problem's answer is not a choice of cells")]
    NotAChoiceOfCells,
}

impl Board {
    pub(crate) fn read(
        problem: Problem,
        input: &mut dyn Read,
        until: Until<'_>,
    ) -> Result<Self, Error> {
        let (grid, origin) = crate::problems::read(input, problem.format(), until)?;
        Ok(Self { problem, grid, origin })
    }

    pub(crate) fn new(problem: Problem, grid: Grid) -> Self {
        Self { problem, grid, origin: Origin::default() }
    }

    fn locate(&self, fault: Fault) -> InputError {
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

    /// Solves the board in linear time, or says where it leaves the answer undefined.
    ///
    /// The board need not keep the guarantees; each problem's own `solve` says what it takes.
    pub fn solve(&self) -> Result<Answer<'_>, InputError> {
        self.problem.0.solve(&self.grid).map(Answer).map_err(|fault| self.locate(fault))
    }

    /// Draws the answer on the board, with the reason. Takes and refuses what `solve` does.
    ///
    /// ```
    /// let board = gridlab_core::Problem::find("meteor").unwrap().read("X.\n..\n##\n".as_bytes())?;
    /// assert!(board.explain()?.to_styled_text(80).contains("it falls 1 row"));
    /// # Ok::<(), gridlab_core::Error>(())
    /// ```
    pub fn explain(&self) -> Result<Picture, InputError> {
        self.problem.0.explain(&self.grid).map_err(|fault| self.locate(fault))
    }

    /// As [`explain`](Self::explain), with the places marked where a program's `output` is wrong.
    pub fn contrast(&self, output: &str) -> Result<Picture, InputError> {
        self.problem.0.contrast(&self.grid, output).map_err(|fault| self.locate(fault))
    }

    /// Draws why `cell` is or is not in the answer.
    ///
    /// Where both errors apply, it is [`CellError::NotAChoiceOfCells`], since no other cell would
    /// do.
    pub fn explain_cell(&self, cell: Cell) -> Result<Picture, CellError> {
        let explain = self.problem.facts().explain_cell.ok_or(CellError::NotAChoiceOfCells)?;
        self.size().contains(cell).then(|| explain(&self.grid, cell)).ok_or(CellError::OffBoard)
    }

    /// Checks that the board was written in the exact format of the statement: LF, a final
    /// newline, no leading zero and no stray byte. The error is the first departure from it.
    pub fn check_format(&self) -> Result<(), InputError> {
        self.origin.format_error().cloned().map_or(Ok(()), Err)
    }

    /// Checks the board against every bound and guarantee of the statement, in linear time.
    ///
    /// ```
    /// let chocolate = gridlab_core::Problem::find("chocolate").unwrap();
    /// let board = chocolate.read("3\r\n###\r\n...\r\n###\r\n".as_bytes())?;
    /// assert_eq!(board.check_format().unwrap_err().found(), "a carriage return");
    /// assert_eq!(board.check_guarantees().unwrap_err().found(), "a separate piece");
    /// # Ok::<(), gridlab_core::Error>(())
    /// ```
    pub fn check_guarantees(&self) -> Result<(), InputError> {
        let (size, sides) = (self.size(), self.problem.sides());
        if let Some(nth) = [size.rows, size.columns].iter().position(|side| !sides.contains(side)) {
            return Err(self.origin.side_out_of_bounds(&self.header(), nth, sides));
        }
        self.problem.0.check_guarantees(&self.grid).map_err(|fault| self.locate(fault))
    }

    /// Valid boards that are like this one but smaller, large steps first, for shrinking a failing
    /// input. Each has fewer cells, or as many with more of them background, so taking one after
    /// another comes to an end. A board that breaks a guarantee has none.
    pub fn smaller(&self) -> impl Iterator<Item = Self> {
        let weight = |grid: &Grid| {
            (grid.size().area(), grid.planes().iter().map(Plane::count).sum::<usize>())
        };
        let own_weight = weight(&self.grid);
        let grids = self.check_guarantees().is_ok().then(|| self.problem.0.smaller(&self.grid));
        (grids.into_iter().flatten())
            .filter(move |grid| weight(grid) < own_weight)
            .map(|grid| Self::new(self.problem, grid))
            .filter(|board| board.check_guarantees().is_ok())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::grid::output::display(f, |out| self.write_input(out))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({}, {})", self.problem.name(), self.size())
    }
}
