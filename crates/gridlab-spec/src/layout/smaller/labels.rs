//! Cuts that follow coordinates and labels from one axis to another.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::edit::{Cut, Gaps, Subject};
use super::survey::Dimension;
use crate::layout::merges::Merges;
use crate::layout::walk::{Axis, Event, Item, walk};

/// The most labels that one cut keeps track of, which bounds its memory.
const MAX_LABELS: usize = 300_000;

/// Calls `visit` for each coordinate or label, with the item that holds it and what it names.
fn for_each_name(subject: Subject, mut visit: impl FnMut(Option<Item>, Axis, i64)) {
    let mut open_items = Vec::new();
    walk(subject.grammar, subject.input, |event, scope| match event {
        Event::BeginItem(item) => open_items.push(item),
        Event::EndItem => _ = open_items.pop(),
        Event::Value(value) => {
            if let Some((axis, position)) = subject.target(value, scope) {
                let is_listed = !subject.grammar.place(value.field).is_single();
                visit(open_items.last().copied().filter(|_| is_listed), axis, position);
            }
        }
        _ => {}
    });
}

/// Takes out `range`, and every item of a list that names a position in it.
pub fn with_dependents(subject: Subject, axis: Axis, range: Range<i64>) -> Option<Vec<Cut>> {
    let mut dependents: BTreeMap<Axis, Vec<i64>> = BTreeMap::new();
    for_each_name(subject, |holder, named, position| {
        if let Some(holder) = holder.filter(|holder| holder.axis != axis)
            && named == axis
            && range.contains(&position)
        {
            dependents.entry(holder.axis).or_default().push(holder.position);
        }
    });
    let mut cuts: Vec<Cut> =
        dependents.into_iter().map(|(list, items)| Cut::new(list, Gaps::of(items))).collect();
    cuts.push(Cut::range(axis, range));
    (2..=8).contains(&cuts.len()).then_some(cuts)
}

/// Takes out the items in `range` together with a label for each. An edge merges its two ends,
/// which keeps a tree a tree, and an item of a permutation takes its own value with it.
pub fn contraction(subject: Subject, list: Axis, range: Range<i64>) -> Option<Vec<Cut>> {
    if range.end - range.start > MAX_LABELS as i64 {
        return None;
    }
    let (mut merges, mut values) = (Merges::default(), Vec::new());
    let (mut vertices, mut previous) = (None, None);
    for_each_name(subject, |holder, named, position| {
        if let Some(item) =
            holder.filter(|item| item.axis == list && range.contains(&item.position))
            && *vertices.get_or_insert(named) == named
        {
            match previous.take() {
                Some((index, other)) if index == item.index && !item.is_cell => {
                    _ = merges.join(position, other)
                }
                _ => previous = Some((item.index, position)),
            }
            values.push(position);
        }
    });
    let absorbed = Gaps::of(merges.absorbed().collect());
    let cut = Cut::range(list, range);
    match (vertices? == list, absorbed.len()) {
        (true, 0) => Some(vec![Cut { labels: Gaps::of(values), ..cut }]),
        (true, merged) if merged == cut.lines.len() => {
            Some(vec![Cut { cells: absorbed.clone(), labels: absorbed, merges, ..cut }])
        }
        (false, 1..) => Some(vec![cut, Cut { merges, ..Cut::new(vertices?, absorbed) }]),
        _ => None,
    }
}

/// Takes out all the positions that nothing names.
pub fn unnamed(subject: Subject, dimension: Dimension) -> Option<Vec<Cut>> {
    let mut named = BTreeSet::new();
    for_each_name(subject, |_, axis, position| {
        if axis == dimension.axis && position < dimension.length && named.len() < MAX_LABELS {
            named.insert(position);
        }
    });
    if named.len() == MAX_LABELS {
        return None;
    }
    let starts = [0].into_iter().chain(named.iter().map(|position| position + 1));
    let ends = named.iter().copied().chain([dimension.length]);
    let gaps = Gaps::new(starts.zip(ends).map(|(start, end)| start..end));
    (1..dimension.length).contains(&gaps.len()).then(|| vec![Cut::new(dimension.axis, gaps)])
}
