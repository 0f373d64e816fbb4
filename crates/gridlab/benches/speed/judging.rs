//! The time from saving a file to reading its verdict.

use std::path::Path;
use std::process::Command;

use gridlab_core::Problem;

use crate::support::{accepted_cpp, gridlab, last_json, peak_mib, save, save_edited, shipped};
use crate::timing::{compare, compare_slow, median, run};

pub fn overhead(folder: &Path) {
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
            median((0..5).map(|_| judge(0)).collect()) / 1000.0,
            each.milliseconds * (1.0 - 1.0 / each.ratio) / CASES as f64,
            each.ratio,
        );
    }
}

pub fn wait(folder: &Path) {
    println!(
        "| accepted program | the wait | against | ratio | against its own time over the cores |"
    );
    println!("|---|---|---|---|---|");
    let nothing = save(folder, "nothing.in", "");
    let judge = |problem: &str, source: &Path, options: &[&str]| {
        let milliseconds =
            run(gridlab(&["judge", problem, "--json"]).args(options).arg(source), &nothing);
        assert_eq!(last_json(&nothing)["verdict"], "AC");
        milliseconds
    };

    let with_header = format!("#include <bits/stdc++.h>\n{}", shipped("cookie", "accepted.cpp"));
    let edited = || save_edited(folder, "edited.cpp", &with_header);
    let compile = || {
        run(Command::new("g++").arg("-O2").arg(edited()).arg("-o").arg(folder.join("a")), &nothing)
    };
    let cpp = compare(|| judge("cookie", &edited(), &[]), compile);
    let seconds = cpp.milliseconds / 1000.0;
    println!(
        "| cookie, edited C++ with `<bits/stdc++.h>` | {seconds:.2} s | `g++ -O2` alone | {:.2}× | |",
        cpp.ratio
    );

    let cores = std::thread::available_parallelism().unwrap().get() as f64;
    for (problem, file) in [
        ("cookie", "accepted.py"),
        ("cookie", "accepted.js"),
        ("cookie", "Accepted.java"),
        ("meteor", "accepted.cpp"),
    ] {
        let source = save(folder, file, shipped(problem, file));
        let wait = compare_slow(
            || judge(problem, &source, &[]),
            || judge(problem, &source, &["--jobs", "1"]),
        );
        let cases = last_json(&nothing)["cases"].as_array().unwrap().clone();
        let own: f64 = cases.iter().map(|case| case["wall_ms"].as_f64().unwrap() + 0.5).sum();
        println!(
            "| {problem}, `{file}` | {:.2} s | `--jobs 1` | {:.2}× | {:.2}× |",
            wait.milliseconds / 1000.0,
            wait.ratio,
            wait.milliseconds / (own / cores),
        );
    }
    let source = folder.join("accepted.cpp");
    let peak =
        |jobs| peak_mib(&["judge", "meteor", "--jobs", jobs, source.to_str().unwrap()], &nothing);
    println!(
        "\nOn meteor the judge peaks at {:.0} MiB with one job, and {:.0} MiB with two.",
        peak("1"),
        peak("2")
    );
}
