//! The cells on one line, in any of the ways that a row may be written.

use super::Format;
use super::chars::{self, Unit};
use super::error::{InputError, Message};
use super::lines::Line;
use crate::grid::Alphabet;
use crate::text;

/// Whether the line starts as a list, such as `#,.,#`.
fn is_list(line: &[u8], alphabet: &Alphabet) -> bool {
    let mut units = chars::visible(line);
    units.next().is_some_and(|first| first.cells(alphabet).is_some())
        && units.next().is_some_and(Unit::is_separator)
}

/// The characters that are cells, or stand where cells should.
fn entries(line: &[u8], alphabet: &Alphabet) -> impl Iterator<Item = Unit> {
    let is_list = is_list(line, alphabet);
    chars::visible(line).filter(move |unit| !(is_list && unit.is_separator()))
}

/// Whether more than half of the entries are cells.
pub(super) fn look_like_a_row(line: &[u8], alphabet: &Alphabet) -> bool {
    let vote = |unit: Unit| if unit.cells(alphabet).is_some() { 1 } else { -1 };
    entries(line, alphabet).map(vote).sum::<isize>() > 0
}

/// As [`look_like_a_row`], with only ASCII cells counted as cells, and no list taken apart.
pub(super) fn look_like_a_plain_row(line: &[u8], alphabet: &Alphabet) -> bool {
    let is_cell = |unit: Unit| unit.ascii().is_some() && unit.cells(alphabet).is_some();
    chars::visible(line).map(|unit| if is_cell(unit) { 1 } else { -1 }).sum::<isize>() > 0
}

/// The number of cells, with each unknown character taken for one.
pub(super) fn width(line: &[u8], alphabet: &Alphabet) -> usize {
    entries(line, alphabet).map(|unit| unit.cells(alphabet).map_or(1, |(_, count)| count)).sum()
}

/// The column in the line of each cell. The three cells of a `…` share one.
pub(super) fn columns(line: &[u8], alphabet: &Alphabet) -> impl Iterator<Item = usize> {
    chars::units(line).zip(1..).flat_map(|(unit, column)| {
        std::iter::repeat_n(column, unit.cells(alphabet).map_or(0, |(_, count)| count))
    })
}

/// The same line with `symbol_at(n)` for its `n`-th cell, counted from 1.
pub(super) fn replace(
    line: &[u8],
    alphabet: &Alphabet,
    symbol_at: impl Fn(usize) -> u8,
) -> Vec<u8> {
    let (mut replaced, mut seen) = (Vec::with_capacity(line.len()), 0);
    for unit in chars::units(line) {
        let count = unit.cells(alphabet).map_or(0, |(_, count)| count);
        seen += count;
        let unit = if count == 1 { unit.in_same_width(symbol_at(seen)) } else { unit };
        unit.push_to(&mut replaced);
    }
    replaced
}

/// The symbols of row number `row`, which should have `columns` of them. Their number is left for
/// the caller to check.
pub(super) fn parse(
    line: &Line,
    row: usize,
    columns: usize,
    format: &Format,
) -> Result<Vec<u8>, InputError> {
    let alphabet = &format.alphabet;
    // In a line that is no longer than a plain row, a comma is a mistyped cell.
    let is_list = is_list(&line.text, alphabet) && chars::visible(&line.text).count() > columns;
    let mut symbols = Vec::with_capacity(line.text.len());
    let mut follows_cell = false;
    // Spreadsheets pad lines with empty fields, so one is an error only if a cell comes after it.
    let mut empty_field = None;
    for (unit, column) in chars::units(&line.text).zip(1..) {
        if let Some((symbol, count)) = unit.cells(alphabet) {
            if let Some((separator, column)) = empty_field {
                return Err(line.error(column, empty_field_in(row, format, separator)));
            }
            if is_list && follows_cell {
                return Err(line.error(column, missing_separator_in(row, unit)));
            }
            symbols.extend(std::iter::repeat_n(symbol, count));
            follows_cell = true;
        } else if is_list && unit.is_separator() {
            if !follows_cell {
                empty_field.get_or_insert((unit, column));
            }
            follows_cell = false;
        } else if !unit.is_blank() {
            return Err(line.error(column, unknown_character_in(row, format, unit)));
        }
    }
    Ok(symbols)
}

/// The number of cells on a line that is a row of `format` with nothing wrong in it.
pub(super) fn count(line: &Line, format: &Format) -> Option<usize> {
    let starts_with_cell = chars::visible(&line.text).next()?.cells(&format.alphabet).is_some();
    let symbols = starts_with_cell.then(|| parse(line, 1, 0, format))?.ok()?;
    Some(symbols.len())
}

fn unknown_character_in(row: usize, format: &Format, found: Unit) -> Message {
    let summary =
        text!("row {row} has an unknown character", "{row}행에 알 수 없는 문자가 있습니다");
    Message::new(summary, format.describe_cells(), found.describe())
}

fn empty_field_in(row: usize, format: &Format, found: Unit) -> Message {
    let summary = text!("row {row} has an empty field", "{row}행에 빠진 칸이 있습니다");
    Message::new(summary, format.describe_cells(), found.describe())
}

fn missing_separator_in(row: usize, found: Unit) -> Message {
    Message::new(
        text!("row {row} lacks a separator", "{row}행에 구분자가 빠졌습니다"),
        text!("a comma or semicolon between every two cells", "칸과 칸 사이마다 쉼표나 세미콜론"),
        found.describe(),
    )
}
