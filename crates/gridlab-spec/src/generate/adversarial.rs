//! Limit cases that are known to make common code slow, for a spec that has the shape for them.

use super::limits::LimitCase;
use super::maker::Maker;
use super::recipes::{Look, Push};
use crate::bounds::{Interval, Ranges};
use crate::constraints::{Constraint, Property};
use crate::model::{FieldId, Kind, ScopeId};
use crate::shapes::{Attack, Fill, Shape, Style, slow_for_dijkstra, slow_for_spfa};
use crate::spec::Spec;

/// Quadratic time in fewer items than this is no time at all.
const FEWEST_ITEMS: usize = 2000;

impl Spec {
    /// Cases for [`Spec::limit_input`] that hash tables, quicksorts and queue-based shortest paths
    /// are slow on. A spec gets those for which it has a long list or a weighted graph. Where
    /// the input is test cases, there are cases of very many, too.
    pub fn adversarial_cases(&self) -> Vec<LimitCase> {
        let suits = |attack: Attack| {
            (0..self.format.scopes.len()).any(|scope| match attack {
                Attack::Spfa => self.weighted_edges(scope).is_some(),
                Attack::Dijkstra => {
                    self.weighted_edges(scope).is_some_and(|[_, to, _]| self.may_repeat_edges(to))
                }
                _ => self.attacked(scope).into_iter().any(|field| {
                    attack.suits(
                        self.bounds.usual[field],
                        self.most_rows(scope),
                        self.is_distinct(field),
                    )
                }),
            })
        };
        let mut largest = None;
        let case = |&(name, attack): &(&str, Attack)| {
            let style = largest.get_or_insert_with(|| {
                let graph = (!self.edge_pairs().is_empty()).then_some(Shape::Connected);
                let look = Look { singles: None, graph, ..Look::new(Fill::Random, Fill::Random) };
                self.limit_style(Push::Depth(self.main_depth()), look)
            });
            let style = Style { attack: Some(attack), ..style.clone() };
            LimitCase { name: name.into(), is_largest: true, style }
        };
        Attack::NAMED
            .iter()
            .filter(|named| suits(named.1))
            .map(case)
            .chain(self.many_test_cases())
            .collect()
    }

    /// 0 for a scope that does not repeat in the largest test case.
    fn most_rows(&self, scope: ScopeId) -> usize {
        let places = vec![Interval::at_least(1); self.format.scopes.len()];
        let ranges = Ranges { fields: self.bounds.usual.clone(), places };
        let is_main = self.format.repeats_around(scope).count() == self.main_depth() + 1;
        let count = self.format.scopes[scope].count().filter(|_| is_main);
        count.map_or(0, |count| ranges.of(count).most.clamp(0, 1 << 23) as usize)
    }

    /// The integers of a long run that may come in any order, and are no ends of edges.
    fn attacked(&self, scope: ScopeId) -> Vec<FieldId> {
        let edges = self.edge_pairs();
        let is_free = |&field: &FieldId| {
            self.format.fields[field].kind == Kind::Number { places: 0 }
                && !self.bounds.is_size[field]
                && !edges.iter().any(|&(from, to)| field == from || field == to)
                && !self.rules_on(field).any(|rule| matches!(rule, Constraint::Order(_)))
        };
        let is_long = self.most_rows(scope) >= FEWEST_ITEMS;
        self.format.scopes[scope].fields().filter(|field| is_long && is_free(field)).collect()
    }

    fn may_repeat_edges(&self, to: FieldId) -> bool {
        !self.rules_on(to).any(|rule| match rule {
            Constraint::Graph(graph) => graph.property == Property::Simple,
            other => matches!(other, Constraint::Distinct(_)),
        })
    }

    /// The two ends and the weight, if there can be more edges than a tree has.
    fn weighted_edges(&self, scope: ScopeId) -> Option<[FieldId; 3]> {
        let is_here = |id: FieldId| self.format.fields[id].scope == scope;
        let (from, to) =
            self.edge_pairs().into_iter().find(|&(from, to)| is_here(from) && is_here(to))?;
        let is_weight = |&id: &FieldId| {
            let range = self.bounds.usual[id];
            !self.is_index(id) && range.most / range.least.max(1) >= 50
        };
        let weight = self.attacked(scope).into_iter().find(is_weight)?;
        let count = self.format.scopes[scope].count()?.fields();
        let is_tree =
            self.graphs().any(|graph| graph.from == from && graph.property == Property::Tree)
                || self.bounds.ends[to].1.fields() == count;
        (!is_tree).then_some([from, to, weight])
    }
}

impl Maker<'_> {
    /// The plans by which the style's attack fills the run of `scope` that starts now.
    pub fn attack_plans(&mut self, scope: ScopeId) -> Vec<(FieldId, Vec<i64>)> {
        let (spec, rows) = (self.spec, self.run_lengths[scope]);
        let Some(attack) = self.style.attack else { return Vec::new() };
        let range = |field| spec.bounds.range_given(&self.known, field);
        if matches!(attack, Attack::Spfa | Attack::Dijkstra) {
            let Some(fields @ [from, to, weight]) = spec.weighted_edges(scope) else {
                return Vec::new();
            };
            let is_connected = spec.graphs().any(|graph| graph.property == Property::Connected);
            let (vertices, weights) = (range(from).hull(range(to)), range(weight));
            let edges = match attack {
                Attack::Spfa => slow_for_spfa(vertices, weights, rows, is_connected, self.rng),
                _ => slow_for_dijkstra(vertices, weights, rows),
            };
            let column = |nth: usize| (fields[nth], edges.iter().map(|edge| edge[nth]).collect());
            return (0..3).map(column).collect();
        }
        let plan = |field: FieldId| {
            // A later list is likely the queries, which are slow if they ask for the last keys.
            let earlier = (0..scope).flat_map(|earlier| spec.attacked(earlier));
            let mut keys = earlier.filter(|&keys| range(keys) == range(field));
            let plan =
                match keys.next().filter(|_| attack.is_on_table() && !spec.is_distinct(field)) {
                    Some(keys) => {
                        let keys = self.values.columns[keys].numbers();
                        keys[keys.len() / 2..].iter().copied().cycle().take(rows).collect()
                    }
                    None => attack.list(range(field), rows, spec.is_distinct(field)),
                };
            (field, plan)
        };
        spec.attacked(scope).into_iter().map(plan).collect()
    }
}
