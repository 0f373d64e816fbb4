//! `tree u v`, `connected u v`, `simple u v`, `acyclic u v`: the rows are the edges of a graph.

use std::hash::BuildHasher;
use std::ops::Range;

use gridlab_core::{Text, text};
use rustc_hash::FxBuildHasher;

use super::edge_list::{plan_edges, vertices};
use super::making::Context;
use super::vertices::{Labels, has_directed_cycle, leader};
use super::{Breach, Constraint, Group, Rule, first_repeat};
use crate::bounds::{Bounds, Fact};
use crate::model::{Condition, Cursor, Expr, FieldId, Format, Op, Relation};
use crate::shapes::Needs;

#[derive(Clone, Debug)]
pub(crate) struct Graph {
    pub from: FieldId,
    pub to: FieldId,
    pub group: Group,
    pub property: Property,
    /// The first and last vertex. Without firm bounds, the vertices are those that the edges span.
    pub vertices: Option<(Expr, Expr)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Property {
    Tree,
    Connected,
    /// No loop, and no edge twice in either direction.
    Simple,
    /// No cycle along the edges' directions.
    Acyclic,
}

impl Graph {
    /// Takes the vertices from the bounds of the edges' ends. Guessed rules count only for a graph
    /// that `is_guessed` itself.
    pub fn bind(&mut self, format: &Format, bounds: &Bounds, is_guessed: bool) {
        let is_firm = |id: FieldId| {
            !bounds.facts.iter().any(|fact| {
                fact.is_seen && fact.condition.fields() == [id]
                    || fact.is_guessed && !is_guessed && fact.condition.about(id).is_some()
            })
        };
        let are_firm = is_firm(self.from) && is_firm(self.to);
        let (first, last) = vertices(bounds, self.from, self.to);
        let are_known = self.group.knows(format, &first) && self.group.knows(format, &last);
        self.vertices = (are_firm && are_known).then_some((first, last));
    }

    /// The edge at fault, if one is, and the cause.
    fn fault(&self, from: &[i64], to: &[i64], at: &Cursor) -> Option<(Option<usize>, Text)> {
        if self.property == Property::Simple {
            let ends = |edge: usize| (from[edge].min(to[edge]), from[edge].max(to[edge]));
            let looped = (0..from.len()).find(|&edge| from[edge] == to[edge]);
            let cause = match looped {
                Some(_) => text!("this edge is a loop", "양 끝이 같은 간선입니다"),
                None => text!("this edge comes twice", "같은 간선이 두 번 나옵니다"),
            };
            return Some((Some(looped.or_else(|| first_repeat(0..from.len(), ends))?), cause));
        }
        let labels = Labels::of(from, to);
        let index = |label: &i64| labels.index(*label);
        let edges = from.iter().map(index).zip(to.iter().map(index));
        if self.property == Property::Acyclic {
            let cause = || text!("the edges form a cycle", "간선들이 사이클을 이룹니다");
            return has_directed_cycle(labels.count(), edges.collect()).then(|| (None, cause()));
        }
        let (mut leaders, mut joins) = ((0..labels.count() as u32).collect::<Vec<_>>(), 0);
        for (edge, (a, b)) in edges.enumerate() {
            let (a, b) = (leader(&mut leaders, a), leader(&mut leaders, b));
            if a == b && self.property == Property::Tree {
                return Some((
                    Some(edge),
                    text!("this edge closes a cycle", "이 간선이 사이클을 만듭니다"),
                ));
            }
            leaders[a.max(b) as usize] = a.min(b);
            joins += i128::from(a != b);
        }
        let needed = match &self.vertices {
            Some((first, last)) => last.value(at).saturating_sub(first.value(at)),
            None => labels.span.most - labels.span.least,
        };
        (joins < needed).then(|| {
            let vertices = needed.saturating_add(1);
            let cause = text!(
                "the edges do not connect all {vertices} vertices",
                "간선들이 정점 {vertices}개를 모두 잇지 못합니다"
            );
            (None, cause)
        })
    }
}

impl Rule for Graph {
    fn group(&self) -> Group {
        self.group
    }

    fn fields(&self) -> Vec<FieldId> {
        vec![self.from, self.to]
    }

    fn check(&self, rows: Range<usize>, at: &Cursor) -> Result<(), Breach> {
        let column = |field: FieldId| &at.values.columns[field].numbers()[rows.clone()];
        let Some((edge, cause)) = self.fault(column(self.from), column(self.to), at) else {
            return Ok(());
        };
        let row = edge.map_or(rows.end.saturating_sub(1), |edge| rows.start + edge);
        Err(Breach { field: self.to, row, cause })
    }

    fn implied(&self, format: &Format, bounds: &Bounds) -> Vec<Fact> {
        let (first, last) = vertices(bounds, self.from, self.to);
        let tree_edges = last.with(Op::Subtract, first);
        let vertices = tree_edges.clone().with(Op::Add, 1);
        let pairs = vertices.with(Op::Multiply, tree_edges.clone()).with(Op::Divide, 2);
        let fits_in = |room| self.group.fits_in(room, &self.fields(), format, bounds);
        let rows = self.group.rows(format).filter(|_| self.vertices.is_some());
        let enough =
            rows.map(|rows| Fact::at_most(tree_edges.clone(), rows, self.group.outside(format)));
        let (from, to) = (Expr::Field(self.from), Expr::Field(self.to));
        let no_loop = Fact::new(Condition::Compare(from, Relation::Unequal, to), self.group.scope);
        match self.property {
            Property::Tree => fits_in(tree_edges).into_iter().chain(enough).collect(),
            Property::Connected => enough.into_iter().collect(),
            Property::Simple => fits_in(pairs).into_iter().chain([no_loop]).collect(),
            Property::Acyclic => vec![no_loop],
        }
    }

    fn plan(&self, rows: usize, context: &mut Context) {
        let mut needs = Needs::default();
        for constraint in context.constraints_on(&self.fields()) {
            let Constraint::Graph(Graph { property, .. }) = constraint else { continue };
            needs.connected |= matches!(property, Property::Tree | Property::Connected);
            needs.simple |= *property == Property::Simple;
            needs.directed |= *property == Property::Acyclic;
        }
        plan_edges((self.from, self.to), rows, needs, context);
    }

    fn key(&self, at: &Cursor) -> Option<u64> {
        let (a, b) = (at.number(self.from), at.number(self.to));
        (self.property == Property::Simple).then(|| FxBuildHasher.hash_one((a.min(b), a.max(b))))
    }
}
