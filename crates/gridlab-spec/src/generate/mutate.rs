//! An input of the same counts, with a large part of one value's column changed.

use std::ops::Range;

use fastrand::Rng;

use super::maker::follow;
use super::template::Template;
use crate::model::{Column, FieldId, Part};
use crate::shapes::{Shape, Style};
use crate::spec::Spec;

/// A change may break a rule past mending, or change nothing.
const ATTEMPTS: usize = 12;

impl Spec {
    /// A valid input with about the counts of `input`, always the same for a seed. A quarter or
    /// more of a list, grid or word is chosen anew, sorted, reversed, made equal or copied, or a
    /// graph takes another shape. What then breaks a constraint is mended.
    ///
    /// `None` if `input` is not valid, or if no change was found.
    pub fn mutated(&self, input: &[u8], seed: u64) -> Option<Vec<u8>> {
        let old = Template::read(self, input)?;
        let (mut rng, text) =
            (Rng::with_seed(Rng::with_seed(seed).u64(..)), self.format.write(&old.values));
        let is_open =
            |&id: &FieldId| !self.format.fields[id].is_number() || !self.bounds.is_size[id];
        let fields: Vec<_> = (0..self.format.fields.len()).filter(is_open).collect();
        let steps = self.steps_for_small_input() + 32 * input.len();
        (0..ATTEMPTS).find_map(|_| {
            let (mut template, mut style) = (old.clone(), self.bold_style(&mut rng));
            self.mutate(&mut template, &mut style, &fields, &mut rng);
            follow(self, &style, Some(&template), &mut rng, steps).filter(|new| *new != text)
        })
    }

    fn mutate(
        &self,
        template: &mut Template,
        style: &mut Style,
        fields: &[FieldId],
        rng: &mut Rng,
    ) {
        let picks = template.values.picks.iter().map(Vec::len).max();
        if let Some(picks) = picks.filter(|_| fields.is_empty() || rng.u8(..5) == 0) {
            return template.free_picks = stretch(picks, rng);
        }
        let Some(&field) = rng.choice(fields) else { return };
        let (scope, columns) =
            (&self.format.scopes[self.format.fields[field].scope], &mut template.values.columns);
        let rows = stretch(columns[field].len(), rng);
        let edge = self.edge_pairs().into_iter().find(|&(from, to)| field == from || field == to);
        match (rng.u8(..10), edge) {
            (0..3, Some((from, to))) => {
                (template.free[from], template.free[to]) = (0..usize::MAX, 0..usize::MAX);
                style.graph = rng.choice(Shape::ALL);
            }
            (3, _) => {
                let row = scope.fields().filter(|id| fields.contains(id));
                row.for_each(|id| template.free[id] = rows.clone());
            }
            (0..5, _) => template.free[field] = rows,
            (5, _) => {
                let is_alike = |&&id: &&FieldId| {
                    id != field && self.format.fields[id].kind == self.format.fields[field].kind
                };
                if let Some(&other) = rng.choice(Vec::from_iter(fields.iter().filter(is_alike))) {
                    let from = columns[other].clone();
                    copy_cells(&from, &mut columns[field], rows);
                }
            }
            (6..9, _) if matches!(columns[field], Column::Words(_)) => {
                let all = 0..columns[field].len();
                if let Column::Words(words) = &mut columns[field] {
                    let cells = words.bytes_mut(all);
                    let part = stretch(cells.len(), rng);
                    let moved = rearranged(part.clone(), |at| cells[at], rng);
                    let moved: Vec<_> = moved.into_iter().map(|at| cells[at]).collect();
                    cells[part].copy_from_slice(&moved);
                }
            }
            (kind, _) => {
                let order = rearranged(rows.clone(), |row| columns[field].key(row), rng);
                // Rows that move whole keep the rules between their values.
                let is_flat = scope.parts.iter().all(|part| !matches!(part, Part::Repeat(_)));
                let moves =
                    |&id: &FieldId| id == field || is_flat && kind != 6 && fields.contains(&id);
                for id in scope.fields().filter(moves) {
                    let all = (0..rows.start)
                        .chain(order.iter().copied())
                        .chain(rows.end..columns[id].len());
                    columns[id] = columns[id].rows(all);
                }
            }
        }
    }
}

/// All of `length` items, or a half or a quarter of them.
fn stretch(length: usize, rng: &mut Rng) -> Range<usize> {
    let part = length.div_ceil([1, 1, 2, 4][rng.usize(..4)]);
    let start = [0, length - part, rng.usize(..=length - part)][rng.usize(..3)];
    start..start + part
}

/// For each of `places`, the one whose item moves there.
fn rearranged<K: Ord>(places: Range<usize>, key: impl Fn(usize) -> K, rng: &mut Rng) -> Vec<usize> {
    let mut order: Vec<_> = places.collect();
    let (Some(&any), length) = (rng.choice(&order), order.len()) else { return order };
    match rng.u8(..8) {
        0 => order.reverse(),
        1 => rng.shuffle(&mut order),
        2 => order.fill(any),
        3 => {
            let period = [2, 3, length.isqrt(), length.div_ceil(2)][rng.usize(..4)];
            (period..length).for_each(|at| order[at] = order[at - period]);
        }
        4 => order.iter_mut().filter(|_| rng.bool()).for_each(|at| *at = any),
        way => {
            order.sort_by_key(|&at| key(at));
            order[[0, length / 2, length][usize::from(way) - 5]..].reverse();
        }
    }
    order
}

/// Puts the numbers or characters of `from`, over and over, in those `rows` of `to`.
fn copy_cells(from: &Column, to: &mut Column, rows: Range<usize>) {
    fn copy<T: Copy>(from: &[T], to: &mut [T]) {
        to.iter_mut().zip(from.iter().cycle()).for_each(|(to, from)| *to = *from);
    }
    match (from, to) {
        (Column::Words(words), Column::Words(to)) => {
            copy(words.bytes(0..from.len()), to.bytes_mut(rows))
        }
        (_, Column::Numbers(to)) => copy(from.numbers(), &mut to[rows]),
        _ => {}
    }
}
