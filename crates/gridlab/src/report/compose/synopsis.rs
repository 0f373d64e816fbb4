//! All that a reader of one field needs: the fault, a crash's last words, and the hints.

use gridlab_core::{Language, Text, Verdict, text};
use gridlab_judge::{Failure, Judgement, Limits, Trial};

use super::{limits, log, sentences};
use crate::wording::{lines, plural, verbatim};

pub fn of(judgement: &Judgement, hints: &[Text]) -> Text {
    let paragraphs = match &judgement.failure {
        None => {
            let count = judgement.cases.len();
            vec![text!("passed {count} case{s}", "케이스 {count}개 통과", s = plural(count))]
        }
        Some(Failure::Build(failure)) => {
            sentences::build_fault(failure).into_iter().chain([verbatim(&failure.log)]).collect()
        }
        Some(Failure::Case(failed)) => {
            let trial = &failed.trial;
            let has_crashed = trial.verdict() == Verdict::RuntimeError;
            let last_words = if has_crashed { log::tail(&trial.log).trim() } else { "" };
            let cause = sentences::cause(judgement).filter(|cause| !last_words.contains(cause));
            let fault = text!(
                "{fault}{cause}",
                "{fault}{cause}",
                fault = fault(trial, judgement.limits),
                cause = cause.map(|cause| format!(" ({cause})")).unwrap_or_default(),
            );
            let about_input =
                limits::description(failed).into_iter().chain(limits::times(judgement));
            [fault, verbatim(last_words)].into_iter().chain(about_input).collect()
        }
    };
    let all = paragraphs.into_iter().chain(hints.iter().cloned());
    lines(all.filter(|text| !text.get(Language::English).is_empty()))
}

/// A difference has no quotes here, since programs may read the values out of it.
fn fault(trial: &Trial, limits: Limits) -> Text {
    let Some(at) = sentences::first_difference(trial) else {
        return sentences::fault(trial, limits);
    };
    let [place, expected, found] = sentences::differing_lines(trial, at, 64, "");
    text!(
        "{place}: expected {expected}, found {found}",
        "{place}: 정답은 {expected}, 내 출력은 {found}",
        place = place,
        expected = expected,
        found = found,
    )
}
