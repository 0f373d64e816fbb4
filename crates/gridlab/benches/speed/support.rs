//! The programs that are measured, and their files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use gridlab_core::{Board, Problem, Size};

use crate::timing::run;

pub const GRIDLAB: &str = env!("CARGO_BIN_EXE_gridlab");

pub fn gridlab(args: &[&str]) -> Command {
    let mut command = Command::new(GRIDLAB);
    command.args(args);
    command
}

pub fn largest(problem: &str, family: &str, seed: u64) -> Board {
    let problem = Problem::find(problem).unwrap();
    problem.generate(seed, Some(Size::square(*problem.sides().end())), Some(family)).unwrap()
}

pub fn shipped(problem: &str, file_name: &str) -> &'static str {
    let submissions = Problem::find(problem).unwrap().submissions();
    submissions.iter().find(|submission| submission.file_name == file_name).unwrap().source
}

/// Saves `source` with a last comment that it never had before, so that no cache knows it.
pub fn save_edited(folder: &Path, name: &str, source: &str) -> PathBuf {
    let mark = if name.ends_with(".py") { "#" } else { "//" };
    save(folder, name, &format!("{source}\n{mark} {:?}\n", Instant::now()))
}

/// What the last run on `input` printed.
pub fn last_json(input: &Path) -> serde_json::Value {
    serde_json::from_slice(&fs::read(input.with_extension("out")).unwrap()).unwrap()
}

/// By its full path, so that searching `PATH` is not counted against it.
pub fn copy() -> Command {
    let mut command = Command::new("/bin/dd");
    command.args(["bs=128k", "status=none"]);
    command
}

pub fn save(folder: &Path, name: &str, text: &str) -> PathBuf {
    let path = folder.join(name);
    fs::write(&path, text).unwrap();
    fs::File::open(&path).unwrap().sync_all().unwrap();
    path
}

/// Builds the problem's accepted C++ program as the judge would.
pub fn accepted_cpp(problem: Problem, folder: &Path) -> PathBuf {
    let accepted = shipped(problem.name(), "accepted.cpp");
    let (source, program) = (save(folder, "accepted.cpp", accepted), folder.join("accepted"));
    let mut compiler = Command::new("g++");
    assert!(
        compiler
            .args(["-std=gnu++17", "-O2", "-o"])
            .arg(&program)
            .arg(source)
            .status()
            .unwrap()
            .success()
    );
    program
}

/// The milliseconds and the peak MiB of gridlab. GNU `time` measures the second, since this process
/// is too large to measure its own children.
pub fn measure(args: &[&str], input: &Path) -> (f64, f64) {
    let report = input.with_extension("peak");
    let mut time = Command::new("/usr/bin/time");
    let milliseconds =
        run(time.args(["-q", "-f", "%M", "-o"]).arg(&report).arg(GRIDLAB).args(args), input);
    (milliseconds, fs::read_to_string(report).unwrap().trim().parse::<f64>().unwrap() / 1024.0)
}

pub fn peak_mib(args: &[&str], input: &Path) -> f64 {
    measure(args, input).1
}
