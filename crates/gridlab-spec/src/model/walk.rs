//! Goes through values in the order of the input's text.

use std::ops::ControlFlow::{self, Continue};

use super::{Cursor, FieldId, Format, Part, Position, ROOT, ScopeId, Values};

/// What to do at each step of a [`walk`]. The root and an option have rows, but no runs.
pub(crate) trait Visitor {
    /// What ends the walk early.
    type Stop;

    fn start_run(&mut self, _: ScopeId, _rows: usize, _: &Cursor) -> ControlFlow<Self::Stop> {
        Continue(())
    }
    fn start_row(&mut self, _: ScopeId, _: &Cursor) -> ControlFlow<Self::Stop> {
        Continue(())
    }
    fn value(&mut self, _: FieldId, _: &Cursor) -> ControlFlow<Self::Stop> {
        Continue(())
    }
    fn fixed(&mut self, _word: &str) {}
    fn end_of_line(&mut self) {}
    fn end_row(&mut self, _: ScopeId, _: &Cursor) -> ControlFlow<Self::Stop> {
        Continue(())
    }
    fn end_run(&mut self, _: ScopeId, _: &Cursor) -> ControlFlow<Self::Stop> {
        Continue(())
    }
}

/// Returns what stopped the visitor, if anything did. The line that ends a `repeat until` is
/// visited as fixed words, after the end of its run.
pub(crate) fn walk<V: Visitor>(
    format: &Format,
    values: &Values,
    visitor: &mut V,
) -> Option<V::Stop> {
    let mut walk = Walk {
        format,
        values,
        position: Position::new(format),
        runs_begun: vec![0; format.scopes.len()],
        picks_made: vec![0; format.choices],
    };
    walk.row(ROOT, 1, visitor).break_value()
}

struct Walk<'a> {
    format: &'a Format,
    values: &'a Values,
    position: Position,
    runs_begun: Vec<usize>,
    picks_made: Vec<usize>,
}

impl Walk<'_> {
    fn cursor(&self) -> Cursor<'_> {
        Cursor { format: self.format, values: self.values, position: &self.position }
    }

    fn row<V: Visitor>(
        &mut self,
        scope: ScopeId,
        place: usize,
        visitor: &mut V,
    ) -> ControlFlow<V::Stop> {
        self.position.begin_row(self.format, scope, place);
        visitor.start_row(scope, &self.cursor())?;
        for part in &self.format.scopes[scope].parts {
            match part {
                Part::Value(field) => visitor.value(*field, &self.cursor())?,
                Part::Fixed(word) => visitor.fixed(word),
                Part::EndOfLine => visitor.end_of_line(),
                Part::Repeat(inner) => self.run(*inner, visitor)?,
                Part::OneOf { choice, options } => {
                    let pick = self.values.picks[*choice][self.picks_made[*choice]];
                    self.picks_made[*choice] += 1;
                    self.row(options[usize::from(pick)], 1, visitor)?;
                }
            }
        }
        visitor.end_row(scope, &self.cursor())
    }

    fn run<V: Visitor>(&mut self, scope: ScopeId, visitor: &mut V) -> ControlFlow<V::Stop> {
        let rows = self.values.runs[scope][self.runs_begun[scope]] as usize;
        self.runs_begun[scope] += 1;
        visitor.start_run(scope, rows, &self.cursor())?;
        for place in 1..=rows {
            self.row(scope, place, visitor)?;
        }
        visitor.end_run(scope, &self.cursor())?;
        if let super::Times::Until(words) = &self.format.scopes[scope].times {
            words.iter().for_each(|word| visitor.fixed(word));
            visitor.end_of_line();
        }
        Continue(())
    }
}
