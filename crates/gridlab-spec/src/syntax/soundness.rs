//! Works out a spec's bounds, and refuses a spec that no input of a fair size can keep.

use gridlab_core::text;

use super::terms::too_long;
use crate::bounds::{Bounds, Fact, Interval, Ranges, least_bytes};
use crate::constraints::{Constraint, Stated};
use crate::errors::SpecError;
use crate::model::{Condition, Expr, FieldId, Format, MOST_BYTES, ROOT};

pub(super) fn bounds(format: &Format, constraints: &mut Vec<Stated>) -> Result<Bounds, SpecError> {
    let on_line = |spec_line, is_guessed| move |fact| Fact { spec_line, is_guessed, ..fact };
    let mut facts = Vec::new();
    let mut counts: Vec<FieldId> = Vec::new();
    for Stated { constraint, spec_line, is_guessed } in &*constraints {
        facts.extend(constraint.facts().into_iter().map(on_line(*spec_line, *is_guessed)));
        if let Constraint::Matches(matches) = constraint {
            let bounds = matches
                .pattern
                .counts()
                .flat_map(|counts| counts.most.iter().chain([&counts.least]));
            counts.extend(bounds.flat_map(|bound| bound.count.fields()));
        }
    }
    counts.extend((0..format.fields.len()).filter(|&field| format.is_count(field)));
    let stated = Bounds::new(format, facts.clone(), &counts).map_err(contradiction)?;
    refuse_cycles(format, &facts)?;
    for scope in &format.scopes {
        let fact =
            |count: &Expr| Fact::at_most(0.into(), count.clone(), scope.parent.unwrap_or(ROOT));
        facts.extend(scope.count().map(fact).map(on_line(scope.spec_line, false)));
    }
    refuse_unbounded(format, &stated)?;
    for Stated { constraint, spec_line, is_guessed } in &mut *constraints {
        if let Constraint::Graph(graph) = constraint {
            graph.bind(format, &stated, *is_guessed);
        }
        facts.extend(
            constraint.implied(format, &stated).into_iter().map(on_line(*spec_line, *is_guessed)),
        );
    }
    let bounds = Bounds::new(format, facts, &counts).map_err(contradiction)?;
    // A guessed comparison may have given way to firm ones.
    constraints.retain(|stated| match &stated.constraint {
        Constraint::Comparison(rule) if stated.is_guessed => {
            bounds.facts.iter().any(|fact| fact.condition == rule.condition)
        }
        _ => true,
    });
    let ranges = Ranges {
        fields: bounds.usual.clone(),
        places: vec![Interval::at_least(1); format.scopes.len()],
    };
    if least_bytes(format, &ranges) > MOST_BYTES as i128 {
        let line =
            format.scopes.get(1).map_or(format.scopes[ROOT].spec_line, |scope| scope.spec_line);
        return Err(SpecError::whole(
            text!(
                "even the smallest input would be over 16 MiB",
                "가장 작은 입력도 16 MiB를 넘습니다"
            ),
            text!("Check the counts and their lower bounds.", "개수와 그 하한을 확인하세요."),
        )
        .on_line(line));
    }
    // What is implied narrows the ranges. The vertices of a graph stay as they were stated.
    Ok(Bounds { ends: stated.ends, is_size: stated.is_size, ..bounds })
}

fn contradiction(fact: Fact) -> SpecError {
    SpecError::whole(
        text!(
            "no input can keep this line and the others",
            "이 줄과 나머지 조건을 함께 만족하는 입력이 없습니다"
        ),
        text!(
            "Check the direction of each comparison, and the other bounds of these values.",
            "부등호의 방향과, 이 값들의 다른 범위를 확인하세요."
        ),
    )
    .on_line(fact.spec_line)
}

/// Finds `a < b` with `b < a`, which narrowing would take a step at a time.
fn refuse_cycles(format: &Format, facts: &[Fact]) -> Result<(), SpecError> {
    let offset = |expr: &Expr| Some((expr.base_field()?, expr.offset()));
    // Each says that the second field exceeds the first by at least so much.
    let mut gaps = Vec::new();
    for fact in facts {
        let Condition::Compare(a, relation, b) = &fact.condition else { continue };
        let Some((a, b)) = offset(a).zip(offset(b)) else { continue };
        for (low, relation, high) in [(a, *relation, b), (b, relation.flipped(), a)] {
            let gap = (low.1 - high.1).saturating_add((!relation.holds(0, 0)).into());
            gaps.extend((!relation.holds(1, 0)).then_some((low.0, high.0, gap, fact)));
        }
    }
    // Bellman and Ford's method: values that still rise after a round for each are in a cycle.
    let (mut values, mut raised) = (vec![0i128; format.fields.len()], None);
    for _ in 0..=format.fields.len() {
        raised = None;
        for &(low, high, gap, fact) in &gaps {
            if values[high] < values[low].saturating_add(gap) {
                (values[high], raised) = (values[low].saturating_add(gap), Some(fact));
            }
        }
    }
    raised.map_or(Ok(()), |fact| Err(contradiction(fact.clone())))
}

fn refuse_unbounded(format: &Format, bounds: &Bounds) -> Result<(), SpecError> {
    let numbers = format.fields.iter().zip(&bounds.usual).filter(|(field, _)| field.is_number());
    let Some((field, range)) = numbers.into_iter().find(|(_, range)| !range.is_bounded()) else {
        return Ok(());
    };
    let name = &field.name;
    let cause = match (range.least == -Interval::FAR, range.most == Interval::FAR) {
        (true, true) => text!("{name} has no bounds", "{name} 값의 범위가 없습니다"),
        (true, false) => text!("{name} has no lower bound", "{name} 값의 하한이 없습니다"),
        (false, true) => text!("{name} has no upper bound", "{name} 값의 상한이 없습니다"),
        (false, false) => return Err(too_long(field.span.clone()).on_line(field.spec_line)),
    };
    let fix = text!(
        "After the blank line, add `1 <= {name} <= 100`, or for a word `{name} is [a-z]{{1,100}}`.",
        "빈 줄 아래에 `1 <= {name} <= 100`처럼, 단어라면 `{name} is [a-z]{{1,100}}`처럼 적으세요."
    );
    Err(SpecError::new(field.span.clone(), cause, fix).on_line(field.spec_line))
}
