//! The one reader, from the first byte to a grid.

use std::io::Read;

use super::clues::Clues;
use super::preamble::{self, Preamble};
use super::rows::Rows;
use super::scanner::Scanner;
use super::{Error, Format, Origin};
use crate::grid::Grid;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    EndOfInput,
    /// Stop after the last row that a header announced.
    LastRow,
}

pub(crate) fn read(
    source: &mut dyn Read,
    format: &'static Format,
    until: Until,
) -> Result<(Grid, Origin), Error> {
    let mut scanner = Scanner::new(source)?;
    let mut clues = Clues::default();
    let Preamble { header, fence, first_row } = preamble::read(&mut scanner, format, &mut clues)
        .map_err(|error| with_hint(error, || clues.hint(format, None, false)))?;

    let (header, size) = header.unzip();
    let mut rows = Rows::new(format, scanner, size, &first_row);
    rows.opening_fence = fence;
    let result = rows.read_all(first_row, until, &mut clues);
    let Rows { grid, mut origin, scanner, .. } = rows;
    result.map_err(|error| with_hint(error, || clues.hint(format, Some(&grid), false)))?;

    (origin.header, origin.blemish, origin.clues) = (header, scanner.blemish, clues);
    if origin.header.is_none() {
        (format.check_headerless)(&grid).map_err(|fault| {
            let hint = "with no header, the picture must be whole; add one if it is";
            origin.locate(format, &grid, fault).with_hint(hint.to_owned())
        })?;
    }
    Ok((grid, origin))
}

fn with_hint(error: Error, hint: impl FnOnce() -> Option<String>) -> Error {
    match error {
        Error::Input(error) => error.with_hint(hint()).into(),
        other => other,
    }
}
