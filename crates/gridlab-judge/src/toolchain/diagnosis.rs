//! What a compiler or a crashed program printed, read into data.

use super::lexer::is_name_part;
use crate::exit::{Crash, Exit};

/// What a program's last words say of why it failed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnosis {
    /// The language's own name for it, such as `IndexError`.
    pub cause: Option<String>,
    /// The line of the user's source.
    pub line: Option<usize>,
    pub(crate) symptom: Option<Symptom>,
}

impl Diagnosis {
    /// For a sanitized build of a program that ends well otherwise: whether it ended so for
    /// undefined behaviour, and not for what the sanitizers themselves cost.
    pub(crate) fn is_undefined(&self, exit: Exit) -> bool {
        let kinds = ["Bounds", "Assertion", "Zero", "Undefined", "flow", "use-after", "free"];
        let is_finding = |cause: &String| self.symptom.is_none() && says_any(cause, &kinds);
        exit == Exit::Crashed(Crash::IllegalInstruction)
            || self.cause.as_ref().is_some_and(is_finding)
    }
}

/// The causes that a verdict or a hint depends on, whatever each language calls them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symptom {
    /// The heap, which is sized by the memory limit, is full.
    HeapFull,
    /// One request was for more memory than the machine has.
    HugeAllocation,
    StackOverflow,
    /// The interpreter's own count of calls, which a program can raise.
    RecursionLimit,
    EndOfInput,
    MissingModule,
    NoMain,
}

/// Where `name` stands in `log` as a whole file name, with no folder before it.
fn mentions<'a>(log: &'a str, name: &'a str) -> impl Iterator<Item = usize> {
    let is_whole = move |&at: &usize| {
        let is_path_part = |c: char| is_name_part(c) || "/\\.-".contains(c);
        !log[..at].trim_end_matches("./").ends_with(is_path_part)
            && !log[at + name.len()..].starts_with(is_name_part)
    };
    log.match_indices(name).map(|(at, _)| at).filter(is_whole)
}

/// The number in each `FILE:12`, `FILE(12,` and `"FILE", line 12`.
pub(super) fn line_numbers<'a>(log: &'a str, file: &'a str) -> impl Iterator<Item = usize> {
    mentions(log, file).filter_map(move |at| {
        let after = &log[at + file.len()..];
        let number =
            [":line ", ":", "(", "\", line "].iter().find_map(|s| after.strip_prefix(s))?;
        number.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

pub(super) fn first_line_number(log: &str, file: &str) -> Option<usize> {
    line_numbers(log, file).next()
}

/// The line of a compiler's first error. Compilers give the place on that line of the log or below
/// it, and interpreters above it.
pub(super) fn line_of_first_error(log: &str, file: &str) -> Option<usize> {
    let error =
        ["error:", "error[", "error ", "Error"].iter().filter_map(|word| log.find(word)).min();
    let start = error.and_then(|at| log[..at].rfind('\n')).unwrap_or(0);
    first_line_number(&log[start..], file).or_else(|| line_numbers(&log[..start], file).last())
}

pub(super) fn says_any(log: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| log.contains(phrase))
}

/// The headline of each of a compiler's errors, without the notes and the quoted source.
pub(super) fn error_lines(log: &str) -> impl Iterator<Item = &str> {
    log.lines().filter(|line| !line.starts_with(' ') && says_any(line, &["error:", "error["]))
}

/// Whether an error's headline quotes one of `names`.
pub(super) fn errors_name(log: &str, names: &[&str]) -> bool {
    let messages = error_lines(log).filter_map(|line| Some(line.split_once("error")?.1));
    let mut quoted = messages.flat_map(|text| text.split(['\'', '‘', '’']).skip(1).step_by(2));
    quoted.any(|text| text.split(|c| !is_name_part(c)).any(|word| names.contains(&word)))
}

/// Whether the source compiled, and only the linker objects.
pub(super) fn is_link_failure(log: &str) -> bool {
    error_lines(log).any(|line| says_any(line, &["ld returned", "linker command", "linking with"]))
}

/// Names the user's own file where `log` names its copy, so that an editor can jump there.
pub(super) fn rename(log: &str, copy: &str, original: &str) -> String {
    let (mut renamed, mut done) = (String::new(), 0);
    for at in mentions(log, copy) {
        renamed += log[done..at].trim_end_matches("./");
        renamed += original;
        done = at + copy.len();
    }
    renamed + &log[done..]
}

/// The name that follows `phrase`.
pub(super) fn word_after<'a>(log: &'a str, phrase: &str) -> Option<&'a str> {
    let rest = log.split_once(phrase)?.1;
    let word = rest.split(|c: char| !is_name_part(c) && !":-".contains(c)).next()?;
    Some(word.trim_end_matches(':')).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_copy_itself_is_renamed() {
        let log = "./main.c:3: in domain.c, /usr/main.c and main.cpp (main.c:9)";
        let renamed = "my/a.c:3: in domain.c, /usr/main.c and main.cpp (my/a.c:9)";
        assert_eq!(rename(log, "main.c", "my/a.c"), renamed);
    }

    #[test]
    fn the_first_error_is_found_past_warnings_and_below_its_place() {
        for (log, file, line) in [
            (
                "m.c: In function:\nm.c:2:1: warning: w\nm.c:7:3: error: e\nm.c:9:1: error: f",
                "m.c",
                7,
            ),
            ("warning: w\n --> m.rs:1:1\nerror[E1]: e\n --> m.rs:4:2", "m.rs", 4),
            ("  File \"m.py\", line 5\n    x = (\nSyntaxError: never closed", "m.py", 5),
        ] {
            assert_eq!(line_of_first_error(log, file), Some(line), "{log}");
        }
    }
}
