//! Finds the problem that a word names.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf, is_separator};

use gridlab_core::{Problem, Text, text};
use gridlab_judge::Runtime;

use crate::term::{printable, printable_path, shell};
use crate::wording::suggestion;

/// Where the collection testcase-ac keeps Baekjoon's problems.
const IN_COLLECTION: &str = "testcase/boj";

#[derive(Clone, Debug)]
pub enum Named {
    BuiltIn(Problem),
    /// A folder or an archive.
    Own {
        typed: OsString,
        path: PathBuf,
    },
}

impl Named {
    /// What names it again in a command.
    pub fn word(&self) -> &OsStr {
        match self {
            Self::BuiltIn(problem) => problem.name().as_ref(),
            Self::Own { typed, .. } => typed,
        }
    }

    /// The command that shows its spec, for a message.
    pub fn spec_command(&self) -> String {
        shell::command_line(&["gridlab".as_ref(), "spec".as_ref(), self.word()])
    }
}

/// A built-in problem, then a path, then a folder in an entry of `GRIDLAB_PROBLEMS`.
pub fn find(typed: &OsStr) -> Result<Named, Text> {
    let (word, path) = (typed.to_string_lossy(), Path::new(typed));
    let own = |path: &Path| Ok(Named::Own { typed: typed.into(), path: path.into() });
    let has_slash = word.contains(is_separator);
    if let Some(problem) = Problem::find(&word).filter(|_| !has_slash) {
        return Ok(Named::BuiltIn(problem));
    }
    if Runtime::of_file(path).is_some() && !path.is_dir() {
        return Err(text!(
            "this is a program, and the problem comes before it: gridlab judge PROBLEM {word}",
            "문제가 아니라 소스 파일입니다. 문제를 먼저 적으세요: gridlab judge 문제 {word}",
            word = printable(&word),
        ));
    }
    if has_slash || path.is_dir() || path.is_file() && path.extension().is_some() {
        return own(path);
    }
    let list = std::env::var_os("GRIDLAB_PROBLEMS").unwrap_or_default();
    let entries: Vec<_> =
        std::env::split_paths(&list).filter(|entry| entry != Path::new("")).collect();
    let mut places =
        entries.iter().flat_map(|entry| [entry.join(path), entry.join(IN_COLLECTION).join(path)]);
    match places.find(|place| !word.is_empty() && place.is_dir()) {
        Some(place) => own(&place),
        None if typed.to_str().is_none() => Err(text!(
            "it is not valid UTF-8, and no folder has that name",
            "올바른 UTF-8 문자열이 아닌 이름이며, 그런 폴더도 없습니다"
        )),
        None => Err(not_found(&word, &entries)),
    }
}

fn not_found(word: &str, entries: &[PathBuf]) -> Text {
    let names = || Problem::all().map(|problem| problem.name().to_owned());
    let numbers = Problem::all().map(|problem| problem.number().to_string());
    let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    // Thousands of numbers are real problems, so only a slip of one digit is taken for a mistake.
    let numbers = numbers.filter(|number| strsim::damerau_levenshtein(number, word) <= 1);
    let mut lines = vec![text!(
        "there is no such problem{nearest}\nThe built-in problems are {all}.",
        "그런 문제는 없습니다{nearest}\n내장 문제 목록: {all}",
        nearest = suggestion(word, names().chain(numbers)),
        all = names().collect::<Vec<_>>().join(", "),
    )];
    lines.push(match is_number {
        true => text!(
            "To bring this one, put its samples in a folder named {word}, as sample_1.in and sample_1.out.\n\
             Or clone https://github.com/testcase-ac/testcase-ac, which has thousands of Baekjoon's \
             problems, and set GRIDLAB_PROBLEMS to its folder.",
            "이 문제를 채점하려면 {word} 폴더를 만들고 예제를 sample_1.in, sample_1.out 파일로 저장하세요.\n\
             또는 백준 문제 수천 개가 들어 있는 https://github.com/testcase-ac/testcase-ac 저장소를 받고, \
             그 폴더를 GRIDLAB_PROBLEMS 환경 변수에 지정하세요."
        ),
        false => text!(
            "For a problem of your own, give its folder or its zip.",
            "다른 문제는 그 문제의 폴더나 zip 파일을 적으세요."
        ),
    });
    lines.extend(entries.iter().map(|entry| match entry.is_dir() {
        true => text!(
            "It is not in {entry}, which GRIDLAB_PROBLEMS names.",
            "GRIDLAB_PROBLEMS의 {entry} 폴더에는 이 문제가 없습니다.",
            entry = printable_path(entry),
        ),
        false => text!(
            "GRIDLAB_PROBLEMS names {entry}, which is not a folder.",
            "GRIDLAB_PROBLEMS의 {entry} 경로는 폴더가 아닙니다.",
            entry = printable_path(entry),
        ),
    }));
    crate::wording::lines(lines)
}
