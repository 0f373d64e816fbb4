//! Which files of a folder are inputs, and which their answers.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;

use encoding_rs::Encoding;

use crate::error::{Defect, Error, Result};
use crate::files::read_start;
use crate::part::clean::{decoded, trimmed};
use crate::problem::Purpose;
use crate::problem::contents::{FixedCase, Flags};
use crate::problem::formats::root::{Root, file_name, read_case};
use crate::toolchain::Runtime;

const CASE_FOLDERS: [&str; 3] = ["test", "tests", "data"];
/// `ans` is first, since an `out` beside it is likely to be what some program printed.
const ANSWER_WORDS: [&str; 2] = ["ans", "out"];

/// `claimed` are answer files that belong to something else.
pub(in crate::problem) fn cases(root: &Root, claimed: &[String]) -> Result<Vec<FixedCase>> {
    let mut files = root.files("", 1)?;
    for folder in CASE_FOLDERS {
        files.extend(root.files(folder, usize::MAX)?);
    }
    files.retain(|name| Runtime::of_file(name.as_ref()).is_none() && !claimed.contains(name));
    let mut unpaired: HashSet<&str> = files.iter().map(String::as_str).collect();
    let mut cases = Vec::new();
    for name in files.iter().filter(|name| is_input(file_name(name))) {
        let folder = &name[..name.len() - file_name(name).len()];
        let mut answers = answer_names(file_name(name));
        answers.iter_mut().for_each(|answer| answer.insert_str(0, folder));
        answers.retain(|answer| unpaired.remove(answer.as_str()));
        let (input, input_bytes) = root.case_file(name)?;
        let is_example = |part: &str| part.starts_with("sample") || part.starts_with("example");
        cases.push(FixedCase {
            group: None,
            name: name.strip_suffix(".in").unwrap_or(name).into(),
            purpose: Purpose::File(name.clone()),
            is_example: name.to_lowercase().split('/').any(is_example),
            input: Some(input),
            input_bytes,
            answer: answers
                .first()
                .map(|answer| root.case_file(answer))
                .transpose()?
                .map(|file| file.0),
            flags: Flags::default(),
        });
    }
    for name in files.iter().filter(|name| unpaired.contains(name.as_str())) {
        if let Some(input) = input_name(file_name(name)).filter(|_| !is_binary(&root.path(name))) {
            return Err(root.error(name, Defect::AnswerWithoutInput(input)));
        }
    }
    Ok(cases)
}

/// The clean content of the answer file that lies beside an input, if one does.
pub(crate) fn answer_beside(input: &Path) -> Result<Option<Vec<u8>>> {
    let names = answer_names(&input.file_name().unwrap_or_default().to_string_lossy());
    let named = names.iter().map(|name| input.with_file_name(name));
    let mut paths = named.chain(ANSWER_WORDS.map(|word| input.with_extension(word)));
    let Some(path) = paths.find(|path| path != input && path.is_file()) else { return Ok(None) };
    let mut file = File::open(&path).map_err(Error::reading(&path))?;
    Ok(Some(trimmed(&decoded(read_case(&path, &mut file)?))))
}

fn is_input(name: &str) -> bool {
    !answer_names(name).is_empty() || name.starts_with("testcase") && input_name(name).is_none()
}

fn answer_names(input: &str) -> Vec<String> {
    let by_word = ANSWER_WORDS.iter().filter_map(|word| with_word(input, "in", word));
    by_word.chain(with_prefix(input, "input", "output")).collect()
}

fn input_name(answer: &str) -> Option<String> {
    let by_word = ANSWER_WORDS.iter().find_map(|word| with_word(answer, word, "in"));
    by_word.or_else(|| with_prefix(answer, "output", "input"))
}

/// Replaces the first `.from` that ends the name or stands before another dot.
fn with_word(name: &str, from: &str, to: &str) -> Option<String> {
    let mut words: Vec<String> = name.split('.').map(String::from).collect();
    let word = words.iter_mut().skip(1).find(|word| word.eq_ignore_ascii_case(from))?;
    *word = if word == from { to.into() } else { to.to_uppercase() };
    Some(words.join("."))
}

/// For `input1.txt`. A bare `input.txt` and `output.txt` are what a learner's program last used.
fn with_prefix(name: &str, from: &str, to: &str) -> Option<String> {
    let number = name.strip_prefix(from)?.strip_suffix(".txt")?;
    number.ends_with(|c: char| c.is_ascii_digit()).then(|| format!("{to}{number}.txt"))
}

/// Such as a compiler's `a.out`.
fn is_binary(path: &Path) -> bool {
    read_start(path, 64)
        .is_ok_and(|start| start.contains(&0) && Encoding::for_bom(&start).is_none())
}

#[test]
fn inputs_are_told_from_other_files_and_paired_with_answers() {
    for (input, answer) in [
        ("1.in", "1.ans"),
        ("a.in", "a.out"),
        ("A.IN", "A.OUT"),
        ("testcase_1.in.txt", "testcase_1.out.txt"),
        ("a.index.in", "a.index.out"),
        ("input12.txt", "output12.txt"),
    ] {
        assert!(is_input(input) && !is_input(answer), "{input}");
        assert!(answer_names(input).contains(&answer.into()), "{input}");
        assert_eq!(input_name(answer).unwrap(), input);
    }
    assert!(is_input("testcase_7.txt"));
    for other in ["desktop.ini", "in", "input.txt", "output.txt", "notes.txt"] {
        assert!(!is_input(other) && input_name(other).is_none(), "{other}");
    }
}
