//! Arguments that several commands take.

use std::ffi::OsStr;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use clap::Arg;
use clap::builder::{PossibleValue, TypedValueParser};
use gridlab_core::{Problem, text};

use crate::help::bilingual;
use crate::message::{TextError, suggestion};

/// The first argument of nearly every command.
#[derive(clap::Args)]
pub struct ProblemArg {
    #[arg(value_name = bilingual!("PROBLEM", "문제"), value_parser = ProblemParser)]
    #[arg(help = bilingual!(
        "The problem, by name, Baekjoon number or Korean title",
        "문제의 이름, 백준 번호 또는 한국어 제목"
    ))]
    pub problem: Problem,
}

/// [`find_problem`], with the names to list in help and in completions.
#[derive(Clone)]
struct ProblemParser;

impl TypedValueParser for ProblemParser {
    type Value = Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Problem, clap::Error> {
        find_problem.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Problem::all().map(|problem| PossibleValue::new(problem.name()))))
    }
}

fn find_problem(typed: &str) -> Result<Problem, TextError> {
    Problem::find(typed).ok_or_else(|| {
        let names = || Problem::all().map(|problem| problem.name().to_owned());
        let numbers = Problem::all().map(|problem| problem.number().to_string());
        TextError(text!(
            "there is no such problem{nearest}\nThe problems are {all}.",
            "그런 문제는 없습니다{nearest}\n문제 목록: {all}",
            nearest = suggestion(typed, names().chain(numbers)),
            all = names().collect::<Vec<_>>().join(", "),
        ))
    })
}

/// A value parser for whole numbers. Those of clap explain themselves only in English.
pub fn integer_in(range: RangeInclusive<u64>) -> impl TypedValueParser<Value = u64> {
    move |typed: &str| {
        typed.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (min, max) = (range.start(), range.end());
            TextError(text!(
                "expected a whole number from {min} to {max}",
                "{min}부터 {max}까지의 정수를 적으세요"
            ))
        })
    }
}

/// For where `--seed` is not given: it differs from run to run, and is short enough to type.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}
