//! Everything above the first row: titles, an opening fence and the header.

use super::clues::Clues;
use super::error::{Error, InputError, complaint};
use super::lines::Line;
use super::rows::{cells_of, too_few_rows};
use super::scanner::Scanner;
use super::{Format, header, text};
use crate::grid::Size;

/// Reads past titles and fences. Returns the header with its size, if any, and the first row.
pub(super) fn find_first_row(
    scanner: &mut Scanner<'_>,
    format: &Format,
    clues: &mut Clues,
) -> Result<(Option<(Line, Size)>, Line), Error> {
    let (mut earlier, mut last): (Option<Line>, Option<Line>) = (None, None);
    while let Some(line) = scanner.next()? {
        // A row typed on the fence's own line must not vanish with it.
        let is_cells = |rest: &[text::Unit]| {
            2 * rest.iter().filter_map(|unit| unit.symbol(&format.alphabet)).count() > rest.len()
        };
        if text::fence(&line.text).is_some_and(|rest| !is_cells(&rest)) {
            scanner.blemish.note_extra(&line, "a code fence");
            scanner.skip(&line)?;
            continue;
        }
        clues.observe(&line);
        if text::is_row(&line.text, &format.alphabet) {
            let Some(header) = last else {
                scanner.blemish.note_missing_header(&line, format.shape);
                return Ok((None, line));
            };
            let size = header::parse(&header, format.shape).map_err(|error| {
                mistyped_row(earlier.as_ref(), &header, format).unwrap_or(error)
            })?;
            scanner.blemish.check_header(&header, format.shape, size);
            return Ok((Some((header, size)), line));
        }
        earlier = last.replace(line);
        if let Some(title) = &earlier {
            scanner.blemish.note_extra(title, "a line above the header");
            scanner.skip(title)?;
        }
    }
    Err(no_rows(earlier.as_ref(), last.as_ref(), format).into())
}

/// A line under a good header, and as wide as it says, is a badly mistyped row and no title.
fn mistyped_row(above: Option<&Line>, line: &Line, format: &Format) -> Option<InputError> {
    let size = header::parse(above?, format.shape).ok()?;
    let is_as_wide = text::visible(&line.text).count() == size.columns;
    cells_of(line, 1, format).err().filter(|_| is_as_wide)
}

fn no_rows(earlier: Option<&Line>, last: Option<&Line>, format: &Format) -> InputError {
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
    mistyped_row(earlier, last, format)
        .unwrap_or_else(|| last.error(1, complaint("there is no board", expected, found)))
        .with_hint(has_nul.then(|| hint.to_owned()))
}
