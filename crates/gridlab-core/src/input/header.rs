//! The line that gives a board's size.

use super::error::{InputError, complaint};
use super::lines::Line;
use super::text::{self, Unit};
use super::{MAX_SIDE, Shape};
use crate::grid::Size;

/// The numbers on a line with their columns, or the column of the first thing that is no digit.
pub(super) fn numbers(text: &[u8]) -> Result<Vec<(usize, usize)>, usize> {
    let mut numbers: Vec<(usize, usize)> = Vec::new();
    let mut in_number = false;
    for (unit, column) in text::units(text).zip(1..) {
        match (unit, numbers.last_mut()) {
            (Unit::Char(digit @ '0'..='9'), Some((value, _))) if in_number => {
                *value = value.saturating_mul(10).saturating_add(digit as usize - '0' as usize);
            }
            (Unit::Char(digit @ '0'..='9'), _) => {
                numbers.push((digit as usize - '0' as usize, column));
            }
            _ if unit.is_blank() => {}
            _ => return Err(column),
        }
        in_number = !unit.is_blank();
    }
    Ok(numbers)
}

pub(super) fn parse(line: &Line, shape: Shape) -> Result<Size, InputError> {
    let not_a_header = |column| {
        let summary = "the line above the first row must be the header";
        line.error(column, complaint(summary, shape.describe_header(), text::quote(&line.text)))
    };
    let numbers = numbers(&line.text).map_err(not_a_header)?;
    if let Some(&(_, column)) = numbers.get(shape.header_numbers()) {
        return Err(not_a_header(column));
    }
    if numbers.len() < shape.header_numbers() {
        return Err(not_a_header(text::units(&line.text).count() + 1));
    }
    if let Some(&(value, column)) = numbers.iter().find(|n| !(1..=MAX_SIDE).contains(&n.0)) {
        let found = if value == usize::MAX { text::quote(&line.text) } else { value.to_string() };
        let expected = format!("a side from 1 to {MAX_SIDE}");
        return Err(line.error(column, complaint("the size is out of range", expected, found)));
    }
    Ok(Size::new(numbers[0].0, numbers[numbers.len() - 1].0))
}
