//! Warnings, in words for a beginner.

use gridlab_core::{Text, text};
use gridlab_judge::{Concern, Judgement, Program, SuspicionKind};

use super::{culprit, hints};
use crate::report::model::Warning;
use crate::term::printable;

pub fn all(judgement: &Judgement, program: &Program) -> Vec<Warning> {
    let source = program.source();
    let warning = |gridlab_judge::Warning { site, concern }: &gridlab_judge::Warning| Warning {
        file: site
            .as_ref()
            .map(|site| &*site.file)
            .or(source.map(|it| it.name()))
            .map(String::from),
        line: site.as_ref().map(|site| site.line),
        column: site.as_ref().zip(source).map_or(1, |(site, source)| culprit::column(site, source)),
        message: words(concern),
    };
    judgement.warnings.iter().map(warning).collect()
}

fn words(concern: &Concern) -> Text {
    match concern {
        Concern::Undefined(case, fault) => text!(
            "{fault} It happens on {case}, and is undefined behaviour, so a judge may give WA or RE.",
            "{fault} {case} 케이스에서 일어나며, 정의되지 않은 동작이어서 채점 사이트에서는 틀리거나 런타임 에러가 날 수 있습니다.",
            case = printable(case),
            fault = culprit::undefined(fault),
        ),
        Concern::Compiler(kind) => of_compiler(kind),
        Concern::ManyTests(case, verdict) => text!(
            "It gets {code} on {case}, which has many test cases. The statement may not allow that many, so this does not count. If it does, cut the work that is repeated for each test case.",
            "테스트 케이스가 많은 {case} 입력에서 {code} 판정을 받았습니다. 지문이 허용하지 않는 개수일 수 있어서 판정에는 넣지 않았습니다. 지문이 그만큼 허용한다면 테스트 케이스마다 반복하는 일을 줄이세요.",
            case = printable(case),
            code = verdict.code(),
        ),
        Concern::LastDigit(case) => text!(
            "On {case}, a decimal differs from the reference's only by rounding. A value such as 0.125 may be rounded either way, so this does not count. If the statement says how to round, check that.",
            "{case} 입력에서 실수 값이 정답 코드와 반올림 오차만큼 다릅니다. 0.125 같은 값은 어느 쪽으로도 반올림될 수 있어서 판정에는 넣지 않았습니다. 지문에 반올림 방법이 정해져 있다면 확인해 보세요.",
            case = printable(case),
        ),
        Concern::DoubtfulAnswer { input, output, answer } => text!(
            "On the input {input} it prints {output}, and the reference {answer}. The reference goes outside an array there, so this does not count. Work the answer out by hand.",
            "입력 {input}에 대한 출력은 {output}, 정답 코드의 출력은 {answer}입니다. 정답 코드가 이 입력에서 배열 범위를 벗어나므로 판정에는 넣지 않았습니다. 답을 직접 구해서 확인해 보세요.",
            input = quoted(input),
            output = quoted(output),
            answer = quoted(answer),
        ),
        Concern::Checker(case, words) => text!(
            "On {case} the checker rejects its output: {words}. No reference shows that this input has an answer, so this does not count.",
            "{case} 케이스에서 체커가 출력을 틀렸다고 합니다: {words}. 이 입력에 답이 있는지 확인할 정답 코드가 없어서 판정에는 넣지 않았습니다.",
            case = printable(case),
            words = quoted(words),
        ),
        Concern::ShellCommand => text!(
            "system(…) starts another program, which a judge such as Baekjoon ends with RE. Delete the call.",
            "system(…) 함수는 다른 프로그램을 실행하므로 백준 같은 채점 사이트에서는 런타임 에러가 납니다. 이 호출을 지우세요."
        ),
        Concern::DeviceFile => text!(
            "In this language, Baekjoon ends a program that opens /dev/stdin or /dev/stdout with RE. Use the standard input and output.",
            "백준에서는 이 언어로 /dev/stdin, /dev/stdout 파일을 열면 런타임 에러가 납니다. 표준 입출력을 쓰세요."
        ),
        Concern::NearTimeLimit(case, cpu) => text!(
            "{case} took {seconds:.2} s, over half of the time limit, so a slower judge may give TLE.",
            "{case} 케이스에 시간 제한의 절반이 넘는 {seconds:.2}초가 걸렸습니다. 채점 사이트가 더 느리면 시간 초과가 날 수 있습니다.",
            case = printable(case),
            seconds = cpu.as_secs_f64(),
        ),
        Concern::SlowAsReference(case, cpu) => text!(
            "{case} took {seconds:.2} s, which is over the time limit, so a judge may give TLE. The reference too needs over half of its limit there, so this does not count: the judge's machine may be faster, or its tests easier.",
            "{case} 케이스에 시간 제한을 넘는 {seconds:.2}초가 걸려서 채점 사이트에서 시간 초과가 날 수 있습니다. 다만 정답 코드도 이 케이스에서 시간 제한의 절반을 넘게 쓰므로 판정에는 넣지 않았습니다. 채점 사이트는 컴퓨터가 더 빠르거나 테스트가 더 쉬울 수 있습니다.",
            case = printable(case),
            seconds = cpu.as_secs_f64(),
        ),
        Concern::ExtraTime { case, cpu, limit } => text!(
            "{case} took {seconds:.2} s, and passes only by the extra time for this language. If the statement gives none, as in \"{limit} 초 (추가 시간 없음)\", that is TLE. Judge with --time-limit {limit}, or with the limit that it gives this language.",
            "{case} 케이스에 {seconds:.2}초가 걸려서 이 언어의 추가 시간 덕분에 통과했습니다. 지문의 시간 제한이 \"{limit} 초 (추가 시간 없음)\"이라면 시간 초과입니다. 그때는 --time-limit {limit} 옵션으로, 언어별 제한이 따로 있다면 그 값으로 채점하세요.",
            case = printable(case),
            seconds = cpu.as_secs_f64(),
            limit = limit.as_secs_f64(),
        ),
        Concern::UntouchedMemory(bytes) => text!(
            "The global arrays take {mib} MiB, which is over the memory limit. Only the part that is used counts here, but Baekjoon counts all of it and gives MLE. Make them smaller.",
            "전역 배열의 크기가 모두 {mib} MiB여서 메모리 제한을 넘습니다. 여기서는 실제로 쓴 부분만 세지만 백준은 전부 세어서 메모리 초과가 납니다. 배열을 줄이세요.",
            mib = bytes >> 20,
        ),
        Concern::SlowIo(way, case, cpu) => text!(
            "{case} took {seconds:.2} s, so a judge may give TLE. {cure}",
            "{case} 케이스에 {seconds:.2}초가 걸려서 채점 사이트에서는 시간 초과가 날 수 있습니다. {cure}",
            case = printable(case),
            seconds = cpu.as_secs_f64(),
            cure = hints::slow(*way),
        ),
        Concern::CallPerLine { way, case, lines, estimate } => text!(
            "On {case} it handles {lines} lines one at a time. That is quick here, but takes about {seconds:.1} s on Baekjoon, which may give TLE. {cure}",
            "{case} 케이스에서 {lines}줄을 한 줄씩 처리합니다. 이 컴퓨터에서는 빠르지만 백준에서는 약 {seconds:.1}초가 걸려서 시간 초과가 날 수 있습니다. {cure}",
            case = printable(case),
            seconds = estimate.as_secs_f64(),
            cure = hints::slow(*way),
        ),
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text.trim_end_matches(['\r', '\n'])))
}

fn of_compiler(kind: &SuspicionKind) -> Text {
    match kind {
        SuspicionKind::Unset(name) => text!(
            "`{name}` may be read before it is set, and then holds any value.",
            "`{name}` 변수를 초기화하기 전에 읽을 수 있습니다. 그러면 아무 값이나 들어 있습니다.",
            name = printable(name),
        ),
        SuspicionKind::MissingReturn => text!(
            "This function can end with no `return` of its value. Add one, or make the function `void`.",
            "이 함수가 값을 반환하지 않고 끝날 수 있습니다. `return` 문을 넣거나 `void` 함수로 바꾸세요."
        ),
        SuspicionKind::Format(words) => text!(
            "The format does not fit the value: {words}.",
            "서식 문자와 값의 자료형이 맞지 않습니다: {words}",
            words = printable(words),
        ),
        SuspicionKind::Overflow(words) => text!(
            "A constant overflows its type: {words}.",
            "상수가 자료형의 범위를 넘습니다: {words}",
            words = printable(words),
        ),
    }
}
