//! Notices when a refused input is a board of another problem.

use super::lines::Line;
use super::{Format, Shape, cells, chars, header};
use crate::grid::Grid;
use crate::{Text, text};

/// A problem's name, and the format of its boards.
pub(crate) type NamedFormat = (&'static str, &'static Format);

/// The problems that a board may belong to, and what has been seen of it.
#[derive(Clone, Debug, Default)]
pub(super) struct OtherProblems {
    formats: Vec<NamedFormat>,
    /// A set of ASCII codes, from the lines made wholly of some problem's cells.
    symbols: u128,
    /// How many numbers stood on the line above the first such line.
    header_numbers: Option<usize>,
}

fn symbols_of(format: &Format) -> u128 {
    let aliases = format.alphabet.aliases.iter().map(|alias| alias.0);
    set_of(format.alphabet.symbols().chain(aliases))
}

fn set_of(symbols: impl Iterator<Item = u8>) -> u128 {
    symbols.fold(0, |set, symbol| set | 1 << symbol)
}

impl OtherProblems {
    pub fn new(formats: Vec<NamedFormat>) -> Self {
        Self { formats, ..Self::default() }
    }

    pub fn observe(&mut self, line: &Line) {
        let entries = chars::visible(&line.text).filter(|unit| !unit.is_separator());
        let symbols = set_of(entries.map(|unit| unit.stands_for().map_or(0, |(ascii, _)| ascii)));
        if self.formats.iter().any(|(_, format)| symbols & !symbols_of(format) == 0) {
            self.symbols |= symbols;
        } else if self.symbols == 0 {
            self.header_numbers = header::numbers(&line.text).ok().map(|numbers| numbers.len());
        }
    }

    /// The first row, if these two lines begin some problem's board: its header and a row of that
    /// width, or two rows of one width.
    pub fn first_row_in<'a>(&self, above: &'a Line, line: &'a Line) -> Option<&'a Line> {
        self.formats.iter().find_map(|(_, format)| {
            let width = cells::count(line, format)?;
            if header::parse(above, format.shape).is_ok_and(|size| size.columns == width) {
                return Some(line);
            }
            (cells::count(above, format) == Some(width)).then_some(above)
        })
    }

    /// `grid` holds the rows accepted so far, and `whole` says that they are all the rows.
    pub fn hint(&self, own: &Format, grid: Option<&Grid>, whole: bool) -> Option<Text> {
        let seen = self.symbols | grid.map_or(0, |grid| set_of(grid.figures_present()));
        let has_header =
            |format: &Format| self.header_numbers == Some(format.shape.header_numbers());
        let is_square = whole && grid.is_some_and(|grid| grid.size().rows == grid.size().columns);
        let fits_better = |other: &Format| {
            // Rows with only a later figure, such as ground with no meteor, are poor evidence.
            let figure_seen =
                other.alphabet.figures.iter().position(|figure| seen >> figure & 1 == 1);
            let may_begin = figure_seen.is_none_or(|nth| nth == 0);
            seen & !symbols_of(own) != 0 && (has_header(other) || !has_header(own))
                || has_header(other) && !has_header(own) && may_begin
                || is_square && other.shape == Shape::Square && own.shape != Shape::Square
        };
        let (name, _) = (self.formats.iter())
            .filter(|(_, other)| seen != 0 && seen & !symbols_of(other) == 0 && fits_better(other))
            .min_by_key(|(_, other)| (!has_header(other), symbols_of(other).count_ones()))?;
        Some(text!("these rows fit the problem `{name}`", "`{name}` 문제의 입력으로 보입니다"))
    }
}
