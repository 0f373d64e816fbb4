//! Everything below the last row.

use super::error::{Error, InputError, Message};
use super::lines::Line;
use super::rows::{Rows, row_count};
use super::{cells, chars, titles};
use crate::text;

/// Allows one closing fence. Below a board with a header, a title that announces the output ends
/// the input. Anything else is an error.
pub(super) fn read(rows: &mut Rows<'_>, opening_fence: Option<Line>) -> Result<(), Error> {
    let alphabet = &rows.format.alphabet;
    let mut is_closed = false;
    while let Some(line) = rows.scanner.next()? {
        if !is_closed && titles::is_closing_fence(&line.text) {
            rows.scanner.format_check.note_fence(&line);
            is_closed = true;
        } else if rows.has_header && titles::announces_output(&line.text) {
            rows.scanner.format_check.note_output_title(&line);
            return Ok(());
        } else if !is_closed && titles::is_row_and_no_title(&line.text, alphabet) {
            return Err(too_many_rows(rows, &line).into());
        } else {
            return Err(text_after_rows(&line).into());
        }
    }
    // With nothing to count the rows by, a fence that never closes may be a mistyped row.
    let columns = rows.grid.size().columns;
    if let Some(line) = opening_fence
        && !is_closed
        && !rows.knows_row_count()
        && cells::width(&line.text, alphabet) == columns
    {
        cells::parse(&line, 1, columns, rows.format)?;
    }
    Ok(())
}

/// Refuses a row directly under the last one, and drops whatever else was pasted.
pub(super) fn read_rest_of_paste(rows: &mut Rows<'_>, rest: Vec<u8>) -> Result<(), Error> {
    // What is dropped does not count against the exact format.
    let format_check = rows.scanner.format_check.clone();
    rows.scanner.end_with(rest);
    if let Some(line) = rows.scanner.next()?
        && titles::is_row_and_no_title(&line.text, &rows.format.alphabet)
    {
        return Err(too_many_rows(rows, &line).into());
    }
    rows.scanner.format_check = format_check;
    Ok(())
}

fn too_many_rows(rows: &Rows<'_>, line: &Line) -> InputError {
    let message = Message::new(
        text!("too many rows", "행이 너무 많습니다"),
        row_count(rows.count()),
        text!("another", "그보다 많은 행"),
    );
    line.error(chars::first_column(&line.text), message).with_hint(rows.headerless_hint())
}

fn text_after_rows(line: &Line) -> InputError {
    let message = Message::new(
        text!("text follows the last row", "마지막 행 뒤에 다른 내용이 있습니다"),
        text!("the end of the input", "입력의 끝"),
        chars::quote(&line.text),
    );
    let hint = titles::announces_output(&line.text).then(|| {
        text!(
            "the output is skipped only below a board with a header; add one, or remove the output",
            "예제 출력은 크기 줄이 있어야 건너뛸 수 있습니다. 맨 위에 크기를 적거나 출력을 지우세요"
        )
    });
    line.error(chars::first_column(&line.text), message).with_hint(hint)
}
