//! What went wrong, in sentences.

use gridlab_core::{Text, text};
use gridlab_judge::{
    BuildFailure, Exit, Failure, Hint, Judgement, Limit, Limits, Mismatch, Source, Trial,
    compared_lines,
};

use super::crashes;
use crate::report::model::{Place, SourceLine, Window};
use crate::term::printable;
use crate::wording::verbatim;

/// The name of a crash, which is the same in every language.
pub fn cause(judgement: &Judgement) -> Option<String> {
    const MAX_CHARS: usize = 40;
    let trial = &judgement.failed_case()?.trial;
    if let Some(cause) = &trial.diagnosis.cause {
        return Some(printable(&cause.chars().take(MAX_CHARS).collect::<String>()));
    }
    let overflowed =
        |hint: &Hint| matches!(hint, Hint::StackOverflow | Hint::StackNotRaised { .. });
    match trial.exit {
        _ if judgement.hints.iter().any(overflowed) => Some("StackOverflow".into()),
        Exit::Code(0) | Exit::Killed(_) => None,
        Exit::Code(_) => Some("NZEC".into()),
        Exit::Crashed(crash) => Some(crashes::describe(crash).0),
    }
}

/// The line of the user's source that is to blame.
pub fn blamed_line(judgement: &Judgement, source: &Source) -> Option<SourceLine> {
    let number = match judgement.failure.as_ref()? {
        Failure::Build(failure) => failure.line?,
        Failure::Case(failed) => failed.trial.diagnosis.line?,
    };
    let code = source.text().lines().nth(number.saturating_sub(1)).unwrap_or_default().trim();
    Some(SourceLine { file: source.name().into(), number, code: code.into() })
}

pub fn first_difference(trial: &Trial) -> Option<Place> {
    let Some(Mismatch::Content(at) | Mismatch::Spacing(at)) = trial.mismatch else { return None };
    Some(Place { line: at.line, column: at.column })
}

/// What the headline leaves to say. An exit code adds nothing to the name of an exception.
pub fn detail(judgement: &Judgement) -> Option<Text> {
    match judgement.failure.as_ref()? {
        Failure::Build(failure) => build_fault(failure),
        Failure::Case(failed) => {
            let trial = &failed.trial;
            let is_named = matches!(trial.exit, Exit::Code(_)) && trial.diagnosis.cause.is_some();
            (!is_named).then(|| fault(trial, judgement.limits))
        }
    }
}

/// What went wrong on one input.
pub fn fault(trial: &Trial, limits: Limits) -> Text {
    if let Some(Place { line, .. }) = first_difference(trial)
        && compared_lines(&trial.test.answer).eq(compared_lines(&trial.output))
    {
        return text!(
            "On line {line}, only the spaces or the newlines at the end differ.",
            "{line}번째 줄 끝의 공백이나 줄바꿈만 다릅니다."
        );
    }
    if let Some(at) = first_difference(trial) {
        return difference(trial, at);
    }
    match (trial.exit, &trial.mismatch) {
        (_, Some(Mismatch::Checker(said))) if trial.conversation.is_some() => text!(
            "The interactor rejects it: {said}",
            "인터랙터가 오답으로 판정했습니다: {said}",
            said = Window::START.crop(said.trim().as_bytes(), 200),
        ),
        (_, Some(Mismatch::Checker(said))) => text!(
            "The checker rejects the output: {said}",
            "스페셜 저지가 오답으로 판정했습니다: {said}",
            said = Window::START.crop(said.trim().as_bytes(), 200),
        ),
        (Exit::Killed(limit), _) => over_limit(limit, limits, trial.max_output_bytes()),
        (Exit::Crashed(crash), _) => crashes::describe(crash).1,
        (Exit::Code(3), _) if cfg!(windows) => text!(
            "It ended with exit code 3, which on Windows may come from abort().",
            "종료 코드가 0이 아니라 3입니다. Windows에서는 abort() 함수도 이 코드로 끝납니다."
        ),
        (Exit::Code(code), _) => {
            text!("It ended with exit code {code}.", "종료 코드가 0이 아니라 {code}입니다.")
        }
    }
}

fn over_limit(limit: Limit, limits: Limits, max_output_bytes: u64) -> Text {
    match limit {
        Limit::Output => text!(
            "It printed more than {max_output_bytes} bytes, far more than the answer.",
            "정답보다 훨씬 많은, {max_output_bytes}바이트 넘게 출력했습니다."
        ),
        Limit::Files => text!(
            "It wrote more than the limit of {mib} MiB of files.",
            "파일 크기 제한({mib} MiB)보다 큰 파일을 만들었습니다.",
            mib = Limits::FILES_MIB,
        ),
        Limit::Memory => text!(
            "It needed more than {mib} MiB of memory.",
            "메모리를 {mib} MiB 넘게 썼습니다.",
            mib = limits.memory_mib(),
        ),
        Limit::Cpu => text!(
            "It used more than {seconds} s of CPU time.",
            "CPU 시간을 {seconds}초 넘게 썼습니다.",
            seconds = limits.cpu.as_secs_f64(),
        ),
        Limit::Wall => text!(
            "It was still running after {seconds} s, asleep or waiting.",
            "{seconds}초가 지나도 끝나지 않고 무언가를 기다리고 있었습니다.",
            seconds = limits.wall.as_secs_f64(),
        ),
    }
}

/// Why a compiler gave up, where it does not say so itself.
pub fn build_fault(failure: &BuildFailure) -> Option<Text> {
    let limits = Limits::new(
        std::time::Duration::from_secs(BuildFailure::MAX_SECONDS),
        BuildFailure::MAX_MEMORY_MIB,
    );
    let how = match failure.exit {
        Exit::Killed(limit) => over_limit(limit, limits, 0),
        Exit::Crashed(crash) => crashes::describe(crash).1,
        Exit::Code(_) => return None,
    };
    Some(text!(
        "The compiler did not finish. {how}",
        "컴파일러가 끝까지 실행되지 못했습니다. {how}",
        how = how
    ))
}

fn difference(trial: &Trial, at: Place) -> Text {
    let [place, expected, found] = differing_lines(trial, at, 24, "\"");
    text!(
        "On {place}: expected {expected}, found {found}.",
        "{place}: 정답은 {expected}, 내 출력은 {found}입니다.",
        place = place,
        expected = expected,
        found = found,
    )
}

/// The place of a difference, what the answer has there, and what the output has.
pub fn differing_lines(trial: &Trial, at: Place, columns: usize, quote: &str) -> [Text; 3] {
    let window = Window::around(at, columns);
    let [expected, found] = [&trial.test.answer, &trial.output].map(|text| {
        match compared_lines(text).nth(at.line - 1) {
            None if at.line == 1 => text!("no output", "출력 없음"),
            None => text!("the end of the output", "출력의 끝"),
            Some([]) => text!("a blank line", "빈 줄"),
            Some(line) => verbatim(&format!("{quote}{}{quote}", window.crop(line, columns))),
        }
    });
    let Place { line, column } = at;
    let place = match window == Window::START {
        true => text!("line {line}", "{line}번째 줄"),
        false => text!("line {line}, column {column}", "{line}번째 줄 {column}번째 글자"),
    };
    [place, expected, found]
}
