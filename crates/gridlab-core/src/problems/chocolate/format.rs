//! The header and the symbols of an input.

use crate::grid::{Alphabet, Grid, Plane};
use crate::input::{Format, Shape};

pub(crate) static FORMAT: Format = Format {
    shape: Shape::Square,
    alphabet: Alphabet { background: b'.', figures: b"#", aliases: &[] },
    check_headerless: |_| Ok(()),
};

pub(super) fn grid_of(chocolate: Plane) -> Grid {
    Grid::new(&FORMAT.alphabet, vec![chocolate])
}
