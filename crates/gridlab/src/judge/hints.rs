//! Likely causes of a failure, in words for a beginner.

use gridlab_core::Verdict;

use super::lexer::{self, Token};
use super::program::Program;
use super::run::Exit;
use super::trial::Trial;
use crate::terminal::printable;

pub fn for_failure(program: &Program, trial: &Trial) -> Vec<String> {
    let comments = program.language.map_or(lexer::SLASH_COMMENTS, |language| language.comments);
    let strings = lexer::tokens(&program.source, comments).into_iter();
    let strings: Vec<_> = strings.filter_map(Token::text).collect();
    let reads = leftover_read(&strings, trial).map(|file| {
        let file = printable(file);
        format!(
            "The program seems to read the file {file}, which is not there. Read standard input."
        )
    });
    let is_silent = trial.verdict == Verdict::WrongAnswer && trial.actual.is_empty();
    let writes = strings.iter().find(|name| is_silent && is_output_file(name)).map(|file| {
        format!(
            "The program seems to write to the file {}. Print to standard output.",
            printable(file)
        )
    });
    [reads, writes, by_symptom(program, trial).map(String::from)].into_iter().flatten().collect()
}

fn by_symptom(program: &Program, trial: &Trial) -> Option<&'static str> {
    let is_unchecked = program.language.is_some_and(|language| language.can_sanitize());
    Some(match (trial.verdict, &trial.run.exit) {
        (Verdict::PresentationError, _) => "The words are right. Check the spaces and line breaks.",
        (Verdict::OutputLimitExceeded, _) => {
            "Look for debugging output, or a loop that never ends."
        }
        (Verdict::RuntimeError, _) if says(trial, &["RecursionError"]) => {
            "The recursion is too deep. Use a stack of your own, or sys.setrecursionlimit."
        }
        (Verdict::RuntimeError, _)
            if says(trial, &["bad_alloc", "MemoryError", "memory allocation"]) =>
        {
            "The program asked for more memory at once than there is. Check the size of that request."
        }
        (Verdict::RuntimeError, Exit::Signal(_)) if is_unchecked && trial.run.errors.is_empty() => {
            "In C and C++, --sanitize names the line of a bad index."
        }
        _ => return None,
    })
}

fn says(trial: &Trial, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| trial.run.errors.contains(phrase))
}

fn is_data_file(name: &str) -> bool {
    let suffix = name.rsplit_once('.').map(|(_, suffix)| suffix.to_lowercase());
    suffix.is_some_and(|suffix| ["txt", "in", "inp", "out", "ans"].contains(&&*suffix))
}

fn is_output_file(name: &str) -> bool {
    let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
    is_data_file(name) && (file.contains("out") || file.ends_with(".ans"))
}

/// Many programs name a local file in a branch that the judge never takes, so the name alone is
/// no evidence. The program must have complained of the file, or left its input unread without
/// giving another reason.
fn leftover_read<'a>(strings: &[&'a str], trial: &'a Trial) -> Option<&'a str> {
    let errors = &trial.run.errors;
    let in_source = || strings.iter().copied().filter(|s| is_data_file(s) && !is_output_file(s));
    if says(trial, &["No such file", "FileNotFound", "NoSuchFile", "ENOENT"]) {
        let mut words = errors.split(|c: char| c.is_whitespace() || "\"'`(),:".contains(c));
        let named = in_source().find(|name| errors.contains(name));
        return named.or_else(|| words.find(|word| is_data_file(word))).or(in_source().next());
    }
    let left_unread = !trial.run.read_input && !strings.iter().any(|s| s.ends_with("dev/stdin"));
    in_source().next().filter(|_| left_unread && errors.is_empty())
}
