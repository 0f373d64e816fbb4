//! The page of one submission.

use askama::Template;
use gridlab_core::{Language, Text, Verdict, text};

use super::exhibit::Panels;
use super::head::{Head, tone};
use crate::report::model::{Log, Report, Row, Window};
use crate::term::printable;

const MAX_CODE_COLUMNS: usize = 160;

/// It names no other student and links nowhere, so that it can be handed over alone.
#[derive(Template)]
#[template(path = "student.html")]
struct Student<'a> {
    head: Head,
    tone: &'static str,
    headline: Text,
    /// The file and the line's number, and its code.
    blamed_line: Option<(String, String)>,
    paragraphs: Vec<Text>,
    hints: &'a [Text],
    log: Option<&'a Log>,
    panels: Option<Panels<'a>>,
}

/// `report` is `None` for a submission that was not judged.
pub fn student_page(
    problem: &str,
    row: &Row,
    report: Option<&Report>,
    language: Language,
) -> String {
    let (problem, name) = (printable(problem), row.name());
    let mut paragraphs = vec![match &row.result {
        Ok(tally) => text!(
            "Cases passed: {passed} of {total}.",
            "케이스 {total}개 중 {passed}개를 통과했습니다.",
            passed = tally.passed,
            total = tally.total
        ),
        Err(reason) => reason.clone(),
    }];
    let failed = report.and_then(|report| report.failing_case.as_ref());
    if let Some(report) = report.filter(|report| report.verdict != Verdict::Accepted) {
        paragraphs.extend(report.detail.iter().cloned());
    }
    paragraphs.extend(
        failed.iter().flat_map(|failed| failed.origin.iter().chain(&failed.at_limits).cloned()),
    );
    let blamed_line = report.and_then(|report| report.blamed_line.as_ref()).map(|line| {
        let code = Window::START.crop(line.code.as_bytes(), MAX_CODE_COLUMNS);
        (format!("{}:{}", printable(&line.file), line.number), code)
    });
    let page = Student {
        head: Head { title: text!("{problem}: {name}", "{problem}: {name}"), language },
        tone: tone(row.verdict()),
        headline: report.map_or(Text::fixed("Not judged", "채점하지 못했습니다"), Report::headline),
        blamed_line,
        paragraphs,
        hints: report.map_or(&[], |report| &report.hints),
        log: report.and_then(|report| report.log.as_ref()),
        panels: failed.map(|failed| Panels::of(&failed.exhibit, language)),
    };
    page.render().expect("a template of strings cannot fail")
}
