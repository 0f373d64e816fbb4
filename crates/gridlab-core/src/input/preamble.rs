//! Everything above the first row: titles, an opening fence and the header.

use super::clues::Clues;
use super::error::{Error, InputError, complaint};
use super::lines::Line;
use super::rows::{cells_of, too_few_rows};
use super::scanner::Scanner;
use super::text::{self, Unit};
use super::{Format, header};
use crate::grid::Size;

pub(super) struct Preamble {
    pub header: Option<(Line, Size)>,
    /// The last opening fence.
    pub fence: Option<Line>,
    pub first_row: Line,
}

/// Reads past titles and fences, up to and including the first row.
pub(super) fn read(
    scanner: &mut Scanner<'_>,
    format: &Format,
    clues: &mut Clues,
) -> Result<Preamble, Error> {
    let (mut last, mut fence): (Option<Line>, _) = (None, None);
    // If no header comes, this explains why better than "no header" does.
    let mut mistyped: Option<InputError> = None;
    while let Some(line) = scanner.next()? {
        if is_opening_fence(&line, format) {
            scanner.blemish.note_extra(&line, "a code fence");
            scanner.skip(&line)?;
            fence = Some(line);
            continue;
        }
        clues.observe(&line);
        // Where cells are digits, a header looks like a row, and has to be there.
        let is_header = |line: &Line| header::parse(line, format.shape).is_ok();
        let is_row = text::is_row(&line.text, &format.alphabet);
        if is_row && (last.as_ref().is_some_and(is_header) || !is_header(&line)) {
            let Some(header) = last else {
                scanner.blemish.note_missing_header(&line, format.shape);
                return Ok(Preamble { header: None, fence, first_row: line });
            };
            let size =
                header::parse(&header, format.shape).map_err(|error| mistyped.unwrap_or(error))?;
            scanner.blemish.check_header(&header, format.shape, size);
            return Ok(Preamble { header: Some((header, size)), fence, first_row: line });
        }
        if let Some(title) = &last {
            scanner.blemish.note_extra(title, "a line above the header");
            scanner.skip(title)?;
            if let Ok(size) = header::parse(title, format.shape) {
                mistyped = mistyped_row(&line, size, format);
            }
        }
        last = Some(line);
    }
    Err(no_rows(last.as_ref(), mistyped, format).into())
}

/// A header or a row typed on the fence's own line must not vanish with it.
fn is_opening_fence(line: &Line, format: &Format) -> bool {
    text::fence(&line.text).is_some_and(|rest| {
        let cells = rest.iter().filter_map(|unit| unit.symbol(&format.alphabet)).count();
        2 * cells <= rest.len() && !matches!(rest.first(), Some(Unit::Char('0'..='9')))
    })
}

/// For a line under what would be a good header: the error in it, if it was meant as a row.
fn mistyped_row(line: &Line, size: Size, format: &Format) -> Option<InputError> {
    // Editors turn three dots into one character.
    let is_cell = |unit: &Unit| unit.symbol(&format.alphabet).is_some() || *unit == Unit::Char('…');
    let (length, cells) =
        (text::visible(&line.text).count(), text::visible(&line.text).filter(is_cell).count());
    (length == size.columns || 3 * cells >= length).then(|| cells_of(line, 1, format).err())?
}

fn no_rows(last: Option<&Line>, mistyped: Option<InputError>, format: &Format) -> InputError {
    let expected = format!("rows of {}", format.describe_cells());
    let Some(last) = last else {
        let empty = complaint("there is no board", expected, "an empty input");
        return InputError::new(1, b"", 1, empty);
    };
    let found = match header::parse(last, format.shape) {
        Ok(size) => return too_few_rows(last.number + 1, size.rows, 0),
        Err(error) if header::numbers(&last.text).is_ok() => return error,
        Err(_) => text::quote(&last.text),
    };
    let has_nul = last.text.contains(&0);
    let hint = "the file is binary, or in UTF-32, or in UTF-16 with no mark; save it as UTF-8";
    mistyped
        .unwrap_or_else(|| last.error(1, complaint("there is no board", expected, found)))
        .with_hint(has_nul.then(|| hint.to_owned()))
}
