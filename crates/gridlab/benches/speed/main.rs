//! The benchmark behind docs/performance.md: `cargo bench [-- solve|growth|judge]`.

mod timing;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridlab_core::{Problem, Size};
use timing::{compare, run};

const GRIDLAB: &str = env!("CARGO_BIN_EXE_gridlab");

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let folder = tempfile::tempdir().unwrap();
    for (name, part) in [("solve", solve as fn(&Path)), ("growth", growth), ("judge", judge)] {
        if asked.is_empty() || asked.iter().any(|arg| arg == name) {
            part(folder.path());
            println!();
        }
    }
}

fn gridlab(args: &[&str]) -> Command {
    let mut command = Command::new(GRIDLAB);
    command.args(args);
    command
}

/// By its full path, so that searching `PATH` is not counted against it.
fn copy() -> Command {
    let mut command = Command::new("/bin/dd");
    command.args(["bs=128k", "status=none"]);
    command
}

fn save(folder: &Path, name: &str, text: &str) -> PathBuf {
    let path = folder.join(name);
    fs::write(&path, text).unwrap();
    fs::File::open(&path).unwrap().sync_all().unwrap();
    path
}

/// Builds the problem's accepted C++ program as the judge would.
fn accepted_cpp(problem: Problem, folder: &Path) -> PathBuf {
    let accepted = problem.submissions().iter().find(|s| s.file_name == "accepted.cpp").unwrap();
    let (source, program) =
        (save(folder, "accepted.cpp", accepted.source), folder.join("accepted"));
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

/// As GNU `time` reports it; this process is too large to measure its own children.
fn peak_mib(args: &[&str], input: &Path) -> f64 {
    let report = input.with_extension("peak");
    let mut time = Command::new("/usr/bin/time");
    run(time.args(["-f", "%M", "-o"]).arg(&report).arg(GRIDLAB).args(args), input);
    fs::read_to_string(report).unwrap().trim().parse::<f64>().unwrap() / 1024.0
}

fn solve(folder: &Path) {
    println!(
        "| problem, family, seed | `solve` | against the copy | with CRLF | peak memory | C++ against the copy | `validate` against `solve` | its memory |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (name, family, seed) in [
        ("cookie", "all-edges", 1),
        ("meteor", "skylines", 1),
        ("meteor", "top-half-solid", 1),
        ("meteor", "caves", 1),
        ("chocolate-bitter", "maze", 1),
        ("chocolate-bitter", "maze-one-loop", 1),
        // Of the first thirty seeds, the one with the longest loop.
        ("chocolate-bitter", "maze-one-loop", 24),
        ("chocolate-bitter", "tree", 1),
        ("chocolate-bitter", "winding-ring", 1),
        ("chocolate-bitter", "solid", 1),
    ] {
        let problem = Problem::find(name).unwrap();
        let size = Size::square(*problem.sides().end());
        let text = problem.generate(seed, Some(size), Some(family)).unwrap().to_string();
        let input = save(folder, "lf.in", &text);
        let crlf = save(folder, "crlf.in", &text.replace('\n', "\r\n"));
        let solve = |input: &Path| run(&mut gridlab(&["solve", name]), input);
        let plain = compare(|| solve(&input), || run(&mut copy(), &input));
        let windows = compare(|| solve(&crlf), || run(&mut copy(), &crlf));
        let cpp = accepted_cpp(problem, folder);
        let cpp = compare(|| run(&mut Command::new(&cpp), &input), || run(&mut copy(), &input));
        let validate = compare(|| run(&mut gridlab(&["validate", name]), &input), || solve(&input));
        println!(
            "| {name}, {family}, {seed} | {:.2} ms | {:.2}× | {:.2}× | {:.1} MiB | {:.1}× | {:.2}× | {:.1} MiB |",
            plain.milliseconds,
            plain.ratio,
            windows.ratio,
            peak_mib(&["solve", name], &input),
            cpp.ratio,
            validate.ratio,
            peak_mib(&["validate", name], &input),
        );
    }
}

/// A board of any side. `gen` stops at the statement's bounds, and these go beyond them.
fn oversized(name: &str, n: usize) -> String {
    let padded = |start: &str, fill: &str| start.to_owned() + &fill.repeat(n - start.len());
    let row = |row: usize| match (name, row) {
        ("cookie", 0 | 2) => padded("_*", "_"),
        ("cookie", 1) => padded("", "*"),
        ("cookie", _) => padded("*_*", "_"),
        ("meteor", _) if row + 1 == n => padded("", "#"),
        ("meteor", _) => padded("", if row < n / 2 { "X" } else { "." }),
        // A comb with bristles, and one loop around a hole.
        (_, 2 | 3) => padded("#.#", "."),
        _ if row % 3 == 1 => padded("", "#"),
        _ if row.is_multiple_of(3) => "#.".repeat(n)[..n].to_owned(),
        _ => padded("#", "."),
    };
    let header = if name == "meteor" { format!("{n} {n}") } else { n.to_string() };
    (0..n).map(row).fold(header + "\n", |text, row| text + &row + "\n")
}

fn growth(folder: &Path) {
    println!("| problem | sides | time grows | memory grows |\n|---|---|---|---|");
    for (name, side) in [("cookie", 3000), ("meteor", 3000), ("chocolate", 3000)] {
        let tenfold = (side as f64 * 10f64.sqrt()) as usize;
        let small = save(folder, "small.in", &oversized(name, side));
        let large = save(folder, "large.in", &oversized(name, tenfold));
        let args = ["solve", name];
        let time =
            compare(|| run(&mut gridlab(&args), &large), || run(&mut gridlab(&args), &small));
        let memory = peak_mib(&args, &large) / peak_mib(&args, &small);
        println!("| {name} | {side} to {tenfold} | {:.1}× | {memory:.1}× |", time.ratio);
    }
}

fn judge(folder: &Path) {
    const CASES: usize = 300;
    println!(
        "| problem | cases | the suite on accepted C++ | added to a small case | against running it directly |"
    );
    println!("|---|---|---|---|---|");
    for problem in Problem::all() {
        let program = accepted_cpp(problem, folder);
        let small = save(folder, "small.in", &problem.generate(1, None, None).unwrap().to_string());
        let judge = |inputs: usize| {
            let mut judge = gridlab(&["judge", problem.name()]);
            (0..inputs).for_each(|_| _ = judge.arg("--input").arg(&small));
            run(judge.arg("--").arg(&program), &small)
        };
        let direct = || (0..CASES).map(|_| run(&mut Command::new(&program), &small)).sum();
        let each = compare(|| judge(CASES), direct);
        println!(
            "| {} | {} | {:.1} s | {:.2} ms | {:.2}× |",
            problem.name(),
            problem.suite().len(),
            timing::median((0..5).map(|_| judge(0)).collect()) / 1000.0,
            each.milliseconds * (1.0 - 1.0 / each.ratio) / CASES as f64,
            each.ratio,
        );
    }
}
