//! Pairs the inputs of a folder with their answers.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use encoding_rs::Encoding;

use super::case_names::{CaseName, Side};
use crate::error::{Defect, Error, Result};
use crate::files::{is_hidden, read_start};
use crate::problem::Purpose;
use crate::problem::contents::FixedCase;
use crate::problem::formats::leftovers::{is_backup, is_other_file, is_saved_counterexample};
use crate::problem::formats::root::{Root, file_name, read_case};
use crate::toolchain::Runtime;
use gridlab_core::clean::{decoded, trimmed};

/// An answer with no input is a mistake at the top and under these. Elsewhere it may be anything.
const CASE_FOLDERS: [&str; 3] = ["test/", "tests/", "data/"];

/// Each input among `files`, with its answer. Both are given by their places there.
pub(super) fn pair(files: &[&str]) -> BTreeMap<usize, usize> {
    let names: Vec<_> = files.iter().map(|file| CaseName::read(file)).collect();
    let (mut pairs, mut is_taken) = (BTreeMap::new(), vec![false; files.len()]);
    for level in 0..names.first().map_or(0, |name| name.keys.len()) {
        let mut alike = BTreeMap::<&str, Vec<usize>>::new();
        for (nth, name) in names.iter().enumerate().filter(|&(nth, _)| !is_taken[nth]) {
            alike.entry(&name.keys[level]).or_default().push(nth);
        }
        for members in alike.values() {
            let on = |side| {
                members.iter().copied().filter(|&nth| names[nth].side == side).collect::<Vec<_>>()
            };
            // `1.txt` is an input if `1.ans` is there.
            let inputs = Some(on(Some(Side::Input)))
                .filter(|named| !named.is_empty())
                .unwrap_or_else(|| on(None));
            let answer = on(Some(Side::Answer)).into_iter().min_by_key(|&nth| names[nth].rank);
            if let (&[input], Some(answer)) = (&inputs[..], answer) {
                pairs.insert(input, answer);
                (is_taken[input], is_taken[answer]) = (true, true);
            }
        }
    }
    pairs
}

/// The name of each input that lies in `folder` itself and has an answer, with that answer's. They
/// are the same but for a word that means input or answer.
pub fn cases_in(folder: &Path) -> Vec<(String, String)> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.retain(|name| {
        let path = folder.join(name);
        !is_hidden(&path) && may_be_case(name, &path) && path.is_file()
    });
    names.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
    let pairs = pair(&names.iter().map(String::as_str).collect::<Vec<_>>());
    pairs.into_iter().map(|(input, answer)| (names[input].clone(), names[answer].clone())).collect()
}

/// `1.a` and `1.o` may be answers, but `input.md` is no input, and a compiler's `a.out` no answer.
pub(super) fn may_be_case(name: &str, path: &Path) -> bool {
    if Runtime::of_file(name.as_ref()).is_some() || is_backup(name) || is_saved_counterexample(name)
    {
        return false;
    }
    let read = CaseName::read(name);
    (read.is_by_suffix || !is_other_file(name))
        && (read.side == Some(Side::Input) || !is_binary(path))
}

/// Takes the files that make cases out of `files`.
pub(super) fn take_cases(root: &Root, files: &mut Vec<String>) -> Result<Vec<FixedCase>> {
    let names: Vec<&str> = files.iter().map(String::as_str).collect();
    let (pairs, mut cases, mut used) = (pair(&names), Vec::new(), Vec::new());
    for (nth, &name) in names.iter().enumerate() {
        let read = CaseName::read(name);
        // A bare `input.txt` is where a learner tries things, unless it has an answer.
        let is_bare = !read.is_by_suffix && !name.contains(char::is_numeric);
        let answer = pairs.get(&nth).map(|&answer| names[answer]);
        let answer = answer.filter(|answer| !is_bare || !is_blank(&root.path(answer)));
        let is_input = match read.side {
            Some(side) => side == Side::Input && !is_bare,
            None => file_name(name).starts_with("testcase"),
        };
        if answer.is_some() || is_input {
            let case = FixedCase::new(
                name.strip_suffix(".in").unwrap_or(name),
                Purpose::File(name.into()),
                root.input(name)?,
            );
            let is_example = read.is_example;
            cases.push(FixedCase {
                answer: answer.map(|name| root.answer(name)).transpose()?,
                is_example,
                ..case
            });
            used.extend([name].into_iter().chain(answer));
        }
    }
    let used: std::collections::HashSet<String> = used.into_iter().map(String::from).collect();
    files.retain(|name| !used.contains(name));
    Ok(cases)
}

pub(super) fn refuse_lone_answers(root: &Root, unpaired: &[String]) -> Result<()> {
    for name in unpaired {
        let is_in_place =
            !name.contains('/') || CASE_FOLDERS.iter().any(|folder| name.starts_with(folder));
        if let Some(input) =
            input_name(name).filter(|input| is_in_place && !root.path(input).exists())
        {
            return Err(root.error(name, Defect::AnswerWithoutInput(file_name(&input).into())));
        }
    }
    Ok(())
}

/// The input that one of the most usual names for an answer calls for.
fn input_name(answer: &str) -> Option<String> {
    let (folder, file) = answer.split_at(answer.len() - file_name(answer).len());
    let by_suffix = [".ans", ".out"]
        .iter()
        .find_map(|suffix| Some(file.strip_suffix(suffix)?.to_owned() + ".in"));
    let by_number = file.strip_prefix("output").filter(|rest| rest.contains(char::is_numeric));
    by_suffix
        .or(by_number.map(|rest| format!("input{rest}")))
        .map(|input| folder.to_owned() + &input)
}

/// The clean content of the answer file that lies beside an input, if one does.
pub(crate) fn answer_beside(input: &Path) -> Result<Option<Vec<u8>>> {
    let Ok(input) = std::path::absolute(input) else { return Ok(None) };
    let own = input.parent().into_iter().flat_map(cases_in).find(|(own, _)| input.ends_with(own));
    let Some(path) = own.map(|(_, answer)| input.with_file_name(answer)) else {
        return Ok(None);
    };
    let mut file = File::open(&path).map_err(Error::reading(&path))?;
    Ok(Some(trimmed(&decoded(read_case(&path, &mut file)?))))
}

/// Such as a compiler's `a.out`.
pub(super) fn is_binary(path: &Path) -> bool {
    read_start(path, 64)
        .is_ok_and(|start| start.contains(&0) && Encoding::for_bom(&start).is_none())
}

fn is_blank(path: &Path) -> bool {
    read_start(path, 64).is_ok_and(|start| trimmed(&decoded(start)).is_empty())
}

#[test]
fn names_that_differ_by_a_word_for_input_or_answer_make_a_pair() {
    let cases = [
        ["1.in", "1.ans"],
        ["a.in", "a.out"],
        ["A.IN", "A.OUT"],
        ["2.in", "2.OUT"],
        ["a.index.in", "a.index.out"],
        ["testcase_1.in.txt", "testcase_1.out.txt"],
        ["input2.txt", "output2.txt"],
        ["Input3.txt", "Output3.txt"],
        ["in2.txt", "out2.txt"],
        ["input.txt", "expected_output.txt"],
        ["in/2.txt", "out/2.txt"],
        ["inputs/4.txt", "answers/4.txt"],
        ["input/input00.txt", "output/output00.txt"],
        ["02/SUM.INP", "02/SUM.OUT"],
        ["03/input", "03/output"],
        ["예제입력2.txt", "예제출력2.txt"],
        ["입력/5.txt", "정답/5.txt"],
        ["\u{110B}\u{1175}\u{11B8}\u{1105}\u{1167}\u{11A8}6.txt", "출력6.txt"],
        ["sampleIn7.txt", "sampleOut7.txt"],
        ["8_in.txt", "8_ans.txt"],
        ["tests/09", "tests/09.a"],
        ["10.txt", "10.ans"],
        ["11.dat", "11.sol"],
        ["input.12", "output.12"],
        ["13.in", "output13.txt"],
        ["in/14.in", "out/14.out"],
        ["x_input0.txt", "x_output0.txt"],
        ["15.input", "15.expected"],
    ];
    let files =
        [cases.as_flattened(), &["1.out", "print.txt", "about.txt", "desktop.ini"]].concat();
    let pairs: Vec<_> =
        pair(&files).into_iter().map(|(input, answer)| [files[input], files[answer]]).collect();
    assert_eq!(pairs, cases);
}
