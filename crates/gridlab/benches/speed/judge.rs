//! Times `judge` under one set of options, with a cache of its own.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;

use crate::support::{GRIDLAB, last_json, save};
use crate::timing::{isolate, run};

pub struct Judge {
    options: &'static [&'static str],
    /// An empty input. The cache and the last report lie beside it.
    nothing: PathBuf,
}

impl Judge {
    pub fn new(folder: &Path, options: &'static [&'static str]) -> Self {
        Self { options, nothing: save(folder, "nothing.in", "") }
    }

    fn words<'a>(&'a self, problem: &'a Path, source: &'a Path) -> Vec<&'a str> {
        let [problem, source] = [problem, source].map(|path| path.to_str().unwrap());
        [&["judge", problem, source, "--no-save"], self.options].concat()
    }

    /// The milliseconds until it has ended, with `verdict`.
    pub fn judge(&self, problem: &Path, source: &Path, options: &[&str], verdict: &str) -> f64 {
        let mut judge = Command::new(GRIDLAB);
        judge.args(self.words(problem, source)).arg("--json").args(options);
        let milliseconds = run(&mut judge, &self.nothing);
        assert_eq!(self.report()["verdict"], verdict, "{judge:?}");
        milliseconds
    }

    pub fn report(&self) -> Value {
        last_json(&self.nothing)
    }

    /// The milliseconds until a terminal, which `script` provides, shows a WA.
    pub fn show_wrong_answer(&self, problem: &Path, source: &Path) -> f64 {
        let words = [&[GRIDLAB], &*self.words(problem, source)].concat();
        let mut script = Command::new("script");
        script.args(["-qfc", &(shell_words::join(words) + " --no-shrink"), "/dev/null"]);
        isolate(&mut script, &self.nothing).env("TERM", "xterm");
        let start = Instant::now();
        // An input that ended would be typed into the terminal as Ctrl-D.
        let mut script = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        // Progress is drawn with no newlines, so this cannot wait for a whole line.
        let mut pieces = BufReader::new(script.stdout.take().unwrap()).split(b':').flatten();
        pieces.find(|piece| piece.ends_with(b"WA")).expect("it shows a wrong answer");
        let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
        pieces.for_each(drop);
        script.wait().unwrap();
        milliseconds
    }
}
