//! Tells a crash from an exit code. A process that an exception ends has that as its exit code.

use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_BREAKPOINT, STATUS_DATATYPE_MISALIGNMENT,
    STATUS_FATAL_APP_EXIT, STATUS_HEAP_CORRUPTION, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_IN_PAGE_ERROR, STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_INTEGER_OVERFLOW,
    STATUS_PRIVILEGED_INSTRUCTION, STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};

use crate::machine::process::job::{Crash, Exit};

/// What `abort` exits with in msvcrt.dll, MinGW's usual C library. So may any program.
const ABORT_CODE: i32 = 3;
const ABORT_WORDS: [&str; 4] = [
    "terminate called",
    "Assertion failed",
    "requested the Runtime to terminate",
    "abnormal program termination",
];

/// Exceptions of Microsoft's C++ and of .NET that nothing caught.
const UNCAUGHT: [u32; 2] = [0xE06D_7363, 0xE043_4352];

pub(super) fn of(code: i32, log: &str) -> Exit {
    Exit::Crashed(match code {
        STATUS_ACCESS_VIOLATION => Crash::Segfault,
        STATUS_STACK_OVERFLOW => Crash::StackOverflow,
        // The second is the least integer divided by -1, which is SIGFPE on Linux too.
        STATUS_INTEGER_DIVIDE_BY_ZERO | STATUS_INTEGER_OVERFLOW => Crash::DivisionByZero,
        STATUS_DATATYPE_MISALIGNMENT | STATUS_IN_PAGE_ERROR => Crash::BusError,
        STATUS_ILLEGAL_INSTRUCTION | STATUS_PRIVILEGED_INSTRUCTION | STATUS_BREAKPOINT => {
            Crash::IllegalInstruction
        }
        // Despite its name, the first is any fast fail, which is how the UCRT and Rust abort.
        STATUS_STACK_BUFFER_OVERRUN | STATUS_HEAP_CORRUPTION | STATUS_FATAL_APP_EXIT => {
            Crash::Abort
        }
        ABORT_CODE if ABORT_WORDS.iter().any(|words| log.contains(words)) => Crash::Abort,
        _ if UNCAUGHT.contains(&code.cast_unsigned()) => Crash::Abort,
        // The system's own errors. Other negative codes are the program's, as from `return -1`.
        _ if code.cast_unsigned() >> 16 == 0xC000 => Crash::Exception(code.cast_unsigned()),
        _ => return Exit::Code(code),
    })
}

#[test]
fn a_programs_own_exit_code_is_no_crash() {
    for code in [0, 1, 3, -1, 255, i32::MIN] {
        assert_eq!(of(code, "done"), Exit::Code(code));
    }
    for (code, log, crash) in [
        (3, "Assertion failed: n > 0, file a.c, line 4", Crash::Abort),
        (0xC000_0409_u32, "", Crash::Abort),
        (0xC000_00FD, "", Crash::StackOverflow),
        (0xC000_0135, "", Crash::Exception(0xC000_0135)),
    ] {
        assert_eq!(of(code.cast_signed(), log), Exit::Crashed(crash));
    }
}
