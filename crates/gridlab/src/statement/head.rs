//! What stands above a statement's sections: its title, its address and its limits.

use gridlab_spec::Section;

use super::blocks::{Block, escaped};
use crate::problem::address;

/// Baekjoon puts these after a title.
const LABELS: [&str; 9] = [
    "성공",
    "실패",
    "부분 성공",
    "다국어",
    CHECKER,
    INTERACTIVE,
    "서브태스크",
    "점수",
    "전체 채점",
];
const CHECKER: &str = "스페셜 저지";
const INTERACTIVE: &str = "인터랙티브";
const NO_EXTRA_TIME: &str = "추가 시간 없음";
const TIME_WORDS: [&str; 3] = ["시간 제한", "실행 시간 제한", "time limit"];
const MEMORY_WORDS: [&str; 2] = ["메모리 제한", "memory limit"];
const TIME_UNITS: [(&str, f64); 4] = [("초", 1.0), ("s", 1.0), ("ms", 0.001), ("milli", 0.001)];
const MEMORY_UNITS: [(&str, f64); 5] =
    [("mb", 1.0), ("mib", 1.0), ("mega", 1.0), ("gb", 1024.0), ("gib", 1024.0)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Head {
    pub title: Option<String>,
    pub url: Option<String>,
    pub seconds: Option<f64>,
    /// Whether every language has that limit, with no allowance.
    pub has_no_extra_time: bool,
    pub memory_mib: Option<u64>,
    /// Whether the judge says that it has a checker.
    pub has_checker: bool,
    pub is_interactive: bool,
}

impl Head {
    /// With what `text` says of the limits and the kind of problem.
    pub fn with_facts(self, text: &str) -> Self {
        let text = text.to_lowercase();
        Self {
            seconds: self.seconds.or_else(|| amount(&text, &TIME_WORDS, &TIME_UNITS)),
            memory_mib: self
                .memory_mib
                .or_else(|| Some(amount(&text, &MEMORY_WORDS, &MEMORY_UNITS)?.ceil() as u64)),
            has_no_extra_time: self.has_no_extra_time || text.contains(NO_EXTRA_TIME),
            has_checker: self.has_checker || text.contains(CHECKER),
            is_interactive: self.is_interactive
                || text.contains(INTERACTIVE)
                || text.contains("is an interactive"),
            ..self
        }
    }

    /// With what the blocks `above` the first section say. Also gives those of them that tell the
    /// story, where that has no heading of its own.
    pub fn completed(self, above: &[Block], first: Option<Section>) -> (Self, Vec<Block>) {
        let texts = Vec::from_iter(above.iter().map(Block::text));
        let all = texts.join(" ");
        let is_of_limits = |text: &String| {
            let own = Self::default().with_facts(text);
            own.seconds.is_some() || own.memory_mib.is_some() || text.starts_with(TIME_WORDS[0])
        };
        let limits = texts.iter().position(is_of_limits);
        let heading = above.iter().position(|block| matches!(block, Block::Heading(_)));
        // In copied text, a menu comes before the title.
        let title = heading
            .or(limits.and_then(|at| at.checked_sub(1)))
            .or((!above.is_empty()).then_some(0));
        let number = texts.iter().find_map(|text| text.split_once('번')?.0.parse::<u32>().ok());
        let by_number = number.map(address::on_baekjoon);
        let url = address::all_in(&all).next().map(String::from).or(by_number);
        let head = Self {
            title: self.title.or(title.map(|at| bare_title(&texts[at]))),
            url: self.url.or(url),
            ..self
        };
        let is_story = |(at, block): &(usize, &Block)| {
            let text = block.text();
            let is_fact = is_of_limits(&text)
                || Some(&text) == head.url.as_ref()
                || text == format!("({CHECKER})");
            first != Some(Section::Description) && Some(*at) > title && !is_fact
        };
        let story = Vec::from_iter(
            above.iter().enumerate().filter(is_story).map(|(_, block)| block.clone()),
        );
        let heading = (!story.is_empty()).then(|| Block::Heading("Problem".into()));
        (head.with_facts(&all), heading.into_iter().chain(story).collect())
    }

    pub fn markdown(&self) -> String {
        let extra =
            if self.has_no_extra_time { format!(" ({NO_EXTRA_TIME})") } else { String::new() };
        let lines = [
            self.title.as_ref().map(|title| format!("# {}", escaped(title))),
            self.url.as_ref().map(|url| format!("<{url}>")),
            self.seconds.map(|seconds| format!("Time limit: {seconds} s{extra}")),
            self.memory_mib.map(|mib| format!("Memory limit: {mib} MB")),
            self.has_checker.then(|| format!("({CHECKER})")),
        ];
        lines.into_iter().flatten().map(|line| line + "\n\n").collect()
    }
}

/// The first with one of the `units`, after one of the `words`.
fn amount(text: &str, words: &[&str], units: &[(&str, f64)]) -> Option<f64> {
    let mut rest = words.iter().find_map(|word| Some(text.split_once(word)?.1))?;
    for _ in 0..3 {
        let number =
            &rest[rest.find(|letter: char| letter.is_ascii_digit()).filter(|&at| at < 200)?..];
        rest = number.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        if let Some((_, factor)) =
            units.iter().find(|(unit, _)| rest.trim_start().starts_with(unit))
        {
            let amount = number[..number.len() - rest.len()].parse::<f64>().ok()? * factor;
            return Some(amount).filter(|amount| (0.01..1e6).contains(amount));
        }
    }
    None
}

/// Without Baekjoon's labels, or what BaekjoonHub adds, as in `[Gold V] 토마토 - 7576`.
fn bare_title(heading: &str) -> String {
    let mut title = heading.trim();
    if let Some((own, number)) =
        title.split_once("] ").and_then(|(_, rest)| rest.rsplit_once(" - "))
        && number.parse::<u32>().is_ok()
    {
        title = own;
    }
    while let Some(shorter) =
        LABELS.iter().find_map(|label| title.strip_suffix(label)).filter(|own| !own.is_empty())
    {
        title = shorter.trim_end();
    }
    title.into()
}
