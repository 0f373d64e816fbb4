//! The wait on a problem that people bring, beside that of an earlier build.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridlab_core::Problem;

use crate::contender::Contender;
use crate::support::{accepted_cpp, save, save_edited, shipped};
use crate::timing::{Comparison, compare, compare_slow, run};

const RIGHT: &str = include_str!("stretch/correct.cpp");
const SAMPLE: &str = "4\n2 -1 3 -9\n";
const SPEC: &str = "N\nA[N]\n\n1 <= N <= 200000\n-10^9 <= A <= 10^9\n";

pub fn brought(folder: &Path) {
    let Some(baseline) = Contender::baseline(folder) else {
        return println!("Set GRIDLAB_BASELINE to an earlier build, for the part `brought`.");
    };
    let this = Contender::this_build(folder, &["--no-limit-cases"]);
    let bench = Bench { folder, this, baseline };
    for contender in [&bench.this, &bench.baseline] {
        contender.judge(&bench.new_problem(), &bench.edited(&with_everything()), &[], "AC");
    }
    println!("| the wait | time | against | ratio | goal |\n|---|---|---|---|---|");
    bench.failed_sample();
    bench.first_run();
    bench.after_an_edit();
    bench.python_parts();
    bench.small_case();
    bench.with_limit_cases();
}

fn row(wait: &str, against: &str, goal: f64, Comparison { milliseconds, ratio }: Comparison) {
    let time = match milliseconds {
        ..100.0 => format!("{milliseconds:.2} ms"),
        _ => format!("{:.2} s", milliseconds / 1000.0),
    };
    println!("| {wait} | {time} | {against} | {ratio:.2}× | {goal}× |");
}

/// As most people write it. Without that header, the cache cannot make the build any shorter.
fn with_everything() -> String {
    format!("#include <bits/stdc++.h>\n{RIGHT}")
}

struct Bench<'a> {
    folder: &'a Path,
    this: Contender,
    baseline: Contender,
}

impl Bench<'_> {
    /// A folder with parts that no cache knows. Each adds a byte to `starts` when it starts.
    fn new_problem(&self) -> PathBuf {
        let problem = tempfile::tempdir_in(self.folder).unwrap().keep();
        let testlib =
            std::env::var_os("GRIDLAB_TESTLIB").map(|path| fs::read_to_string(path).unwrap());
        save(
            &problem,
            "testlib.h",
            testlib.as_deref().unwrap_or(include_str!("stretch/testlib.h")),
        );
        save(&problem, "sample_1.in", SAMPLE);
        save(&problem, "sample_1.out", "4\n");
        let starts = self.folder.join("starts");
        let count = format!("#include <cstdio>\nint counted = fputc(0, fopen({starts:?}, \"a\"));");
        for (name, source) in [
            ("correct.cpp", &*with_everything()),
            ("generator.cpp", include_str!("stretch/generator.cpp")),
            ("validator.cpp", include_str!("stretch/validator.cpp")),
        ] {
            save_edited(&problem, name, &format!("{source}{count}"));
        }
        problem
    }

    fn edited(&self, source: &str) -> PathBuf {
        save_edited(self.folder, "mine.cpp", source)
    }

    /// The milliseconds that `g++ -O2` takes to make `mine`.
    fn build(&self, source: &str) -> f64 {
        let mut compiler = Command::new("g++");
        compiler.arg("-O2").arg(self.edited(source)).arg("-o").arg(self.folder.join("mine"));
        run(&mut compiler, &save(self.folder, "sample.in", SAMPLE))
    }

    fn failed_sample(&self) {
        let wrong = RIGHT.replace("0LL", "9LL");
        let shown = || self.this.show_wrong_answer(&self.new_problem(), &self.edited(&wrong));
        let [program, sample] = ["mine", "sample.in"].map(|name| self.folder.join(name));
        let by_hand = || self.build(&wrong) + run(&mut Command::new(&program), &sample);
        let wait = "until a terminal shows a failed sample, on a problem never seen";
        row(wait, "building and running it", 1.2, compare_slow(shown, by_hand));
    }

    fn beside_baseline(&self, time: impl Fn(&Contender) -> f64) -> Comparison {
        compare_slow(|| time(&self.this), || time(&self.baseline))
    }

    fn accept(&self, contender: &Contender, problem: &Path) -> f64 {
        contender.judge(problem, &self.edited(&with_everything()), &[], "AC")
    }

    fn first_run(&self) {
        let first = self.beside_baseline(|contender| self.accept(contender, &self.new_problem()));
        row("the first run of an accepted program", "the baseline", 0.6, first);
    }

    fn after_an_edit(&self) {
        let problem = self.new_problem();
        self.accept(&self.baseline, &problem);
        self.accept(&self.this, &problem);
        let starts = || fs::metadata(self.folder.join("starts")).unwrap().len();
        let mut started = 0;
        let this = || {
            let before = starts();
            let milliseconds = self.accept(&self.this, &problem);
            started += starts() - before;
            milliseconds
        };
        let again = compare_slow(this, || self.accept(&self.baseline, &problem));
        row(&format!("after an edit, with {started} starts of a part"), "the baseline", 0.7, again);
    }

    /// One pair of runs each. The second finds the spec and its candidates' answers in the cache.
    fn python_parts(&self) {
        let problem = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/puddles");
        let right = include_str!("puddles/correct.cpp");
        // It never looks to the left.
        let wrong = right.replace("{0, -1}", "{0, 0}");
        for contender in [&self.this, &self.baseline] {
            contender.judge(&problem, &self.edited(right), &[], "AC");
        }
        for when in ["the first time", "after an edit"] {
            let [(milliseconds, bytes), (baseline, baseline_bytes)] = [&self.this, &self.baseline]
                .map(|contender| {
                    let milliseconds = contender.judge(&problem, &self.edited(&wrong), &[], "WA");
                    let report = contender.report();
                    (milliseconds, report["counterexample"]["input"].as_str().unwrap().len())
                });
            row(
                &format!("a wrong program with Python parts, {when}, shrunk to {bytes} bytes"),
                &format!("the baseline, to {baseline_bytes} bytes"),
                0.25,
                Comparison { milliseconds, ratio: milliseconds / baseline },
            );
        }
    }

    fn small_case(&self) {
        const CASES: usize = 300;
        let cookie = Problem::find("cookie").unwrap();
        let program = accepted_cpp(cookie, self.folder);
        let source = save(self.folder, "cookie.cpp", shipped("cookie", "accepted.cpp"));
        let board = cookie.generate(1, None, None).unwrap().to_string();
        let small = save(self.folder, "small.in", &board);
        let options =
            [vec!["--jobs", "1"], ["--input", small.to_str().unwrap()].repeat(CASES)].concat();
        let direct = || (0..CASES).map(|_| run(&mut Command::new(&program), &small)).sum();
        for (name, contender) in [("", &self.this), (", under the baseline", &self.baseline)] {
            let all =
                compare(|| contender.judge("cookie".as_ref(), &source, &options, "AC"), direct);
            let each = Comparison { milliseconds: all.milliseconds / CASES as f64, ..all };
            row(&format!("a small case{name}"), "running it directly", 1.5, each);
        }
    }

    fn with_limit_cases(&self) {
        let (this, problem) = (Contender::this_build(self.folder, &[]), self.new_problem());
        save(&problem, "input.spec", SPEC);
        let judge = |options| this.judge(&problem, &self.edited(RIGHT), options, "AC");
        judge(&["--jobs", "1"]);
        let report = this.report();
        assert_eq!(report["limits_tested"], true);
        let cases = report["cases"].as_array().unwrap();
        let own: f64 = cases.iter().map(|case| case["wall_ms"].as_f64().unwrap() + 0.5).sum();
        let cores = std::thread::available_parallelism().unwrap().get() as f64;
        let wait = compare_slow(|| judge(&[]), || self.build(RIGHT) + own / cores);
        let against = "the build, and its own runs over the cores";
        row("after an edit, with limit cases", against, 1.4, wait);
    }
}
