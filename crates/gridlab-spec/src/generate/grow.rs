//! An input of the same shape, with its counts at the limits.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::limits::MOST_STEPS;
use super::maker::follow;
use super::recipes::{Look, Push};
use super::template::{FieldGrowth, Growth, Template};
use crate::bounds::Interval;
use crate::model::{Column, Cursor, Expr, FieldId, Part, Relation, Visitor, saturated, walk};
use crate::shapes::{Fill, Shape};
use crate::spec::Spec;

impl Spec {
    /// A valid input under 16 MiB that is like `input`, with its counts at their limits. A sorted
    /// list stays sorted, a path stays a path, and a pattern repeats. Of many test cases, the
    /// first grows.
    ///
    /// `None` if `input` is not valid, or if its shape does not fit the constraints at that size.
    pub fn grown(&self, input: &[u8]) -> Option<Vec<u8>> {
        let mut template = Template::read(self, input)?;
        let (sizes, main) = (self.sizes(), self.main_depth());
        let counts = sizes.iter().filter(|&&id| self.bounds.is_size[id] && self.depth(id) >= main);
        let largest = counts.rev().max_by_key(|&&id| template.values.columns[id].span().most);
        let push = Push::Depth(largest.map_or(main, |&id| self.depth(id)));
        let mut style = self.limit_style(push, Look::new(Fill::Random, Fill::Random));
        for field in self.amounts() {
            let Column::Numbers(all) = &mut template.values.columns[field] else { continue };
            let (Some(&old @ 1..), new) = (all.iter().max(), self.bounds.usual[field].most) else {
                continue;
            };
            all.iter_mut()
                .for_each(|one| *one = saturated(i128::from(*one) * new / i128::from(old)));
        }
        let growth = self.growth(&template, &sizes);
        for (field, own) in growth.fields.iter().enumerate() {
            // Copies of a word would not differ.
            if own.is_distinct && !self.format.fields[field].is_number() && !self.is_grid(field) {
                template.free[field] = 0..usize::MAX;
            }
        }
        template.growth = Some(growth);
        if let Some(((from, to), shape)) = self.graph_shape(&template) {
            (template.free[from], template.free[to]) = (0..usize::MAX, 0..usize::MAX);
            style.graph = Some(shape);
        }
        let rng = &mut Rng::with_seed(0);
        follow(self, &style, Some(&template), rng, MOST_STEPS).or_else(|| {
            // Copies of a row break a rule such as `distinct x y` or `distinct all A`, which the style can keep.
            let joint = self.constraints.iter().map(|stated| &stated.constraint).filter(|rule| {
                let group = rule.group();
                group.over.is_some_and(|over| over != group.scope || rule.fields().len() > 1)
            });
            joint.flat_map(|rule| rule.fields()).for_each(|id| template.free[id] = 0..usize::MAX);
            follow(self, &style, Some(&template), rng, MOST_STEPS)
        })
    }

    fn growth(&self, template: &Template, sizes: &[FieldId]) -> Growth {
        let (format, values) = (&self.format, &template.values);
        let mut ranges = RangeNotes { spec: self, ranges: vec![Vec::new(); format.fields.len()] };
        walk(format, values, &mut ranges);
        let field = |(field, ranges): (FieldId, Vec<Interval>)| {
            let column = &values.columns[field];
            let kinds = FxHashSet::from_iter((0..column.len()).map(|row| column.key(row))).len();
            FieldGrowth {
                is_size: sizes.contains(&field),
                is_smooth: match column {
                    Column::Numbers(all) => is_smooth(all),
                    Column::Words(all) => is_smooth(all.bytes(0..column.len())),
                },
                is_distinct: kinds > 2 && 10 * kinds >= 9 * column.len(),
                ranges,
            }
        };
        let fields: Vec<_> = ranges.ranges.into_iter().enumerate().map(field).collect();
        let is_stretched = |scope| {
            let has_smooth_picks = |part: &Part| matches!(*part, Part::OneOf { choice, .. } if is_smooth(&values.picks[choice]));
            let mut all = format.fields.iter().zip(&fields);
            all.any(|(field, own)| own.is_smooth && format.is_within(field.scope, scope))
                || format.scopes[scope].parts.iter().any(has_smooth_picks)
        };
        Growth { is_stretched: (0..format.scopes.len()).map(is_stretched).collect(), fields }
    }

    /// The ends of the template's edges and their shape, unless they can be copied as other
    /// values are.
    fn graph_shape(&self, template: &Template) -> Option<((FieldId, FieldId), Shape)> {
        self.edge_pairs().into_iter().find_map(|(from, to)| {
            let rows = *template.values.runs[self.format.fields[from].scope].first()? as usize;
            let ends = |id: FieldId| template.values.columns[id].numbers().get(..rows);
            let range = |id: FieldId| template.growth.as_ref()?.fields[id].ranges.first().copied();
            let vertices = range(from)
                .unwrap_or(self.bounds.usual[from])
                .hull(range(to).unwrap_or(self.bounds.usual[to]));
            let vertex = |&label: &i64| u32::try_from(i128::from(label) - vertices.least).ok();
            let edges = ends(from)?.iter().zip(ends(to)?).map(|(a, b)| vertex(a).zip(vertex(b)));
            let edges: Vec<_> = edges.collect::<Option<_>>()?;
            let shape =
                Shape::nearest(&edges, u32::try_from(vertices.most - vertices.least + 1).ok()?);
            let has_few = 2 * FxHashSet::from_iter(&edges).len() < edges.len();
            (self.graphs().any(|graph| graph.from == from) || !has_few)
                .then_some(((from, to), shape))
        })
    }

    /// What the earlier values and the places say of `field`'s range.
    fn earlier_limits(&self, field: FieldId) -> impl Iterator<Item = (Relation, &Expr)> {
        let (least, most) = &self.bounds.ends[field];
        let facts = self
            .bounds
            .facts
            .iter()
            .filter(move |fact| fact.scope == self.format.fields[field].scope);
        let stated = facts.filter_map(move |fact| fact.condition.about(field));
        let all = stated.chain([(Relation::AtLeast, least), (Relation::AtMost, most)]);
        all.filter(move |(relation, other)| {
            *relation != Relation::Unequal
                && other.constant().is_none()
                && other.fields().iter().all(|&id| id < field)
        })
    }

    pub(super) fn range_at(&self, field: FieldId, at: &Cursor) -> Interval {
        self.earlier_limits(field).fold(self.bounds.usual[field], |range, (relation, other)| {
            range.related(relation, Interval::point(other.value(at)))
        })
    }
}

struct RangeNotes<'a> {
    spec: &'a Spec,
    ranges: Vec<Vec<Interval>>,
}

impl Visitor for RangeNotes<'_> {
    type Stop = Infallible;

    fn value(&mut self, field: FieldId, at: &Cursor) -> ControlFlow<Infallible> {
        if self.spec.earlier_limits(field).next().is_some() {
            self.ranges[field].push(self.spec.range_at(field, at));
        }
        Continue(())
    }
}

/// Whether the items change, and seldom turn from rising to falling or back.
fn is_smooth<T: Ord>(items: &[T]) -> bool {
    let steps = items.windows(2).map(|pair| pair[0].cmp(&pair[1]));
    let mut directions: Vec<_> = steps.filter(|step| step.is_ne()).collect();
    directions.dedup();
    (1..=1 + items.len() / 8).contains(&directions.len())
}
