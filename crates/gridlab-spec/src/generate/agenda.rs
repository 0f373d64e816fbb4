//! Which facts and constraints bear on each step of making an input, worked out once.

use crate::bounds::Fact;
use crate::constraints::{Constraint, Matches, Symbol, edge_pair};
use crate::model::{Condition, Expr, FieldId, Part, Relation, ScopeId};
use crate::spec::Spec;

pub(super) struct Agenda<'a> {
    pub fields: Vec<FieldAgenda<'a>>,
    pub scopes: Vec<ScopeAgenda<'a>>,
}

#[derive(Default)]
pub(super) struct FieldAgenda<'a> {
    /// The conditions that narrow it, alone or through the values that come later.
    pub narrowing: Vec<&'a Condition>,
    /// The later values in those.
    pub later: Vec<FieldId>,
    /// The conditions that it completes, and that may leave holes in its range.
    pub tests: Vec<&'a Condition>,
    /// Constraints on groups, by index.
    pub grouped: Vec<usize>,
    pub patterns: Vec<&'a Matches>,
    /// What a `count` will put in afterwards.
    pub spared_numbers: Vec<i64>,
    pub spared_characters: Vec<char>,
}

/// Constraints are by index.
#[derive(Default)]
pub(super) struct ScopeAgenda<'a> {
    /// Those to plan when a run starts, the most demanding first.
    pub planned: Vec<usize>,
    pub edge_pair: Option<(FieldId, FieldId)>,
    /// Those whose group is a run.
    pub over: Vec<usize>,
    /// Those whose group takes in each row.
    pub keyed: Vec<usize>,
    /// Those on each row alone that are not kept by choosing within a range.
    pub repaired: Vec<usize>,
    /// Conditions on each row that bind an outer value which comes later.
    pub owed: Vec<(&'a Condition, FieldId)>,
    /// If its rows are numbers that depend on nothing later: what they must keep, besides ranges.
    pub plain_conditions: Option<Vec<&'a Condition>>,
    /// Whether its rows must be in order, so that a row off the plan changes those after it.
    pub is_ordered: bool,
    /// This scope and those in it.
    pub inner: Vec<ScopeId>,
}

impl<'a> Agenda<'a> {
    pub fn new(spec: &'a Spec) -> Self {
        let format = &spec.format;
        let facts = spec.bounds.facts.iter().filter(|fact| !is_plain_bound(&fact.condition));
        let facts: Vec<_> = facts.map(|fact| (fact, fact.condition.fields())).collect();
        let fields = (0..format.fields.len()).map(|field| field_agenda(spec, &facts, field));
        let scopes = (0..format.scopes.len()).map(|scope| ScopeAgenda {
            edge_pair: edge_pair(format, &spec.bounds, scope),
            inner: (scope..format.scopes.len()).filter(|&id| format.is_within(id, scope)).collect(),
            ..ScopeAgenda::default()
        });
        let mut agenda = Self { fields: fields.collect(), scopes: scopes.collect() };
        for (fact, fields) in &facts {
            let is_owed = |&&id: &&FieldId| {
                format.fields[id].scope != fact.scope
                    && format.fields[id].spec_line >= format.scopes[fact.scope].spec_line
            };
            agenda.scopes[fact.scope]
                .owed
                .extend(fields.iter().filter(is_owed).map(|&id| (&fact.condition, id)));
        }
        for (index, stated) in spec.constraints.iter().enumerate() {
            agenda.add(spec, index, &stated.constraint);
        }
        for (id, scope) in agenda.scopes.iter_mut().enumerate() {
            let keyed = || scope.keyed.iter().map(|&index| &spec.constraints[index].constraint);
            let is_plain = !keyed().any(|constraint| matches!(constraint, Constraint::Sum(_)))
                && scope.owed.is_empty()
                && scope.repaired.is_empty()
                && has_plain_rows(spec, id);
            scope.is_ordered = keyed().any(|constraint| matches!(constraint, Constraint::Order(_)));
            let own =
                facts.iter().filter(|(fact, _)| fact.scope == id).map(|(fact, _)| &fact.condition);
            scope.plain_conditions =
                is_plain.then(|| own.filter(|condition| !is_end(spec, id, condition)).collect());
            scope.planned.sort_by_key(|&index| match &spec.constraints[index].constraint {
                Constraint::Graph(_) => 0,
                Constraint::Distinct(distinct) => distinct.fields.len(),
                _ => usize::MAX,
            });
        }
        agenda
    }

    fn add(&mut self, spec: &Spec, index: usize, constraint: &'a Constraint) {
        match constraint {
            Constraint::Comparison(_) => return,
            Constraint::Matches(matches) => {
                return self.fields[matches.field].patterns.push(matches);
            }
            Constraint::Count(count) if count.has_ceiling() => match count.symbol {
                Symbol::Number(number) => self.fields[count.field].spared_numbers.push(number),
                Symbol::Character(character) => {
                    self.fields[count.field].spared_characters.push(character)
                }
                Symbol::Word(_) => {}
            },
            _ => {}
        }
        let (group, fields) = (constraint.group(), constraint.fields());
        let Some(over) = group.over else { return self.scopes[group.scope].repaired.push(index) };
        let home = |field: &FieldId| spec.format.fields[*field].scope;
        // Twin lists are planned together, before the first of them.
        let first = fields.iter().map(home).fold(over, usize::min);
        self.scopes[first].planned.push(index);
        self.scopes[over].over.push(index);
        self.scopes[group.scope].keyed.push(index);
        for field in fields.iter().filter(|field| home(field) == group.scope) {
            self.fields[*field].grouped.push(index);
        }
    }
}

fn has_plain_rows(spec: &Spec, id: ScopeId) -> bool {
    let (format, scope) = (&spec.format, &spec.format.scopes[id]);
    let is_plain = |part: &Part| match part {
        Part::Value(field) => format.fields[*field].is_number() && !spec.bounds.is_size[*field],
        part => matches!(part, Part::Fixed(_) | Part::EndOfLine),
    };
    let binds_later_twin = |fact: &Fact| {
        format.scopes[fact.scope].twins.contains(&id)
            && fact.condition.fields().iter().any(|&field| format.fields[field].scope == id)
    };
    scope.count().is_some()
        && scope.parts.iter().all(is_plain)
        && !spec.bounds.facts.iter().any(binds_later_twin)
}

/// Whether the condition is just one of the ends of a field of `scope`.
fn is_end(spec: &Spec, scope: ScopeId, condition: &Condition) -> bool {
    spec.format.scopes[scope].fields().any(|field| match condition.about(field) {
        Some((Relation::AtLeast, least)) => *least == spec.bounds.ends[field].0,
        Some((Relation::AtMost, most)) => *most == spec.bounds.ends[field].1,
        _ => false,
    })
}

/// Whether the field's own range already says all of it.
fn is_plain_bound(condition: &Condition) -> bool {
    let about = condition.fields().first().and_then(|&field| condition.about(field));
    matches!(about, Some((relation, Expr::Number(_))) if relation != Relation::Unequal)
}

fn field_agenda<'a>(
    spec: &Spec,
    facts: &[(&'a Fact, Vec<FieldId>)],
    field: FieldId,
) -> FieldAgenda<'a> {
    let (format, home) = (&spec.format, spec.format.fields[field].scope);
    let is_here = |fact: &Fact| {
        fact.scope == home
            || format.scopes[fact.scope].twins.contains(&home) && !fact.condition.has_place()
    };
    let mut waiting: Vec<_> = facts.iter().filter(|(fact, _)| is_here(fact)).collect();
    let mut agenda = FieldAgenda::default();
    let is_reached = |later: &[FieldId], id: &FieldId| *id == field || later.contains(id);
    while let Some(next) =
        waiting.iter().position(|(_, ids)| ids.iter().any(|id| is_reached(&agenda.later, id)))
    {
        let (fact, ids) = waiting.remove(next);
        let condition = &fact.condition;
        let is_exact = condition.about(field).is_some_and(|(relation, other)| {
            relation != Relation::Unequal && !other.fields().contains(&field)
        });
        if ids.last() == Some(&field) && !is_exact {
            agenda.tests.push(condition);
        }
        agenda.narrowing.push(condition);
        let new: Vec<_> =
            ids.iter().filter(|&id| *id > field && !agenda.later.contains(id)).collect();
        agenda.later.extend(new);
    }
    agenda
}
