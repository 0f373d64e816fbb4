//! The axes of one input.

use std::collections::BTreeMap;

use super::edit::Subject;
use crate::layout::walk::{Axis, Event, walk};

/// An input of a thousand test cases loses most of them before their insides matter.
const MAX_AXES: usize = 200;

#[derive(Clone, Copy, Debug, Default)]
pub struct Dimension {
    pub axis: Axis,
    pub length: i64,
    /// The bytes of all that it counts or that names a position on it.
    pub bytes: usize,
    pub counts_lines: bool,
    pub counts_cells: bool,
    /// Whether coordinates or labels name positions on it.
    pub is_named: bool,
    /// Whether its items hold coordinates or labels.
    pub holds_names: bool,
    /// The line of the input that its number is on.
    pub line: Option<usize>,
}

impl Dimension {
    pub fn has_items(&self) -> bool {
        self.counts_lines || self.counts_cells
    }
}

pub fn dimensions(subject: Subject) -> Vec<Dimension> {
    let Subject { grammar, rules, input } = subject;
    let mut is_axis = vec![false; grammar.field_limit()];
    for (field, place) in grammar.places() {
        is_axis[field.0] |= place.counts.is_some();
        rules[field].bound.into_iter().for_each(|bound| is_axis[bound.by.0] = true);
    }
    let mut found = BTreeMap::new();
    let (mut line, mut open_items) = (0, Vec::new());
    let mut note = |axis, is_outermost: bool, change: &mut dyn FnMut(&mut Dimension)| {
        if found.len() < MAX_AXES || is_outermost || found.contains_key(&axis) {
            change(found.entry(axis).or_insert(Dimension { axis, ..Dimension::default() }));
        }
    };
    walk(grammar, input, |event, scope| match event {
        Event::Value(value) => {
            if let Some(number) = value.key.number().filter(|_| is_axis[value.field.0]) {
                note(Axis::Number(value.offset), open_items.is_empty(), &mut |own| {
                    (own.length, own.line) = (number, Some(line));
                });
            }
            if let Some((axis, _)) = subject.target(value, scope) {
                note(axis, false, &mut |named| {
                    named.is_named = true;
                    named.bytes += value.text.len() / 2;
                });
                if let Some(&holder) = open_items.last() {
                    note(holder, open_items.len() == 1, &mut |holder| holder.holds_names = true);
                }
            }
        }
        Event::BeginItem(item) => open_items.push(item.axis),
        Event::EndItem => _ = open_items.pop(),
        Event::EndRepeat { last, bytes } => note(last.axis, open_items.is_empty(), &mut |own| {
            own.length = own.length.max(last.position + 1);
            own.bytes += bytes;
            own.counts_cells |= last.is_cell;
            own.counts_lines |= !last.is_cell;
        }),
        Event::EndLine => line += 1,
        Event::Literal(_) | Event::Gap => {}
    });
    found.into_values().filter(|dimension| dimension.length > 0).collect()
}
