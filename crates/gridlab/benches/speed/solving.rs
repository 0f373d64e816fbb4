//! `solve` and `validate`, against copying the input.

use std::path::Path;
use std::process::Command;

use gridlab_core::Problem;

use crate::support::{accepted_cpp, copy, gridlab, largest, peak_mib, save};
use crate::timing::{compare, run};

pub fn solve(folder: &Path) {
    println!(
        "| problem, family, seed | `solve` | against the copy | with CRLF | through the parser | peak memory | C++ against the copy | `validate` against `solve` | its memory |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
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
        let text = largest(name, family, seed).to_string();
        let input = save(folder, "lf.in", &text);
        let crlf = save(folder, "crlf.in", &text.replace('\n', "\r\n"));
        let solve = |input: &Path| run(&mut gridlab(&["solve", name]), input);
        solve(&input);
        assert!(input.with_extension("out").metadata().unwrap().len() > 0, "no answer");
        let plain = compare(|| solve(&input), || run(&mut copy(), &input));
        let windows = compare(|| solve(&crlf), || run(&mut copy(), &crlf));
        let parsed = || run(&mut gridlab(&["solve", "--", name]), &input);
        let parsed = compare(parsed, || run(&mut copy(), &input));
        let cpp = accepted_cpp(problem, folder);
        let cpp = compare(|| run(&mut Command::new(&cpp), &input), || run(&mut copy(), &input));
        let validate = compare(|| run(&mut gridlab(&["validate", name]), &input), || solve(&input));
        println!(
            "| {name}, {family}, {seed} | {:.2} ms | {:.2}× | {:.2}× | {:.2}× | {:.1} MiB | {:.1}× | {:.2}× | {:.1} MiB |",
            plain.milliseconds,
            plain.ratio,
            windows.ratio,
            parsed.ratio,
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

pub fn growth(folder: &Path) {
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
