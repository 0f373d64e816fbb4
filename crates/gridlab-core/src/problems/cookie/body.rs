//! A cookie's body as seven numbers, and the cells that they stand for.

use std::fmt;
use std::io::{self, Write};

use crate::Text;
use crate::definition::Printed;
use crate::grid::{Cell, Grid, Plane, Size};

/// Where a cookie's heart is and how long its limbs are. It prints as a judge expects it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Measurements {
    /// The cell under the head.
    pub heart: Cell,
    /// Cells to the left of the heart.
    pub left_arm: usize,
    /// Cells to the right of the heart.
    pub right_arm: usize,
    /// Cells under the heart.
    pub waist: usize,
    /// Cells in the leg that starts below and to the left of the waist's end.
    pub left_leg: usize,
    /// Cells in the leg that starts below and to the right of the waist's end.
    pub right_leg: usize,
}

/// The limbs in the order of the answer.
static LIMB_NAMES: [Text; 5] = [
    Text::fixed("left arm", "왼팔"),
    Text::fixed("right arm", "오른팔"),
    Text::fixed("waist", "허리"),
    Text::fixed("left leg", "왼다리"),
    Text::fixed("right leg", "오른다리"),
];

/// A straight run of cells.
#[derive(Clone, Copy)]
pub(super) struct Limb {
    pub name: &'static Text,
    pub start: Cell,
    pub step: fn(Cell) -> Cell,
    pub length: usize,
}

impl Limb {
    /// The limb's line, on past its end, until it leaves a board of `size`.
    pub fn line(self, size: Size) -> impl Iterator<Item = Cell> {
        let on_board = move |cell: Cell| size.contains(cell).then_some(cell);
        std::iter::successors(on_board(self.start), move |&cell| on_board((self.step)(cell)))
    }

    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        self.line(size).take(self.length)
    }
}

impl Measurements {
    pub(super) fn new(heart: Cell, lengths: [usize; 5]) -> Self {
        let [left_arm, right_arm, waist, left_leg, right_leg] = lengths;
        Self { heart, left_arm, right_arm, waist, left_leg, right_leg }
    }

    pub(super) fn lengths(&self) -> [usize; 5] {
        [self.left_arm, self.right_arm, self.waist, self.left_leg, self.right_leg]
    }

    pub(super) fn limbs(&self) -> [Limb; 5] {
        let heart = self.heart;
        let under_waist = Cell::new(heart.row + self.waist + 1, heart.column);
        let starts =
            [heart.left(), heart.right(), heart.down(), under_waist.left(), under_waist.right()];
        let steps = [Cell::left, Cell::right, Cell::down, Cell::down, Cell::down];
        let lengths = self.lengths();
        std::array::from_fn(|i| Limb {
            name: &LIMB_NAMES[i],
            start: starts[i],
            step: steps[i],
            length: lengths[i],
        })
    }

    pub(super) fn draw(&self, size: Size) -> Plane {
        let mut body = Plane::new(size);
        body.extend([self.heart.up(), self.heart]);
        body.extend(self.limbs().into_iter().flat_map(|limb| limb.cells(size)));
        body
    }

    pub(super) fn on_board(&self, side: usize) -> Grid {
        Grid::new(&super::format::FORMAT.alphabet, vec![self.draw(Size::square(side))])
    }
}

impl fmt::Display for Measurements {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left_arm, right_arm, waist, left_leg, right_leg] = self.lengths();
        writeln!(f, "{} {}", self.heart.row, self.heart.column)?;
        writeln!(f, "{left_arm} {right_arm} {waist} {left_leg} {right_leg}")
    }
}

impl Printed for Measurements {
    fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.to_string().as_bytes())
    }
}
