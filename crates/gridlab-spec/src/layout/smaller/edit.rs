//! Writes an input again with positions taken out and values changed, keeping its counts true.

use std::ops::Range;

use crate::layout::grammar::Grammar;
use crate::layout::merges::Merges;
use crate::layout::rules::Rules;
use crate::layout::token::{Key, Printer};
use crate::layout::walk::{Axis, Event, Item, Scope, Value, walk};

/// A set of positions on an axis.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gaps {
    /// In order, each with the number of positions in those before it.
    ranges: Vec<(Range<i64>, i64)>,
}

impl Gaps {
    /// `ranges` are in order and do not overlap.
    pub fn new(ranges: impl IntoIterator<Item = Range<i64>>) -> Self {
        let mut gaps = Self::default();
        for range in ranges.into_iter().filter(|range| !range.is_empty()) {
            let before = gaps.len();
            match gaps.ranges.last_mut() {
                Some((last, _)) if last.end == range.start => last.end = range.end,
                _ => gaps.ranges.push((range, before)),
            }
        }
        gaps
    }

    pub fn of(mut positions: Vec<i64>) -> Self {
        positions.sort_unstable();
        positions.dedup();
        Self::new(positions.into_iter().map(|position| position..position + 1))
    }

    pub fn len(&self) -> i64 {
        self.ranges.last().map_or(0, |(range, before)| before + range.end - range.start)
    }

    /// Whether `position` is in the set, and how many below it are.
    pub fn locate(&self, position: i64) -> (bool, i64) {
        let after = self.ranges.partition_point(|(range, _)| range.start <= position);
        self.ranges[..after].last().map_or((false, 0), |(range, before)| {
            (position < range.end, before + position.min(range.end) - range.start)
        })
    }
}

/// Positions to take out of one axis. The three sets are usually the same, but a square may lose
/// row 2 with column 5, and a tree its third edge with vertex 7.
#[derive(Clone, Debug)]
pub struct Cut {
    pub axis: Axis,
    pub lines: Gaps,
    pub cells: Gaps,
    /// The coordinates that go, so that those above them shift down.
    pub labels: Gaps,
    /// What stands in for a label that goes, if not its lower neighbour.
    pub merges: Merges,
}

impl Cut {
    pub fn new(axis: Axis, gaps: Gaps) -> Self {
        Self {
            axis,
            lines: gaps.clone(),
            cells: gaps.clone(),
            labels: gaps,
            merges: Merges::default(),
        }
    }

    pub fn range(axis: Axis, range: Range<i64>) -> Self {
        Self::new(axis, Gaps::new([range]))
    }

    fn removes(&self, item: Item) -> bool {
        let gaps = if item.is_cell { &self.cells } else { &self.lines };
        let (is_gone, below) = gaps.locate(item.position);
        // Of `N - 1` items, none lies at the first position, whichever that becomes.
        is_gone || item.index < below * item.times
    }

    /// Where `position` ends up, on an axis that had `length` positions.
    fn relabel(&mut self, position: i64, length: i64) -> i64 {
        let position = self.merges.root(position);
        let (is_gone, below) = self.labels.locate(position);
        (position - below - i64::from(is_gone)).min(length - self.lines.len() - 1).max(0)
    }
}

/// An input that fits a grammar.
#[derive(Clone, Copy)]
pub struct Subject<'s> {
    pub grammar: &'s Grammar,
    pub rules: &'s Rules,
    pub input: &'s [u8],
}

impl Subject<'_> {
    /// The axis and the position that `value` names, if it is a coordinate or a label.
    pub fn target(&self, value: Value, scope: &Scope) -> Option<(Axis, i64)> {
        let bound = self.rules[value.field].bound?;
        let position = value.key.number()? - bound.base;
        (position >= 0).then(|| (scope.axis(bound.by), position))
    }

    /// `change` gives the new key of each value that is to have one.
    pub fn rewrite(
        &self,
        mut cuts: Vec<Cut>,
        mut change: impl FnMut(Value) -> Option<Key>,
    ) -> Vec<u8> {
        let mut printer = Printer::default();
        // How many of the items that are open lie in a removed one.
        let mut hidden = 0;
        walk(self.grammar, self.input, |event, scope| match event {
            Event::BeginItem(item) => {
                let is_removed = |cut: &Cut| cut.axis == item.axis && cut.removes(item);
                hidden += usize::from(hidden > 0 || cuts.iter().any(is_removed));
            }
            Event::EndItem => hidden = hidden.saturating_sub(1),
            _ if hidden > 0 => {}
            Event::Value(value) => {
                let changed = Value { key: change(value).unwrap_or(value.key), ..value };
                match self.renumber(changed, scope, &mut cuts).map_or(changed.key, Key::from) {
                    key if key == value.key => printer.write(value.text),
                    key => printer.write(&self.rules[value.field].spell(key)),
                }
            }
            Event::Literal(text) => printer.write(text),
            Event::Gap => printer.gap(),
            Event::EndLine => printer.end_line(),
            Event::EndRepeat { .. } => {}
        });
        printer.finish(self.grammar.trim_blank_lines)
    }

    /// The number that `value` becomes, if it counts or names what is cut.
    fn renumber(&self, value: Value, scope: &Scope, cuts: &mut [Cut]) -> Option<i64> {
        let own = cuts.iter().find(|cut| cut.axis == Axis::Number(value.offset));
        if let Some(cut) = own {
            return Some(value.key.number()? - cut.lines.len());
        }
        let bound = self.rules[value.field].bound?;
        let (axis, position) = self.target(value, scope)?;
        let cut = cuts.iter_mut().find(|cut| cut.axis == axis)?;
        Some(cut.relabel(position, scope.number(bound.by)?) + bound.base)
    }
}
