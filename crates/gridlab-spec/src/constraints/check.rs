//! Checks every constraint in one walk through an input's values.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use super::{Breach, Constraint, Stated};
use crate::bounds::{Interval, Ranges};
use crate::errors::Violation;
use crate::model::{Column, Cursor, Format, ScopeId, Values, Visitor, walk};

pub(crate) fn check<'a>(
    format: &Format,
    constraints: impl Iterator<Item = &'a Stated>,
    values: &Values,
) -> Result<(), Violation> {
    let Some((breach, spec_line)) = first_breach(format, constraints, values) else {
        return Ok(());
    };
    let input_line = format.line_of(values, breach.field, breach.row);
    Err(Violation::new(input_line, spec_line, breach.cause))
}

pub(crate) fn holds<'a>(
    format: &Format,
    constraints: impl Iterator<Item = &'a Stated>,
    values: &Values,
) -> bool {
    first_breach(format, constraints, values).is_none()
}

fn first_breach<'a>(
    format: &Format,
    constraints: impl Iterator<Item = &'a Stated>,
    values: &Values,
) -> Option<(Breach, usize)> {
    let mut checker = Checker {
        by_row: vec![Vec::new(); format.scopes.len()],
        by_run: vec![Vec::new(); format.scopes.len()],
    };
    let spans = Ranges {
        fields: values.columns.iter().map(Column::span).collect(),
        places: vec![Interval::ALL; format.scopes.len()],
    };
    // Most rules are bounds, which the ends of a column settle with no walk through it.
    let is_open = |stated: &&Stated| !matches!(&stated.constraint, Constraint::Comparison(own) if own.is_seen || spans.ensure(&own.condition));
    let mut open = constraints.filter(is_open).peekable();
    open.peek()?;
    for stated in open {
        let group = stated.constraint.group();
        match group.over {
            None => checker.by_row[group.scope].push(stated),
            Some(over) => checker.by_run[over].push((stated, 0)),
        }
    }
    walk(format, values, &mut checker)
}

/// By scope: the constraints that tell whether a line, once read, is this option of a `one of`.
pub(crate) fn suits<'a>(format: &Format, constraints: &'a [Stated]) -> Vec<Vec<&'a Constraint>> {
    let mut by_scope = vec![Vec::new(); format.scopes.len()];
    for Stated { constraint, .. } in constraints {
        let group = constraint.group();
        let last = format.scopes[group.scope].fields().last();
        if group.over.is_none() && constraint.fields().into_iter().all(|id| Some(id) <= last) {
            by_scope[group.scope].push(constraint);
        }
    }
    by_scope
}

struct Checker<'a> {
    by_row: Vec<Vec<&'a Stated>>,
    /// Each with the first row of its current group.
    by_run: Vec<Vec<(&'a Stated, usize)>>,
}

fn check_one(stated: &Stated, rows: Range<usize>, at: &Cursor) -> ControlFlow<(Breach, usize)> {
    stated
        .constraint
        .check(rows, at)
        .map_or_else(|breach| Break((breach, stated.spec_line)), Continue)
}

impl Visitor for Checker<'_> {
    type Stop = (Breach, usize);

    fn start_run(&mut self, scope: ScopeId, _: usize, at: &Cursor) -> ControlFlow<Self::Stop> {
        for (stated, first) in &mut self.by_run[scope] {
            *first = at.rows_begun(stated.constraint.group().scope);
        }
        Continue(())
    }

    fn start_row(&mut self, scope: ScopeId, at: &Cursor) -> ControlFlow<Self::Stop> {
        let row = at.row(scope);
        self.by_row[scope].iter().try_for_each(|stated| check_one(stated, row..row + 1, at))
    }

    fn end_run(&mut self, scope: ScopeId, at: &Cursor) -> ControlFlow<Self::Stop> {
        self.by_run[scope].iter().try_for_each(|&(stated, first)| {
            check_one(stated, first..at.rows_begun(stated.constraint.group().scope), at)
        })
    }
}
