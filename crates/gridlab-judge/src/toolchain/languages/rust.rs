//! Rust.

use crate::toolchain::diagnosis::{Diagnosis, Symptom, first_line_number};
use crate::toolchain::runtime::{Dialect, Habit, Runtime};

pub(super) const RUST: Runtime = Runtime {
    name: "rust",
    extensions: &["rs"],
    products: &["Rust"],
    file: "main.rs",
    build: "rustc -O {dialect} --crate-name main main.rs -o main",
    dialects: &[Dialect { name: "rust2021", flags: "--edition 2021", may_help: |_, _| true }],
    env: &[("RUST_BACKTRACE", "0")],
    memory: (1, 16),
    diagnose,
    habits: &[Habit::PastedSpaces],
    ..Runtime::DEFAULT
};

fn diagnose(log: &str, file: &str) -> Diagnosis {
    let causes = [
        ("has overflowed its stack", "StackOverflow", Some(Symptom::StackOverflow)),
        ("memory allocation of", "AllocationFailed", Some(Symptom::HugeAllocation)),
        ("index out of bounds", "OutOfBounds", None),
        ("panicked at", "Panic", None),
    ];
    let found = causes.into_iter().find(|(phrase, ..)| log.contains(phrase));
    let panic = log.rfind("panicked at").map_or("", |start| &log[start..]);
    Diagnosis {
        cause: found.map(|(_, cause, _)| cause.into()),
        line: first_line_number(panic, file),
        symptom: found.and_then(|(.., symptom)| symptom),
    }
}
