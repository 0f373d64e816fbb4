//! The page that lists a class.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use askama::Template;
use gridlab_core::{Language, Text, Verdict, text};

use super::head::{Head, tone};
use crate::report::model::{ClassReport, Points, Row};
use crate::term::printable;

/// The folder of the students' pages.
pub const PAGES: &str = "students";
/// It sorts and filters. The page is whole without it.
const SCRIPT: &str = include_str!("../../../templates/index.js");
/// With more cases, the grid starts with only those that someone failed.
const MAX_UNFOLDED_CASES: usize = 30;

const FILTER: Text = Text::fixed("Filter by name or case", "이름이나 케이스로 찾기");
const EVERY_VERDICT: Text = Text::fixed("Every verdict", "모든 결과");
const NO_MATCH: Text = Text::fixed("No submission matches.", "조건에 맞는 제출이 없습니다.");
const GRID: Text = Text::fixed("Students and cases", "학생별 케이스 결과");
const ONLY_FAILED: Text =
    Text::fixed("Only the cases that someone failed", "누군가 틀린 케이스만 보기");
const FAILED_BY: Text = Text::fixed("failed by", "틀린 사람 수");
const LEGEND: Text = Text::fixed(
    "· passed, W wrong answer, P presentation error, T time, M memory, O output, R runtime error, blank not run",
    "· 통과, W 틀렸습니다, P 출력 형식, T 시간 초과, M 메모리 초과, O 출력 초과, R 런타임 에러, 빈칸은 실행하지 않음",
);
const SHARED_FAILURES: Text = Text::fixed("Where they first fail", "처음 틀린 케이스별로 보기");

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    head: Head,
    summary: Vec<Text>,
    notes: Vec<Text>,
    headings: Vec<Text>,
    verdicts: Vec<&'a str>,
    lines: &'a [Listed<'a>],
    /// Each case's name, and how many failed it.
    cases: Vec<(String, usize)>,
    is_folded: bool,
    shared_failures: Vec<SharedFailure<'a>>,
}

impl Index<'_> {
    fn is_easy(&self, case: &usize) -> bool {
        self.cases[*case].1 == 0
    }
}

struct Listed<'a> {
    link: String,
    name: String,
    path: String,
    tone: &'static str,
    verdict: &'static str,
    /// Each figure, and the number to sort it by.
    figures: Vec<(String, f64)>,
    remark: String,
    verdicts: &'a [Option<Verdict>],
}

/// The submissions that first fail in one place.
struct SharedFailure<'a> {
    title: String,
    purpose: String,
    members: Vec<&'a Listed<'a>>,
}

fn listed<'a>(class: &'a ClassReport, nth: usize, name: String, language: Language) -> Listed<'a> {
    let row = &class.rows[nth];
    let (tally, [path, _, passed, time, memory, remark]) =
        (row.result.as_ref().ok(), row.cells(language));
    let [count, seconds, bytes] = tally.map_or([-1.0; 3], |tally| {
        [tally.passed as f64, tally.cpu.as_secs_f64(), tally.peak_bytes as f64]
    });
    let score = (
        row.points().map(Points::fraction).unwrap_or_default(),
        row.points().map_or(-1.0, |points| points.earned),
    );
    let figures = class.is_scored.then_some(score).into_iter().chain([
        (passed, count),
        (time, seconds),
        (memory, bytes),
    ]);
    Listed {
        link: page_path(class, nth),
        name,
        path,
        tone: tone(row.is_perfect()),
        verdict: row.verdict().map_or("-", Verdict::code),
        figures: figures.collect(),
        remark,
        verdicts: tally.map_or(&[], |tally| &tally.verdicts),
    }
}

fn failure(verdict: &Option<Verdict>) -> Option<&'static str> {
    verdict.filter(|&verdict| verdict != Verdict::Accepted).map(Verdict::code)
}

pub fn write_index(class: &ClassReport, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let names = class.short_names().into_iter().enumerate();
    let lines: Vec<_> = names.map(|(nth, name)| listed(class, nth, name, language)).collect();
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
    let failed_by = |nth: usize| {
        lines.iter().filter(|line| line.verdicts.get(nth).and_then(failure).is_some()).count()
    };
    let mut verdicts: Vec<_> = lines.iter().map(|line| line.verdict).collect();
    verdicts.sort_unstable();
    verdicts.dedup();
    let mut headings = Row::HEADINGS.to_vec();
    if class.is_scored {
        headings.insert(2, Row::SCORE);
    }
    let index = Index {
        head: Head { title, language },
        summary: class.summary(),
        notes: [class.gaps.clone(), class.notes.clone()].concat(),
        headings,
        verdicts,
        lines: &lines,
        cases: class
            .cases
            .iter()
            .enumerate()
            .map(|(nth, name)| (printable(name), failed_by(nth)))
            .collect(),
        is_folded: class.cases.len() > MAX_UNFOLDED_CASES,
        shared_failures,
    };
    let mut out = BufWriter::new(out);
    index.write_into(&mut out)?;
    out.flush()
}

/// Where the `nth` row's page goes. The number keeps two like names apart, and the rest is safe
/// in a link and on every file system.
pub fn page_path(class: &ClassReport, nth: usize) -> String {
    const MAX_CHARS: usize = 60;
    let name = class.rows[nth].name();
    let end = name.chars().skip(name.chars().count().saturating_sub(MAX_CHARS));
    let safe: String = end.map(|c| if c.is_alphanumeric() { c } else { '_' }).collect();
    let digits = class.rows.len().to_string().len();
    format!("{PAGES}/{:0digits$}-{safe}.html", nth + 1)
}
