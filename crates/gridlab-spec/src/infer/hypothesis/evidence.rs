//! How unlikely it is that samples keep an invariant by chance.

use std::collections::{BTreeSet, HashSet};
use std::f64::consts::LOG2_E;

use super::{Invariant, extremes};
use crate::constraints::Place;
use crate::infer::layout::{Cell, Layout, Sample};
use crate::infer::thresholds::WORD_CHOICES;
use crate::model::{FieldId, Relation};

impl Invariant {
    /// `None` if a sample breaks it. Otherwise, roughly, minus log2 of the chance that random
    /// values in the same ranges would keep it.
    pub fn evidence(&self, layout: &Layout, samples: &[Sample]) -> Option<f64> {
        samples.iter().all(|sample| self.is_kept(layout, sample)).then_some(())?;
        let (id, is_number) = (self.field(), layout.fields[self.field()].is_number());
        let (least, most) = extremes(samples, id);
        let choices = if is_number { most as f64 - least as f64 + 1.0 } else { WORD_CHOICES };
        let cells = || samples.iter().flat_map(|sample| &sample.columns[id]);
        let (count, kinds) =
            (cells().count() as f64, BTreeSet::from_iter(cells().map(|cell| cell.number)));
        let by_run = |bits: &dyn Fn(&Sample, &[Cell]) -> f64| -> f64 {
            samples
                .iter()
                .flat_map(|sample| sample.runs(id).map(move |run| bits(sample, run)))
                .sum()
        };
        let no_repeat = |choices| by_run(&|_, run| LOG2_E * pairs(run.len()) / choices);
        let by_table = |symbol: &str, places: &dyn Fn(usize, usize) -> usize| -> f64 {
            let bits = |(rows, symbols): (usize, Vec<&str>)| {
                let found = symbols.iter().filter(|&&own| own == symbol).count();
                places(rows, symbols.len() / rows) as f64
                    * (symbols.len() as f64 / found.max(1) as f64).max(1.0).log2()
            };
            tables(layout, samples, id).map(bits).sum()
        };
        Some(match self {
            // Many words of one length are one coincidence.
            Self::Compare(..) if !is_number => {
                kinds.iter().map(|&length| (length as f64 + 1.0).log2()).sum()
            }
            Self::Compare(_, Relation::Equal, _) => 3.0 * count,
            Self::Compare(_, Relation::Unequal, other) if other.constant().is_some() => {
                count * LOG2_E / (kinds.len() + 1) as f64
            }
            Self::Compare(_, Relation::Unequal, _) => count * LOG2_E / choices.max(2.0),
            Self::Compare(..) => count,
            Self::Remainder(_, divisor, _) => kinds.len() as f64 * (*divisor as f64).log2(),
            Self::Sorted(..) => by_run(&|_, run| {
                (1..=run.chunk_by(|a, b| a.number == b.number).count())
                    .map(|nth| (nth as f64).log2())
                    .sum()
            }),
            Self::Distinct(_) => no_repeat(choices),
            Self::DistinctPairs(..) => no_repeat(choices * choices),
            Self::Simple(..) => count * LOG2_E / choices + no_repeat(choices * choices / 2.0),
            // Only the edges beyond a tree's can close a cycle.
            &Self::Acyclic(left, _) => by_run(&|sample, run| {
                let ends = run
                    .iter()
                    .flat_map(|cell| [sample.cell_before(left, cell).number, cell.number]);
                (run.len() + 1).saturating_sub(HashSet::<i64>::from_iter(ends).len()) as f64
            }),
            &Self::Connected(_, _, vertices, _) => {
                by_run(&|sample, run| (sample.cell_before(vertices, &run[0]).number as f64).log2())
            }
            Self::Balanced(_) => {
                let closed =
                    |sample: &Sample, cell| sample.word(cell).matches([')', ']', '}']).count();
                samples
                    .iter()
                    .flat_map(|sample| {
                        sample.columns[id].iter().map(move |cell| closed(sample, cell) as f64)
                    })
                    .sum()
            }
            Self::Symmetric(_) => tables(layout, samples, id).map(|(rows, _)| pairs(rows)).sum(),
            Self::Cells(_, Place::Diagonal, symbol) => by_table(symbol, &|rows, _| rows),
            Self::Cells(_, Place::Border, symbol) => by_table(symbol, &|rows, columns| {
                rows * columns - rows.saturating_sub(2) * columns.saturating_sub(2)
            }),
            Self::Occurs(_, symbol, _) | Self::Cells(_, _, symbol) => by_table(symbol, &|_, _| 1),
        })
    }
}

fn pairs(items: usize) -> f64 {
    items as f64 * (items as f64 - 1.0) / 2.0
}

/// The number of rows and the symbols of each grid. A word on its own is a grid of one row.
pub fn tables<'a>(
    layout: &Layout,
    samples: &'a [Sample],
    id: FieldId,
) -> impl Iterator<Item = (usize, Vec<&'a str>)> {
    let field = &layout.fields[id];
    let (is_grid, is_spelled) = (field.is_grid, !field.is_list && !field.is_number());
    samples.iter().flat_map(move |sample| {
        sample.columns[id].chunk_by(move |a, b| is_grid && a.table == b.table).map(move |table| {
            let words = table.iter().map(|cell| sample.word(cell));
            match is_spelled {
                true => {
                    (table.len(), words.flat_map(|word| word.split_inclusive(|_| true)).collect())
                }
                false => (table.chunk_by(|a, b| a.run == b.run).count(), words.collect()),
            }
        })
    })
}
