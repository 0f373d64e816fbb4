//! What each value of a spec seems to be for, which decides how it is best chosen.

use crate::constraints::{Constraint, Graph, edge_pair};
use crate::model::{FieldId, Part, ROOT, ScopeId};
use crate::spec::Spec;

impl Spec {
    /// How many lists and repeats hold the field.
    pub(super) fn depth(&self, field: FieldId) -> usize {
        self.format.repeats_around(self.format.fields[field].scope).count()
    }

    /// Whether it is a word whose length is free to choose.
    pub(super) fn stretches(&self, field: FieldId) -> bool {
        self.constraints.iter().any(|stated| {
            matches!(&stated.constraint, Constraint::Matches(m) if m.field == field && m.pattern.stretches())
        })
    }

    /// Whether its upper bound is another value, as a vertex's or a position's is.
    pub(super) fn is_index(&self, field: FieldId) -> bool {
        !self.bounds.ends[field].1.fields().is_empty()
    }

    /// The repeat that runs through separate test cases, if the input is nothing else.
    pub(crate) fn test_cases(&self) -> Option<ScopeId> {
        let format = &self.format;
        let (count, id) = match format.scopes[ROOT].parts[..] {
            [Part::Value(count), Part::EndOfLine, Part::Repeat(id)] => (Some(count), id),
            [Part::Repeat(id)] if format.scopes[id].count().is_none() => (None, id),
            _ => return None,
        };
        let is_named_so = count.is_some_and(|count| {
            let name = format.fields[count].name.to_lowercase();
            matches!(&*name, "t" | "tc")
                || ["test", "case", "테스트"].iter().any(|word| name.contains(word))
        });
        let is_line = |part: &&Part| match part {
            Part::Repeat(inner) => !format.scopes[*inner].is_list,
            _ => matches!(part, Part::EndOfLine | Part::OneOf { .. }),
        };
        let is_used = count.is_some_and(|count| {
            self.bounds.ends.iter().any(|end| end.1.fields().contains(&count))
        });
        let has_lines = format.scopes[id].parts.iter().filter(is_line).count() > 1;
        (is_named_so || has_lines && !is_used).then_some(id)
    }

    /// The depth of the sizes that most cases push: inside the test case, if there are test cases.
    pub(super) fn main_depth(&self) -> usize {
        self.test_cases().is_some().into()
    }

    pub(super) fn sizes(&self) -> Vec<FieldId> {
        (0..self.format.fields.len())
            .filter(|&id| self.bounds.is_size[id] || self.stretches(id))
            .collect()
    }

    /// Whether the number of a scope's rows depends on `field`.
    pub(super) fn counts(&self, field: FieldId, scope: ScopeId) -> bool {
        self.format.scopes[scope].count().is_some_and(|count| count.fields().contains(&field))
    }

    /// The numbers that stand in for sizes where a test case has none, as N does in "the Nth prime".
    pub(super) fn amounts(&self) -> Vec<FieldId> {
        let main = self.main_depth();
        let has_sizes = self.sizes().into_iter().any(|id| self.depth(id) >= main);
        let is_amount = |&id: &FieldId| {
            self.format.fields[id].is_number()
                && self.depth(id) == main
                && !self.is_kind(id)
                && !self.is_index(id)
        };
        (0..self.format.fields.len()).filter(|id| !has_sizes && is_amount(id)).collect()
    }

    /// The constraints that are about `field` alone.
    pub(super) fn rules_on(&self, field: FieldId) -> impl Iterator<Item = &Constraint> {
        let all = self.constraints.iter().map(|stated| &stated.constraint);
        all.filter(move |rule| rule.fields() == [field])
    }

    pub(super) fn is_distinct(&self, field: FieldId) -> bool {
        self.rules_on(field).any(|rule| matches!(rule, Constraint::Distinct(_)))
    }

    pub(crate) fn graphs(&self) -> impl Iterator<Item = &Graph> {
        self.constraints.iter().filter_map(|stated| match &stated.constraint {
            Constraint::Graph(graph) => Some(graph),
            _ => None,
        })
    }

    /// The pairs of values that are the ends of edges, or may be.
    pub(super) fn edge_pairs(&self) -> Vec<(FieldId, FieldId)> {
        let likely = (0..self.format.scopes.len())
            .filter_map(|id| edge_pair(&self.format, &self.bounds, id));
        self.graphs().map(|graph| (graph.from, graph.to)).chain(likely).collect()
    }

    /// Whether it has few values, so that they are kinds more than amounts.
    pub(super) fn is_kind(&self, field: FieldId) -> bool {
        let range = self.bounds.usual[field];
        self.format.fields[field].is_number() && range.most - range.least < 5
    }

    /// Whether it is a cell of a grid, or a row of one.
    pub(crate) fn is_grid(&self, field: FieldId) -> bool {
        let depth =
            self.depth(field) - usize::from(self.test_cases().is_some() && self.depth(field) > 0);
        match self.format.fields[field].is_number() {
            true => {
                depth > 1
                    && self.format.scopes[self.format.fields[field].scope].is_list
                    && !self.is_index(field)
            }
            false => {
                depth > 0
                    && !self.stretches(field)
                    && self.bounds.usual[field].most > 5
                    && self.is_index(field)
            }
        }
    }
}
