//! A way out of a dead end, where nothing can go unless something else changes with it.

use fastrand::Rng;

use crate::shrink::edit::{Change, Cut, Edit};
use crate::shrink::subject::Subject;

/// One position taken out, and a few values changed.
pub(crate) fn nudge(subject: &Subject, rng: &mut Rng) -> Option<Edit> {
    let (numbers, words) = (subject.free_numbers(), subject.word_fields());
    let change = match rng.usize(..(numbers.len() + words.len()).max(1)).checked_sub(numbers.len())
    {
        None => renumbering(subject, &numbers, rng)?,
        Some(nth) => respelling(subject, *words.get(nth)?, rng)?,
    };
    let Some(axis) = rng.choice(subject.axes()) else { return Some(Edit::Change(change)) };
    let at = rng.usize(..axis.length);
    let mut cut = Cut::new(axis, at..at + 1, *rng.choice(subject.ways(&axis))?);
    cut.columns = rng.bool().then(|| rng.usize(..axis.length)).map(|at| (at..at + 1).into());
    Some(Edit::Trade(change, cut))
}

fn renumbering(subject: &Subject, fields: &[usize], rng: &mut Rng) -> Option<Change> {
    let mut all = Vec::new();
    for _ in 0..rng.usize(1..=3) {
        let field = *rng.choice(fields)?;
        let numbers = subject.numbers(field);
        let [row, peer] = [(); 2].map(|()| rng.usize(..numbers.len()));
        match rng.u8(..4) {
            0 => all.extend([(field, row, numbers[peer]), (field, peer, numbers[row])]),
            1 => all.push((field, row, numbers[peer])),
            2 => all.push((field, row, numbers[row].saturating_add(rng.i64(-2..=2)))),
            _ => all.push((field, row, rng.i64(0..10))),
        }
    }
    Some(Change::Set(all))
}

fn respelling(subject: &Subject, field: usize, rng: &mut Rng) -> Option<Change> {
    let column = &subject.values.columns[field];
    let mut place = || {
        let row = rng.choice(0..column.len())?;
        let at = rng.choice(0..column.word(row).len())?;
        Some((row, at, column.word(row)[at]))
    };
    let ((row, at, old), (.., peer)) = (place()?, place()?);
    let new = if peer == old { rng.choice(subject.alphabet(field))? } else { peer };
    let places = (row, at)..(row, at + rng.usize(1..=2));
    Some(Change::Respell(vec![field], places, vec![(old, new), (new, old)]))
}
