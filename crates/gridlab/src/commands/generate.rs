//! `gridlab gen`

use std::process::ExitCode;

use gridlab_core::{GenerateError, Language, Problem, Size, Text, text};

use crate::arguments::{ProblemArg, fresh_seed, integer_in};
use crate::failure::Failure;
use crate::help::{bilingual, examples};
use crate::message::{TextError, suggestion};
use crate::table::Table;
use crate::{os, terminal};

#[derive(clap::Args)]
#[command(
    about = bilingual!(
        "Print one random board that keeps every promise of the statement",
        "문제의 조건을 모두 지키는 랜덤 입력을 하나 만듭니다"
    ),
    after_help = examples!(
        "gridlab gen chocolate --seed 7 --size 12",
        "gridlab gen meteor --size 20x40 --family hook",
        "gridlab gen cookie --list",
    ),
)]
pub struct Args {
    #[command(flatten)]
    of: ProblemArg,
    #[arg(long, value_name = bilingual!("S", "시드"), value_parser = integer_in(0..=u64::MAX))]
    #[arg(help = bilingual!(
        "The same seed gives the same board everywhere [default: any, shown on standard error]",
        "시드가 같으면 어디서나 같은 입력이 나옵니다 [기본값: 무작위, 표준 오류에 표시]"
    ))]
    seed: Option<u64>,
    #[arg(long, value_name = bilingual!("N|RxS", "크기"), value_parser = parse_size)]
    #[arg(help = bilingual!(
        "The side, or rows by columns [default: small enough to read]",
        "한 변의 길이(12) 또는 행x열(20x40) [기본값: 눈으로 볼 만한 크기]"
    ))]
    size: Option<Size>,
    #[arg(long, value_name = bilingual!("F", "유형"), help = bilingual!(
        "The kind of board [default: a varied mix]",
        "입력의 유형 [기본값: 여러 유형 중 하나]"
    ))]
    family: Option<String>,
    #[arg(long, conflicts_with_all = ["seed", "size", "family"], help = bilingual!(
        "Name the families, with the least size and the purpose of each",
        "유형마다 이름, 최소 크기, 목적을 보여 줍니다"
    ))]
    list: bool,
}

fn parse_size(typed: &str) -> Result<Size, TextError> {
    let (rows, columns) = typed.split_once(['x', 'X', '×']).unwrap_or((typed, typed));
    let side = |digits: &str| {
        digits.trim().parse().map_err(|_| {
            text!("expected a size such as 12 or 20x40", "크기를 12 또는 20x40처럼 적으세요")
        })
    };
    Ok(Size::new(side(rows)?, side(columns)?))
}

pub fn run(args: &Args, language: Language) -> Result<ExitCode, Failure> {
    let problem = args.of.problem;
    if args.list {
        return list_families(problem, language).map(|()| ExitCode::SUCCESS);
    }
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let board = problem
        .generate(seed, args.size, args.family.as_deref())
        .map_err(|error| Failure::Usage(describe(&error, problem)))?;
    if args.seed.is_none() {
        terminal::note(text!("seed: {seed}", "시드: {seed}").get(language));
    }
    os::raw_stdout().and_then(|out| board.write_input(out)).map_err(Failure::Output)?;
    Ok(ExitCode::SUCCESS)
}

fn describe(error: &GenerateError, problem: Problem) -> Text {
    let message = Text::from_fn(|language| error.message_in(language));
    let GenerateError::UnknownFamily(typed) = error else { return message };
    let names = problem.families().iter().map(|family| family.name().to_owned());
    text!(
        "{message}{nearest}\nSee `gridlab gen {name} --list`.",
        "{message}{nearest}\n유형 목록은 `gridlab gen {name} --list` 명령으로 볼 수 있습니다.",
        message = message,
        nearest = suggestion(typed, names),
        name = problem.name(),
    )
}

fn list_families(problem: Problem, language: Language) -> Result<(), Failure> {
    let rows = problem.families().iter().map(|family| {
        let size = family.least_size();
        let least = text!("from {size}", "{size} 이상");
        [family.name(), least.get(language), family.purpose_in(language)].map(String::from).into()
    });
    let table = Table { headings: Vec::new(), rows: rows.collect() };
    Ok(terminal::print(&table.render(terminal::known_width().unwrap_or(usize::MAX)))?)
}
