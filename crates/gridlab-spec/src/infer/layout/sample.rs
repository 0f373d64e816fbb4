//! A valid input, with where each of its values stands.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;

use super::Layout;
use crate::infer::token::{take_line, take_token};
use crate::model::{Cursor, Expr, FieldId, Kind, ScopeId, Values, Visitor, saturated, walk};

#[derive(Clone, Debug)]
pub struct Sample {
    pub text: String,
    pub values: Values,
    /// By field.
    pub columns: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub span: Range<usize>,
    /// A number's value, or a word's length.
    pub number: i64,
    /// Tells apart the runs of the innermost list or repeat, and those of the innermost repeat.
    pub run: usize,
    pub table: usize,
    /// In its run, from 1.
    pub place: usize,
}

impl Sample {
    pub fn word(&self, cell: &Cell) -> &str {
        &self.text[cell.span.clone()]
    }

    /// The value of the earlier field `id` that is in force at `cell`.
    pub fn cell_before(&self, id: FieldId, cell: &Cell) -> &Cell {
        let column = &self.columns[id];
        &column[column.partition_point(|other| other.span.start <= cell.span.start) - 1]
    }

    pub fn value(&self, expr: &Expr, cell: &Cell) -> i64 {
        saturated(expr.value_by(&|id| self.cell_before(id, cell).number, &|_| cell.place))
    }

    pub fn runs(&self, id: FieldId) -> impl Iterator<Item = &[Cell]> {
        self.columns[id].chunk_by(|a, b| a.run == b.run)
    }

    /// The text with `word` in place of `cell`.
    pub fn edited(&self, cell: &Cell, word: &str) -> Vec<u8> {
        [&self.text[..cell.span.start], word, &self.text[cell.span.end..]].concat().into_bytes()
    }
}

/// Every value of a field, as it is written.
pub fn words(samples: &[Sample], id: FieldId) -> impl Iterator<Item = &str> {
    samples.iter().flat_map(move |sample| sample.columns[id].iter().map(|cell| sample.word(cell)))
}

impl Layout {
    /// `None` if `input` does not have this layout.
    pub fn read(&self, input: &[u8]) -> Option<Sample> {
        let text =
            str::from_utf8(input).ok().filter(|text| !text.starts_with('\u{feff}'))?.to_owned();
        let values = self.format.read(input, &|_, _| true).ok()?;
        let (columns, runs) =
            (vec![Vec::new(); self.fields.len()], vec![0; self.format.scopes.len()]);
        let mut finder = CellFinder { input, line: &[], rest: input, columns, runs };
        finder.end_of_line();
        walk(&self.format, &values, &mut finder);
        Some(Sample { text, values, columns: finder.columns })
    }
}

/// Goes through the text in step with a walk through its values.
struct CellFinder<'a> {
    input: &'a [u8],
    line: &'a [u8],
    rest: &'a [u8],
    columns: Vec<Vec<Cell>>,
    /// By scope: how many runs have begun.
    runs: Vec<usize>,
}

impl Visitor for CellFinder<'_> {
    type Stop = Infallible;

    fn start_run(&mut self, scope: ScopeId, _: usize, _: &Cursor) -> ControlFlow<Infallible> {
        self.runs[scope] += 1;
        Continue(())
    }

    fn value(&mut self, id: FieldId, at: &Cursor) -> ControlFlow<Infallible> {
        let (format, field) = (at.format, &at.format.fields[id]);
        let word = match field.kind {
            Kind::RestOfLine => self.line,
            _ => take_token(&mut self.line).unwrap_or(self.line),
        };
        let start = word.as_ptr().addr() - self.input.as_ptr().addr();
        let run = format.repeats_around(field.scope).next();
        let table = format.repeats_around(field.scope).find(|&scope| !format.scopes[scope].is_list);
        self.columns[id].push(Cell {
            span: start..start + word.len(),
            number: at.number(id),
            run: run.map_or(0, |scope| self.runs[scope]),
            table: table.map_or(0, |scope| self.runs[scope]),
            place: run.map_or(1, |scope| at.place(scope)),
        });
        Continue(())
    }

    fn fixed(&mut self, _: &str) {
        take_token(&mut self.line);
    }

    fn end_of_line(&mut self) {
        self.line = take_line(&mut self.rest);
    }
}
