//! The report on a class, which keeps one row of each submission's report.

use std::time::Duration;

use gridlab_core::{Language, Text, Verdict, text};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::judgement::Report;
use crate::term::printable;
use crate::wording::plural;

#[derive(Serialize, Deserialize)]
pub struct Row {
    pub path: String,
    /// The error is why it was not judged.
    pub result: Result<Tally, Text>,
}

#[derive(Serialize, Deserialize)]
pub struct Tally {
    pub verdict: Verdict,
    pub passed: usize,
    pub total: usize,
    /// The most on any case.
    pub cpu: Duration,
    pub peak_bytes: u64,
    pub first_failure: Option<FirstFailure>,
}

#[derive(Serialize, Deserialize)]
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

    pub fn judged(path: &str, report: &Report) -> Self {
        let cases = &report.cases;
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
        };
        Self { path: path.into(), result: Ok(tally) }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.result.as_ref().ok().map(|tally| tally.verdict)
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

#[derive(Serialize, Deserialize)]
pub struct ClassReport {
    pub problem: String,
    pub rows: Vec<Row>,
    /// How many files are no source.
    pub passed_over: usize,
    /// The seed of the fresh cases, if there are any.
    pub seed: Option<u64>,
    /// A sentence on those.
    pub fresh: Option<Text>,
    /// As in a [`Report`].
    pub gaps: Vec<Text>,
    pub warnings: Vec<Text>,
}

impl ClassReport {
    pub fn summary(&self) -> Vec<Text> {
        let count = |verdict| self.rows.iter().filter(|row| row.verdict() == verdict).count();
        let (all, accepted, not_judged) =
            (self.rows.len(), count(Some(Verdict::Accepted)), count(None));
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
