//! Web pages that need no other file and no network. The templates escape every value.

use std::collections::BTreeMap;

use askama::Template;
use gridlab_core::{Language, Text, Verdict, text};
use gridlab_judge::{FailedCase, Task};

use super::results::{Results, Row};
use super::tables::{HEADINGS, cells};
use crate::report::exhibit::{TextPanels, picture};
use crate::report::{Report, cases, hints, log, sentences};
use crate::term::printable;

/// A page scrolls sideways where a terminal could not.
const WIDTH: usize = 160;
/// The largest input that a page carries whole.
const MAX_INPUT_BYTES: usize = 1 << 20;

struct Head {
    lang: &'static str,
    title: String,
}

impl Head {
    fn new(title: &Text, language: Language) -> Self {
        Self {
            lang: if language == Language::Korean { "ko" } else { "en" },
            title: title.get(language).into(),
        }
    }
}

fn tone(row: &Row) -> &'static str {
    if row.verdict() == Some(Verdict::Accepted) { "good" } else { "bad" }
}

fn in_language(texts: impl IntoIterator<Item = Text>, language: Language) -> Vec<String> {
    texts.into_iter().map(|text| text.get(language).into()).collect()
}

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    head: Head,
    summary: Vec<String>,
    headings: Vec<String>,
    lines: &'a [Line],
    groups_title: String,
    groups: Vec<Group<'a>>,
}

struct Line {
    link: String,
    tone: &'static str,
    cells: [String; 6],
}

/// The submissions that first fail in one place.
struct Group<'a> {
    title: String,
    purpose: String,
    members: Vec<&'a Line>,
}

pub fn index_page(results: &Results<'_>, language: Language) -> String {
    let line = |(nth, row): (usize, &&Row)| Line {
        link: results.page_path(nth),
        tone: tone(row),
        cells: cells(row, language),
    };
    let lines: Vec<_> = results.rows.iter().enumerate().map(line).collect();
    let mut groups: BTreeMap<usize, Group<'_>> = BTreeMap::new();
    for (row, line) in results.rows.iter().zip(&lines) {
        let Some(score) =
            row.result.as_ref().ok().filter(|score| score.verdict != Verdict::Accepted)
        else {
            continue;
        };
        let (number, title, purpose) = match &score.first_failure {
            Some(case) => (case.number, &*case.name, case.purpose.get(language)),
            None => (0, score.verdict.words(language), ""),
        };
        let new = || Group { title: title.into(), purpose: purpose.into(), members: Vec::new() };
        groups.entry(number).or_insert_with(new).members.push(line);
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.members.len()));

    let title = text!(
        "{problem}: results",
        "{problem} 채점 결과",
        problem = printable(results.task.name())
    );
    let index = Index {
        head: Head::new(&title, language),
        summary: in_language(results.summary(), language),
        headings: in_language(HEADINGS, language),
        lines: &lines,
        groups_title: text!("Where they first fail", "처음 틀린 케이스별로 보기")
            .get(language)
            .into(),
        groups,
    };
    index.render().expect("a template of strings cannot fail")
}

/// It names no other student and links nowhere, so that it can be handed over alone.
#[derive(Template)]
#[template(path = "student.html")]
struct Student {
    head: Head,
    tone: &'static str,
    headline: String,
    place: Option<String>,
    paragraphs: Vec<String>,
    /// Each with its title.
    log: Option<(String, String)>,
    panels: Vec<(String, String)>,
    whole_input: Option<(String, String)>,
    /// Escaped by the code that draws it.
    svg: Option<String>,
    hints: Vec<String>,
}

pub fn student_page(
    task: &dyn Task,
    row: &Row,
    report: Option<&Report<'_>>,
    language: Language,
) -> String {
    let title = text!(
        "{problem}: {name}",
        "{problem}: {name}",
        problem = printable(task.name()),
        name = row.name()
    );
    let (headline, first) = match &row.result {
        Ok(score) => (
            score.headline.clone(),
            text!(
                "Cases passed: {passed} of {total}.",
                "케이스 {total}개 중 {passed}개를 통과했습니다.",
                passed = score.passed,
                total = score.total
            ),
        ),
        Err(reason) => (text!("Not judged", "채점하지 못했습니다"), reason.clone()),
    };
    let mut page = Student {
        head: Head::new(&title, language),
        tone: tone(row),
        headline: headline.get(language).into(),
        place: None,
        paragraphs: in_language([first], language),
        log: None,
        panels: Vec::new(),
        whole_input: None,
        svg: None,
        hints: Vec::new(),
    };
    if let Some(report) = report {
        page.add_judgement(report, language);
    }
    page.render().expect("a template of strings cannot fail")
}

impl Student {
    fn add_judgement(&mut self, report: &Report<'_>, language: Language) {
        let judgement = report.judgement;
        self.place = sentences::place(report, WIDTH);
        self.paragraphs.extend(in_language(sentences::detail(judgement), language));
        let (title, lines) = log::of(report, language);
        self.log = (!lines.is_empty()).then(|| (title.get(language).into(), lines.join("\n")));
        self.hints = in_language(judgement.hints.iter().map(hints::words), language);
        if let Some(failed) = judgement.failed_case() {
            self.add_failure(report, failed, language);
        }
    }

    fn add_failure(&mut self, report: &Report<'_>, failed: &FailedCase, language: Language) {
        let (task, trial) = (report.task, &failed.trial);
        self.paragraphs.extend(in_language(cases::origin(report, failed), language));
        self.svg = picture(task, trial, language).map(|picture| picture.to_svg());
        let has_picture = self.svg.is_some();
        let text = TextPanels::new(task, trial, !has_picture, WIDTH, language);
        let can_be_copied = has_picture && text.input.is_some();
        self.panels = text
            .into_panels(trial, has_picture, language)
            .into_iter()
            .map(|panel| panel.into_plain())
            .collect();
        self.whole_input =
            (!can_be_copied && trial.test.input.len() <= MAX_INPUT_BYTES).then(|| {
                let title = text!("The input, to copy", "복사할 수 있는 입력");
                (title.get(language).into(), String::from_utf8_lossy(&trial.test.input).into())
            });
    }
}
