//! `gridlab list WORDS`

use gridlab_core::{Language, Text, text};
use serde::Serialize;

use crate::errors::CommandError;
use crate::home::Home;
use crate::problem::{Catalog, Holdings, Listed};
use crate::report::json;
use crate::term::{self, Table, printable};

/// A problem in `--json`. Fields may be added, and none changed.
#[derive(Serialize)]
struct Fields<'a> {
    name: &'a str,
    number: Option<u32>,
    title: Option<&'a str>,
    url: Option<&'a str>,
    path: Option<String>,
    #[serde(flatten)]
    holdings: Holdings,
}

pub fn print(words: &str, wants_json: bool, language: Language) -> Result<(), CommandError> {
    let (catalog, home) = (Catalog::read(), Home::find());
    let found = catalog.search(words);
    if wants_json {
        return json::print(
            &found.iter().map(|problem| fields(problem, home.as_ref())).collect::<Vec<_>>(),
        );
    }
    if found.is_empty() {
        let note = text!(
            "no problem has that in its number or title; `gridlab sync` gets more problems",
            "번호나 제목이 맞는 문제가 없습니다. `gridlab sync` 명령으로 문제를 더 받을 수 있습니다"
        );
        term::advise(&note, language);
        return Ok(());
    }
    let row = |problem: &&Listed| {
        let title = printable(problem.title(language).unwrap_or_default());
        vec![printable(&problem.name), title, holdings(problem.holdings(home.as_ref()), language)]
    };
    let headings = text!("name\ttitle\thas", "이름\t제목\t갖춘 것")
        .get(language)
        .split('\t')
        .map(String::from)
        .collect();
    let table = Table { headings, rows: found.iter().map(row).collect() };
    Ok(term::print(&table.render(term::known_width().unwrap_or(usize::MAX)))?)
}

fn fields<'a>(problem: &'a Listed, home: Option<&Home>) -> Fields<'a> {
    Fields {
        name: &problem.name,
        number: problem.number(),
        title: problem.title(Language::English),
        url: problem.url(),
        path: problem.path.as_ref().map(|path| path.to_string_lossy().into()),
        holdings: problem.holdings(home),
    }
}

fn holdings(Holdings { samples, reference, limit_cases }: Holdings, language: Language) -> String {
    let all = [
        (samples, Text::fixed("samples", "예제")),
        (reference, Text::fixed("reference", "정답 코드")),
        (limit_cases, Text::fixed("limit cases", "경계 케이스")),
    ];
    let held: Vec<_> =
        all.iter().filter(|(is_held, _)| *is_held).map(|(_, name)| name.get(language)).collect();
    if held.is_empty() { "-".into() } else { held.join(", ") }
}
