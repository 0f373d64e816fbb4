//! The values of a list or a grid, gathered so that they can be examined together.

use crate::layout::grammar::{Field, Grammar, Part};
use crate::layout::token::Key;
use crate::layout::walk::{Event, Scope, Value, walk};

/// A longer table is only tallied.
const MAX_VALUES: usize = 300_000;
/// A field with more different values than this holds quantities, not symbols.
pub const MAX_SYMBOLS: usize = 64;

/// The values of one field, from consecutive lines of one kind.
#[derive(Clone, Default)]
pub struct Column {
    pub values: Vec<Key>,
    /// Where each line starts in `values`, if the field repeats along the line.
    pub line_starts: Vec<usize>,
    /// How often each value occurs, unless there are too many.
    pub tally: Vec<(Key, usize)>,
    pub is_cut_short: bool,
}

impl Column {
    /// The sequences of values: one to a line, or one down all the lines.
    pub fn runs(&self) -> Vec<&[Key]> {
        let starts = if self.line_starts.is_empty() { &[0] } else { &self.line_starts[..] };
        let ends = starts.iter().skip(1).copied().chain([self.values.len()]);
        starts.iter().zip(ends).map(|(&start, end)| &self.values[start..end]).collect()
    }

    pub fn occurrences(&self, key: Key) -> usize {
        self.tally.iter().find(|entry| entry.0 == key).map_or(0, |entry| entry.1)
    }

    fn push(&mut self, key: Key, starts_line: bool) {
        self.is_cut_short = self.values.len() == MAX_VALUES;
        if !self.is_cut_short {
            self.line_starts.extend(starts_line.then_some(self.values.len()));
            self.values.push(key);
        }
        if self.tally.len() <= MAX_SYMBOLS {
            match self.tally.iter_mut().find(|entry| entry.0 == key) {
                Some(entry) => entry.1 += 1,
                None => self.tally.push((key, 1)),
            }
        }
    }
}

/// Consecutive lines of one kind. The layers of a stacked grid are one table.
pub struct Table {
    columns: Vec<Column>,
    /// The numbers that were in scope.
    numbers: Vec<Option<i64>>,
    pub fields: Vec<Field>,
}

impl Table {
    pub fn column(&self, field: Field) -> &Column {
        &self.columns[field.0]
    }

    pub fn number(&self, field: Field) -> Option<i64> {
        self.numbers[field.0]
    }

    fn clear(&mut self) {
        for field in self.fields.drain(..) {
            let Column { values, line_starts, tally, .. } = &mut self.columns[field.0];
            values.clear();
            line_starts.clear();
            tally.clear();
        }
    }
}

pub enum Found<'f, 'a> {
    Value(Value<'a>, &'f Scope),
    Table(&'f Table),
}

/// Walks `input`, and reports each value and each finished table. Returns whether it fits.
pub fn tabulate<'a>(
    grammar: &Grammar,
    input: &'a [u8],
    mut report: impl FnMut(Found<'_, 'a>),
) -> bool {
    let limit = grammar.field_limit();
    let mut table = Table {
        columns: vec![Column::default(); limit],
        numbers: vec![None; limit],
        fields: Vec::new(),
    };
    let mut previous = None;
    let fits = walk(grammar, input, |event, scope| match event {
        Event::Value(value) => {
            let place = grammar.place(value.field);
            if table.fields.first().is_some_and(|&first| grammar.place(first).line != place.line) {
                report(Found::Table(&table));
                table.clear();
            }
            if table.column(value.field).values.is_empty() {
                table.fields.push(value.field);
                place
                    .earlier
                    .iter()
                    .for_each(|&field| table.numbers[field.0] = scope.number(field));
            }
            let is_first = previous.replace(value.field) != Some(value.field);
            table.columns[value.field.0]
                .push(value.key, is_first && matches!(place.part, Part::Run(..)));
            report(Found::Value(value, scope));
        }
        Event::EndLine => previous = None,
        _ => {}
    });
    report(Found::Table(&table));
    fits
}
