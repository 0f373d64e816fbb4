//! The wait on a problem that people bring.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridlab_core::Problem;

use crate::judge::Judge;
use crate::support::{accepted_cpp, save, save_edited, shipped};
use crate::timing::{Comparison, compare, compare_slow, median, run};

const RIGHT: &str = include_str!("stretch/correct.cpp");
const SAMPLE: &str = "4\n2 -1 3 -9\n";
const SPEC: &str = "N\nA[N]\n\n1 <= N <= 200000\n-10^9 <= A <= 10^9\n";

pub fn brought(folder: &Path) {
    let bench = Bench { folder, gridlab: Judge::new(folder, &["--no-limit-cases"]) };
    bench.accept(&bench.new_problem());
    println!("| the wait | time | against | ratio |\n|---|---|---|---|");
    bench.failed_sample();
    bench.first_run();
    bench.after_an_edit();
    bench.small_case();
    bench.with_limit_cases();
}

/// The waits for a verdict or a counterexample, against an earlier release if one is given.
pub fn counterexamples(folder: &Path) {
    let mut benches = vec![Bench { folder, gridlab: Judge::new(folder, &[]) }];
    benches.extend(Judge::baseline(folder, &[]).map(|gridlab| Bench { folder, gridlab }));
    benches.iter().for_each(|bench| _ = bench.accept(&bench.new_problem()));
    println!("| the wait | time | against | ratio |\n|---|---|---|---|");
    for (wait, measure) in [
        (
            "a wrong program on a problem in Python, the first time",
            Bench::python_parts as fn(_) -> _,
        ),
        ("a wrong program on a problem never seen, until its counterexample", Bench::unseen),
        ("the README's overflow, until its N shows", Bench::overflow),
        ("a failed sample, until it shows", Bench::sample_shown),
        ("C++ on a problem never seen, until AC shows", Bench::first_shown),
        ("edited C++ on cookie, until AC shows", Bench::cookie_shown),
        ("edited C++ on a known problem, until AC shows", Bench::known_shown),
    ] {
        match &benches[..] {
            [new, old] => row(wait, "the baseline", compare_slow(|| measure(new), || measure(old))),
            _ => plain_row(wait, &[(); 3].map(|()| measure(&benches[0]))),
        }
    }
}

fn fails_sample() -> String {
    RIGHT.replace("0LL", "9LL")
}

fn time(milliseconds: f64) -> String {
    match milliseconds {
        ..100.0 => format!("{milliseconds:.2} ms"),
        _ => format!("{:.2} s", milliseconds / 1000.0),
    }
}

fn row(wait: &str, against: &str, Comparison { milliseconds, ratio }: Comparison) {
    println!("| {wait} | {} | {against} | {ratio:.2}× |", time(milliseconds));
}

/// The median of `runs`.
fn plain_row(wait: &str, runs: &[f64]) {
    println!("| {wait} | {} | | |", time(median(runs.into())));
}

/// As most people write it. Without that header, the cache cannot make the build any shorter.
fn with_everything() -> String {
    format!("#include <bits/stdc++.h>\n{RIGHT}")
}

fn examples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples")
}

struct Bench<'a> {
    folder: &'a Path,
    gridlab: Judge,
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

    fn sample_shown(&self) -> f64 {
        self.gridlab.show(
            &self.new_problem(),
            &self.edited(&fails_sample()),
            &["--no-shrink"],
            "WA:",
        )
    }

    fn cookie_shown(&self) -> f64 {
        let source = format!("#include <bits/stdc++.h>\n{}", shipped("cookie", "accepted.cpp"));
        self.gridlab.show("cookie".as_ref(), &self.edited(&source), &[], "AC:")
    }

    fn first_shown(&self) -> f64 {
        self.gridlab.show(&self.new_problem(), &self.edited(&with_everything()), &[], "AC:")
    }

    fn known_shown(&self) -> f64 {
        let problem = self.new_problem();
        self.accept(&problem);
        self.gridlab.show(&problem, &self.edited(&with_everything()), &[], "AC:")
    }

    fn failed_sample(&self) {
        let (wrong, shown) = (fails_sample(), || self.sample_shown());
        let [program, sample] = ["mine", "sample.in"].map(|name| self.folder.join(name));
        let by_hand = || self.build(&wrong) + run(&mut Command::new(&program), &sample);
        let wait = "until a terminal shows a failed sample, on a problem never seen";
        row(wait, "building and running it", compare_slow(shown, by_hand));
    }

    fn accept(&self, problem: &Path) -> f64 {
        self.gridlab.judge(problem, &self.edited(&with_everything()), &[], "AC")
    }

    fn first_run(&self) {
        plain_row("the first run", &[(); 3].map(|()| self.accept(&self.new_problem())));
    }

    fn after_an_edit(&self) {
        let problem = self.new_problem();
        self.accept(&problem);
        let starts = || fs::metadata(self.folder.join("starts")).unwrap().len();
        let before = starts();
        let runs = [(); 3].map(|()| self.accept(&problem));
        plain_row(&format!("after an edit, with {} starts of a part", starts() - before), &runs);
    }

    /// A copy of one of the README's problems, with parts that no cache knows.
    fn new_example(&self, name: &str) -> PathBuf {
        let problem = tempfile::tempdir_in(self.folder).unwrap().keep();
        for entry in fs::read_dir(examples().join(name)).unwrap().flatten() {
            let name = entry.file_name().into_string().unwrap();
            let copy = if name.ends_with(".py") { save_edited } else { save };
            copy(&problem, &name, &fs::read_to_string(entry.path()).unwrap());
        }
        problem
    }

    fn python_parts(&self) -> f64 {
        // It never looks to the left.
        let wrong = self.edited(&include_str!("puddles/correct.cpp").replace("{0, -1}", "{0, 0}"));
        let milliseconds = self.gridlab.judge(&self.new_example("puddles"), &wrong, &[], "WA");
        assert!(self.counterexample().len() <= 16);
        milliseconds
    }

    fn counterexample(&self) -> String {
        self.gridlab.report()["counterexample"]["input"].as_str().unwrap().into()
    }

    /// It passes the sample, and lets a stretch be empty.
    fn unseen(&self) -> f64 {
        let wrong = with_everything().replace(
            "<< *std::max_element(best.begin(), best.end())",
            "<< std::max(0LL, *std::max_element(best.begin(), best.end()))",
        );
        self.gridlab.show(&self.new_problem(), &self.edited(&wrong), &[], "Your output")
    }

    fn overflow(&self) -> f64 {
        let source = fs::read_to_string(examples().join("my_total.c")).unwrap();
        let wrong = save_edited(self.folder, "mine.c", &source);
        // The fewest values of 100,000 whose sum is over 2^31.
        self.gridlab.show(&self.new_example("total"), &wrong, &[], "N = 21,475")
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
        let all =
            compare(|| self.gridlab.show("cookie".as_ref(), &source, &options, "AC:"), direct);
        let each = Comparison { milliseconds: all.milliseconds / CASES as f64, ..all };
        row("a small case, until AC shows", "running it directly", each);
    }

    fn with_limit_cases(&self) {
        let (gridlab, problem) = (Judge::new(self.folder, &[]), self.new_problem());
        save(&problem, "input.spec", SPEC);
        gridlab.judge(&problem, &self.edited(RIGHT), &["--jobs", "1"], "AC");
        let report = gridlab.report();
        assert_eq!(report["limits_tested"], true);
        let cases = report["cases"].as_array().unwrap();
        let own: f64 = cases.iter().map(|case| case["wall_ms"].as_f64().unwrap() + 0.5).sum();
        let cores = std::thread::available_parallelism().unwrap().get() as f64;
        let shown = || gridlab.show(&problem, &self.edited(RIGHT), &[], "AC:");
        let wait = compare_slow(shown, || self.build(RIGHT) + own / cores);
        let against = "the build, and its own runs over the cores";
        row("after an edit, with limit cases, until AC shows", against, wait);
    }
}
