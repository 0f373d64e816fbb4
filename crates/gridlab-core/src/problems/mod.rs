//! One folder for each problem.

use std::io::Read;

use crate::definition::Definition;
use crate::grid::Grid;
use crate::input::{self, Error, Format, Origin, Until};

pub(crate) mod chocolate;
pub(crate) mod cookie;
pub(crate) mod meteor;

/// The one list of problems.
pub(crate) static ALL: &[&dyn Definition] =
    &[&cookie::Cookie, &meteor::Meteor, &chocolate::SWEET, &chocolate::BITTER];

/// Reads a board in `format`. An error says so if the board seems to be of another problem.
pub(crate) fn read(
    source: &mut dyn Read,
    format: &'static Format,
    until: Until<'_>,
) -> Result<(Grid, Origin), Error> {
    let known_formats = ALL.iter().map(|problem| (problem.facts().name, problem.facts().format));
    input::read(source, format, known_formats.collect(), until)
}
