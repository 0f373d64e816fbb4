//! The one reader, from the first byte to a grid.

use std::io::Read;

use super::numbering::Numbering;
use super::other_problems::{NamedFormat, OtherProblems};
use super::preamble::{self, Preamble};
use super::rows::Rows;
use super::scanner::Scanner;
use super::{Error, Format, Origin, trailer};
use crate::grid::Grid;
use crate::{Text, text};

/// Where reading stops. A board with no header is always read to the end of the input.
pub(crate) enum Until<'a> {
    EndOfInput,
    /// After the last row that a header announced and the rest of the paste, which the function
    /// gives without waiting.
    EndOfPaste(Box<dyn FnOnce() -> Vec<u8> + 'a>),
}

/// Reads a board in `format`. Where it fits one of `known_formats` better, an error says so.
pub(crate) fn read(
    source: &mut dyn Read,
    format: &'static Format,
    known_formats: Vec<NamedFormat>,
    until: Until<'_>,
) -> Result<(Grid, Origin), Error> {
    let mut scanner = Scanner::new(source)?;
    let (mut others, mut numbering) = (OtherProblems::new(known_formats), Numbering::default());
    let is_paste = matches!(until, Until::EndOfPaste(_));
    let Preamble { header, fence, first_row } =
        preamble::read(&mut scanner, format, &mut others, &mut numbering, is_paste).map_err(
            |error| with_hint(error, numbering.hint().or(others.hint(format, None, false))),
        )?;

    let (header, size) = header.unzip();
    let mut rows = Rows::new(format, scanner, size, &first_row);
    let result = rows.read_all(&first_row, &mut others).and_then(|()| match until {
        Until::EndOfPaste(rest) if rows.has_header => {
            trailer::read_rest_of_paste(&mut rows, rest())
        }
        _ => trailer::read(&mut rows, fence),
    });
    let Rows { grid, mut origin, mut scanner, .. } = rows;
    if let Err(error) = result {
        if grid.size().rows == 0
            && numbering.needs_another_line()
            && let Ok(Some(line)) = scanner.next()
        {
            numbering.observe(&line, format);
        }
        return Err(with_hint(error, numbering.hint().or(others.hint(format, Some(&grid), false))));
    }

    (origin.header, origin.format_check, origin.other_problems) =
        (header, scanner.format_check, others);
    if origin.header.is_none() {
        (format.check_headerless)(&grid).map_err(|fault| {
            origin.locate(format, &grid, fault).with_hint(text!(
                "with no header, the picture must be whole; add one if it is",
                "크기 줄이 없으면 사진이 온전해야 합니다. 잘린 것이 아니라면 맨 위에 크기를 적으세요"
            ))
        })?;
    }
    Ok((grid, origin))
}

fn with_hint(error: Error, hint: Option<Text>) -> Error {
    match error {
        Error::Input(error) => error.with_hint(hint).into(),
        other => other,
    }
}
