//! Problems of the user's own. Most tests use one: add up a counted list of digits.
//!
//! Its parts are in C, which starts many times faster than Python.

mod additions;
mod case_files;
mod collections;
mod commands;
mod comparing;
mod discovery;
mod fairness;
mod faults;
mod folders;
mod functions;
mod gaps;
mod graders;
mod guesses;
mod identity;
mod interactive;
mod kattis;
mod limits;
mod names;
mod neighbours;
mod ownership;
mod packages;
mod polygon;
mod references;
mod remembering;
mod scores;
mod searching;
mod slowness;
mod spaces;
mod spec;
mod statements;
mod stored_folder;
mod stress;
mod warnings;
mod watching;

use std::fs::File;
use std::io::Write;

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Outcome, Workspace, names_in};

/// A program that reads the list into `n` and `a`, with its sum in `s`, and then does `rest`.
fn reading(rest: &str) -> String {
    format!(
        "#include <stdio.h>\nint a[999], n, s;\nint main(void) {{\n  scanf(\"%d\", &n);\n  \
         for (int i = 0; i < n; i++) scanf(\"%d\", a + i), s += a[i];\n  {rest}\n}}\n"
    )
}

fn right() -> String {
    reading(r#"printf("%d\n", s);"#)
}

/// Wrong where the list has a 7, which no sample does.
fn wrong() -> String {
    reading(r#"for (int i = 0; i < n; i++) s -= a[i] == 7; printf("%d\n", s);"#)
}

/// Its answer is one too many where `condition` holds.
fn wrong_if(condition: &str) -> String {
    reading(&format!(r#"printf("%d\n", s + ({condition}));"#))
}

fn validator(valid_code: u8) -> String {
    reading(&format!(
        r#"for (int i = 0; i < n; i++) if (a[i] < 1 || a[i] > 9) return puts("not a digit"), 1;
           return n < 1 || scanf("%d", &n) == 1 ? 1 : {valid_code};"#
    ))
}

const GENERATOR: &str = r#"#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
  int seed = atoi(words[1]), n = 5 + seed % 10;
  printf("%d\n", n);
  for (int i = 0; i < n; i++) printf("%d%c", 1 + (seed + i) % 9, i + 1 < n ? ' ' : '\n');
}
"#;

const SPEC: &str = "N\nA[N]\n\n1 ≤ N ≤ 900\n1 ≤ A ≤ 9\n";

/// Right but for the longest list, on which it does `instead`.
fn at_the_limit(instead: &str) -> String {
    reading(&format!(r#"if (n == 900) {{ {instead} }} printf("%d\n", s);"#))
}

impl Workspace {
    /// With a spec and a reference, and `short.c`, which is wrong on the longest list alone.
    fn with_spec() -> Self {
        let workspace = Self::with_samples();
        workspace.write_all(&[
            ("sum/input.spec", SPEC),
            ("sum/correct.c", &right()),
            ("short.c", &at_the_limit("s = 0;")),
        ]);
        workspace
    }

    /// With two samples in `sum`, and `right.c` and `wrong.c` outside it.
    fn with_samples() -> Self {
        let workspace = Self::new();
        workspace.write_all(&[
            ("sum/sample_1.in", "3\n1 2 3\n"),
            ("sum/sample_1.out", "6\n"),
            ("sum/sample_2.in", "5\n9 8 1 4 4\n"),
            ("sum/sample_2.out", "26\n"),
            ("right.c", &right()),
            ("wrong.c", &wrong()),
        ]);
        workspace
    }

    fn with_all_parts() -> Self {
        let workspace = Self::with_samples();
        workspace.write_all(&[
            ("sum/correct.c", &right()),
            ("sum/generator.c", GENERATOR),
            ("sum/validator.c", &validator(0)),
        ]);
        workspace
    }

    /// With the sum as problem 1234 in the git repository `origin`, which is synced. 1235 has no reference.
    fn with_collection() -> Self {
        let workspace = Self::new();
        workspace.write_all(&[
            ("origin/testcase/boj/1234/metadata.yaml", "title: 숫자의 합"),
            ("origin/testcase/boj/1234/sample_1.in", "3\n1 2 3\n"),
            ("origin/testcase/boj/1234/sample_1.out", "6\n"),
            ("origin/testcase/boj/1234/correct.c", &right()),
            ("origin/testcase/boj/1234/input.spec", SPEC),
            ("origin/testcase/boj/1235/metadata.yaml", "title: Digit Sum"),
            ("origin/testcase/boj/1235/sample_1.in", "3\n1 2 3\n"),
            ("origin/testcase/boj/1235/sample_1.out", "6\n"),
            ("origin/testcase/koi/2024/1/elem/1/metadata.yaml", "title: 합"),
            ("origin/testcase/koi/2024/1/elem/1/sample_1.in", "1\n4\n"),
            ("origin/testcase/koi/2024/1/elem/1/sample_1.out", "4\n"),
            ("right.c", &right()),
            ("wrong.c", &wrong()),
        ]);
        workspace.commit("origin");
        workspace.run("sync origin").success();
        workspace
    }

    pub fn write_all(&self, files: &[(&str, &str)]) {
        files.iter().for_each(|(name, text)| self.write(name, text));
    }

    fn remove(&self, name: &str) {
        std::fs::remove_file(self.path(name)).unwrap();
    }

    fn write_zip(&self, name: &str, files: &[(&str, &str)]) {
        let mut archive = ZipWriter::new(File::create(self.path(name)).unwrap());
        for (name, text) in files {
            archive.start_file(*name, SimpleFileOptions::default()).unwrap();
            archive.write_all(text.as_bytes()).unwrap();
        }
        archive.finish().unwrap();
    }

    /// The report of `gridlab judge`, which must have this verdict.
    #[track_caller]
    pub fn verdict(&self, verdict: &str, words: &str) -> Value {
        let report = report(&self.run(&format!("judge --json {words}")), verdict);
        assert_eq!(names_in(&self.temporary()), [""; 0]);
        report
    }

    /// Asserts exit code 2 with each of `parts` in the error, and that Korean readers get Korean.
    #[track_caller]
    fn refuses(&self, words: &str, parts: &[&str]) {
        let outcome = self.run(words);
        parts.iter().for_each(|part| outcome.fails(2, part));
        let korean = self.run(&format!("--lang ko {words}"));
        let hangul = korean.err.chars().filter(|c| ('가'..='힣').contains(c)).count();
        assert!(korean.code == Some(2) && hangul > "오류".chars().count(), "{korean:#?}");
    }
}

#[track_caller]
fn report(outcome: &Outcome, verdict: &str) -> Value {
    let report: Value =
        serde_json::from_str(&outcome.out).unwrap_or_else(|_| panic!("{outcome:#?}"));
    assert_eq!(report["verdict"], verdict, "{report:#}");
    assert_eq!(outcome.code, Some(i32::from(verdict != "AC")));
    report
}

fn case_names(report: &Value) -> Vec<&str> {
    report["cases"].as_array().unwrap().iter().map(|case| case["name"].as_str().unwrap()).collect()
}

fn notes(report: &Value) -> String {
    report["notes"].to_string().replace("\\\\", "/")
}
