//! `gridlab list`

use std::process::ExitCode;

use gridlab_core::{Language, Problem};

use crate::failure::Failure;
use crate::help::{bilingual, examples};
use crate::terminal::{self, STRONG};

#[derive(clap::Args)]
#[command(
    about = bilingual!("List the problems and their limits", "문제 목록과 제한을 보여 줍니다"),
    after_help = examples!("gridlab list"),
)]
pub struct Args {}

pub fn run(_: &Args, _: Language) -> Result<ExitCode, Failure> {
    let line = |[name, number, board, time, memory]: [&str; 5]| {
        format!("{name:<17} {number:<6} {board:<23} {time:<5} {memory}")
    };
    let heading = line(["name", "BOJ", "board", "time", "memory"]);
    let mut table = format!("{STRONG}{heading}{STRONG:#}\n");
    for problem in Problem::all() {
        let (shape, sides) = if problem.is_square() { ("NxN", "N") } else { ("RxS", "R, S") };
        let (least, most) = problem.sides().into_inner();
        table += &line([
            problem.name(),
            &problem.number().to_string(),
            &format!("{shape}, {least} <= {sides} <= {most}"),
            &format!("{} s", problem.time_limit().as_secs_f64()),
            &format!("{} MiB", problem.memory_limit_mib()),
        ]);
        table.push('\n');
    }
    terminal::print(&table)?;
    Ok(ExitCode::SUCCESS)
}
