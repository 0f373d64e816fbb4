//! The line that gives a board's size.

use std::ops::RangeInclusive;

use super::error::{InputError, Message};
use super::limits::MAX_SIDE;
use super::lines::Line;
use super::{Shape, chars};
use crate::grid::Size;
use crate::text::wording::verbatim;
use crate::{Text, text};

/// The numbers on a line with their columns, or the column of the first thing that is out of place.
pub(super) fn numbers(text: &[u8]) -> Result<Vec<(usize, usize)>, usize> {
    let mut numbers: Vec<(usize, usize)> = Vec::new();
    let mut in_number = false;
    for (unit, column) in chars::units(text).zip(1..) {
        match (unit.digit(), numbers.last_mut()) {
            (Some(digit), Some((value, _))) if in_number => {
                *value = value.saturating_mul(10).saturating_add(digit);
            }
            (Some(digit), _) => numbers.push((digit, column)),
            (None, Some(_)) if unit.is_separator() => {}
            (None, _) if unit.is_blank() => {}
            (None, _) => return Err(column),
        }
        in_number = unit.digit().is_some();
    }
    Ok(numbers)
}

pub(super) fn parse(line: &Line, shape: Shape) -> Result<Size, InputError> {
    let not_a_header = |column| {
        let summary = Text::fixed(
            "the line above the first row must be the header",
            "첫 행 바로 위에는 크기를 적은 줄이 있어야 합니다",
        );
        line.error(column, Message::new(summary, shape.describe_header(), chars::quote(&line.text)))
    };
    let numbers = numbers(&line.text).map_err(not_a_header)?;
    if let Some(&(_, column)) = numbers.get(shape.header_numbers()) {
        return Err(not_a_header(column));
    }
    if numbers.len() < shape.header_numbers() {
        return Err(not_a_header(chars::units(&line.text).count() + 1));
    }
    if let Some(&(value, column)) = numbers.iter().find(|n| !(1..=MAX_SIDE).contains(&n.0)) {
        let summary = text!("the size is out of range", "읽을 수 있는 크기가 아닙니다");
        let found = if value == usize::MAX { chars::quote(&line.text) } else { verbatim(value) };
        return Err(line.error(column, Message::new(summary, describe_sides(1..=MAX_SIDE), found)));
    }
    Ok(Size::new(numbers[0].0, numbers[numbers.len() - 1].0))
}

pub(super) fn describe_sides(sides: RangeInclusive<usize>) -> Text {
    let (least, most) = sides.into_inner();
    text!("a side from {least} to {most}", "{least} 이상 {most} 이하인 변의 길이")
}
