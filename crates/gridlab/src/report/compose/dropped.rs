//! Limit cases that were left out, and why.

// The library's enums may grow, and this notices a variant that has no words here.
#![deny(clippy::wildcard_enum_match_arm)]

use std::mem::discriminant;

use gridlab_core::{Text, text};
use gridlab_judge::{Exit, Gap, Limit, Unfair};

use crate::report::model::{CUT, Window};
use crate::term::printable;
use crate::wording::plural;

const MAX_NAMED_CASES: usize = 3;
const MAX_QUOTED_COLUMNS: usize = 80;

/// All the cases that were dropped for a cause like this one, with the words on the first.
pub fn dropped(all: &[Gap], like: &Unfair) -> Text {
    let alike = all.iter().filter_map(|gap| {
        let Gap::Dropped { case, cause } = gap else { return None };
        (discriminant(cause) == discriminant(like)).then_some((case, cause))
    });
    let alike: Vec<_> = alike.collect();
    let mut names: Vec<_> =
        alike.iter().take(MAX_NAMED_CASES).map(|(case, _)| printable(case)).collect();
    names.extend(alike.get(MAX_NAMED_CASES).map(|_| CUT.into()));
    text!(
        "Left out {count} limit case{s} ({names}): {cause}.",
        "경계 케이스 {count}개({names})는 뺐습니다. {cause}.",
        count = alike.len(),
        s = plural(alike.len()),
        names = names.join(", "),
        cause = unfairness(alike.first().map_or(like, |(_, cause)| cause)),
    )
}

fn unfairness(cause: &Unfair) -> Text {
    match cause {
        Unfair::Invalid(words) => {
            let last = words.lines().next_back().unwrap_or_default();
            let said = Window::START.crop(last.trim().as_bytes(), MAX_QUOTED_COLUMNS);
            let said = if said.is_empty() { said } else { format!(" (\"{said}\")") };
            text!("the validator objects{said}", "입력 검증기를 통과하지 못했습니다{said}")
        }
        Unfair::Reference(Exit::Killed(Limit::Cpu | Limit::Wall)) => {
            text!("the reference is too slow", "정답 코드가 시간 안에 끝나지 않았습니다")
        }
        Unfair::Reference(Exit::Killed(Limit::Memory)) => {
            text!("the reference uses too much memory", "정답 코드가 메모리를 너무 많이 썼습니다")
        }
        Unfair::Reference(_) => text!("the reference fails", "정답 코드가 실행에 실패했습니다"),
        Unfair::Checker => text!(
            "the checker rejects the reference's answer",
            "채점기가 정답 코드의 답을 오답으로 판정했습니다"
        ),
        Unfair::Disagreement => text!("the references disagree", "정답 코드끼리 답이 다릅니다"),
        Unfair::Unmade | _ => text!("no such input was found", "그런 입력을 만들지 못했습니다"),
    }
}
