//! Constraints as a spec writes them.

use super::{Constraint, Group, Place, Property, Symbol};
use crate::model::{Condition, Expr, FieldId, Format, Relation, number_text};

impl Constraint {
    pub fn text(&self, format: &Format) -> String {
        let (fields, group) = (self.fields(), self.group());
        let names = Vec::from_iter(fields.iter().map(|&id| &*format.fields[id].name)).join(" ");
        let all = if group == Group::of(format, group.scope, false) { "" } else { "all " };
        let limited = |total: String, limits: &[(Relation, Expr)]| {
            let each = limits
                .iter()
                .map(|(relation, limit)| format!("{total} {relation} {}", format.expr_text(limit)));
            Vec::from_iter(each).join("; ")
        };
        match self {
            Constraint::Comparison(rule) => condition_text(format, &rule.condition, rule.is_seen),
            Constraint::Matches(rule) => format!("{names} is {}", rule.source),
            Constraint::Balanced(_) => format!("balanced {names}"),
            Constraint::Distinct(_) => format!("distinct {all}{names}"),
            Constraint::Order(rule) => match rule.relation {
                Relation::Below => format!("increasing {all}{names}"),
                Relation::AtMost => format!("nondecreasing {all}{names}"),
                Relation::Above => format!("decreasing {all}{names}"),
                _ => format!("nonincreasing {all}{names}"),
            },
            Constraint::Graph(rule) => match rule.property {
                Property::Tree => format!("tree {all}{names}"),
                Property::Connected => format!("connected {all}{names}"),
                Property::Simple => format!("simple {all}{names}"),
                Property::Acyclic => format!("acyclic {all}{names}"),
            },
            Constraint::Count(rule) => {
                let quote = if matches!(rule.symbol, Symbol::Number(_)) { "" } else { "\"" };
                limited(
                    format!("count {quote}{}{quote} in {all}{names}", rule.source),
                    &rule.limits,
                )
            }
            Constraint::Sum(rule) => {
                limited(format!("sum {}", format.expr_text(&rule.term)), &rule.limits)
            }
            Constraint::Cells(rule) => {
                let value = rule
                    .value
                    .as_ref()
                    .map(|value| value_text(format, rule.field, value))
                    .unwrap_or_default();
                match rule.place {
                    Place::First => format!("first {all}{names} = {value}"),
                    Place::Last => format!("last {all}{names} = {value}"),
                    Place::Border => format!("border {names} = {value}"),
                    Place::Diagonal => format!("diagonal {names} = {value}"),
                    Place::BelowDiagonal => format!("symmetric {names}"),
                }
            }
        }
    }
}

/// `is_seen` puts a `?` after a number that stands alone.
fn condition_text(format: &Format, condition: &Condition, is_seen: bool) -> String {
    match condition {
        Condition::Compare(a, relation, b) => {
            let side = |own: &Expr, other: &Expr| match (own, other) {
                (Expr::Number(_), &Expr::Field(field)) if format.fields[field].is_number() => {
                    value_text(format, field, own) + if is_seen { "?" } else { "" }
                }
                _ => format.expr_text(own),
            };
            format!("{} {relation} {}", side(a, b), side(b, a))
        }
        Condition::Either(options) => {
            let all = |all: &Vec<_>| {
                Vec::from_iter(all.iter().map(|one| condition_text(format, one, is_seen)))
                    .join(" and ")
            };
            Vec::from_iter(options.iter().map(all)).join(" or ")
        }
    }
}

/// As a number of `field`, or a character of it.
fn value_text(format: &Format, field: FieldId, value: &Expr) -> String {
    match (value.constant(), &format.fields[field]) {
        (Some(number), field) if field.is_number() => number_text(number, field.places()),
        (Some(code), _) => format!("\"{}\"", char::from(code as u8)),
        (None, _) => format.expr_text(value),
    }
}
