//! What the inputs show of each value in a spec's lines.

use std::collections::BTreeSet;

use crate::Spec;
use crate::model::{FieldId, Kind, Part, ROOT, Scope, number_text};

/// A shorter list may be one by chance.
const MIN_PERMUTATION: usize = 5;

pub(super) struct Slot {
    pub name: String,
    pub kind: Kind,
    /// Of the spec.
    pub line: usize,
    pub is_count: bool,
    pub counts_lines: bool,
    /// Whether it seems to be one end of an edge.
    pub is_vertex: bool,
    /// The number of its line, from 1, in the input or in its test case. `None` after a repeat.
    pub ordinal: Option<usize>,
    /// The length of its list, if that is always the same.
    pub width: Option<usize>,
    /// Whether it stands in a list, or in a repeat of one line.
    pub is_repeated: bool,
    pub is_list: bool,
    /// Whether its list is the whole of a repeated line.
    pub is_in_rows: bool,
    pub is_grid: bool,
    /// Whether each input has every number from 1 to some other once, and one has a good few.
    pub is_permutation: bool,
    /// What counts its list or repeat.
    pub counter: Option<FieldId>,
    /// Of a word, they are lengths.
    pub least: f64,
    pub most: f64,
    /// Each different value, as it is written.
    pub values: BTreeSet<String>,
}

impl Slot {
    /// `None` if the spec does not read an input.
    pub fn all(spec: &Spec, inputs: &[&[u8]]) -> Option<Vec<Self>> {
        let read: Vec<_> =
            inputs.iter().map(|input| spec.read(input).ok()).collect::<Option<_>>()?;
        let format = &spec.format;
        let slot = |(id, field): (FieldId, &crate::model::Field)| {
            let cells = || {
                let columns = read.iter().map(move |values| &values.columns[id]);
                columns.flat_map(|column| (0..column.len()).map(move |row| (column, row)))
            };
            let scale = 10_f64.powi(field.places() as i32);
            let numbers = || cells().map(|(column, row)| column.number(row) as f64 / scale);
            let written = cells().map(|(column, row)| match field.is_number() {
                true => number_text(column.number(row).into(), field.places()),
                false => String::from_utf8_lossy(column.word(row)).into(),
            });
            let run = format.run_of(id);
            let widths = read.iter().flat_map(|values| &values.runs[field.scope]);
            let widths = BTreeSet::from_iter(widths.map(|&width| width as usize));
            let is_list = run.is_some_and(|run| run.is_list);
            let repeats = format.scopes.iter().filter(|scope| !scope.is_list);
            // A small weight may look like a vertex too, but comes after them.
            let edge = spec.graphs().find(|graph| format.fields[graph.from].scope == field.scope);
            let permutations = read.iter().map(|values| {
                let column = &values.columns[id];
                let all = BTreeSet::from_iter((0..column.len()).map(|row| column.number(row)));
                all.into_iter().eq(1..=column.len() as i64).then_some(column.len())
            });
            let permutations: Option<Vec<_>> = permutations.collect();
            Self {
                is_permutation: field.kind == Kind::INTEGER
                    && permutations.into_iter().flatten().max() >= Some(MIN_PERMUTATION),
                name: field.name.clone(),
                kind: field.kind,
                line: field.spec_line,
                is_count: format.is_count(id),
                counts_lines: repeats
                    .filter_map(Scope::count)
                    .any(|own| own.fields().contains(&id)),
                is_vertex: edge.is_some_and(|edge| edge.from == id || edge.to == id),
                ordinal: ordinal(spec, id),
                width: widths.first().copied().filter(|_| is_list && widths.len() == 1),
                is_repeated: run.is_some_and(|run| {
                    run.is_list || run.spec_lines.iter().all(|line| *line == field.spec_line)
                }),
                is_list,
                is_in_rows: is_list
                    && format.repeats_around(field.scope).nth(1).is_some_and(|rows| {
                        format.scopes[rows].parts.len() == 2 && Some(rows) != spec.test_cases()
                    }),
                is_grid: spec.is_grid(id),
                counter: run.and_then(|run| run.count()?.base_field()),
                least: numbers().fold(f64::INFINITY, f64::min),
                most: numbers().fold(f64::NEG_INFINITY, f64::max),
                values: written.collect(),
            }
        };
        Some(format.fields.iter().enumerate().map(slot).collect())
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number { .. })
    }
}

fn ordinal(spec: &Spec, id: FieldId) -> Option<usize> {
    let (format, field) = (&spec.format, &spec.format.fields[id]);
    let test = spec.test_cases().filter(|&test| format.is_within(field.scope, test));
    let scope = &format.scopes[test.unwrap_or(ROOT)];
    let mut ordinal = 1;
    for (part, &spec_line) in scope.parts.iter().zip(&scope.spec_lines) {
        match part {
            Part::Repeat(inner) if !format.scopes[*inner].is_list => {
                return (spec_line + 1 == field.spec_line).then_some(ordinal);
            }
            _ if spec_line == field.spec_line => return Some(ordinal),
            Part::EndOfLine => ordinal += 1,
            _ => {}
        }
    }
    None
}
