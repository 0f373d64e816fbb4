//! What went wrong, in sentences.

use gridlab_core::{Text, text};
use gridlab_judge::{
    BuildFailure, Culprit, Exit, Failure, Hint, Judgement, Limit, Limits, Mismatch, Program,
    Reason, Runtime, Trial,
};

use super::{crashes, difference};
use crate::report::model::Window;
use crate::term::printable;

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

/// What the headline leaves to say. How it ended adds nothing to an exception's name or a line's fault.
pub fn detail(judgement: &Judgement, program: &Program) -> Option<Text> {
    match judgement.failure.as_ref()? {
        Failure::Build(failure) => build_fault(failure),
        Failure::Case(failed) => {
            let is_explained = |culprit: &Culprit| matches!(culprit.reason, Reason::Undefined(_));
            let is_named = match failed.trial.exit {
                Exit::Code(_) => failed.trial.diagnosis.cause.is_some(),
                Exit::Crashed(_) => failed.culprit.as_ref().is_some_and(is_explained),
                Exit::Killed(_) => false,
            };
            (!is_named).then(|| fault(&failed.trial, judgement.limits, program))
        }
    }
}

/// What went wrong on one input.
pub fn fault(trial: &Trial, limits: Limits, program: &Program) -> Text {
    if let Some(at) = difference::place(trial) {
        let is_call = program.is_function();
        return if is_call {
            difference::of_values(trial, at)
        } else {
            difference::sentence(trial, at)
        };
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
        (Exit::Killed(limit), _) => {
            let (for_time, for_memory) = has_allowance(program);
            let is_allowed_more =
                limit == Limit::Cpu && for_time || limit == Limit::Memory && for_memory;
            let allowance = Text::fixed(
                " That limit includes the language's allowance.",
                " 이 제한에는 언어별 추가분이 이미 들어 있습니다.",
            );
            text!(
                "{over}{allowance}",
                "{over}{allowance}",
                over = over_limit(limit, limits, trial.max_output_bytes()),
                allowance = if is_allowed_more { allowance } else { Text::default() },
            )
        }
        (exit, _) => ending(exit, limits),
    }
}

/// Whether its limit on time is more than the problem's, and whether that on memory is.
pub fn has_allowance(program: &Program) -> (bool, bool) {
    let (time, memory) = program.runtime().map(Runtime::has_allowance).unwrap_or_default();
    (time && program.time_limit.is_none(), memory && program.memory_limit_mib.is_none())
}

/// For a run that did not end well.
pub fn ending(exit: Exit, limits: Limits) -> Text {
    match exit {
        Exit::Killed(limit) => over_limit(limit, limits, 0),
        Exit::Crashed(crash) => crashes::describe(crash).1,
        Exit::Code(3) if cfg!(windows) => text!(
            "It ended with exit code 3, which on Windows may come from abort().",
            "종료 코드가 0이 아니라 3입니다. Windows에서는 abort() 함수도 이 코드로 끝납니다."
        ),
        Exit::Code(code) => {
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
    let how = (!matches!(failure.exit, Exit::Code(_))).then(|| ending(failure.exit, limits))?;
    Some(text!(
        "The compiler did not finish. {how}",
        "컴파일러가 끝까지 실행되지 못했습니다. {how}",
        how = how
    ))
}
