//! What is kept of each submission.

use std::time::Duration;

use gridlab_core::{Language, Text, Verdict, text};
use gridlab_judge::Task;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::report::json::Fields;
use crate::report::{Report, cases, sentences};
use crate::term::printable;
use crate::wording::plural;

pub struct Row {
    pub path: String,
    /// The error is why it was not judged.
    pub result: Result<Score, Text>,
}

pub struct Score {
    pub verdict: Verdict,
    pub headline: Text,
    pub passed: usize,
    pub total: usize,
    /// The most on any case.
    pub cpu: Duration,
    pub peak_bytes: u64,
    pub first_failure: Option<FirstFailure>,
}

pub struct FirstFailure {
    pub number: usize,
    pub name: String,
    pub purpose: Text,
}

impl Row {
    pub fn judged(path: &str, report: &Report<'_>) -> Self {
        let (judgement, cases) = (report.judgement, &report.judgement.cases);
        let first_failure = judgement.failed_case().map(|failed| FirstFailure {
            number: failed.number,
            name: printable(&failed.name),
            purpose: cases::purpose(&failed.purpose, report.task.name()),
        });
        let score = Score {
            verdict: judgement.verdict(),
            headline: sentences::headline(judgement),
            passed: cases.iter().filter(|case| case.verdict == Verdict::Accepted).count(),
            total: judgement.total,
            cpu: cases.iter().map(|case| case.cpu).max().unwrap_or_default(),
            peak_bytes: cases.iter().map(|case| case.peak_bytes).max().unwrap_or_default(),
            first_failure,
        };
        Self { path: path.into(), result: Ok(score) }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.result.as_ref().ok().map(|score| score.verdict)
    }

    /// Its path for people: safe to print, and with whole Hangul syllables.
    pub fn name(&self) -> String {
        printable(&self.path.nfc().collect::<String>())
    }

    /// The first failing case, or why there is no verdict, on one line.
    pub fn remark(&self, language: Language) -> String {
        match &self.result {
            Ok(score) => {
                score.first_failure.as_ref().map(|case| case.name.clone()).unwrap_or_default()
            }
            Err(reason) => reason.get(language).replace('\n', ". "),
        }
    }
}

pub struct Results<'a> {
    pub task: &'a dyn Task,
    pub rows: Vec<&'a Row>,
    pub passed_over: usize,
    /// A sentence on the fresh cases, if there are any.
    pub fresh: Option<Text>,
}

impl Results<'_> {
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

    /// Where the `nth` row's page goes. The number keeps two like names apart, and the rest is safe
    /// in a link and on every file system.
    pub fn page_path(&self, nth: usize) -> String {
        const MAX_CHARS: usize = 60;
        let name = self.rows[nth].name();
        let end = name.chars().skip(name.chars().count().saturating_sub(MAX_CHARS));
        let safe: String = end.map(|c| if c.is_alphanumeric() { c } else { '_' }).collect();
        let digits = self.rows.len().to_string().len();
        format!("students/{:0digits$}-{safe}.html", nth + 1)
    }
}

/// `path` and the fields of `judge --json`, or `path` and `error`.
pub fn json(row: &Row, report: Option<&Report<'_>>) -> String {
    #[derive(Serialize)]
    struct Object<'a> {
        path: &'a str,
        #[serde(flatten)]
        fields: Option<Fields<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<&'a str>,
    }
    let error = row.result.as_ref().err().map(|reason| reason.get(Language::English));
    let object = Object { path: &row.path, fields: report.map(Fields::of), error };
    serde_json::to_string(&object).expect("every key is a string")
}
