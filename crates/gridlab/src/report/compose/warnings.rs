//! Warnings, in words for a beginner.

use gridlab_core::{Text, text};
use gridlab_judge::{Concern, Judgement, Program};

use super::hints;
use crate::report::model::Warning;
use crate::term::printable;

pub fn all(judgement: &Judgement, program: &Program) -> Vec<Warning> {
    let file = program.source().map(|source| source.name().to_owned());
    let warning = |found: &gridlab_judge::Warning| Warning {
        file: file.clone(),
        line: found.line,
        message: words(&found.concern),
    };
    judgement.warnings.iter().map(warning).collect()
}

fn words(concern: &Concern) -> Text {
    match concern {
        Concern::Undefined { case, cause, words } => text!(
            "On {case}, {fault}{words}. That is undefined behaviour, so a judge may give WA or RE.",
            "{case} 케이스에서 {fault}{words}. 정의되지 않은 동작이어서 채점 서버에서는 틀리거나 런타임 에러가 날 수 있습니다.",
            case = printable(case),
            fault = fault(cause.as_deref().unwrap_or_default()),
            words =
                if words.is_empty() { String::new() } else { format!(" ({})", printable(words)) },
        ),
        Concern::ManyTests(case, verdict) => text!(
            "It gets {code} on {case}, which has very many small test cases. Only the validator allows that many, so this does not count. If the statement does too, cut the work that is repeated for each test case.",
            "작은 테스트 케이스가 아주 많은 {case} 입력에서 {code} 판정을 받았습니다. 입력 검증기만 허용하는 개수여서 판정에는 넣지 않았습니다. 지문도 그만큼 허용한다면 테스트 케이스마다 반복하는 일을 줄이세요.",
            case = printable(case),
            code = verdict.code(),
        ),
        Concern::ShellCommand => text!(
            "system(…) starts another program, which a judge such as Baekjoon ends with RE. Delete the call.",
            "system(…) 함수는 다른 프로그램을 실행하므로 백준 같은 채점 서버에서는 런타임 에러가 납니다. 이 호출을 지우세요."
        ),
        Concern::SlowIo(way, case, cpu) => text!(
            "{case} took {seconds:.2} s, so a judge may give TLE. {cure}",
            "{case} 케이스에 {seconds:.2}초가 걸려서 채점 서버에서는 시간 초과가 날 수 있습니다. {cure}",
            case = printable(case),
            seconds = cpu.as_secs_f64(),
            cure = hints::slow(*way),
        ),
    }
}

fn fault(cause: &str) -> Text {
    match cause {
        "IntegerOverflow" => text!("an integer overflows", "정수 오버플로가 일어납니다"),
        "DivisionByZero" => text!("it divides by zero", "0으로 나눕니다"),
        "AssertionFailed" => text!(
            "a container is misused, as by taking from an empty one",
            "빈 컨테이너에서 값을 꺼내는 등 컨테이너를 잘못 씁니다"
        ),
        _ if cause == "OutOfBounds" || cause.contains("buffer-") => {
            text!("it reads or writes outside an array", "배열의 범위 밖을 읽거나 씁니다")
        }
        _ if cause.contains('-') => text!(
            "it uses memory that is not its own ({cause})",
            "쓸 수 없는 메모리에 접근합니다({cause})",
            cause = printable(cause),
        ),
        _ => text!(
            "the sanitizers stop it, as for an overflow or a bad index",
            "오버플로나 잘못된 인덱스 같은 오류가 새니타이저에 걸립니다"
        ),
    }
}
