//! What each value of a spec means to a cut: a size, a label of a position, or a plain quantity.

use crate::Spec;
use crate::bounds::{Fact, ends};
use crate::constraints::{Constraint, Graph, Property};
use crate::model::{Expr, FieldId, Relation, ScopeId, Values};

pub(crate) struct Roles<'a> {
    pub spec: &'a Spec,
    /// The lines of the `?` rules that the input breaks already. It is held to the others.
    waived: Vec<usize>,
    /// By field: how it, or a word's length, must compare with what comes before it in the input.
    pub limits: Vec<Vec<(Relation, Expr)>>,
    /// By field: the values that name one of its positions, if it is a size.
    pub labels: Vec<Labels>,
}

/// The vertices, indexes or coordinates that run up to one size.
#[derive(Default)]
pub(crate) struct Labels {
    pub fields: Vec<FieldId>,
    /// The label of the first position: 0 or 1.
    pub first: i64,
    pub links: Links,
}

/// How labels join positions to each other.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Links {
    #[default]
    None,
    /// Edges that have a count of their own.
    Edges(FieldId, FieldId),
    /// Edges of which one must go with each vertex.
    Tree(FieldId, FieldId),
    /// Each position names another, such as its parent.
    Parents(FieldId),
    Permutation(FieldId),
}

impl<'a> Roles<'a> {
    pub fn new(spec: &'a Spec, waived: Vec<usize>) -> Self {
        let is_held = |fact: &&Fact| !fact.is_seen && !waived.contains(&fact.spec_line);
        let firm: Vec<Fact> = spec.bounds.facts.iter().filter(is_held).cloned().collect();
        let ends = ends(&spec.format, &firm, &spec.bounds.firm);
        let limits = ends.into_iter().enumerate().map(|(field, (least, most))| {
            let scope = spec.format.fields[field].scope;
            let facts = firm.iter().filter(|fact| spec.format.sees(scope, fact.scope));
            let stated = facts.filter_map(|fact| fact.condition.about(field));
            let mut limits = vec![(Relation::AtLeast, least), (Relation::AtMost, most)];
            for limit in stated.map(|(relation, other)| (relation, other.clone())) {
                if limit.1.fields().iter().all(|&id| id < field) && !limits.contains(&limit) {
                    limits.push(limit);
                }
            }
            limits.retain(|(relation, other)| {
                other.constant().is_none() || *relation == Relation::Unequal
            });
            limits
        });
        let mut roles = Self { spec, waived, limits: limits.collect(), labels: Vec::new() };
        roles.labels = (0..spec.format.fields.len()).map(|size| roles.labels_of(size)).collect();
        roles
    }

    pub fn is_size(&self, field: FieldId) -> bool {
        self.spec.bounds.is_size[field] && self.is_integer(field)
    }

    fn is_integer(&self, field: FieldId) -> bool {
        let field = &self.spec.format.fields[field];
        field.is_number() && field.places() == 0
    }

    pub fn is_label(&self, field: FieldId) -> bool {
        self.labels.iter().any(|labels| labels.fields.contains(&field))
    }

    /// Whether a word is as long as an earlier value says.
    pub fn has_given_length(&self, field: FieldId) -> bool {
        self.limits[field].iter().any(|(relation, _)| !relation.holds(0, 1))
    }

    pub fn scope(&self, field: FieldId) -> ScopeId {
        self.spec.format.fields[field].scope
    }

    pub fn allow(&self, values: &Values) -> bool {
        self.spec.check(values, |rule| !self.waived.contains(&rule.spec_line)).is_ok()
    }

    pub fn constraints(&self) -> impl Iterator<Item = &'a Constraint> {
        let held =
            self.spec.constraints.iter().filter(|rule| !self.waived.contains(&rule.spec_line));
        held.map(|rule| &rule.constraint)
    }

    pub fn graphs(&self, property: Property) -> impl Iterator<Item = &'a Graph> {
        self.constraints().filter_map(move |constraint| match constraint {
            Constraint::Graph(graph) if graph.property == property => Some(graph),
            _ => None,
        })
    }

    pub fn is_counted_by(&self, scope: ScopeId, size: FieldId) -> bool {
        self.spec.format.scopes[scope].count().is_some_and(|count| count.fields().contains(&size))
    }

    /// How many of the repeats around `scope`, and itself, `size` counts: 2 in a square's cells.
    pub fn depth_along(&self, scope: ScopeId, size: FieldId) -> usize {
        self.spec.format.outwards(scope).filter(|&id| self.is_counted_by(id, size)).count()
    }

    /// Whether `leaf` is `size`, or a place in a list or repeat that it counts.
    pub fn follows(&self, leaf: &Expr, size: FieldId) -> bool {
        match *leaf {
            Expr::Field(field) => field == size,
            Expr::Place(scope) => self.is_counted_by(scope, size),
            _ => false,
        }
    }

    fn labels_of(&self, size: FieldId) -> Labels {
        let Spec { format, bounds, .. } = self.spec;
        let is_label = |&field: &FieldId| {
            let about = bounds.facts.iter().map(|fact| &fact.condition).filter(|condition| {
                let fields = condition.fields();
                fields.contains(&field) && fields.iter().all(|&id| id == field || id == size)
            });
            let mut leaves = about.flat_map(|c| c.leaves()).chain(bounds.ends[field].1.leaves());
            let is_waived = |fact: &Fact| {
                self.waived.contains(&fact.spec_line) && fact.condition.fields() == [size, field]
            };
            self.is_integer(field)
                && !bounds.facts.iter().any(is_waived)
                && !self.is_size(field)
                && format.sees(self.scope(field), self.scope(size))
                && leaves.any(|leaf| self.follows(leaf, size))
        };
        if !self.is_size(size) {
            return Labels::default();
        }
        let fields: Vec<_> = (size + 1..format.fields.len()).filter(is_label).collect();
        let ranges = || fields.iter().map(|&field| bounds.usual[field]);
        let is_from_one = ranges().all(|range| range.least > 0)
            || ranges().any(|range| range.most >= bounds.usual[size].most);
        Labels { first: is_from_one.into(), links: self.links(size, &fields), fields }
    }

    fn links(&self, size: FieldId, labels: &[FieldId]) -> Links {
        let stated = |property| self.graphs(property).find(|graph| labels.contains(&graph.from));
        if let Some(tree) = stated(Property::Tree) {
            return Links::Tree(tree.from, tree.to);
        }
        let scopes = &self.spec.format.scopes;
        let pair = labels.windows(2).map(|pair| (pair[0], pair[1])).find(|&(from, to)| {
            self.scope(from) == self.scope(to) && scopes[self.scope(from)].repeats()
        });
        let pair = stated(Property::Connected).map(|graph| (graph.from, graph.to)).or(pair);
        let along = labels.iter().copied().find(|&id| self.is_counted_by(self.scope(id), size));
        let is_distinct = |field| {
            self.constraints().any(|c| matches!(c, Constraint::Distinct(d) if d.fields == [field]))
        };
        match (pair, along) {
            (Some((from, to)), Some(along)) if along == from => {
                match scopes[self.scope(from)].count() == Some(&Expr::Field(size)) {
                    true => Links::None,
                    false => Links::Tree(from, to),
                }
            }
            (_, Some(along)) if is_distinct(along) => Links::Permutation(along),
            (_, Some(along)) => Links::Parents(along),
            (Some((from, to)), None) => Links::Edges(from, to),
            (None, None) => Links::None,
        }
    }
}
