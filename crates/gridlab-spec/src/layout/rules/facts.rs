//! What has been seen in each field of the inputs.

use super::pattern::{Finding, PATTERNS};
use super::table::{Column, Found, MAX_SYMBOLS, tabulate};
use crate::layout::grammar::{Counted, Field, Grammar, Part, Place, Unit};
use crate::layout::token::Key;
use crate::layout::walk::{Scope, Value};

/// From this many inputs on, what was never seen is taken to be forbidden. A few samples say
/// little about how small an input may be.
pub const MANY_INPUTS: usize = 10;

#[derive(Clone, Debug)]
pub struct Symbol {
    pub key: Key,
    pub text: Vec<u8>,
    pub total: usize,
    /// The fewest and the most times that it occurs in one table.
    pub fewest: usize,
    pub most: usize,
}

/// An earlier number that no value of a field has exceeded.
#[derive(Clone)]
pub struct Cap {
    pub by: Field,
    /// Whether a value has equalled it.
    pub reached: bool,
    pub largest: i64,
}

#[derive(Clone, Default)]
pub struct FieldFacts {
    pub values: usize,
    pub tables: usize,
    pub has_words: bool,
    /// The least and the greatest number.
    pub range: Option<(i64, i64)>,
    /// The first different values: all of them, unless there are more than [`MAX_SYMBOLS`].
    pub symbols: Vec<Symbol>,
    pub caps: Vec<Cap>,
    /// The shortest and the longest run.
    pub lengths: Option<(usize, usize)>,
    pub findings: [Finding; PATTERNS.len()],
}

#[derive(Clone)]
pub struct Facts {
    inputs: usize,
    pub fields: Vec<FieldFacts>,
}

impl Facts {
    pub fn new(grammar: &Grammar) -> Self {
        let mut fields = vec![FieldFacts::default(); grammar.field_limit()];
        for (field, place) in grammar.places().filter(|(_, place)| may_be_capped(place)) {
            let caps = place
                .earlier
                .iter()
                .filter(|&&by| grammar.place(by).counts != Some(Counted::Blocks));
            fields[field.0].caps = caps.map(|&by| Cap { by, reached: false, largest: 0 }).collect();
        }
        Self { inputs: 0, fields }
    }

    pub fn are_many(&self) -> bool {
        self.inputs >= MANY_INPUTS
    }

    /// Takes in an input that fits the grammar.
    pub fn observe(&mut self, grammar: &Grammar, input: &[u8]) {
        self.inputs += 1;
        tabulate(grammar, input, |found| match found {
            Found::Value(value, scope) => self.fields[value.field.0].note_value(value, scope),
            Found::Table(table) => {
                for &field in &table.fields {
                    let facts = &mut self.fields[field.0];
                    facts.note_column(table.column(field));

                    // Of the numbers that cap the ends of edges, the first is the count of vertices.
                    let vertices = facts.caps.first().and_then(|cap| table.number(cap.by));
                    for (finding, pattern) in facts.findings.iter_mut().zip(PATTERNS) {
                        if *finding != Finding::Broken {
                            *finding =
                                finding.and(pattern.examine(grammar, table, field, vertices));
                        }
                    }
                }
            }
        });
    }
}

/// Counts and the cells of grids are never coordinates or labels.
fn may_be_capped(place: &Place) -> bool {
    matches!(place.part, Part::Token | Part::Run(Unit::Token, _))
        && place.counts.is_none()
        && !place.is_grid()
}

fn widen<T: Ord + Copy>(range: &mut Option<(T, T)>, value: T) {
    *range = Some(range.map_or((value, value), |(low, high)| (low.min(value), high.max(value))));
}

impl FieldFacts {
    fn note_value(&mut self, value: Value, scope: &Scope) {
        self.values += 1;
        let number = value.key.number();
        match number {
            Some(number) => widen(&mut self.range, number),
            None => self.has_words = true,
        }
        self.caps.retain_mut(|cap| {
            let Some((number, limit)) = number.zip(scope.number(cap.by)) else { return false };
            cap.reached |= number == limit;
            cap.largest = cap.largest.max(limit);

            (0..=limit).contains(&number)
        });
        if self.symbols.len() <= MAX_SYMBOLS {
            if let Some(symbol) = self.symbols.iter_mut().find(|symbol| symbol.key == value.key) {
                symbol.total += 1;
            } else {
                let fewest = if self.tables == 0 { usize::MAX } else { 0 };
                self.symbols.push(Symbol {
                    key: value.key,
                    text: value.text.to_vec(),
                    total: 1,
                    fewest,
                    most: 0,
                });
            }
        }
    }

    fn note_column(&mut self, column: &Column) {
        self.tables += 1;
        column.runs().iter().for_each(|run| widen(&mut self.lengths, run.len()));
        if self.symbols.len() <= MAX_SYMBOLS {
            for symbol in &mut self.symbols {
                let occurrences = column.occurrences(symbol.key);
                symbol.fewest = symbol.fewest.min(occurrences);
                symbol.most = symbol.most.max(occurrences);
            }
        }
    }
}
