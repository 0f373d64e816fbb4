//! Arguments that several commands take.

use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use clap::Arg;
use clap::builder::{OsStringValueParser, PossibleValue, TypedValueParser};
use gridlab_core::{Problem, text};

use super::help::bilingual;
use crate::problem::{self, Named};
use crate::wording::TextError;

/// The first argument of nearly every command.
#[derive(clap::Args)]
pub struct ProblemArg {
    #[arg(value_name = bilingual!("PROBLEM", "문제"), value_parser = ProblemParser)]
    #[arg(help = bilingual!(
        "A built-in problem's name, number or Korean title; or a folder or a zip, here or in \
         GRIDLAB_PROBLEMS. The programs in a problem's folder are run",
        "내장 문제의 이름, 백준 번호, 한국어 제목 또는 문제가 든 폴더나 zip 파일. 폴더는 GRIDLAB_PROBLEMS \
         경로에서도 찾으며, 그 안의 프로그램을 실행합니다"
    ))]
    pub problem: Named,
}

/// [`problem::find`], with the names to list in help and in completions.
#[derive(Clone)]
struct ProblemParser;

impl TypedValueParser for ProblemParser {
    type Value = Named;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Named, clap::Error> {
        let find = |typed: OsString| problem::find(&typed).map_err(TextError);
        OsStringValueParser::new().try_map(find).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Problem::all().map(|problem| PossibleValue::new(problem.name()))))
    }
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
