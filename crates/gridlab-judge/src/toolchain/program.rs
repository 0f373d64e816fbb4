//! The program to judge, as the caller names it.

use std::ffi::OsString;
use std::time::Duration;

use crate::machine::process::Limits;
use crate::toolchain::{Runtime, Source};

/// A program to judge, and how.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) form: Form,
    /// Builds C and C++ with the address and undefined-behaviour sanitizers, under relaxed limits.
    pub sanitize: bool,
    /// Replaces the limit on CPU time. No allowance is added to it.
    pub time_limit: Option<Duration>,
    /// Replaces the limit on memory, likewise.
    pub memory_limit_mib: Option<u64>,
}

#[derive(Clone, Debug)]
pub(crate) enum Form {
    Source(Box<Source>),
    Command(Vec<OsString>, Option<&'static Runtime>),
}

impl Program {
    /// A source, which is built with the compiler on `PATH`. Each run has a folder of its own.
    pub fn from_source(source: Source) -> Self {
        Self::new(Form::Source(source.into()))
    }

    /// A command, which runs in the current folder with no shell. `runtime` gives it that
    /// language's allowance.
    pub fn from_command(argv: Vec<OsString>, runtime: Option<&'static Runtime>) -> Self {
        Self::new(Form::Command(argv, runtime))
    }

    fn new(form: Form) -> Self {
        Self { form, sanitize: false, time_limit: None, memory_limit_mib: None }
    }

    /// Its source, unless it is a command.
    pub fn source(&self) -> Option<&Source> {
        match &self.form {
            Form::Source(source) => Some(source),
            Form::Command(..) => None,
        }
    }

    /// Whether it is a `solution(…)` to be called.
    pub fn is_function(&self) -> bool {
        self.source().is_some_and(Source::is_function)
    }

    /// Its language, where that is known.
    pub fn runtime(&self) -> Option<&'static Runtime> {
        match &self.form {
            Form::Source(source) => Some(source.runtime),
            Form::Command(_, runtime) => *runtime,
        }
    }

    /// What it may use on a problem whose own limits are `base`.
    pub(crate) fn limits(&self, base: Limits) -> Limits {
        let usual = self.runtime().unwrap_or(&Runtime::DEFAULT).allowance(base);
        let (mut time, mut memory_mib) = (usual.cpu, usual.memory_mib());
        if self.sanitize && self.source().is_some_and(|source| source.runtime.can_sanitize()) {
            (time, memory_mib) = (time * 10, memory_mib * 4 + 512);
        }
        Limits::new(self.time_limit.unwrap_or(time), self.memory_limit_mib.unwrap_or(memory_mib))
    }
}

#[test]
fn each_language_gets_its_allowance_unless_the_limits_are_replaced() {
    let limits = |seconds, mib| Limits::new(Duration::from_secs(seconds), mib);
    let program = |name| Program::from_command(Vec::new(), Runtime::named(name));
    for (name, seconds, mib) in [
        ("none", 1, 256),
        ("c", 1, 256),
        ("c++", 1, 256),
        ("rust", 1, 272),
        ("python", 5, 544),
        ("pypy", 5, 640),
        ("java", 3, 528),
        ("node", 5, 512),
        ("kotlin", 3, 528),
        ("csharp", 3, 528),
        ("golang", 3, 768),
    ] {
        assert_eq!(program(name).limits(limits(1, 256)), limits(seconds, mib), "{name}");
    }
    let mut java = program("java");
    assert_eq!(java.limits(limits(1, 4)), limits(3, 96), "too little for the JVM to start");
    (java.time_limit, java.memory_limit_mib) = (Some(Duration::from_secs(7)), Some(64));
    assert_eq!(java.limits(limits(1, 256)), limits(7, 64));
}
