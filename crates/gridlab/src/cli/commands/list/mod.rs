//! `gridlab list`

mod search;

use std::process::ExitCode;

use gridlab_core::{Language, Problem, Text, text};
use serde::Serialize;

use crate::cli::help::{bilingual, examples};
use crate::errors::CommandError;
use crate::report::json;
use crate::term::{self, Table};

#[derive(clap::Args)]
#[command(
    about = bilingual!(
        "List the built-in problems, or search all problems by number and title",
        "내장 문제를 보여 주거나, 모든 문제를 번호와 제목으로 찾습니다"
    ),
    after_help = examples!("gridlab list", "gridlab list 7576", "gridlab list koi 2024 --json"),
)]
pub struct Args {
    #[arg(value_name = bilingual!("WORDS", "검색어"), help = bilingual!(
        "Parts of a problem's number, name or title",
        "문제의 번호, 이름, 제목에 들어 있는 말"
    ))]
    words: Vec<String>,
    #[arg(long, help = bilingual!(
        "Print a JSON array, with an object for each problem",
        "문제마다 객체가 하나씩 든 JSON 배열을 출력합니다"
    ))]
    json: bool,
}

/// A problem in `--json`. Fields may be added, and none changed.
#[derive(Serialize)]
struct Listed {
    name: &'static str,
    number: u32,
    title: &'static str,
    korean_title: &'static str,
    square: bool,
    min_side: usize,
    max_side: usize,
    time_limit_ms: u128,
    memory_limit_mib: u64,
}

pub fn run(args: &Args, language: Language) -> Result<ExitCode, CommandError> {
    if !args.words.is_empty() {
        search::print(&args.words.join(" "), args.json, language)?;
    } else if args.json {
        json::print(&listed())?;
    } else {
        // In a pipe, a problem is always one line.
        term::print(&table(language).render(term::known_width().unwrap_or(usize::MAX)))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn listed() -> Vec<Listed> {
    let listed = Problem::all().map(|problem| Listed {
        name: problem.name(),
        number: problem.number(),
        title: problem.title(),
        korean_title: problem.korean_title(),
        square: problem.is_square(),
        min_side: *problem.sides().start(),
        max_side: *problem.sides().end(),
        time_limit_ms: problem.time_limit().as_millis(),
        memory_limit_mib: problem.memory_limit_mib(),
    });
    listed.collect()
}

/// The names are English words, so only a Korean reader needs the titles too.
fn table(language: Language) -> Table {
    let cells = |row: Text| row.get(language).split('\t').map(String::from).collect();
    let headings = text!("name\tBOJ\tboard\ttime\tmemory", "이름\t번호\t제목\t한 변\t시간\t메모리");
    Table { headings: cells(headings), rows: Problem::all().map(row).map(cells).collect() }
}

fn row(problem: Problem) -> Text {
    let (name, number, title) = (problem.name(), problem.number(), problem.korean_title());
    let (shape, sides) = if problem.is_square() { ("NxN", "N") } else { ("RxS", "R, S") };
    let (min, max) = problem.sides().into_inner();
    let (seconds, mib) = (problem.time_limit().as_secs_f64(), problem.memory_limit_mib());
    text!(
        "{name}\t{number}\t{shape}, {min} <= {sides} <= {max}\t{seconds} s\t{mib} MiB",
        "{name}\t{number}\t{title}\t{min}~{max}\t{seconds}초\t{mib} MiB"
    )
}
