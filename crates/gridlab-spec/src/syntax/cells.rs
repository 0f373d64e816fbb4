//! Turns `first row = 0`, `diagonal A = 0` and `symmetric A` into constraints.

use std::ops::Range;

use gridlab_core::text;

use super::names::{View, views};
use super::terms::{Reader, Term};
use super::tokens::{Thousands, tokens};
use crate::constraints::{Cells, Constraint, Group, Matches, Place};
use crate::errors::SpecError;
use crate::model::{Expr, FieldId, Format};

/// One such line, as it is written.
pub(super) struct WrittenCells {
    pub place: Place,
    pub is_all: bool,
    pub name: Term,
    /// Where the line has what follows its `=`.
    pub value: Option<Range<usize>>,
}

pub(super) fn cell_constraints(
    format: &Format,
    patterns: &[&Matches],
    line: &str,
    written: &WrittenCells,
) -> Result<Vec<Constraint>, SpecError> {
    let WrittenCells { place, is_all, ref name, ref value } = *written;
    let constraint = |view: View| {
        let field = view.field(name)?;
        let pattern = patterns.iter().find(|matches| matches.field == field).map(|m| &m.pattern);
        let grid_depth = if pattern.is_some() { 1 } else { 2 };
        let depth = if place.needs_grid() { grid_depth } else { grid_depth - 1 };
        let mut classes = pattern.into_iter().flat_map(|pattern| pattern.classes());
        if format.repeats_around(view.scope).count() < depth
            || classes.any(|class| !class.usable[0].is_ascii())
        {
            return Err(SpecError::new(
                name.span.clone(),
                text!("this has no such cells", "그런 칸이 없는 값입니다"),
                text!(
                    "Name a list or a grid, of numbers or of ASCII characters. `border`, `diagonal` and `symmetric` need a grid.",
                    "수나 ASCII 문자로 된 목록 또는 격자를 적으세요. `border`, `diagonal`, `symmetric`은 격자에만 씁니다."
                ),
            ));
        }
        let group =
            Group::of(format, view.scope, if place.needs_grid() { depth == 2 } else { is_all });
        let outside = View { scope: group.outside(format), fields_before: field, format };
        let value = value.clone().map(|within| match pattern {
            None => number(outside, field, line, within),
            Some(pattern) => character(line, within, |character| pattern.can_hold(character)),
        });
        let source = line.trim().to_owned();
        Ok(Constraint::Cells(Cells { field, group, place, value: value.transpose()?, source }))
    };
    views(format, &[name])?.into_iter().map(constraint).collect()
}

fn not_a_cell(within: Range<usize>) -> SpecError {
    SpecError::new(
        within,
        text!("no cell can hold this", "칸에 들어갈 수 없는 값입니다"),
        text!(
            "Write a number for a list of numbers, or one character that the value's `is` allows.",
            "수의 목록에는 수를, 단어에는 `is` 패턴이 허용하는 문자 하나를 적으세요."
        ),
    )
}

fn number(view: View, field: FieldId, line: &str, within: Range<usize>) -> Result<Expr, SpecError> {
    let tokens = tokens(line, within.clone(), Thousands::ByCommaOrSpace)?;
    let mut reader = Reader::new(&tokens);
    let (value, places) = (view.scaled(&reader.term()?)?, view.format.fields[field].places());
    let fits = reader.peek(0).is_none() && value.places <= places;
    fits.then(|| value.at(places)).ok_or_else(|| not_a_cell(within))
}

fn character(
    line: &str,
    within: Range<usize>,
    is_allowed: impl Fn(char) -> bool,
) -> Result<Expr, SpecError> {
    match *line[within.clone()].split(" #").next().unwrap_or_default().trim_end().as_bytes() {
        [only] | [b'"', only, b'"'] | [b'\'', only, b'\''] if is_allowed(only.into()) => {
            Ok(i128::from(only).into())
        }
        _ => Err(not_a_cell(within)),
    }
}
