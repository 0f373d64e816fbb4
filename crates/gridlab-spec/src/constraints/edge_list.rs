//! Two values of a row as the ends of an edge, whether or not the spec says that they are.

use super::{Constraint, Context};
use crate::bounds::{Bounds, relations};
use crate::model::{Expr, FieldId, Format, Kind, Op, ScopeId};
use crate::shapes::{Needs, Shape, edges};

/// The range that holds both ends of an edge.
pub(super) fn vertices(bounds: &Bounds, from: FieldId, to: FieldId) -> (Expr, Expr) {
    let ((first, last), other) = (bounds.ends[from].clone(), bounds.ends[to].clone());
    (first.with(Op::Min, other.0), last.with(Op::Max, other.1))
}

/// The only two integers of a repeat that go up to the same value, as in `1 <= u, v <= N`.
pub(crate) fn edge_pair(
    format: &Format,
    bounds: &Bounds,
    scope: ScopeId,
) -> Option<(FieldId, FieldId)> {
    let is_vertex = |&id: &FieldId| {
        format.fields[id].kind == Kind::Number { places: 0 }
            && !bounds.ends[id].1.fields().is_empty()
    };
    let vertices: Vec<_> = format.scopes[scope].fields().filter(is_vertex).collect();
    let last = |id: FieldId| bounds.ends[id].1.fields().into_iter().min();
    let mut pairs = vertices.windows(2).filter(|pair| last(pair[0]) == last(pair[1]));
    let pair = pairs.next().filter(|_| format.scopes[scope].repeats())?;
    pairs.next().is_none().then_some((pair[0], pair[1]))
}

/// Plans the style's graph, unless an end has a plan already.
pub(crate) fn plan_edges(
    (from, to): (FieldId, FieldId),
    rows: usize,
    mut needs: Needs,
    context: &mut Context,
) {
    let range = context.range(from).hull(context.range(to));
    if range.is_empty() || !context.plans[from].is_empty() || !context.plans[to].is_empty() {
        return;
    }
    let between = relations(&context.bounds.facts, from, to);
    let is_distinct = |fields: &[FieldId]| {
        context
            .constraints_on(fields)
            .any(|constraint| matches!(constraint, Constraint::Distinct(_)))
    };
    needs.simple |= is_distinct(&[from, to]);
    let is_to_parent = is_distinct(&[from]) || context.range(from).least > range.least;
    needs.directed |= is_to_parent || is_distinct(&[to]) || context.range(to).least > range.least;
    let vertices = u32::try_from(range.most - range.least + 1).unwrap_or(u32::MAX);
    let shape = context.style.graph.unwrap_or(Shape::Random);
    for (a, b) in edges(shape, vertices, rows, needs, context.rng) {
        let (a, b) = if is_to_parent { (b, a) } else { (a, b) };
        let (a, b) =
            if between.iter().all(|relation| relation.holds(a, b)) { (a, b) } else { (b, a) };
        context.plans[from].push((range.least + i128::from(a)) as i64);
        context.plans[to].push((range.least + i128::from(b)) as i64);
    }
}
