//! Every problem that has a name, to search by number and title.

mod index;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use gridlab_core::{Language, Problem, Text};
use gridlab_judge::Summary;
use unicode_normalization::UnicodeNormalization;

use super::address;
use super::collections::{self, Keys, TESTCASE};
use super::named::Named;
use crate::errors::CommandError;
use crate::home::{self, Home};
use crate::statement::Statement;

/// What people put before a problem's number.
const LABELS: [&str; 4] = ["백준", "baekjoon", "boj", "#"];

pub struct Catalog(Vec<Listed>);

pub struct Listed {
    /// What a command takes for it.
    pub name: String,
    pub key: String,
    /// `None` for a built-in problem.
    pub path: Option<PathBuf>,
    summary: Summary,
    /// Its titles as they are searched, with a line for each.
    folded: String,
}

/// What there is to judge a problem by, with what was added to it.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Holdings {
    pub samples: bool,
    pub reference: bool,
    pub limit_cases: bool,
}

impl Listed {
    fn built_in(problem: Problem) -> Self {
        let mut summary = Summary::default();
        (summary.has_samples, summary.has_reference, summary.has_bounds) = (true, true, true);
        summary.url = Some(format!("https://www.acmicpc.net/problem/{}", problem.number()));
        let titles =
            [problem.title(), problem.korean_title(), &problem.number().to_string()].map(fold);
        let (name, key) = (problem.name().into(), Named::built_in(problem).key);
        Self { name, key, path: None, summary, folded: titles.join("\n") }
    }

    fn as_built_in(&self) -> Option<Problem> {
        self.path.is_none().then(|| Problem::find(&self.name)).flatten()
    }

    pub fn named(&self) -> Named {
        match (self.as_built_in(), &self.path) {
            (Some(problem), _) => Named::built_in(problem),
            (None, path) => {
                Named::at(self.name.as_ref(), path.as_deref().unwrap_or(self.name.as_ref()))
            }
        }
    }

    pub fn title(&self, language: Language) -> Option<&str> {
        match (self.as_built_in(), language) {
            (Some(problem), Language::Korean) => Some(problem.korean_title()),
            (Some(problem), _) => Some(problem.title()),
            (None, _) => self.summary.title.as_deref(),
        }
    }

    pub fn url(&self) -> Option<&str> {
        self.summary.url.as_deref()
    }

    pub fn group(&self) -> Option<&str> {
        self.summary.group.as_deref()
    }

    /// On Baekjoon.
    pub fn number(&self) -> Option<u32> {
        let in_key = self.key.strip_prefix("boj/").and_then(|number| number.parse().ok());
        in_key.or_else(|| address::baekjoon_numbers(self.url()?).next())
    }

    pub fn holdings(&self, home: Option<&Home>) -> Holdings {
        let brought =
            home.filter(|_| !self.summary.has_samples).map(|home| home.problems().join(&self.key));
        let more =
            home.map(|home| home.added(&self.key).folder().into()).into_iter().chain(brought);
        let more: Vec<_> = more.filter_map(|folder: PathBuf| Summary::read(&folder)).collect();
        let any = |has: fn(&Summary) -> bool| has(&self.summary) || more.iter().any(has);
        let reference = any(|summary| summary.has_reference);
        let limit_cases = reference && any(|summary| summary.has_bounds);
        let in_statement = |home: &Home| {
            Statement::read(&home.added(&self.key).statement())
                .is_ok_and(|own| !own.samples.is_empty())
        };
        let samples = any(|summary| summary.has_samples) || home.is_some_and(in_statement);
        Holdings { samples, reference, limit_cases }
    }

    /// Lower is better, and `None` is no match. `whole` is `words` with nothing between them.
    fn rank(&self, words: &[String], whole: &str) -> Option<u8> {
        let name = self.name.to_lowercase();
        let any = |holds: &dyn Fn(&str) -> bool| holds(&name) || self.folded.lines().any(holds);
        let group = self.group().map(fold).unwrap_or_default();
        words.iter().all(|word| any(&|own| own.contains(word)) || group.contains(word)).then(|| {
            let tests =
                [name == whole, any(&|own| own == whole), any(&|own| own.starts_with(whole))];
            tests.into_iter().take_while(|passes| !passes).count() as u8
        })
    }
}

impl Catalog {
    /// The built-in problems come first, and then each collection's in the order of their numbers.
    pub fn read() -> Self {
        let mut all: Vec<_> = Problem::all().map(Listed::built_in).collect();
        let mut keys_seen = HashSet::new();
        let mut names_seen: HashSet<_> = Problem::all()
            .flat_map(|problem| [problem.name().into(), problem.number().to_string()])
            .collect();
        let keys = Keys::new();
        for root in collections::all() {
            for index::Found { relative, real, summary } in index::problems_under(&root, true) {
                let (key, path) = (keys.of(&real), root.join(&relative));
                if !keys_seen.insert(key.clone()) {
                    continue;
                }
                let long = relative
                    .strip_prefix(TESTCASE)
                    .and_then(|rest| rest.strip_prefix('/'))
                    .unwrap_or(&relative);
                let short = long.strip_prefix("boj/").unwrap_or(long);
                let by_collection =
                    key.strip_prefix("collections/").or(key.starts_with("boj/").then_some(&key));
                let free = [Some(short), by_collection]
                    .into_iter()
                    .flatten()
                    .find(|name| !name.is_empty() && names_seen.insert((*name).to_owned()));
                let name = free.map_or_else(|| path.to_string_lossy().into(), String::from);
                let folded = summary.title.as_deref().map(fold).unwrap_or_default();
                all.push(Listed { name, key, path: Some(path), summary, folded });
            }
        }
        Self(all)
    }

    /// By an address, or by words such as `백준 7576번` as they stand and without their labels. The best
    /// come first.
    pub fn search(&self, words: &str) -> Vec<&Listed> {
        let bare = Vec::from_iter(words.split_whitespace().map(unlabelled)).join(" ");
        let number = address::baekjoon_numbers(words).next().or(bare.trim().parse().ok());
        let mut found: Vec<_> =
            self.0.iter().filter(|own| number.is_some() && own.number() == number).collect();
        found.extend(self.at_address(words.trim()));
        found.extend(self.with_words(words));
        if found.is_empty() && !bare.trim().is_empty() {
            found = self.with_words(&bare);
        }
        let mut seen = HashSet::new();
        found.retain(|problem| seen.insert(&problem.key));
        found
    }

    /// Those that have every word in their name, title or group.
    fn with_words(&self, words: &str) -> Vec<&Listed> {
        let (whole, words) = (fold(words), words.split_whitespace().map(fold).collect::<Vec<_>>());
        let mut found: Vec<_> = self
            .0
            .iter()
            .filter_map(|problem| Some((problem.rank(&words, &whole)?, problem)))
            .collect();
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, problem)| problem).collect()
    }

    pub fn keyed(&self, key: &str) -> Option<&Listed> {
        self.0.iter().find(|problem| problem.key == key)
    }

    pub fn titled(&self, title: &str) -> Vec<&Listed> {
        let title = fold(title);
        self.0.iter().filter(|problem| problem.folded.lines().any(|own| own == title)).collect()
    }

    /// Of several, those that spell it the same, if any does.
    pub fn at_address(&self, url: &str) -> Vec<&Listed> {
        let essence = address::essence(url);
        let is_there = |own: &str| address::essence(own) == essence;
        let found = self.0.iter().filter(|problem| problem.url().is_some_and(is_there));
        let (alike, others): (Vec<_>, _) = found.partition(|problem| problem.url() == Some(url));
        if alike.is_empty() { others } else { alike }
    }
}

/// Gets or updates a collection, and reads it once so that the first search is quick. Gives a summary.
pub fn sync(
    home: &Home,
    url: &str,
    on_progress: &dyn Fn(&str),
    cancel: &AtomicBool,
) -> Result<Text, CommandError> {
    let has_problems = |clone: &Path| !index::problems_under(clone, false).is_empty();
    let synced = home::sync(home, url, &has_problems, on_progress, cancel)?;
    // A link gives one problem a second name.
    let folders: HashSet<_> =
        index::problems_under(&synced.folder, true).into_iter().map(|found| found.real).collect();
    Ok(synced.summary(folders.len()))
}

/// `7576` for `boj7576` and `7576번`, and nothing for `백준`.
fn unlabelled(word: &str) -> String {
    let word = fold(word);
    let rest = LABELS.iter().find_map(|label| word.strip_prefix(label)).unwrap_or(&word);
    let rest = rest.trim_end_matches('번').trim_matches(['_', '-', '.', ':', '[', ']']);
    if rest.bytes().all(|byte| byte.is_ascii_digit()) { rest.into() } else { word.clone() }
}

/// Without what people type in different ways: letter case, spaces, and macOS's split Hangul.
pub(super) fn fold(text: &str) -> String {
    text.nfkc().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase).collect()
}
