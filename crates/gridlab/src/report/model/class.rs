//! The report on a class, which keeps one row of each submission's report.

use std::collections::HashMap;
use std::time::Duration;

use gridlab_core::{Language, Text, Verdict, text};
use unicode_normalization::UnicodeNormalization;

use super::judgement::Report;
use super::score::Points;
use crate::term::printable;
use crate::wording::plural;

pub struct Row {
    pub path: String,
    /// The path of the student's folder, or of the file if it lies alone.
    pub student: String,
    /// The error is why it was not judged.
    pub result: Result<Tally, Text>,
}

pub struct Tally {
    pub verdict: Verdict,
    pub passed: usize,
    pub total: usize,
    /// The most on any case.
    pub cpu: Duration,
    pub peak_bytes: u64,
    pub first_failure: Option<FirstFailure>,
    pub points: Option<Points>,
    pub is_perfect: bool,
    /// On each of the class's cases, if it ran.
    pub verdicts: Vec<Option<Verdict>>,
}

pub struct FirstFailure {
    pub number: usize,
    pub name: String,
    pub purpose: Text,
}

impl Row {
    pub const HEADINGS: [Text; 6] = [
        Text::fixed("submission", "제출"),
        Text::fixed("verdict", "결과"),
        Text::fixed("passed", "통과"),
        Text::fixed("time", "시간"),
        Text::fixed("memory", "메모리"),
        Text::fixed("first failure", "처음 틀린 케이스"),
    ];

    pub const SCORE: Text = Text::fixed("score", "점수");

    pub fn refused(path: &str, student: &str, reason: Text) -> Self {
        Self { path: path.into(), student: student.into(), result: Err(reason) }
    }

    pub fn judged<'a>(
        path: &str,
        student: &str,
        report: &Report,
        all_cases: impl Iterator<Item = &'a str>,
    ) -> Self {
        let cases = &report.cases;
        let verdicts: HashMap<_, _> =
            cases.iter().map(|case| (&*case.name, case.verdict)).collect();
        let first_failure = report.failing_case.as_ref().map(|failed| FirstFailure {
            number: failed.number,
            name: printable(&failed.name),
            purpose: failed.purpose.clone(),
        });
        let tally = Tally {
            verdict: report.verdict,
            passed: cases.iter().filter(|case| case.verdict == Verdict::Accepted).count(),
            total: report.total,
            cpu: cases.iter().map(|case| case.cpu).max().unwrap_or_default(),
            peak_bytes: cases.iter().map(|case| case.peak_bytes).max().unwrap_or_default(),
            first_failure,
            points: report.score.as_ref().map(|score| score.points),
            is_perfect: report.is_perfect(),
            verdicts: all_cases.map(|name| verdicts.get(name).copied()).collect(),
        };
        Self { path: path.into(), student: student.into(), result: Ok(tally) }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.result.as_ref().ok().map(|tally| tally.verdict)
    }

    pub fn is_perfect(&self) -> bool {
        self.result.as_ref().is_ok_and(|tally| tally.is_perfect)
    }

    pub fn is_accepted_in_part(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted) && !self.is_perfect()
    }

    pub fn points(&self) -> Option<Points> {
        self.result.as_ref().ok()?.points
    }

    /// Its path for people: safe to print, and with whole Hangul syllables.
    pub fn name(&self) -> String {
        printable(&self.path.nfc().collect::<String>())
    }

    /// Its cells under [`Self::HEADINGS`].
    pub fn cells(&self, language: Language) -> [String; 6] {
        let [verdict, passed, time, memory] = match &self.result {
            Err(_) => ["-".into(), String::new(), String::new(), String::new()],
            Ok(tally) => {
                let has_run = tally.verdict != Verdict::CompileError;
                let figure =
                    |text: Text| if has_run { text.get(language).into() } else { String::new() };
                [
                    tally.verdict.code().into(),
                    format!("{}/{}", tally.passed, tally.total),
                    figure(text!(
                        "{seconds:.2} s",
                        "{seconds:.2}초",
                        seconds = tally.cpu.as_secs_f64()
                    )),
                    figure(text!(
                        "{mib} MiB",
                        "{mib} MiB",
                        mib = tally.peak_bytes.div_ceil(1 << 20)
                    )),
                ]
            }
        };
        [self.name(), verdict, passed, time, memory, self.remark(language)]
    }

    /// The first failing case, or why there is no verdict, on one line.
    pub fn remark(&self, language: Language) -> String {
        match &self.result {
            Ok(tally) => {
                tally.first_failure.as_ref().map(|case| case.name.clone()).unwrap_or_default()
            }
            Err(reason) => reason.get(language).replace('\n', ". "),
        }
    }
}

pub struct ClassReport {
    pub problem: String,
    /// The names of its cases, in order.
    pub cases: Vec<String>,
    /// Whether the scores are the problem's own, and not the cases passed.
    pub is_scored: bool,
    pub rows: Vec<Row>,
    /// How many files are no source.
    pub passed_over: usize,
    /// The seed of the fresh cases, if there are any.
    pub seed: Option<u64>,
    /// A sentence on those.
    pub fresh: Option<Text>,
    /// As in a [`Report`].
    pub gaps: Vec<Text>,
    pub notes: Vec<Text>,
}

impl ClassReport {
    /// For each row, the part of its path that tells it from the others.
    pub fn short_names(&self) -> Vec<String> {
        let pieces = |path: &str| -> Vec<String> {
            path.nfc().collect::<String>().split_inclusive(is_boundary).map(String::from).collect()
        };
        let students: Vec<_> = self.rows.iter().map(|row| pieces(&row.student)).collect();
        let Some(first) = students.first() else { return Vec::new() };
        let shortest = students.iter().map(Vec::len).min().unwrap_or_default();
        let shared =
            |at: &dyn Fn(&[String]) -> &String| students.iter().all(|own| at(own) == at(first));
        let start =
            (0..shortest.saturating_sub(1)).take_while(|&nth| shared(&|own| &own[nth])).count();
        let end = (0..shortest.saturating_sub(start + 1))
            .take_while(|&nth| shared(&|own| &own[own.len() - 1 - nth]))
            .count();
        let mut counts = HashMap::new();
        self.rows.iter().for_each(|row| *counts.entry(&row.student).or_insert(0) += 1);
        let name = |(row, own): (&Row, &Vec<String>)| {
            let program = row.path.strip_prefix(&row.student).filter(|_| counts[&row.student] > 1);
            printable(
                &(own[start..own.len() - end].concat().trim_end_matches(is_boundary).to_owned()
                    + program.unwrap_or_default()),
            )
        };
        self.rows.iter().zip(&students).map(name).collect()
    }

    pub fn summary(&self) -> Vec<Text> {
        let count = |verdict| self.rows.iter().filter(|row| row.verdict() == verdict).count();
        let (all, accepted, not_judged) =
            (self.rows.len(), self.rows.iter().filter(|row| row.is_perfect()).count(), count(None));
        let passed_over = self.passed_over;
        let sentences = [
            Some(text!(
                "Accepted: {accepted} of {all}.",
                "제출 {all}개 중 {accepted}개가 맞았습니다."
            )),
            (not_judged > 0).then(|| {
                text!("Not judged: {not_judged}.", "{not_judged}개는 채점하지 못했습니다.")
            }),
            (passed_over > 0).then(|| {
                text!(
                    "Passed over {passed_over} file{s} with no source.",
                    "소스가 아닌 파일 {passed_over}개는 건너뛰었습니다.",
                    s = plural(passed_over),
                )
            }),
            self.fresh.clone(),
        ];
        sentences.into_iter().flatten().collect()
    }
}

/// A course system joins a student's name to its own words with `_`.
fn is_boundary(c: char) -> bool {
    std::path::is_separator(c) || c == '_'
}
