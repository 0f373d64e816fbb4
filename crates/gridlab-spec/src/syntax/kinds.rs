//! Completes a format from its constraints: which values are words or decimals, and the counts.

use std::ops::Range;

use gridlab_core::text;

use super::format::WrittenCount;
use super::names::{View, known, named};
use super::statements::Statement;
use super::terms::{Form, Reader};
use super::tokens::{Thousands, tokens};
use crate::constraints::Matches;
use crate::errors::SpecError;
use crate::model::{FieldId, Format, Kind, Part, ROOT};
use crate::pattern::{self, Bound, Counts, PatternError};

/// A value with an `is` is a word, and one with a decimal bound has that many places.
pub(super) fn set_kinds(format: &mut Format, statement: &Statement) -> Result<(), SpecError> {
    match statement {
        Statement::Is { names, .. } => {
            for name in names {
                known(format, name)?.into_iter().for_each(|id| format.fields[id].kind = Kind::Word);
            }
        }
        Statement::Compare(chains) => {
            for chain in chains.iter().filter(|chain| chain.operands().all(|o| o.total.is_none())) {
                let view = View { format, scope: ROOT, fields_before: 0 };
                let numbers =
                    chain.operands().filter_map(|operand| view.scaled(&operand.term).ok());
                let most = numbers.map(|number| number.places).max().unwrap_or(0);
                let names = chain.operands().filter_map(|operand| match &operand.term.form {
                    Form::Size(inner) => inner.name(),
                    _ => operand.term.name(),
                });
                for id in names.flat_map(|name| named(format, name)).collect::<Vec<_>>() {
                    if let Kind::Number { places } = &mut format.fields[id].kind {
                        *places = most.max(*places);
                    }
                }
            }
        }
        Statement::Keyword { .. } | Statement::Cells(_) => {}
    }
    Ok(())
}

pub(super) fn set_count(format: &mut Format, written: &WrittenCount) -> Result<(), SpecError> {
    let WrittenCount { scope, ref term, fields_before } = *written;
    let parent = format.scopes[scope].parent;
    let count = View { format, scope: parent.unwrap_or(ROOT), fields_before }.integer(term)?;
    format.set_count(scope, count);
    Ok(())
}

/// Reads the pattern at `within` for `field`, which then takes its line if it can hold a space.
pub(crate) fn set_pattern(
    format: &mut Format,
    field: FieldId,
    line: &str,
    within: Range<usize>,
) -> Result<Matches, SpecError> {
    let scope = format.fields[field].scope;
    let view = View { format, scope, fields_before: field };
    let read_counts = |inside: Range<usize>| {
        counts(view, line, within.start + inside.start..within.start + inside.end)
    };
    let fix = text!(
        "Write a pattern as `[a-z]{{1,100}}`. Put `\\` before a bracket or sign that stands for itself.",
        "패턴은 `[a-z]{{1,100}}`처럼 적으세요. 괄호나 기호 자체를 뜻하려면 앞에 `\\`를 붙이세요."
    );
    let pattern = pattern::parse(&line[within.clone()], read_counts).map_err(|error| {
        let cause = match error {
            PatternError::Count(error) => return error,
            PatternError::Syntax(why) => {
                text!("the pattern cannot be read: {why}", "패턴을 읽을 수 없습니다 ({why})")
            }
            PatternError::Unsupported => text!(
                "a pattern may only ask for printable characters",
                "패턴에는 출력할 수 있는 문자만 쓸 수 있습니다"
            ),
        };
        SpecError::new(within.clone(), cause, fix)
    })?;
    let ends_line = format.scopes[scope]
        .parts
        .windows(2)
        .any(|pair| pair == [Part::Value(field), Part::EndOfLine]);
    let value = &mut format.fields[field];
    value.may_be_empty =
        ends_line && pattern.shortest(false).constant().is_none_or(|least| least <= 0);
    if pattern.can_hold(' ') {
        value.kind = Kind::RestOfLine;
        if !ends_line {
            return Err(SpecError::new(
                within,
                text!(
                    "this can match a space, so {name} must be the last value of its line, and no list",
                    "공백에 맞는 패턴이므로 {name} 값은 목록이 아니면서 줄의 마지막 값이어야 합니다",
                    name = value.name
                ),
                text!(
                    "Write `\\S` for any character but a space.",
                    "공백이 아닌 아무 문자는 `\\S`로 적으세요."
                ),
            ));
        }
    }
    Ok(Matches { field, scope, pattern, source: line[within].to_owned() })
}

/// What stands between a pattern's braces: `M`, `1,1000` or `1,`.
fn counts(view: View, line: &str, within: Range<usize>) -> Result<Counts, SpecError> {
    let fix = || {
        text!(
            "Write counts as `{{M}}` or `{{1,1000}}`, the least first, with no thousands separators.",
            "개수는 `{{M}}`이나 `{{1,1000}}`처럼 작은 수부터, 천 단위 쉼표 없이 적으세요."
        )
    };
    let tokens = tokens(line, within.clone(), Thousands::Never)?;
    let mut reader = Reader::new(&tokens);
    let bound = |reader: &mut Reader| {
        let term = reader.term()?;
        Ok(Bound { count: view.integer(&term)?, seen: term.is_seen() })
    };
    let least = bound(&mut reader)?;
    let most = match reader.eat(',') {
        true => reader.peek(0).map(|_| bound(&mut reader)).transpose()?,
        false => Some(least.clone()),
    };
    reader.finish(fix())?;
    let constants =
        least.count.constant().zip(most.as_ref().and_then(|most| most.count.constant()));
    if constants.is_some_and(|(least, most)| least > most || least < 0) {
        let cause = text!("no count lies in this range", "이 범위에 드는 개수가 없습니다");
        return Err(SpecError::new(within, cause, fix()));
    }
    Ok(Counts { least, most })
}
