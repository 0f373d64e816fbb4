//! Notices when a refused input is a board of another problem.

use super::lines::Line;
use super::{Format, Shape, header, text};
use crate::grid::Grid;
use crate::problem::Problem;

/// What has been seen of the board, whichever problem it belongs to.
#[derive(Clone, Debug, Default)]
pub(super) struct Clues {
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

impl Clues {
    pub fn observe(&mut self, line: &Line) {
        let symbols = set_of(text::visible(&line.text).map(|unit| unit.ascii().unwrap_or(0)));
        if Problem::all().any(|problem| symbols & !symbols_of(problem.format()) == 0) {
            self.symbols |= symbols;
        } else if self.symbols == 0 {
            self.header_numbers = header::numbers(&line.text).ok().map(|numbers| numbers.len());
        }
    }

    /// `grid` holds the rows accepted so far, and `whole` says that they are all the rows.
    pub fn hint(&self, own: &Format, grid: Option<&Grid>, whole: bool) -> Option<String> {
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
        let other = Problem::all()
            .filter(|other| seen != 0 && seen & !symbols_of(other.format()) == 0)
            .filter(|other| fits_better(other.format()))
            .min_by_key(|other| {
                (!has_header(other.format()), symbols_of(other.format()).count_ones())
            })?;
        Some(format!("these rows fit the problem `{}`", other.name()))
    }
}
