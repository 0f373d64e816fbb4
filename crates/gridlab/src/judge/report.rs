//! The judgement for a person to read.

use std::path::Path;

use gridlab_core::{Language, Verdict};

use super::Judgement;
use super::compare::{self, Difference};
use super::count_of;
use super::run::{Limits, MIB};
use super::session::{CaseResult, Failed};
use crate::terminal::{BAD, GOOD, STRONG, printable, printable_path};

const MOST_LINES: usize = 41;

pub struct Style<'a> {
    pub language: Language,
    pub width: usize,
    /// Gives the command that judges the same program on one file.
    pub rerun: &'a dyn Fn(&Path) -> String,
}

pub fn render(judgement: &Judgement, style: &Style<'_>) -> String {
    let mut sections = vec![headline(judgement.verdict(), style.language)];
    match judgement {
        Judgement::NotBuilt(words) => {
            let mut lines: Vec<_> = words.lines().take(MOST_LINES).map(line_of_log).collect();
            lines.extend(words.lines().nth(MOST_LINES).map(|_| "…".into()));
            sections.push(block("The compiler says", lines));
        }
        Judgement::Ran { limits, cases, failed: None } => sections[0] += &summary(cases, limits),
        Judgement::Ran { cases, failed: Some(failed), .. } => {
            sections[0] += &introduction(failed);
            if failed.trial.has_counterexample() {
                sections.extend(counterexample(failed, style));
            }
            sections.extend(last_words(failed));
            sections.extend(other_failures(cases, failed.number));
            sections
                .extend(failed.hints.iter().map(|hint| format!("{STRONG}Hint:{STRONG:#} {hint}")));
            sections.extend(failed.saved.as_deref().map(|path| {
                let (name, command) = (printable_path(path), (style.rerun)(path));
                format!("The input is saved as {name}. To judge it alone:\n  {command}")
            }));
        }
    }
    sections.join("\n\n") + "\n"
}

fn headline(verdict: Verdict, language: Language) -> String {
    let colour = if verdict == Verdict::Accepted { GOOD } else { BAD };
    let mut words = verdict.words(Language::English).to_owned();
    if language != Language::English {
        words = format!("{words} / {}", verdict.words(language));
    }
    format!("{colour}{}: {words}{colour:#}", verdict.code())
}

fn summary(cases: &[CaseResult], limits: &Limits) -> String {
    let cpu = cases.iter().map(|case| case.cpu).max().unwrap_or_default();
    let peak = cases.iter().map(|case| case.peak_bytes).max().unwrap_or_default();
    format!(
        "\nPassed {}, in at most {:.2} s of {} s and {} MiB of {} MiB.",
        count_of(cases.len(), "case"),
        cpu.as_secs_f64(),
        limits.cpu.as_secs_f64(),
        peak.div_ceil(MIB),
        limits.memory_bytes / MIB,
    )
}

fn introduction(failed: &Failed) -> String {
    let Failed { case, number, first_size, trial, .. } = failed;
    let mut text = format!("\nCase {number}, {} ({first_size}): {}.", case.name, case.purpose);
    if let Some(seed) = case.seed {
        text += &format!("\nFound by --stress with seed {seed}; `--seed {seed}` starts there.");
    }
    if case.board.size() != *first_size {
        text += &format!("\nIt fails the same way on this smaller {} board.", case.board.size());
    }
    format!("{text}\n\n{STRONG}{}{STRONG:#}", trial.message)
}

fn block(title: &str, lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().fold(format!("{STRONG}{title}{STRONG:#}"), |text, line| text + "\n  " + &line)
}

fn counterexample(failed: &Failed, style: &Style<'_>) -> Vec<String> {
    let (board, trial) = (&failed.case.board, &failed.trial);
    let size = board.size();
    let input = if size.rows < MOST_LINES && size.columns + 2 <= style.width {
        block("Input", board.to_string().lines().map(String::from))
    } else {
        block("Input", [format!("{size} is too large to print; the picture shows what matters")])
    };
    let mut sections = vec![input, excerpt("Expected", &trial.expected, trial.difference)];
    if trial.verdict != Verdict::RuntimeError || !trial.actual.is_empty() {
        sections.push(excerpt("Your output", &trial.actual, trial.difference));
    }
    let picture = match trial.verdict {
        Verdict::WrongAnswer => board.contrast(&String::from_utf8_lossy(&trial.actual)),
        _ => board.explain(),
    };
    sections.extend(picture.map(|picture| picture.to_styled_text(style.width).trim_end().into()));
    sections
}

/// The lines around the difference, with a pointer under it.
fn excerpt(title: &str, text: &[u8], difference: Option<Difference>) -> String {
    const AROUND: usize = 6;
    let at = difference.unwrap_or(Difference { line: 1, column: 1 });
    let first = if at.line <= 2 * AROUND { 1 } else { at.line - AROUND };
    let last = first + 2 * AROUND;
    let pointer = format!("{}{BAD}^{BAD:#}", " ".repeat(at.indent()));
    let mut lines = Vec::from_iter((first > 1).then(|| format!("… (from line {first})")));
    let mut number = first - 1;
    for line in compare::lines(text).skip(first - 1) {
        number += 1;
        if number > last {
            lines.push("…".into());
            break;
        }
        lines.push(at.crop(line));
        lines.extend((difference.is_some() && number == at.line).then(|| pointer.clone()));
    }
    if number < at.line {
        lines.push(format!("{BAD}^{BAD:#} {}", if number == 0 { "nothing" } else { "ends here" }));
    }
    block(title, lines)
}

fn line_of_log(line: &str) -> String {
    const MOST_CHARS: usize = 200;
    let start: String = line.replace('\t', "    ").chars().take(MOST_CHARS).collect();
    printable(&start) + if line.chars().nth(MOST_CHARS).is_some() { "…" } else { "" }
}

fn last_words(failed: &Failed) -> Option<String> {
    const MOST: usize = 20;
    let errors = failed.trial.run.errors.trim_end();
    // A sanitizer ends with a map of memory, which would push out the line that matters.
    let errors = errors.split("Shadow bytes around").next().unwrap_or_default();
    let lines: Vec<_> = errors.lines().collect();
    let shown = lines[lines.len().saturating_sub(MOST)..].iter().copied().map(line_of_log);
    let title = if lines.len() > MOST { "The end of standard error" } else { "Standard error" };
    (!lines.is_empty()).then(|| block(title, shown))
}

/// Under `--all`, the cases after the first failure.
fn other_failures(cases: &[CaseResult], first: usize) -> Option<String> {
    const MOST: usize = 120;
    let failures: Vec<_> = cases.iter().filter(|case| case.verdict != Verdict::Accepted).collect();
    let title = format!("Failed {} of {}", failures.len(), count_of(cases.len(), "case"));
    let lines =
        failures.iter().take(MOST).map(|case| format!("{:<4}{}", case.verdict.code(), case.name));
    (cases.len() > first)
        .then(|| block(&title, lines.chain(failures.get(MOST).map(|_| "…".into()))))
}
