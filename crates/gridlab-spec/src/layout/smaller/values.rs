//! Which values to make simpler: many at once, and then one by one.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cuts::{piece_sizes, pieces};
use super::edit::Subject;
use crate::layout::grammar::Field;
use crate::layout::rules::Rule;
use crate::layout::token::{Key, is_simpler};
use crate::layout::walk::{Event, Value, walk};

/// Values beyond these are only changed together with the rest of their field.
const MAX_VALUES: usize = 5_000;

/// The first values of the input that count nothing.
pub fn free_values<'s>(subject: Subject<'s>) -> Vec<Value<'s>> {
    let mut values = Vec::new();
    walk(subject.grammar, subject.input, |event, _| {
        if let Event::Value(value) = event
            && values.len() < MAX_VALUES
            && subject.grammar.place(value.field).counts.is_none()
        {
            values.push(value);
        }
    });
    values
}

pub enum Change {
    /// Every number, or those of one field.
    Divide(Option<Field>, i64),
    /// The numbers of a field become consecutive from the first, in the same order.
    Rank(Field, i64, Vec<Key>),
    /// The values of a field at these offsets.
    Fill(Field, Range<usize>, Key),
    /// One value, wherever it stands in a field, or in any field.
    Replace(Option<Field>, Key, Key),
}

impl Change {
    pub fn apply(&self, value: Value) -> Option<Key> {
        let covers = |field: Option<Field>| field.is_none_or(|field| field == value.field);
        match *self {
            Self::Divide(field, divisor) if covers(field) => {
                // Rounded away from 0, which many problems forbid.
                let number = value.key.number()?;
                Some((number.signum() * ((number.abs() + divisor - 1) / divisor)).into())
            }
            Self::Rank(field, first, ref sorted) if covers(Some(field)) => {
                Some((first + sorted.binary_search(&value.key).ok()? as i64).into())
            }
            Self::Fill(field, ref offsets, key) if covers(Some(field)) => {
                offsets.contains(&value.offset).then_some(key)
            }
            Self::Replace(field, from, to) if covers(field) => (value.key == from).then_some(to),
            _ => None,
        }
    }
}

pub fn changes(subject: Subject) -> Vec<Change> {
    let values = free_values(subject);
    let fields: BTreeSet<Field> = values.iter().map(|value| value.field).collect();
    let of_field =
        |field| values.iter().copied().filter(|value| value.field == field).collect::<Vec<_>>();
    let columns: Vec<(Field, Vec<Value>)> =
        fields.into_iter().map(|field| (field, of_field(field))).collect();

    let mut changes =
        Vec::from([1_000_000, 1_000, 10, 2].map(|divisor| Change::Divide(None, divisor)));
    for (field, values) in &columns {
        changes.extend(wholesale(*field, &subject.rules[*field], values));
    }
    for (field, values) in &columns {
        changes.extend(fills(*field, &subject.rules[*field], values));
    }
    let mut seen = BTreeSet::new();
    let repeated: Vec<Value> =
        values.iter().copied().filter(|value| !seen.insert(value.key)).collect();
    seen.clear();
    let together =
        repeated.into_iter().filter(move |value| seen.insert(value.key)).flat_map(move |value| {
            // A word is only known to the fields that it was seen in.
            let field = move |to: Key| to.number().is_none().then_some(value.field);
            simpler_keys(&subject.rules[value.field], value)
                .into_iter()
                .map(move |to| Change::Replace(field(to), value.key, to))
        });
    let singly = values.into_iter().flat_map(move |value| {
        let keys = simpler_keys(&subject.rules[value.field], value).into_iter();
        keys.map(move |to| Change::Fill(value.field, value.offset..value.offset + 1, to))
    });
    changes.extend(together.chain(singly));
    changes
}

/// Changes to all the numbers of a field that keep their order.
fn wholesale(field: Field, rule: &Rule, values: &[Value]) -> Vec<Change> {
    let Some(range) = rule.range.as_ref().filter(|_| values.len() > 1) else { return Vec::new() };
    let sorted: BTreeSet<Key> = values.iter().map(|value| value.key).collect();
    let rank = Change::Rank(field, (*range.start()).clamp(0, 1), sorted.into_iter().collect());
    vec![rank, Change::Divide(Some(field), 10), Change::Divide(Some(field), 2)]
}

/// Sets ever shorter stretches of a field to its plainest value.
fn fills(field: Field, rule: &Rule, values: &[Value]) -> Vec<Change> {
    let plain = match &rule.range {
        Some(range) => Some(Key::from(0.clamp(*range.start(), *range.end()))),
        None => simplest_symbols(rule).first().map(|&(_, key)| key),
    };
    let Some(plain) = plain else { return Vec::new() };
    let others: Vec<usize> =
        values.iter().filter(|value| value.key != plain).map(|value| value.offset).collect();
    let length = others.len() as i64;
    let stretches =
        piece_sizes(length).skip(1).filter(|&size| size > 1).flat_map(|size| pieces(length, size));
    let offsets =
        stretches.map(|piece| others[piece.start as usize]..others[piece.end as usize - 1] + 1);
    std::iter::once(0..usize::MAX)
        .chain(offsets)
        .map(|offsets| Change::Fill(field, offsets, plain))
        .collect()
}

fn simplest_symbols(rule: &Rule) -> Vec<(&[u8], Key)> {
    let mut symbols: Vec<_> =
        rule.symbols.iter().map(|symbol| (&symbol.text[..], symbol.key)).collect();
    symbols.sort_by(|a, b| is_simpler(b.0, a.0).cmp(&is_simpler(a.0, b.0)));
    symbols
}

/// What to try in place of one value, the simplest first.
fn simpler_keys(rule: &Rule, value: Value) -> Vec<Key> {
    let Some((range, number)) = rule.range.as_ref().zip(value.key.number()) else {
        let symbols = simplest_symbols(rule).into_iter().take(3);
        return symbols
            .filter(|&(text, _)| is_simpler(text, value.text))
            .map(|(_, key)| key)
            .collect();
    };
    let size = number.abs();
    // The largest number with a digit fewer, and then a bisection towards the number itself.
    let shorter = 10_i64.pow(size.max(1).ilog10()) - 1;
    let steps =
        std::iter::successors(Some(size / 2), |step| Some(step / 2)).take_while(|&step| step > 0);
    let sizes = [0, 1, 2, size / 10, shorter, shorter + 1]
        .into_iter()
        .chain(steps.take(5).map(|step| size - step));
    let mut numbers: Vec<i64> =
        sizes.chain([size - 1]).map(|size| size * number.signum()).collect();
    numbers.extend([*range.start(), 1, size]);
    numbers.retain(|other| is_simpler(other.to_string().as_bytes(), value.text));
    numbers.sort_by_key(|&other| (other.abs(), other < 0));
    numbers.dedup();
    numbers.into_iter().map(Key::from).collect()
}
