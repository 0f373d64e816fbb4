//! C and C++.

use crate::toolchain::diagnosis::{Diagnosis, Symptom, first_line_number, word_after};
use crate::toolchain::runtime::{Dialect, Habit, Runtime};

pub(super) const C: Runtime = Runtime {
    name: "c",
    extensions: &["c"],
    products: &["GCC", "Clang"],
    file: "main.c",
    build: "gcc|clang|cc {dialect} {profile} -DONLINE_JUDGE -DBOJ -idirafter . main.c -o main -lm",
    dialects: &[Dialect { name: "c11", flags: "-std=gnu11", may_help: |_, _| true }],
    profiles: Some([
        "-O2",
        "-O0",
        "-O2 -g -ffile-prefix-map={folder}/= -ffile-prefix-map={folder}=. \
         -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
    ]),
    env: &[
        // A failed assertion of the library aborts, and only a trace shows who called it.
        ("ASAN_OPTIONS", "detect_leaks=0:print_legend=0:handle_abort=1"),
        ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ],
    diagnose,
    habits: &[Habit::PastedSpaces, Habit::VoidMain],
    ..Runtime::DEFAULT
};

pub(super) const CPP: Runtime = Runtime {
    name: "cpp",
    aliases: &["c++"],
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    file: "main.cpp",
    support: &[("bits/stdc++.h", include_str!("../support/bits/stdc++.h"))],
    build: "g++|clang++|c++ {dialect} {profile} -DONLINE_JUDGE -DBOJ -idirafter . main.cpp -o main -lm",
    dialects: &[
        Dialect { name: "cpp17", flags: "-std=gnu++17", may_help: |_, _| true },
        Dialect { name: "cpp20", flags: "-std=gnu++20", may_help: |_, _| true },
        Dialect { name: "cpp23", flags: "-std=gnu++2b", may_help: |_, _| false },
    ],
    habits: &[Habit::PastedSpaces, Habit::Endl, Habit::SyncedCin],
    ..C
};

/// Reads the words of the C++ runtime, of `assert` and of the sanitizers.
fn diagnose(log: &str, file: &str) -> Diagnosis {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| log.contains(phrase));
    let thrown = ["throwing an instance of '", "uncaught exception of type "]
        .iter()
        .find_map(|phrase| word_after(log, phrase))
        .map(|name| name.trim_start_matches("std::"));
    let cause = thrown.or_else(|| {
        let causes = [
            (&["__n < this->size()", "__pos <= size()", "out of bounds"][..], "OutOfBounds"),
            (&["Assertion"], "AssertionFailed"),
            (&["runtime error: signed integer overflow"], "IntegerOverflow"),
            (&["runtime error: division by zero"], "DivisionByZero"),
            (&["runtime error: "], "UndefinedBehavior"),
            (&["stack smashing detected"], "StackSmashing"),
        ];
        let known = causes.into_iter().find_map(|(phrases, cause)| says(phrases).then_some(cause));
        known.or_else(|| word_after(log, "SUMMARY: AddressSanitizer: "))
    });
    let symptom = match cause {
        Some("bad_alloc") => Some(Symptom::HugeAllocation),
        Some("stack-overflow") => Some(Symptom::StackOverflow),
        _ => None,
    };
    Diagnosis { cause: cause.map(String::from), line: first_line_number(log, file), symptom }
}
