//! `gridlab gen`

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use gridlab_core::{GenerateError, Problem, Size};

use crate::cli::{ProblemArg, suggestion};
use crate::failure::Failure;
use crate::{os, terminal};

/// Print one random board that keeps every promise of the statement
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridlab gen chocolate --seed 7 --size 12\n  \
    gridlab gen meteor --size 20x40 --family hook\n  gridlab gen cookie --list")]
pub struct Args {
    #[command(flatten)]
    of: ProblemArg,
    /// The same seed gives the same board everywhere [default: any, shown on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The side, or rows by columns [default: small enough to read]
    #[arg(long, value_name = "N|RxS", value_parser = parse_size)]
    size: Option<Size>,
    /// The kind of board [default: a varied mix]
    #[arg(long, value_name = "F")]
    family: Option<String>,
    /// Name the families, with the least size and the purpose of each
    #[arg(long, conflicts_with_all = ["seed", "size", "family"])]
    list: bool,
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().map_err(|_| "expected a size such as 12 or 20x40");
    Ok(Size::new(side(rows)?, side(columns)?))
}

/// A seed that differs from run to run, and is short enough to type.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let problem = args.of.problem;
    if args.list {
        return list_families(problem).map(|()| ExitCode::SUCCESS);
    }
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let board = problem.generate(seed, args.size, args.family.as_deref()).map_err(|error| {
        let GenerateError::UnknownFamily(typed) = &error else {
            return Failure::Usage(error.to_string());
        };
        let nearest = suggestion(typed, problem.families().iter().map(|f| f.name().to_owned()));
        Failure::Usage(format!("{error}{nearest}\nSee `gridlab gen {} --list`.", problem.name()))
    })?;
    if args.seed.is_none() {
        terminal::note(&format!("seed: {seed}"));
    }
    os::raw_stdout().and_then(|out| board.write_input(out)).map_err(Failure::Output)?;
    Ok(ExitCode::SUCCESS)
}

fn list_families(problem: Problem) -> Result<(), Failure> {
    let lines = problem.families().iter().map(|family| {
        let least = family.least_size().to_string();
        format!("{:<21} from {least:<6} {}\n", family.name(), family.purpose())
    });
    terminal::print(&lines.collect::<String>())
}
