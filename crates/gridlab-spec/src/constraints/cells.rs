//! `first row = 0`, `border row = #`, `diagonal A = 0`, `symmetric A`: what certain cells hold.
//!
//! A cell is a number of a list, or an ASCII character of a word.

use std::ops::Range;

use gridlab_core::text;

use super::{Breach, Constraint, Context, Group, Rule, Symbol};
use crate::model::{Column, Cursor, Expr, FieldId, Values};

#[derive(Clone, Debug)]
pub(crate) struct Cells {
    pub field: FieldId,
    pub group: Group,
    pub place: Place,
    /// What the cells at that place hold: a number, or a character's code. With none, each holds
    /// what its mirror image does.
    pub value: Option<Expr>,
    /// As the spec has it.
    pub source: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Place {
    First,
    Last,
    Border,
    Diagonal,
    BelowDiagonal,
}

impl Place {
    pub fn needs_grid(self) -> bool {
        !matches!(self, Place::First | Place::Last)
    }

    fn needs_square(self) -> bool {
        matches!(self, Place::Diagonal | Place::BelowDiagonal)
    }

    /// Each such cell among so many on so many lines, with its mirror image.
    fn among(self, cells: usize, lines: usize) -> Box<dyn Iterator<Item = (usize, usize)>> {
        let (side, own) = (cells.isqrt(), |cell| (cell, cell));
        match self {
            Place::First => Box::new((0..cells).take(1).map(own)),
            Place::Last => Box::new((0..cells).rev().take(1).map(own)),
            Place::Border => {
                let width = (cells / lines.max(1)).max(1);
                let is_edge = move |&cell: &usize| {
                    cell < width
                        || cell + width >= cells
                        || cell % width == 0
                        || (cell + 1) % width == 0
                };
                Box::new((0..cells).filter(is_edge).map(own))
            }
            Place::Diagonal => Box::new((0..side).map(move |row| own(row * side + row))),
            Place::BelowDiagonal => Box::new((0..side).flat_map(move |row| {
                (0..row).map(move |column| (row * side + column, column * side + row))
            })),
        }
    }
}

impl Cells {
    fn first_wrong<T: Copy + Into<i128>>(
        &self,
        cells: &[T],
        lines: usize,
        value: Option<i128>,
    ) -> Option<usize> {
        let is_wrong = |&(cell, mirror): &(usize, usize)| {
            cells[cell].into() != value.unwrap_or(cells[mirror].into())
        };
        self.place.among(cells.len(), lines).find(is_wrong).map(|(cell, _)| cell)
    }

    /// With `swaps`, a cell that has the value already gives it up.
    fn set<T: Copy + PartialEq + TryFrom<i128>>(
        &self,
        cells: &mut [T],
        lines: usize,
        value: Option<i128>,
        swaps: bool,
    ) {
        let value = value.and_then(|value| T::try_from(value).ok());
        for (cell, mirror) in self.place.among(cells.len(), lines) {
            match swaps.then(|| cells.iter().position(|&other| Some(other) == value)).flatten() {
                Some(other) => cells.swap(cell, other),
                None => cells[cell] = value.unwrap_or(cells[mirror]),
            }
        }
    }
}

impl Rule for Cells {
    fn group(&self) -> Group {
        self.group
    }

    fn fields(&self) -> Vec<FieldId> {
        vec![self.field]
    }

    fn check(&self, rows: Range<usize>, at: &Cursor) -> Result<(), Breach> {
        let value = self.value.as_ref().map(|value| value.value(at));
        let lines = self.group.over.map_or(1, |over| at.place(over));
        let (cells, wrong) = match &at.values.columns[self.field] {
            Column::Numbers(all) => {
                (rows.len(), self.first_wrong(&all[rows.clone()], lines, value))
            }
            Column::Words(words) => {
                let cells = words.bytes(rows.clone());
                (cells.len(), self.first_wrong(cells, lines, value))
            }
        };

        let (cell, cause) = match wrong {
            _ if self.place.needs_square() && cells > 0 && cells != lines * lines => {
                (0, text!("the grid is not square", "격자가 정사각형이 아닙니다"))
            }
            Some(cell) => (
                cell,
                text!(
                    "`{source}` does not hold",
                    "`{source}` 조건이 성립하지 않습니다",
                    source = self.source
                ),
            ),
            None => return Ok(()),
        };
        let row = if cell + 1 == cells { rows.len() - 1 } else { cell * rows.len() / cells };
        Err(Breach { field: self.field, row: rows.start + row, cause })
    }

    fn repair(&self, rows: Range<usize>, values: &mut Values, context: &mut Context) {
        let value = self.value.as_ref().map(|value| context.known.of(value).least);
        let lines = self.group.over.map_or(1, |over| context.known.places[over].least as usize);
        let is_scarce = |constraint: &Constraint| match constraint {
            Constraint::Count(count) if count.has_ceiling() => match count.symbol {
                Symbol::Number(number) => value == Some(number.into()),
                Symbol::Character(character) => value == Some(u32::from(character).into()),
                Symbol::Word(_) => false,
            },
            other => matches!(other, Constraint::Distinct(_)),
        };
        let swaps = matches!(self.place, Place::First | Place::Last)
            && context.constraints_on(&[self.field]).any(is_scarce);
        match &mut values.columns[self.field] {
            Column::Numbers(all) => self.set(&mut all[rows], lines, value, swaps),
            Column::Words(words) => self.set(words.bytes_mut(rows), lines, value, swaps),
        }
    }
}
