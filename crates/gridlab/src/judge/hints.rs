//! Likely causes of a failure, in words for a beginner.

use gridlab_core::Verdict;

use super::program::Program;
use super::run::Exit;
use super::trial::Trial;
use crate::terminal::printable;

pub fn for_failure(program: &Program, trial: &Trial) -> Vec<String> {
    if let Some(file) = leftover_file(program, trial) {
        return vec![format!(
            "The program seems to read the file {}, which is not there. Read standard input.",
            printable(file)
        )];
    }
    let errors = &trial.run.errors;
    let is_unchecked = program.language.is_some_and(|language| language.can_sanitize());
    let hint = match (trial.verdict, &trial.run.exit) {
        (Verdict::PresentationError, _) => "The words are right. Check the spaces and line breaks.",
        (Verdict::OutputLimitExceeded, _) => {
            "Look for debugging output, or a loop that never ends."
        }
        (Verdict::RuntimeError, _) if errors.contains("RecursionError") => {
            "The recursion is too deep. Use a stack of your own, or sys.setrecursionlimit."
        }
        (Verdict::RuntimeError, Exit::Signal(_)) if is_unchecked => {
            "Run it again with --sanitize, which names the line of a bad index."
        }
        _ => return Vec::new(),
    };
    vec![hint.into()]
}

/// Many programs name a local file in a branch that the judge never takes, so the name alone is
/// no evidence: the program must also have complained of it, or left its input unread.
fn leftover_file<'a>(program: &'a Program, trial: &'a Trial) -> Option<&'a str> {
    let local_file = |text: &'a str| {
        let words = text.split(|c: char| c.is_whitespace() || "\"'`(),:".contains(c));
        words.into_iter().find(|word| word.ends_with(".txt") || word.ends_with("input.in"))
    };
    let is_missing = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT"]
        .iter()
        .any(|words| trial.run.errors.contains(words));
    let left_unread = !trial.run.read_input && !program.source.contains("/dev/stdin");
    let complained_of = local_file(&trial.run.errors).filter(|_| is_missing);
    complained_of.or_else(|| local_file(&program.source).filter(|_| is_missing || left_unread))
}
