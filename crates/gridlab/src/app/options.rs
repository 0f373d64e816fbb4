//! What a user may choose, however it was typed.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

use gridlab_core::{Text, Verdict, text};
use gridlab_judge::{Cases, Comparison, LimitCases, Plan, Program, Runtime};

use crate::errors::CommandError;
use crate::home::Home;
use crate::report::compose::Reader;
use crate::wording::{TextError, runtime_names};

#[derive(Clone)]
pub struct Options {
    /// The language, where a source's extension does not say.
    pub runtime: Option<&'static Runtime>,
    pub time_limit: Option<Duration>,
    pub memory_limit_mib: Option<u64>,
    pub sanitize: bool,
    /// For the compiler, after those of the user's settings. An empty list is for none at all.
    pub flags: Option<Vec<String>>,
    /// In place of the problem's own.
    pub references: Vec<PathBuf>,
    pub comparison: Option<Comparison>,
    pub ignores_case: bool,
    pub plan: Plan,
    /// Whether a failing input is saved in the current folder.
    pub saves_input: bool,
    pub reader: Reader,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            runtime: None,
            time_limit: None,
            memory_limit_mib: None,
            sanitize: false,
            flags: None,
            references: Vec::new(),
            comparison: None,
            ignores_case: false,
            plan: Plan { limit_cases: LimitCases::UnlessPackage, ..Plan::default() },
            saves_input: false,
            reader: Reader::AtTerminal,
        }
    }
}

impl Options {
    /// `program`, under the limits and the sanitizers that were chosen.
    pub(super) fn limiting(&self, mut program: Program) -> Program {
        (program.time_limit, program.memory_limit_mib) = (self.time_limit, self.memory_limit_mib);
        program.sanitize = self.sanitize;
        program
    }

    /// As [`limiting`](Self::limiting), for the user's own program, which gets the user's flags too.
    pub(super) fn as_own(&self, program: Program) -> Result<Program, CommandError> {
        let is_flagless = self.flags.as_ref().is_some_and(Vec::is_empty);
        let Some(source) = program.source().filter(|it| it.runtime().takes_flags() && !is_flagless)
        else {
            return Ok(self.limiting(program));
        };
        let mut flags = Home::find().map_or(Ok(Vec::new()), |home| home.flags(source.runtime()))?;
        flags.extend(self.flags.iter().flatten().cloned());
        Ok(self.limiting(Program::from_source(source.clone().with_flags(&flags))))
    }

    /// A note on each that changes nothing for `program`.
    pub(super) fn idle(&self, program: &Program) -> Vec<Text> {
        let notes = [
            (
                self.sanitize && program.runtime().is_some_and(|runtime| !runtime.can_sanitize()),
                Text::fixed(
                    "the sanitizers are for C and C++, and change nothing here",
                    "새니타이저는 C와 C++ 전용이어서 여기서는 효과가 없습니다",
                ),
            ),
            (
                self.flags.as_ref().is_some_and(|flags| !flags.is_empty())
                    && !program.source().is_some_and(|source| source.runtime().takes_flags()),
                Text::fixed(
                    "--flags is for a source in C, C++, Rust, Java or Kotlin, and changes nothing here",
                    "--flags 옵션은 C, C++, Rust, Java, Kotlin 소스 전용이어서 여기서는 효과가 없습니다",
                ),
            ),
            (
                self.plan.limit_cases == LimitCases::Always
                    && !matches!(self.plan.cases, Cases::Suite),
                Text::fixed(
                    "--limit-cases changes nothing with --examples, --case or --input",
                    "--limit-cases 옵션은 --examples, --case, --input 옵션과 함께 쓰면 효과가 없습니다",
                ),
            ),
        ];
        notes.into_iter().filter_map(|(is_idle, note)| is_idle.then_some(note)).collect()
    }
}

/// For finding out whether a program passes the examples, and no more.
pub(super) fn examples_only() -> Plan {
    Plan {
        cases: Cases::Examples,
        shrink_time: Duration::ZERO,
        sanitizes: false,
        locates: false,
        ..Plan::default()
    }
}

/// For where no seed is given: it differs from run to run, and is short enough to type.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}

/// A field of a form, which may be left empty. An error calls it `name`.
pub fn typed<T>(
    name: Text,
    value: &str,
    parse: fn(&str) -> Result<T, TextError>,
) -> Result<Option<T>, TextError> {
    let parsed = Some(value.trim()).filter(|value| !value.is_empty()).map(parse).transpose();
    parsed.map_err(|TextError(fault)| {
        TextError(text!("{name}: {fault}", "{name}: {fault}", name = name, fault = fault))
    })
}

/// The kind of failure to look for.
pub fn parse_kind(typed: &str) -> Result<Verdict, TextError> {
    use Verdict::{MemoryLimitExceeded, RuntimeError, TimeLimitExceeded, WrongAnswer};
    let mut kinds = [WrongAnswer, RuntimeError, TimeLimitExceeded, MemoryLimitExceeded].into_iter();
    let kind = kinds.find(|kind| kind.code().eq_ignore_ascii_case(typed));
    kind.ok_or_else(|| {
        text!("expected WA, RE, TLE or MLE", "WA, RE, TLE, MLE 중 하나를 적으세요").into()
    })
}

pub fn parse_seconds(typed: &str) -> Result<Duration, TextError> {
    let seconds = typed.parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        text!("expected seconds, from 0 to 1000000", "0부터 1000000까지의 초 단위 시간을 적으세요")
            .into()
    })
}

pub fn parse_time_limit(typed: &str) -> Result<Duration, TextError> {
    let limit = Some(parse_seconds(typed)?).filter(|limit| !limit.is_zero());
    limit.ok_or_else(|| text!("expected more than 0", "0보다 큰 값을 적으세요").into())
}

pub fn parse_tolerance(typed: &str) -> Result<f64, TextError> {
    let error = typed.parse().ok().filter(|error| (0.0..f64::INFINITY).contains(error));
    error.ok_or_else(|| {
        text!(
            "expected a number that is 0 or more, such as 1e-6",
            "1e-6처럼 0 이상의 수를 적으세요"
        )
        .into()
    })
}

pub fn parse_runtime(name: &str) -> Result<&'static Runtime, TextError> {
    let names = runtime_names();
    Runtime::named(name)
        .ok_or_else(|| text!("expected one of {names}", "{names} 중 하나를 적으세요").into())
}

/// How the page is served.
pub struct Serving {
    pub port: u16,
    pub companion_port: u16,
    pub opens_browser: bool,
    pub language: gridlab_core::Language,
}
