//! Turns chains of comparisons into constraints.

use gridlab_core::text;

use super::chains::{Chain, Operand, Total};
use super::names::{View, views};
use super::terms::{Form, Term, number};
use crate::constraints::{Comparison, Constraint, Count, Group, Matches, Sum, Symbol};
use crate::errors::SpecError;
use crate::model::{Condition, Expr, FieldId, Format, Relation};

/// One of `chains` holds. `patterns` are those of the whole spec.
pub(super) fn comparisons(
    format: &Format,
    patterns: &[&Matches],
    line: &str,
    chains: &[Chain],
) -> Result<Vec<Constraint>, SpecError> {
    let [chain] = chains else { return either(format, line, chains) };
    let mut constraints = Vec::new();
    for (a, relation, b) in chain.pairs().filter(|(a, _, b)| a.total.is_none() && b.total.is_none())
    {
        let source =
            format!("{} {relation} {}", &line[a.term.span.clone()], &line[b.term.span.clone()]);
        for view in views(format, &[&a.term, &b.term])? {
            constraints.push(Constraint::Comparison(Comparison {
                condition: compare(view, a, relation, b)?,
                scope: view.scope,
                is_seen: a.term.is_seen() || b.term.is_seen(),
                source: source.clone(),
            }));
        }
    }
    for operand in chain.operands() {
        let Some(total) = &operand.total else { continue };
        let is_it = |other| std::ptr::eq(other, operand);
        let limits = chain.pairs().filter_map(|(a, relation, b)| match (is_it(a), is_it(b)) {
            (true, _) => Some((relation, b)),
            (_, true) => Some((relation.flipped(), a)),
            _ => None,
        });
        let limits = limits.map(|(relation, limit)| Ok((relation, plain(limit)?)));
        let limits: Vec<_> = limits.collect::<Result<_, SpecError>>()?;
        for view in views(format, &[&operand.term])? {
            constraints.push(match total {
                Total::Sum => Constraint::Sum(sum(view, &operand.term, &limits)?),
                Total::Count { symbol, is_all } => {
                    let field = view.field(&operand.term)?;
                    let group = Group::of(format, view.scope, *is_all);
                    let outside = outside(view, group, field);
                    let limits = limits
                        .iter()
                        .map(|&(relation, limit)| Ok((relation, outside.integer(limit)?)));
                    Constraint::Count(Count {
                        field,
                        group,
                        symbol: symbol_of(format, patterns, field, symbol)?,
                        limits: limits.collect::<Result<_, SpecError>>()?,
                        source: symbol.clone(),
                    })
                }
            });
        }
    }
    Ok(constraints)
}

fn plain(operand: &Operand) -> Result<&Term, SpecError> {
    operand.total.is_none().then_some(&operand.term).ok_or_else(|| {
        SpecError::new(
            operand.term.span.clone(),
            text!(
                "a `sum` or `count` cannot stand here",
                "여기에는 `sum`이나 `count`를 쓸 수 없습니다"
            ),
            text!(
                "Compare it with a number or an earlier value, with no `or`.",
                "`or` 없이, 수나 앞에 나온 값과 비교하세요."
            ),
        )
    })
}

fn compare(
    view: View,
    a: &Operand,
    relation: Relation,
    b: &Operand,
) -> Result<Condition, SpecError> {
    let (a, b) = (view.scaled(plain(a)?)?, view.scaled(plain(b)?)?);
    let places = a.places.max(b.places);
    Ok(Condition::Compare(a.at(places), relation, b.at(places)))
}

fn either(format: &Format, line: &str, chains: &[Chain]) -> Result<Vec<Constraint>, SpecError> {
    let terms: Vec<_> =
        chains.iter().flat_map(Chain::operands).map(|operand| &operand.term).collect();
    let constraint = |view: View| {
        let all = |chain: &Chain| {
            chain.pairs().map(|(a, relation, b)| compare(view, a, relation, b)).collect()
        };
        Ok(Constraint::Comparison(Comparison {
            condition: Condition::Either(chains.iter().map(all).collect::<Result<_, _>>()?),
            scope: view.scope,
            is_seen: terms.iter().any(|term| term.is_seen()),
            source: line[terms[0].span.start..terms[terms.len() - 1].span.end].to_owned(),
        }))
    };
    views(format, &terms)?.into_iter().map(constraint).collect()
}

/// What is known when a group of `field`'s rows starts.
fn outside(view: View, group: Group, field: FieldId) -> View {
    View { scope: group.outside(view.format), fields_before: field, ..view }
}

/// The total is over the outermost repeat for which the limits stay the same.
fn sum(view: View, term: &Term, limits: &[(Relation, &Term)]) -> Result<Sum, SpecError> {
    let (format, scope, each) = (view.format, view.scope, view.scaled(term)?);
    let is_in_row = |leaf: &&Expr| match **leaf {
        Expr::Field(id) => {
            let home = format.fields[id].scope;
            home == scope || format.scopes[scope].twins.contains(&home)
        }
        Expr::Place(_) => false,
        _ => true,
    };
    let mut result = Err(SpecError::new(
        term.span.clone(),
        text!(
            "`sum` adds up values of one list or repeat",
            "`sum`은 한 목록이나 반복 안의 값만 더할 수 있습니다"
        ),
        text!(
            "Write `sum N <= 200000`, or `a + b <= 10`.",
            "`sum N <= 200000`이나 `a + b <= 10`처럼 적으세요."
        ),
    ));
    let Some(&first) = each.expr.fields().first() else { return result };
    for over in format.repeats_around(scope).filter(|_| each.expr.leaves().iter().all(is_in_row)) {
        let group = Group { scope, over: Some(over) };
        let limit = |&(relation, limit): &(_, &Term)| {
            Ok((relation, outside(view, group, first).scaled(limit)?))
        };
        match limits.iter().map(limit).collect::<Result<Vec<_>, SpecError>>() {
            Ok(limits) => {
                let places = limits.iter().map(|limit| limit.1.places).fold(each.places, u32::max);
                let limits =
                    limits.into_iter().map(|(relation, limit)| (relation, limit.at(places)));
                result = Ok(Sum {
                    term: each.clone().at(places),
                    places,
                    group,
                    limits: limits.collect(),
                });
            }
            Err(error) => return result.or(Err(error)),
        }
    }
    result
}

fn symbol_of(
    format: &Format,
    patterns: &[&Matches],
    field: FieldId,
    written: &str,
) -> Result<Symbol, SpecError> {
    let value = &format.fields[field];
    let mut characters = written.chars();
    let symbol =
        match (patterns.iter().find(|matches| matches.field == field), number(written, false)) {
            (Some(matches), _) if written.chars().all(|c| matches.pattern.can_hold(c)) => {
                match (characters.next(), characters.next()) {
                    (Some(only), None) => Some(Symbol::Character(only)),
                    _ => Some(Symbol::Word(written.to_owned())),
                }
            }
            (None, Some(Form::Number { scaled, places, .. })) if places <= value.places() => {
                let scaled = scaled.saturating_mul(10i128.pow(value.places() - places));
                scaled.try_into().ok().map(Symbol::Number)
            }
            _ => None,
        };
    symbol.ok_or_else(|| {
        SpecError::whole(
            text!(
                "{name} can never hold `{written}`",
                "{name}에는 `{written}` 값이 나올 수 없습니다",
                name = value.name
            ),
            text!(
                "Count a number in a list of numbers, or a character that the value's `is` allows.",
                "수의 목록에서는 수를, 단어에서는 `is` 패턴이 허용하는 문자를 세세요."
            ),
        )
    })
}
