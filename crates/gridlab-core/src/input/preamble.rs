//! Everything above the first row: titles, an opening fence and the header.

use super::error::{Error, InputError, Message};
use super::lines::Line;
use super::numbering::Numbering;
use super::other_problems::OtherProblems;
use super::rows::too_few_rows;
use super::scanner::Scanner;
use super::{Format, cells, chars, header, titles};
use crate::grid::Size;
use crate::{Text, text};

pub(super) struct Preamble {
    pub header: Option<(Line, Size)>,
    /// The last opening fence.
    pub fence: Option<Line>,
    pub first_row: Line,
}

/// Reads past titles and fences, up to and including the first row.
///
/// In a file, another problem's rows pass for titles until the input ends. A paste has no such
/// end, so with `is_paste` they are refused at once.
pub(super) fn read(
    scanner: &mut Scanner<'_>,
    format: &Format,
    other_problems: &mut OtherProblems,
    numbering: &mut Numbering,
    is_paste: bool,
) -> Result<Preamble, Error> {
    let (mut last, mut fence): (Option<Line>, _) = (None, None);
    // If no header comes, this explains why better than "no header" does.
    let mut mistyped: Option<InputError> = None;
    while let Some(line) = scanner.next()? {
        if titles::is_opening_fence(&line.text, &format.alphabet) {
            scanner.format_check.note_fence(&line);
            scanner.skip(&line)?;
            fence = Some(line);
            continue;
        }
        other_problems.observe(&line);
        numbering.observe(&line, format);
        if is_first_row(&line, last.as_ref(), scanner, format)? {
            let Some(header) = last else {
                scanner.format_check.note_missing_header(&line, format.shape);
                return Ok(Preamble { header: None, fence, first_row: line });
            };
            let size = header::parse(&header, format.shape).map_err(|not_a_header| {
                mistyped.or_else(|| row_like_title(&header, &line, format)).unwrap_or(not_a_header)
            })?;
            scanner.format_check.check_header(&header, format.shape, size);
            return Ok(Preamble { header: Some((header, size)), fence, first_row: line });
        }
        if let Some(title) = &last {
            if is_paste && let Some(row) = other_problems.first_row_in(title, &line) {
                cells::parse(row, 1, 0, format)?;
            }
            scanner.format_check.note_title(title);
            scanner.skip(title)?;
            if let Ok(size) = header::parse(title, format.shape) {
                mistyped = mistyped_row(&line, size, format);
            }
        }
        last = Some(line);
    }
    Err(no_rows(last.as_ref(), mistyped, format).into())
}

fn is_first_row(
    line: &Line,
    above: Option<&Line>,
    scanner: &mut Scanner<'_>,
    format: &Format,
) -> Result<bool, Error> {
    let is_row = |line: &Line| titles::is_row_and_no_title(&line.text, &format.alphabet);
    if !is_row(line) {
        return Ok(false);
    }
    let size_in = |line: &Line| header::parse(line, format.shape).ok();
    let size = above.and_then(size_in);
    // Where cells are digits, a header looks like a row, and has to be there.
    if size.is_none() && size_in(line).is_some() {
        return Ok(false);
    }
    // A line such as `…` or `＊＊＊` also stands between titles, so its neighbours decide.
    Ok(cells::look_like_a_plain_row(&line.text, &format.alphabet)
        || size.is_some_and(|size| size.columns == cells::width(&line.text, &format.alphabet))
        || scanner.peek()?.is_none_or(is_row))
}

/// For a line under what would be a good header: the error in it, if it was meant as a row.
fn mistyped_row(line: &Line, size: Size, format: &Format) -> Option<InputError> {
    let visible = || chars::visible(&line.text);
    let cells = visible().filter_map(|unit| unit.cells(&format.alphabet)).count();
    let is_as_wide = cells::width(&line.text, &format.alphabet) == size.columns;
    (is_as_wide || 3 * cells >= visible().count())
        .then(|| cells::parse(line, 1, size.columns, format).err())?
}

/// For a line such as `__o__`, taken for a Markdown title: the error in it, if `row` under it
/// shows that it was meant as a row.
fn row_like_title(title: &Line, row: &Line, format: &Format) -> Option<InputError> {
    let [width, columns] = [title, row].map(|line| cells::width(&line.text, &format.alphabet));
    (width == columns && cells::look_like_a_row(&title.text, &format.alphabet))
        .then(|| cells::parse(title, 1, columns, format).err())?
}

fn no_rows(last: Option<&Line>, mistyped: Option<InputError>, format: &Format) -> InputError {
    let no_board = |found: Text| {
        let expected =
            text!("rows of {cells}", "{cells} 문자로 된 행", cells = format.describe_cells());
        Message::new(text!("there is no board", "입력에 격자가 없습니다"), expected, found)
    };
    let Some(last) = last else {
        return InputError::new(1, b"", 1, no_board(text!("an empty input", "빈 입력")));
    };
    match header::parse(last, format.shape) {
        Ok(size) => return too_few_rows(last.number + 1, size.rows, 0),
        Err(error) if header::numbers(&last.text).is_ok() => return error,
        Err(_) => {}
    }
    let hint = last.text.contains(&0).then(|| {
        text!(
            "the file is binary, or in UTF-32, or in UTF-16 with no mark; save it as UTF-8",
            "텍스트 파일이 아니거나, UTF-32 또는 BOM 없는 UTF-16 파일입니다. UTF-8 형식으로 저장하세요"
        )
    });
    mistyped.unwrap_or_else(|| last.error(1, no_board(chars::quote(&last.text)))).with_hint(hint)
}
