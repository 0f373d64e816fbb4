//! A whole board: one plane for each symbol other than the background.

use std::io::{self, Write};

use fearless_simd::Level;

use super::output::Output;
use super::{Alphabet, Cell, Plane, Size, pack};

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    alphabet: &'static Alphabet,
    planes: Vec<Plane>,
}

impl Grid {
    /// `planes` are of one size, disjoint, and in the order of the alphabet's figures.
    pub fn new(alphabet: &'static Alphabet, planes: Vec<Plane>) -> Self {
        debug_assert_eq!(planes.len(), alphabet.figures.len());
        Self { alphabet, planes }
    }

    /// A grid with no rows yet, to which about `size.rows` will be pushed.
    pub fn expecting(alphabet: &'static Alphabet, size: Size) -> Self {
        Self::new(alphabet, alphabet.figures.iter().map(|_| Plane::expecting(size)).collect())
    }

    pub fn size(&self) -> Size {
        self.planes[0].size()
    }

    pub fn planes(&self) -> &[Plane] {
        &self.planes
    }

    /// Changes every plane alike.
    pub fn map_planes(&self, change: impl Fn(&Plane) -> Plane) -> Self {
        Self::new(self.alphabet, self.planes.iter().map(change).collect())
    }

    /// Adds `text` as the next row, unless it has another length or a byte outside the alphabet.
    pub fn try_push_row(&mut self, text: &[u8], scratch: &mut Vec<u64>) -> bool {
        let stride = self.planes[0].stride();
        scratch.resize(stride * self.planes.len(), 0);
        let packed = text.len() == self.size().columns
            && pack::pack(Level::new(), self.alphabet, text, scratch);
        if packed {
            for (plane, row) in self.planes.iter_mut().zip(scratch.chunks_exact(stride)) {
                plane.push_row(row);
            }
        }
        packed
    }

    pub fn symbol_at(&self, cell: Cell) -> u8 {
        let figure = self.planes.iter().position(|plane| plane.contains(cell));
        figure.map_or(self.alphabet.background, |figure| self.alphabet.figures[figure])
    }

    /// The figures that occur on the board.
    pub fn figures_present(&self) -> impl Iterator<Item = u8> {
        let figures = self.alphabet.figures.iter().zip(&self.planes);
        figures.filter(|(_, plane)| plane.first().is_some()).map(|(&symbol, _)| symbol)
    }

    pub fn write_rows(&self, out: &mut dyn Write) -> io::Result<()> {
        let row_of = |figure: usize, row| self.planes[figure].stored_row(row);
        write_rows(self.alphabet, self.size(), row_of, out)
    }
}

/// Prints rows of `size.columns` symbols; `row_of(figure, row)` gives each figure's cells.
pub(crate) fn write_rows<'a>(
    alphabet: &Alphabet,
    size: Size,
    row_of: impl Fn(usize, usize) -> Option<&'a [u64]>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let level = Level::new();
    let mut output = Output::new(out, size.columns + pack::UNPACK_SLACK);
    let mut figure_rows = Vec::new();
    for row in 1..=size.rows {
        let figures = alphabet.figures.iter().enumerate();
        figure_rows.clear();
        figure_rows.extend(figures.filter_map(|(i, &symbol)| Some((symbol, row_of(i, row)?))));
        output.append(|room| {
            pack::unpack(level, alphabet.background, &figure_rows, room);
            room[size.columns] = b'\n';
            size.columns + 1
        })?;
    }
    output.finish()
}
