//! The name of each crash, and what it means.

use gridlab_core::{Text, text};
use gridlab_judge::Crash;

/// The exception code of a program that Windows could not load.
const MISSING_DLL: u32 = 0xC000_0135;

/// Its short name, which is the same on every system, and the sentence.
pub fn describe(crash: Crash) -> (String, Text) {
    let by_system = |unix: Text, windows: Text| if cfg!(windows) { windows } else { unix };
    let (name, sentence) = match crash {
        Crash::Segfault => (
            "Segfault",
            by_system(
                text!(
                    "It was killed by SIGSEGV: a bad index or pointer, or a stack overflow.",
                    "잘못된 인덱스나 포인터, 또는 스택 오버플로 때문에 종료되었습니다(SIGSEGV)."
                ),
                text!(
                    "It crashed with an access violation: a bad index or pointer.",
                    "잘못된 인덱스나 포인터 때문에 종료되었습니다(액세스 위반)."
                ),
            ),
        ),
        Crash::StackOverflow => (
            "StackOverflow",
            text!("It crashed with a stack overflow.", "스택 오버플로 때문에 종료되었습니다."),
        ),
        Crash::Abort => (
            "Abort",
            by_system(
                text!(
                    "It was killed by SIGABRT: a failed check or an uncaught exception.",
                    "실행 중 검사에 걸렸거나 예외를 처리하지 않아 종료되었습니다(SIGABRT)."
                ),
                text!(
                    "It aborted: a failed check or an uncaught exception.",
                    "실행 중 검사에 걸렸거나 예외를 처리하지 않아 종료되었습니다."
                ),
            ),
        ),
        Crash::DivisionByZero => (
            "DivisionByZero",
            by_system(
                text!(
                    "It was killed by SIGFPE: a division by zero.",
                    "0으로 나누어서 종료되었습니다(SIGFPE)."
                ),
                text!("It crashed with a division by zero.", "0으로 나누어서 종료되었습니다."),
            ),
        ),
        Crash::BusError => (
            "BusError",
            by_system(
                text!(
                    "It was killed by SIGBUS: a bad pointer.",
                    "잘못된 포인터 때문에 종료되었습니다(SIGBUS)."
                ),
                text!("It crashed on a bad pointer.", "잘못된 포인터 때문에 종료되었습니다."),
            ),
        ),
        Crash::IllegalInstruction => (
            "IllegalInstruction",
            by_system(
                text!(
                    "It was killed by SIGILL or SIGTRAP, often for a function that returns no value.",
                    "잘못된 명령을 실행해 종료되었습니다(SIGILL, SIGTRAP). 값을 반환하지 않는 함수가 흔한 원인입니다."
                ),
                text!(
                    "It crashed on an illegal instruction, often for a function that returns no value.",
                    "잘못된 명령을 실행해 종료되었습니다. 값을 반환하지 않는 함수가 흔한 원인입니다."
                ),
            ),
        ),
        Crash::Signal(number) => {
            let name = signal_hook::low_level::signal_name(number)
                .map_or_else(|| format!("signal {number}"), String::from);
            let sentence =
                text!("It was killed by {name}.", "{name} 시그널을 받고 종료되었습니다.");
            return (name, sentence);
        }
        Crash::Exception(MISSING_DLL) => (
            "MissingDll",
            text!(
                "It could not start, because a DLL that it needs is not on PATH.",
                "필요한 DLL 파일이 PATH에 없어서 실행되지 못했습니다."
            ),
        ),
        Crash::Exception(code) => {
            let name = format!("0x{code:08X}");
            let sentence = text!(
                "It crashed with the exception {name}.",
                "{name} 예외 때문에 종료되었습니다."
            );
            return (name, sentence);
        }
    };
    (name.into(), sentence)
}
