//! The page of one submission.

use askama::Template;
use gridlab_core::{Language, Text, Verdict, text};

use super::exhibit::Panels;
use super::head::{Head, tone};
use super::listing::Listing;
use crate::report::model::{CaseFigures, GroupScore, Log, Report, Row, Window};
use crate::term::printable;

const MAX_CODE_COLUMNS: usize = 160;
const CASES: Text = Text::fixed("Every case", "케이스별 결과");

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
    groups: Vec<[Text; 3]>,
    listings: Vec<Listing>,
    cases: Vec<CaseLine>,
}

struct CaseLine {
    name: String,
    tone: &'static str,
    verdict: &'static str,
    figures: Text,
}

fn case_line(case: &CaseFigures) -> CaseLine {
    let (seconds, mib) = (case.cpu.as_secs_f64(), case.peak_bytes.div_ceil(1 << 20));
    CaseLine {
        name: printable(&case.name),
        tone: tone(case.verdict == Verdict::Accepted),
        verdict: case.verdict.code(),
        figures: text!("{seconds:.2} s, {mib} MiB", "{seconds:.2}초, {mib} MiB"),
    }
}

/// `report` is `None` for a submission that was not judged. `sources` are the names and texts of
/// its files, with the entry first.
pub fn student_page(
    problem: &str,
    row: &Row,
    report: Option<&Report>,
    sources: &[(&str, String)],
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
    paragraphs.extend(report.filter(|report| !report.cases.is_empty() && report.cases.len() < report.total).map(|report| text!(
"The other {count} cases were not run, since the program had run out of time three times.",
"시간 초과가 세 번 나서 나머지 케이스 {count}개는 실행하지 않았습니다.", count = report.total - report.cases.len())));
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
    let marked = report.and_then(|report| Some(report.blamed_line.as_ref()?.number));
    let listing = |(nth, (name, text)): (usize, &(&str, String))| {
        Listing::new(name, text, marked.filter(|_| nth == 0))
    };
    let page = Student {
        head: Head { title: text!("{problem}: {name}", "{problem}: {name}"), language },
        tone: tone(row.is_perfect()),
        headline: report.map_or(Text::fixed("Not judged", "채점하지 못했습니다"), Report::headline),
        blamed_line,
        paragraphs,
        hints: report.map_or(&[], |report| &report.hints),
        log: report.and_then(|report| report.log.as_ref()),
        panels: failed.map(|failed| Panels::of(&failed.exhibit, language)),
        groups: report
            .iter()
            .flat_map(|report| &report.score)
            .flat_map(|score| &score.groups)
            .map(GroupScore::cells)
            .collect(),
        listings: sources.iter().enumerate().map(listing).collect(),
        cases: report.iter().flat_map(|report| &report.cases).map(case_line).collect(),
    };
    page.render().expect("a template of strings cannot fail")
}
