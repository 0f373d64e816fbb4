//! What parses, and is still likely a mistake.

use gridlab_core::text;

use super::chains::Chain;
use super::statements::Statement;
use super::terms::{Form, Term};
use crate::errors::SpecError;

pub(super) fn warnings(line: &str, statement: &Statement) -> Vec<SpecError> {
    let Statement::Compare(chains) = statement else { return Vec::new() };
    let parts = chains.iter().flat_map(Chain::operands).flat_map(|operand| operand.term.parts());
    let mut warnings: Vec<_> = parts.filter_map(|term| lost_superscript(line, term)).collect();
    warnings.extend(bullet(line));
    warnings
}

fn lost_superscript(line: &str, term: &Term) -> Option<SpecError> {
    let Form::Number { scaled, places: 0, is_seen: false } = term.form else { return None };
    let power = match scaled {
        104..=109 => format!("10^{}", scaled - 100),
        1012 | 1015 | 1018 => format!("10^{}", scaled - 1000),
        231 | 263 if line[term.span.end..].trim_start().starts_with('-') => {
            format!("2^{}", scaled - 200)
        }
        _ => return None,
    };
    Some(SpecError::new(
        term.span.clone(),
        text!(
            "{scaled} may be {power}, pasted without its superscript",
            "{scaled}: 위 첨자가 빠진 채 붙여 넣은 {power}일 수 있습니다"
        ),
        text!("If it is, write `{power}`.", "그렇다면 `{power}`처럼 고쳐 적으세요."),
    ))
}

fn bullet(line: &str) -> Option<SpecError> {
    let start = line.len() - line.trim_start().len();
    line[start..].starts_with("- ").then(|| {
        SpecError::new(
            start..start + 1,
            text!("this `-` is read as a minus sign", "이 `-`는 음수 부호로 읽힙니다"),
            text!("If it is the mark of a list, delete it.", "목록의 글머리 기호라면 지우세요."),
        )
    })
}
