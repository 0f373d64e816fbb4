//! Takes positions out of an axis, with the rows, columns and labels that belong to them.

use std::ops::Range;

use super::gaps::Gaps;
use super::merges::Merges;
use super::rewrite::{Opening, Rewrite};
use super::{mend, words};
use crate::constraints::Property;
use crate::model::{FieldId, Values};
use crate::shrink::axis::{Along, Axis};
use crate::shrink::roles::Links;
use crate::shrink::subject::Subject;

#[derive(Clone)]
pub(crate) struct Cut {
    pub axis: Axis,
    pub gaps: Gaps,
    /// The columns that go from a square, where they are not the same as the rows.
    pub columns: Option<Gaps>,
    pub orphans: Orphans,
}

/// What becomes of a label whose position goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Orphans {
    /// It names the position before.
    Slide,
    /// Its row goes too.
    Drop,
    /// Its vertex merges with a neighbour along its first edge, which keeps a tree a tree.
    Merge,
    /// The same, along its last edge.
    MergeBackwards,
    /// The labels that go are those in the rows that go, which keeps a permutation's order.
    Rank,
    /// No label is renumbered, as they may be quantities that are only bounded by the size.
    Clamp,
    /// All the labels close up in proportion.
    Scale,
}

impl Cut {
    pub fn new(axis: Axis, gaps: impl Into<Gaps>, orphans: Orphans) -> Self {
        Self { axis, gaps: gaps.into(), columns: None, orphans }
    }

    pub fn apply(&self, subject: &Subject) -> Option<Values> {
        let Self { axis, gaps, .. } = self;
        let renumbering;
        let mut rewrite = Rewrite::new(subject);
        let size = if let Along::Size(size) = axis.along { Some(size) } else { None };
        let columns = self.columns.as_ref().unwrap_or(gaps);
        rewrite.opening = Some(Opening { size, length: axis.length, rows: gaps, columns });
        match axis.along {
            Along::Run(scope) => {
                let first = subject.children(scope, axis.nth..axis.nth + 1).start;
                gaps.ranges().flatten().for_each(|place| rewrite.drop_row(scope, first + place));
            }
            Along::Word(field) => {
                let cut = |row, word: &[u8]| (row == axis.nth).then(|| words::without(word, gaps));
                rewrite.words[field] = Some(Box::new(cut));
            }
            Along::Size(size) if self.drop_spare_edges(subject, size, &mut rewrite) => {}
            Along::Size(size) => {
                let shorter =
                    |row, old| if row == axis.nth { old - gaps.len() as i64 } else { old };
                rewrite.numbers[size] = Some(Box::new(shorter));
                renumbering = self.renumbering(subject, size, &mut rewrite)?;
                let labels = &subject.roles.labels[size];
                for &field in labels.fields.iter().filter(|_| self.orphans != Orphans::Clamp) {
                    let (rows, renumbering) = (self.rows(subject, size, field), &renumbering);
                    rewrite.numbers[field] = Some(Box::new(move |row, label| {
                        let position = self.position(label, labels.first);
                        let position = position.filter(|_| rows.contains(&row));
                        position.map_or(label, |old| labels.first + renumbering(old) as i64)
                    }));
                }
            }
        }
        let values = rewrite.finish();
        let is_renumbered = size.is_some_and(|size| !subject.roles.labels[size].fields.is_empty());
        Some(if is_renumbered { mend::without_clashes(subject, values) } else { values })
    }

    fn rows(&self, subject: &Subject, size: FieldId, field: FieldId) -> Range<usize> {
        subject.rows_under(subject.roles.scope(field), size, self.axis.nth)
    }

    /// `None` for a label that names no position, such as the -1 of a root.
    fn position(&self, label: i64, first: i64) -> Option<usize> {
        usize::try_from(label.checked_sub(first)?).ok().filter(|&at| at < self.axis.length)
    }

    /// From an old position to its new one. Drops the rows that go with the old ones.
    fn renumbering(
        &self,
        subject: &Subject,
        size: FieldId,
        rewrite: &mut Rewrite,
    ) -> Option<Box<dyn Fn(usize) -> usize + '_>> {
        let (labels, length) = (&subject.roles.labels[size], self.axis.length);
        let named = |field, row: usize| self.position(subject.numbers(field)[row], labels.first);
        let slid = |gaps: &Gaps, old: usize| old.saturating_sub(gaps.below(old + 1));
        let is_merging = matches!(self.orphans, Orphans::Merge | Orphans::MergeBackwards);
        let mut merges = Merges::new(if is_merging { length } else { 0 })?;
        match (self.orphans, labels.links) {
            (Orphans::Scale, _) => {
                let left = (length - self.gaps.len()) as u128;
                return Some(Box::new(move |old| (old as u128 * left / length as u128) as usize));
            }
            (Orphans::Rank, Links::Permutation(field)) => {
                let rows = self.rows(subject, size, field).enumerate();
                let gone = rows.filter(|(place, _)| self.gaps.contains(*place));
                let gone = Gaps::of(gone.filter_map(|(_, row)| named(field, row)).collect());
                return Some(Box::new(move |old| slid(&gone, old)));
            }
            (Orphans::Drop, _) => {
                for &field in &labels.fields {
                    let scope = subject.roles.scope(field);
                    let is_listed = scope != subject.roles.scope(size);
                    for row in self.rows(subject, size, field) {
                        if is_listed
                            && subject.roles.depth_along(scope, size) == 0
                            && named(field, row).is_some_and(|at| self.gaps.contains(at))
                        {
                            rewrite.drop_row(scope, row);
                        }
                    }
                }
            }
            (_, Links::Edges(from, to) | Links::Tree(from, to)) if is_merging => {
                let mut rows = self.rows(subject, size, from);
                let is_backwards = self.orphans == Orphans::MergeBackwards;
                while let Some(row) = if is_backwards { rows.next_back() } else { rows.next() } {
                    let Some((a, b)) = named(from, row).zip(named(to, row)) else { continue };
                    let goes = |vertex| self.gaps.contains(vertex);
                    if merges.absorb(a, b, goes) || merges.absorb(b, a, goes) {
                        rewrite.drop_row(subject.roles.scope(from), row);
                    }
                }
            }
            (_, Links::Parents(field) | Links::Permutation(field)) if is_merging => {
                for (row, own) in self.rows(subject, size, field).rev().zip((0..length).rev()) {
                    if let Some(parent) = named(field, row).filter(|_| self.gaps.contains(own)) {
                        merges.absorb(own, parent, |_| true);
                    }
                }
            }
            _ => {}
        }
        let leaders = merges.into_leaders();
        Some(Box::new(move |old| slid(&self.gaps, leaders.get(old).map_or(old, |&l| l as usize))))
    }

    /// If `size` counts the edges of a connected graph, drops those in the gaps that it can spare.
    fn drop_spare_edges(&self, subject: &Subject, size: FieldId, rewrite: &mut Rewrite) -> bool {
        let roles = &subject.roles;
        let Some(graph) = roles.graphs(Property::Connected).find(|graph| {
            roles.is_counted_by(graph.group.scope, size) && roles.labels[size].fields.is_empty()
        }) else {
            return false;
        };
        let rows = self.rows(subject, size, graph.from);
        let [from, to] = [graph.from, graph.to].map(|end| &subject.numbers(end)[rows.clone()]);
        let first = from.iter().chain(to).copied().min().unwrap_or(0);
        let last = from.iter().chain(to).copied().max().unwrap_or(0);
        let vertices = usize::try_from(last.abs_diff(first)).ok().and_then(|n| n.checked_add(1));
        let Some(mut merges) = vertices.and_then(Merges::new) else { return false };
        let mut joins = |edge: usize| {
            merges.absorb((from[edge] - first) as usize, (to[edge] - first) as usize, |_| true)
        };
        self.gaps.kept(rows.len()).flatten().for_each(|edge| _ = joins(edge));
        for edge in self.gaps.ranges().flatten().filter(|&edge| edge < rows.len() && !joins(edge)) {
            rewrite.drop_row(graph.group.scope, rows.start + edge);
        }
        true
    }
}

impl Subject<'_> {
    /// The ways to treat the labels of `axis` that are worth a try, the likeliest first.
    pub(crate) fn ways(&self, axis: &Axis) -> &'static [Orphans] {
        use Orphans::*;
        let Along::Size(size) = axis.along else { return &[Clamp] };
        let labels = &self.roles.labels[size];
        match labels.links {
            Links::Tree(..) => &[Merge, MergeBackwards],
            Links::Edges(..) => &[Slide, Drop, Merge],
            Links::Parents(_) => &[Merge, Slide, Clamp],
            Links::Permutation(_) => &[Rank, Merge],
            Links::None if labels.fields.is_empty() => &[Clamp],
            Links::None => &[Slide, Drop, Clamp],
        }
    }

    /// The positions of `axis` that no label names, if it has labels.
    pub(crate) fn unnamed(&self, axis: Axis) -> Option<Gaps> {
        let Along::Size(size) = axis.along else { return None };
        let (labels, cut) = (&self.roles.labels[size], Cut::new(axis, 0..0, Orphans::Slide));
        let all = labels.fields.iter().flat_map(|&id| &self.numbers(id)[cut.rows(self, size, id)]);
        let named = Gaps::of(all.filter_map(|&label| cut.position(label, labels.first)).collect());
        (1..axis.length).contains(&named.len()).then(|| Gaps::new(named.kept(axis.length)))
    }
}
