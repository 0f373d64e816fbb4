//! Whether samples keep a promise, and how unlikely that is by chance.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::f64::consts::LOG2_E;
use std::hash::Hash;

use super::extremes;
use super::promise::{Order, Promise, Relation};
use crate::infer::layout::{Base, Cell, FieldId, Layout, Sample};

/// The symbols of a grid, by row. A word on its own is a table of one row.
type Table<'a> = Vec<Vec<&'a str>>;

impl Promise {
    /// `None` if a sample breaks it. Otherwise, roughly, minus log2 of the chance that random
    /// values in the same ranges would keep it.
    pub fn evidence(&self, layout: &Layout, samples: &[Sample]) -> Option<f64> {
        let id = self.field();
        let (least, most) = extremes(samples, id);
        let choices = if layout.fields[id].is_number() {
            most as f64 - least as f64 + 1.0
        } else {
            WORD_CHOICES
        };
        let cells = || {
            samples
                .iter()
                .flat_map(|sample| sample.columns[id].iter().map(move |cell| (sample, cell)))
        };
        let runs =
            || samples.iter().flat_map(|sample| sample.runs(id).map(move |run| (sample, run)));
        let tables = || tables(layout, samples, id);
        match self {
            // Many words of one length are one coincidence.
            &Self::Compare(_, _, term) if !layout.fields[id].is_number() => {
                cells()
                    .all(|(sample, cell)| cell.number == sample.value(term, cell))
                    .then_some(())?;
                let lengths: BTreeSet<i64> = cells().map(|(_, cell)| cell.number).collect();
                Some(lengths.iter().map(|&length| (length as f64 + 1.0).log2()).sum())
            }
            &Self::Compare(_, relation, term) => {
                let bits = match relation {
                    Relation::AtMost | Relation::AtLeast => 1.0,
                    Relation::Equal => 3.0,
                    Relation::Unlike if term.base == Base::Zero => {
                        let kinds =
                            HashSet::<i64>::from_iter(cells().map(|(_, cell)| cell.number)).len();
                        LOG2_E / (kinds + 1) as f64
                    }
                    Relation::Unlike => LOG2_E / choices.max(2.0),
                };
                cells()
                    .map(|(sample, cell)| {
                        relation.holds(cell.number, sample.value(term, cell)).then_some(bits)
                    })
                    .sum()
            }
            &Self::Parity(_, rest) => {
                let values: HashSet<i64> = cells().map(|(_, cell)| cell.number).collect();
                values.iter().map(|value| (value.rem_euclid(2) == rest).then_some(1.0)).sum()
            }
            &Self::Sorted(_, order) => runs().map(|(_, run)| sorted(run, order)).sum(),
            Self::Distinct(_) => runs()
                .map(|(sample, run)| distinct(run.iter().map(|cell| sample.word(cell)), choices))
                .sum(),
            &Self::DistinctPairs(left, _) => runs()
                .map(|(sample, run)| {
                    let pair =
                        |cell| (sample.word(sample.cell_before(left, cell)), sample.word(cell));
                    distinct(run.iter().map(pair), choices * choices)
                })
                .sum(),
            &Self::Simple(left, _) => runs()
                .map(|(sample, run)| {
                    let loops =
                        edges(sample, left, run).map(|(u, v)| (u != v).then_some(LOG2_E / choices));
                    let pairs = edges(sample, left, run).map(|(u, v)| (u.min(v), u.max(v)));
                    Some(loops.sum::<Option<f64>>()? + distinct(pairs, choices * choices / 2.0)?)
                })
                .sum(),
            &Self::Acyclic(left, _) => {
                runs().map(|(sample, run)| acyclic(edges(sample, left, run))).sum()
            }
            &Self::Connected(left, _, vertices) => {
                let graphs = samples
                    .iter()
                    .flat_map(|sample| &sample.columns[vertices])
                    .filter(|cell| cell.number > 1);
                let first = least.min(extremes(samples, left).0);
                (runs().count() >= graphs.count() && (0..=1).contains(&first)).then_some(())?;
                runs()
                    .map(|(sample, run)| {
                        connected(
                            edges(sample, left, run),
                            first,
                            sample.cell_before(vertices, &run[0]).number,
                        )
                    })
                    .sum()
            }
            Self::Balanced(_) => cells().map(|(sample, cell)| balanced(sample.word(cell))).sum(),
            Self::Occurs(_, symbol, times) => tables()
                .map(|table| {
                    let found = table.iter().flatten().filter(|&own| own == symbol).count();
                    let rarity = (table.iter().flatten().count() as f64 / found as f64).log2();
                    times.map_or(found > 0, |times| found == times).then_some(rarity)
                })
                .sum(),
            Self::Symmetric(_) => tables()
                .map(|table| {
                    is_square(&table).then_some(())?;
                    let pairs =
                        (0..table.len()).flat_map(|row| (0..row).map(move |column| (row, column)));
                    pairs
                        .map(|(row, column)| {
                            (table[row][column] == table[column][row]).then_some(1.0)
                        })
                        .sum::<Option<f64>>()
                })
                .sum(),
            Self::Diagonal(_, symbol) => tables()
                .map(|table| {
                    placed(&table, symbol, |row, column| row == column)
                        .filter(|_| is_square(&table))
                })
                .sum(),
            Self::First(_, symbol) => {
                tables().map(|table| placed(&table, symbol, |row, column| row + column == 0)).sum()
            }
            Self::Last(_, symbol) => tables()
                .map(|table| {
                    placed(&table, symbol, |row, column| {
                        row + 1 == table.len() && column + 1 == table[row].len()
                    })
                })
                .sum(),
            Self::Border(_, symbol) => tables()
                .map(|table| {
                    let is_edge = |at, length: usize| at == 0 || at + 1 == length;
                    placed(&table, symbol, |row, column| {
                        is_edge(row, table.len()) || is_edge(column, table[row].len())
                    })
                })
                .sum(),
        }
    }
}

/// People choose words, such as names, from about this many.
const WORD_CHOICES: f64 = 10.0;

pub fn tables<'a>(
    layout: &Layout,
    samples: &'a [Sample],
    id: FieldId,
) -> impl Iterator<Item = Table<'a>> {
    let (is_grid, is_spelled) =
        (layout.fields[id].is_grid, !layout.fields[id].is_list && !layout.fields[id].is_number());
    samples.iter().flat_map(move |sample| {
        let letters = |word: &'a str| word.split_inclusive(|_| true).collect();
        sample.columns[id].chunk_by(move |a, b| is_grid && a.table == b.table).map(move |table| {
            match is_spelled {
                true => table.iter().map(|cell| letters(sample.word(cell))).collect(),
                false => table
                    .chunk_by(|a, b| a.run == b.run)
                    .map(|row| row.iter().map(|cell| sample.word(cell)).collect())
                    .collect(),
            }
        })
    })
}

fn is_square(table: &Table) -> bool {
    table.iter().all(|row| row.len() == table.len())
}

/// The evidence that `symbol` stands at every row and column that `is_its` picks.
fn placed(table: &Table, symbol: &str, is_its: impl Fn(usize, usize) -> bool) -> Option<f64> {
    let all = table.iter().flatten();
    let bits =
        (all.clone().count() as f64 / all.filter(|&&own| own == symbol).count() as f64).log2();
    let places = table
        .iter()
        .enumerate()
        .flat_map(|(row, own)| (0..own.len()).map(move |column| (row, column)));
    places
        .filter(|&(row, column)| is_its(row, column))
        .map(|(row, column)| (table[row][column] == symbol).then_some(bits))
        .sum()
}

fn sorted(run: &[Cell], order: Order) -> Option<f64> {
    let steps = run.windows(2).filter(|pair| pair[0].number != pair[1].number).zip(2_u32..);
    let is_rising = order == Order::Nondecreasing;
    steps
        .map(|(pair, values)| {
            ((pair[0].number < pair[1].number) == is_rising).then_some(f64::from(values).log2())
        })
        .sum()
}

fn distinct<T: Eq + Hash>(items: impl Iterator<Item = T>, choices: f64) -> Option<f64> {
    let mut seen = HashSet::new();
    items
        .enumerate()
        .map(|(before, item)| seen.insert(item).then_some(LOG2_E * before as f64 / choices))
        .sum()
}

fn edges(sample: &Sample, left: FieldId, run: &[Cell]) -> impl Iterator<Item = (i64, i64)> {
    run.iter().map(move |cell| (sample.cell_before(left, cell).number, cell.number))
}

fn connected(edges: impl Iterator<Item = (i64, i64)>, first: i64, vertices: i64) -> Option<f64> {
    let mut neighbours: HashMap<i64, Vec<i64>> = HashMap::new();
    for (u, v) in edges {
        (u.max(v) - first < vertices).then_some(())?;
        neighbours.entry(u).or_default().push(v);
        neighbours.entry(v).or_default().push(u);
    }
    let (mut stack, mut reached) = (vec![first], 0);
    while let Some(vertex) = stack.pop() {
        reached += i64::from(neighbours.contains_key(&vertex));
        stack.extend(neighbours.remove(&vertex).into_iter().flatten());
    }
    (reached == vertices).then(|| (vertices as f64).log2())
}

/// Only the edges beyond a tree's are evidence, as no others can close a cycle.
fn acyclic(edges: impl Iterator<Item = (i64, i64)>) -> Option<f64> {
    let mut vertices: HashMap<i64, (usize, Vec<i64>)> = HashMap::new();
    let mut count = 0;
    for (u, v) in edges {
        vertices.entry(u).or_default().1.push(v);
        vertices.entry(v).or_default().0 += 1;
        count += 1;
    }
    let mut sources: Vec<i64> =
        vertices.iter().filter(|(_, (entering, _))| *entering == 0).map(|(&u, _)| u).collect();
    let spare_edges = (count + 1_usize).saturating_sub(vertices.len());
    while let Some(source) = sources.pop() {
        for v in vertices.remove(&source)?.1 {
            let entering = &mut vertices.get_mut(&v)?.0;
            *entering -= 1;
            sources.extend((*entering == 0).then_some(v));
        }
    }
    vertices.is_empty().then_some(spare_edges as f64)
}

fn balanced(word: &str) -> Option<f64> {
    let (mut open, mut pairs) = (Vec::new(), 0.0);
    for letter in word.chars() {
        if let Some(kind) = "([{".find(letter) {
            open.push(kind);
        } else if let Some(kind) = ")]}".find(letter) {
            (open.pop()? == kind).then_some(())?;
            pairs += 1.0;
        }
    }
    open.is_empty().then_some(pairs)
}
