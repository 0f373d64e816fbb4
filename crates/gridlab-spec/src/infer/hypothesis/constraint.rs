//! Each invariant as a constraint of the model, which is what checks it.

use std::iter::once;

use super::Invariant;
use crate::constraints::{
    self, Balanced, Cells, Comparison, Constraint, Count, Distinct, Graph, Group, Matches, Order,
    Place, Property, Stated, Symbol,
};
use crate::infer::layout::{Layout, Sample};
use crate::model::{Condition, Expr, FieldId, Format, Op, Relation, parse_number};

/// For each row that has `field`.
pub fn comparison(
    format: &Format,
    field: FieldId,
    condition: Condition,
    is_seen: bool,
) -> Constraint {
    let scope = format.fields[field].scope;
    Constraint::Comparison(Comparison { condition, scope, is_seen, source: String::new() })
}

impl Invariant {
    pub fn is_kept(&self, layout: &Layout, sample: &Sample) -> bool {
        let holds = |invariant: &Self| {
            let constraint = invariant.constraint(&layout.format, &[]);
            let stated = Stated { constraint, spec_line: 0, is_guessed: false };
            constraints::holds(&layout.format, once(&stated), &sample.values)
        };
        let is_vertex = |end, vertices, first: i64| {
            holds(&Self::Compare(end, Relation::AtLeast, i128::from(first).into()))
                && holds(&Self::Compare(
                    end,
                    Relation::AtMost,
                    Expr::Field(vertices).plus((first - 1).into()),
                ))
        };
        holds(self)
            && match *self {
                Self::Connected(u, v, vertices, first) => {
                    [u, v].into_iter().all(|end| is_vertex(end, vertices, first))
                }
                _ => true,
            }
    }

    /// `patterns` only help to make inputs.
    pub fn constraint(&self, format: &Format, patterns: &[&Matches]) -> Constraint {
        let (field, value) = (self.field(), &format.fields[self.field()]);
        let (own, group) = (Expr::Field(field), Group::of(format, value.scope, false));
        let table = Group::of(format, value.scope, format.scopes[value.scope].is_list);
        let compare =
            |a, relation, b| comparison(format, field, Condition::Compare(a, relation, b), false);
        let graph = |from, property, vertices| {
            Constraint::Graph(Graph { from, to: field, group, property, vertices })
        };
        let cells = |place, value| {
            Constraint::Cells(Cells { field, group: table, place, value, source: String::new() })
        };
        let number = |symbol: &str| {
            parse_number(symbol.as_bytes(), value.places()).filter(|_| value.is_number())
        };
        let letter = |symbol: &str| symbol.chars().next().unwrap_or_default();
        match self {
            Self::Compare(_, relation, other) => match (relation, other.base(), other.offset()) {
                (Relation::AtMost, base @ Expr::Field(_), -1) => {
                    compare(own, Relation::Below, base.clone())
                }
                (Relation::AtLeast, base @ Expr::Field(_), 1) => {
                    compare(own, Relation::Above, base.clone())
                }
                _ => compare(own, *relation, other.clone()),
            },
            &Self::Remainder(_, divisor, rest) => compare(
                own.with(Op::Remainder, i128::from(divisor)),
                Relation::Equal,
                i128::from(rest).into(),
            ),
            &Self::Sorted(_, relation) => Constraint::Order(Order { field, group, relation }),
            Self::Distinct(_) => Constraint::Distinct(Distinct::new(vec![field], group, patterns)),
            &Self::DistinctPairs(left, _) => {
                Constraint::Distinct(Distinct::new(vec![left, field], group, patterns))
            }
            &Self::Simple(left, _) => graph(left, Property::Simple, None),
            &Self::Acyclic(left, _) => graph(left, Property::Acyclic, None),
            &Self::Connected(left, _, vertices, first) => {
                let last = Expr::Field(vertices).plus((first - 1).into());
                let has_tree_edges = format.run_of(field).and_then(|run| run.count())
                    == Some(&Expr::Field(vertices).plus(-1));
                let property = if has_tree_edges { Property::Tree } else { Property::Connected };
                graph(left, property, Some((i128::from(first).into(), last)))
            }
            Self::Occurs(_, symbol, times) => Constraint::Count(Count {
                field,
                group: table,
                symbol: number(symbol).map_or(Symbol::Character(letter(symbol)), Symbol::Number),
                limits: vec![times.map_or((Relation::AtLeast, 1.into()), |times| {
                    (Relation::Equal, (times as i128).into())
                })],
                source: symbol.clone(),
            }),
            Self::Balanced(_) => Constraint::Balanced(Balanced::new(field, value.scope, patterns)),
            Self::Symmetric(_) => cells(Place::BelowDiagonal, None),
            Self::Cells(_, place, symbol) => cells(
                *place,
                Some(number(symbol).map_or(u32::from(letter(symbol)).into(), i128::from).into()),
            ),
        }
    }
}
