//! The page that lists a class.

use std::collections::BTreeMap;

use askama::Template;
use gridlab_core::{Language, Text, Verdict, text};

use super::head::{Head, tone};
use crate::report::model::{ClassReport, Row};
use crate::term::printable;

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    head: Head,
    summary: Vec<Text>,
    headings: [Text; 6],
    lines: &'a [Listed],
    shared_failures_title: Text,
    shared_failures: Vec<SharedFailure<'a>>,
}

struct Listed {
    link: String,
    tone: &'static str,
    cells: [String; 6],
}

/// The submissions that first fail in one place.
struct SharedFailure<'a> {
    title: String,
    purpose: String,
    members: Vec<&'a Listed>,
}

pub fn index_page(class: &ClassReport, language: Language) -> String {
    let line = |(nth, row): (usize, &Row)| Listed {
        link: page_path(class, nth),
        tone: tone(row.verdict()),
        cells: row.cells(language),
    };
    let lines: Vec<_> = class.rows.iter().enumerate().map(line).collect();
    let mut shared_failures: BTreeMap<usize, SharedFailure<'_>> = BTreeMap::new();
    for (row, line) in class.rows.iter().zip(&lines) {
        let Some(tally) =
            row.result.as_ref().ok().filter(|tally| tally.verdict != Verdict::Accepted)
        else {
            continue;
        };
        let (number, title, purpose) = match &tally.first_failure {
            Some(case) => (case.number, &*case.name, case.purpose.get(language)),
            None => (0, tally.verdict.words(language), ""),
        };
        let new =
            || SharedFailure { title: title.into(), purpose: purpose.into(), members: Vec::new() };
        shared_failures.entry(number).or_insert_with(new).members.push(line);
    }
    let mut shared_failures: Vec<_> = shared_failures.into_values().collect();
    shared_failures.sort_by_key(|shared| std::cmp::Reverse(shared.members.len()));

    let title =
        text!("{problem}: results", "{problem} 채점 결과", problem = printable(&class.problem));
    let index = Index {
        head: Head { title, language },
        summary: [class.summary(), class.gaps.clone(), class.warnings.clone()].concat(),
        headings: Row::HEADINGS,
        lines: &lines,
        shared_failures_title: text!("Where they first fail", "처음 틀린 케이스별로 보기"),
        shared_failures,
    };
    index.render().expect("a template of strings cannot fail")
}

/// Where the `nth` row's page goes. The number keeps two like names apart, and the rest is safe
/// in a link and on every file system.
pub fn page_path(class: &ClassReport, nth: usize) -> String {
    const MAX_CHARS: usize = 60;
    let name = class.rows[nth].name();
    let end = name.chars().skip(name.chars().count().saturating_sub(MAX_CHARS));
    let safe: String = end.map(|c| if c.is_alphanumeric() { c } else { '_' }).collect();
    let digits = class.rows.len().to_string().len();
    format!("students/{:0digits$}-{safe}.html", nth + 1)
}
