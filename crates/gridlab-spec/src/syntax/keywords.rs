//! Turns `distinct A`, `tree u v` and their kin into constraints.

use gridlab_core::{Text, text};

use super::names::{View, views};
use super::statements::Keyword;
use super::terms::Term;
use crate::constraints::{Balanced, Constraint, Distinct, Graph, Group, Matches, Order};
use crate::errors::SpecError;
use crate::model::{FieldId, Format, Kind};

pub(super) fn keyword_constraints(
    format: &Format,
    patterns: &[&Matches],
    (keyword, is_all): (Keyword, bool),
    names: &[Term],
) -> Result<Vec<Constraint>, SpecError> {
    // `increasing A B` is two constraints.
    let is_each = matches!(keyword, Keyword::Order(_) | Keyword::Balanced);
    let mut constraints = Vec::new();
    for names in names.chunks(if is_each { 1 } else { names.len() }) {
        for view in views(format, &names.iter().collect::<Vec<_>>())? {
            let fields = names.iter().map(|name| view.field(name)).collect::<Result<_, _>>()?;
            let span = names[0].span.start..names[names.len() - 1].span.end;
            let made = constraint(view, patterns, (keyword, is_all), fields);
            constraints.push(made.map_err(|(cause, fix)| SpecError::new(span, cause, fix))?);
        }
    }
    Ok(constraints)
}

/// The error is a cause and a fix.
fn constraint(
    View { format, scope, .. }: View,
    patterns: &[&Matches],
    (keyword, is_all): (Keyword, bool),
    fields: Vec<FieldId>,
) -> Result<Constraint, (Text, Text)> {
    let (field, group) = (fields[0], Group::of(format, scope, is_all));
    let is_in_row = |&id: &FieldId| {
        let home = format.fields[id].scope;
        home == scope || format.scopes[scope].twins.contains(&home)
    };
    let is_integer = |id: FieldId| format.fields[id].kind == Kind::Number { places: 0 };
    match (keyword, &fields[..]) {
        (Keyword::Balanced, _) if format.fields[field].is_number() => Err((
            text!("`balanced` needs a word", "`balanced`는 단어에만 쓸 수 있습니다"),
            text!(
                "Add a line such as `{name} is [()]{{2,100}}`.",
                "`{name} is [()]{{2,100}}` 같은 줄을 추가하세요.",
                name = format.fields[field].name
            ),
        )),
        (Keyword::Balanced, _) => Ok(Constraint::Balanced(Balanced::new(field, scope, patterns))),
        _ if group.over.is_none() || !fields.iter().all(is_in_row) => Err((
            text!(
                "this needs values of one list or repeat",
                "한 목록이나 반복 안의 값에만 쓸 수 있습니다"
            ),
            text!(
                "For single values, write `a != b` or `a < b`.",
                "낱개의 값끼리는 `a != b`나 `a < b`로 적으세요."
            ),
        )),
        (Keyword::Order(relation), _) => Ok(Constraint::Order(Order { field, group, relation })),
        (Keyword::Distinct, _) if fields.len() > Distinct::MOST_FIELDS => Err((
            text!(
                "`distinct` takes at most {most} names",
                "`distinct`에는 이름을 {most}개까지 쓸 수 있습니다",
                most = Distinct::MOST_FIELDS
            ),
            text!("Leave this to a validator.", "이 조건은 검증기(validator)에 맡기세요."),
        )),
        (Keyword::Distinct, _) => Ok(Constraint::Distinct(Distinct::new(fields, group, patterns))),
        (Keyword::Graph(property), &[from, to])
            if from != to && is_integer(from) && is_integer(to) =>
        {
            Ok(Constraint::Graph(Graph { from, to, group, property, vertices: None }))
        }
        (Keyword::Graph(_), _) => Err((
            text!("an edge is two integers", "간선은 정수 두 개입니다"),
            text!(
                "Name both of its ends, as in `tree u v`.",
                "`tree u v`처럼 양 끝의 이름을 적으세요."
            ),
        )),
    }
}
