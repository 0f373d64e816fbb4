//! The answer: a set of cells, and its printed form.

use std::fmt;
use std::io::{self, Write};

use fearless_simd::{Level, dispatch};

use crate::definition::Printed;
use crate::grid::output::Output;
use crate::grid::{Cell, Plane, bit_row};

/// The cells that can be taken. It prints as a judge expects it.
#[derive(Clone)]
pub struct Removable(pub(super) Plane);

impl Removable {
    /// How many cells can be taken. Takes O(N²/64) time.
    pub fn count(&self) -> usize {
        dispatch!(Level::new(), _ => self.0.count())
    }

    /// Whether `cell` can be taken. Takes O(1) time.
    pub fn contains(&self, cell: Cell) -> bool {
        self.0.contains(cell)
    }

    /// The cells, ordered by row and then column.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.cells()
    }
}

impl Printed for Removable {
    fn print(&self, mut out: &mut dyn Write) -> io::Result<()> {
        let (size, count) = (self.0.size(), self.count());
        if count == 0 {
            return out.write_all(b"0\n");
        }
        let columns: Vec<_> = (0..=size.columns).map(|n| Numeral::new(n, b'\n')).collect();
        let mut output = Output::new(&mut out, size.columns * 2 * Numeral::WIDTH);
        output.append(|room| {
            let line = format!("{count}\n");
            room[..line.len()].copy_from_slice(line.as_bytes());
            line.len()
        })?;
        for row in 1..=size.rows {
            let Some(cells) = self.0.stored_row(row) else { continue };
            let row = Numeral::new(row, b' ');
            output.append(|room| {
                let mut filled = 0;
                bit_row::columns(cells).for_each(|column| {
                    filled += row.write(&mut room[filled..]);
                    filled += columns[column].write(&mut room[filled..]);
                });
                filled
            })?;
        }
        output.finish()
    }
}

impl fmt::Display for Removable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::grid::output::display(f, |out| self.print(out))
    }
}

impl fmt::Debug for Removable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.cells()).finish()
    }
}

/// A row or column number and the byte after it, printed with one store. The last byte holds the
/// length. An answer can have half a million lines, and `write!` would take most of the run.
#[derive(Clone, Copy)]
struct Numeral([u8; Self::WIDTH]);

impl Numeral {
    const WIDTH: usize = 8;

    fn new(mut number: usize, after: u8) -> Self {
        let digits = number.checked_ilog10().unwrap_or(0) as usize + 1;
        let mut bytes = [after; Self::WIDTH];
        for digit in bytes[..digits].iter_mut().rev() {
            *digit = b'0' + (number % 10) as u8;
            number /= 10;
        }
        bytes[Self::WIDTH - 1] = digits as u8 + 1;
        Self(bytes)
    }

    #[inline(always)]
    fn write(&self, room: &mut [u8]) -> usize {
        room[..Self::WIDTH].copy_from_slice(&self.0);
        usize::from(self.0[Self::WIDTH - 1])
    }
}
