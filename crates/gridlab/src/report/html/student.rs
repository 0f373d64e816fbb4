//! The page of one submission.

use askama::Template;
use gridlab_core::{Language, Text, Verdict, text};

use super::findings::{CaseList, Findings};
use super::head::Head;
use super::listing::Listing;
use crate::report::model::{Report, Row};
use crate::term::printable;

const CASES: Text = Text::fixed("Every case", "케이스별 결과");
const NOT_JUDGED: Text = Text::fixed("Not judged", "채점하지 못했습니다");

/// It names no other student and links nowhere, so that it can be handed over alone.
#[derive(Template)]
#[template(path = "student.html")]
struct Student<'a> {
    head: Head,
    /// The error is why it was not judged.
    findings: Result<Findings<'a>, Text>,
    listings: Vec<Listing>,
    cases: CaseList<'a>,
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
    let marked = report.and_then(|report| Some(report.blamed_line.as_ref()?.number));
    let listing = |(nth, (name, text)): (usize, &(&str, String))| {
        Listing::new(name, text, marked.filter(|_| nth == 0))
    };
    let findings = report.map(|report| Findings::of(report, opening(report), language));
    let page = Student {
        head: Head { title: text!("{problem}: {name}", "{problem}: {name}"), language },
        findings: findings.ok_or_else(|| row.result.as_ref().err().cloned().unwrap_or_default()),
        listings: sources.iter().enumerate().map(listing).collect(),
        cases: CaseList { cases: report.map_or(&[], |report| &report.cases), language },
    };
    page.render().expect("a template of strings cannot fail")
}

fn opening(report: &Report) -> Vec<Text> {
    let passed = report.cases.iter().filter(|case| case.verdict == Verdict::Accepted).count();
    let (total, unrun) = (report.total, report.total.saturating_sub(report.cases.len()));
    let mut paragraphs = vec![text!(
        "Cases passed: {passed} of {total}.",
        "케이스 {total}개 중 {passed}개를 통과했습니다."
    )];
    if unrun > 0 && !report.cases.is_empty() {
        paragraphs.push(text!(
            "The other {unrun} cases were not run, since the program had run out of time three times.",
            "시간 초과가 세 번 나서 나머지 케이스 {unrun}개는 실행하지 않았습니다."
        ));
    }
    if report.verdict != Verdict::Accepted {
        paragraphs.extend(report.detail.iter().cloned());
    }
    paragraphs
}
